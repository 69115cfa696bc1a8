"""SolveDeals gives what Solve and RateDeal give, deal by deal."""

import pytest

from freecell_coach import DeadlineExceeded, InvalidRequest, position, rules
from freecell_coach.v1.search_pb2 import VERDICT_UNKNOWN, VERDICT_UNWINNABLE, VERDICT_WINNABLE


def rows(coach, deals, **options):
    return [row for reply in coach.solve_deals(deals, **options) for row in reply.deals]


@pytest.mark.parametrize(
    ("first", "game", "autoplay", "counting"),
    [
        (11_970, rules(), None, None),
        (2**31 - 10, rules(single_cards=True), "safe", None),
        (2**32 - 10, rules("eight-off"), None, None),
        (2**33 - 20, rules("forecell"), None, None),
        (1, rules("seahaven-towers"), None, None),
        (1, rules(columns=10, free_cells=1, cards_back=True), None, None),
        (1, rules(free_cells=2), "all", None),
        (1, rules(), "microsoft", "player-moves"),
    ],
)
def test_each_row_is_what_solve_says_with_or_without_its_line(coach, first, game, autoplay, counting):
    deals, asked = range(first, first + 20), {"any_win": True, "counting": counting, "max_positions": 300_000}
    alone = [coach.solve(position(deal=number, rules=game, autoplay=autoplay), **asked) for number in deals]
    counted = [sum(not move.automatic for move in each.line) for each in alone]
    bare, whole = (rows(coach, deals, rules=game, autoplay=autoplay, with_lines=on, **asked) for on in (False, True))

    for found in (bare, whole):
        assert [(row.deal, row.verdict, row.moves) for row in found] == [
            (number, each.verdict, moves) for number, each, moves in zip(deals, alone, counted, strict=True)
        ]
    assert [row.line for row in whole] == [each.line for each in alone]
    assert not any(row.line or row.HasField("rating") for row in bare)


def test_a_loss_is_proven_and_a_budget_that_is_too_small_says_unknown(coach):
    ample, small = (rows(coach, range(11_981, 11_984), any_win=True, max_positions=most) for most in (0, 30))

    assert [row.verdict for row in ample] == [VERDICT_WINNABLE, VERDICT_UNWINNABLE, VERDICT_WINNABLE]
    assert [(row.verdict, row.moves) for row in small] == [(VERDICT_UNKNOWN, 0)] * 3


def test_short_wins_and_ratings_are_those_of_one_deal(coach):
    counted = {"autoplay": "microsoft", "counting": "player-moves", "autoplay_at_start": True}
    (row,) = rows(coach, range(3, 4), with_ratings=True, max_positions=100_000, **counted)

    assert row.rating == coach.rate_deal(3, **counted)
    assert row.rating.par <= row.moves < rows(coach, range(3, 4), any_win=True, **counted)[0].moves


def test_a_rating_never_disagrees_with_its_row(coach):
    (short,), (unknown,) = (rows(coach, range(11, 12), with_ratings=True, max_positions=most) for most in (0, 1))

    assert coach.rate_deal(11).par > short.moves == short.rating.par
    assert f" {short.moves} " in short.rating.text
    assert (unknown.verdict, unknown.HasField("rating")) == (VERDICT_UNKNOWN, False)


def test_a_timeout_ends_a_range(coach):
    with pytest.raises(DeadlineExceeded):
        rows(coach, range(1, 50_000), any_win=True, timeout=0.01)


def test_only_a_range_is_taken(coach):
    with pytest.raises(ValueError, match=r"range\(1, 1001\)"):
        rows(coach, (1, 1000))


@pytest.mark.parametrize(
    ("deals", "field"), [(range(3), "first_deal"), (range(5, 4), "last_deal"), (range(1, 2**34), "last_deal")]
)
def test_a_bad_range_is_refused_before_any_row(coach, deals, field):
    with pytest.raises(InvalidRequest) as refusal:
        next(coach.solve_deals(deals))

    assert refusal.value.field == field
