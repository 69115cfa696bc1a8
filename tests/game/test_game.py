from dataclasses import replace
from random import Random

import pytest

from freecell_coach_server.game.autoplay import autoplay
from freecell_coach_server.game.cards import names
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.moves import CELLS, COLUMNS, HOME, NO_CARD, IllegalMove, Move
from freecell_coach_server.game.rules import FREECELL, STANDARD, Autoplay, Variant
from freecell_coach_server.game.supermoves import single_steps
from freecell_coach_server.game.timeline import Step, Timeline

from ..support import ALL_RULES, board_of, random_board, refused, sketch


@pytest.mark.parametrize(
    ("number", "row"),
    [
        (1, "JD 2D 9H JC 5D 7H 7C 5H"),
        (617, "7D AD 5C 3S 5S 8C 2D AH"),
        (2**31 - 1, "9S 2H 7C 5H 4C 6D 3D 4S"),
        (2**31, "QH QC 2H 6S 2S 3D KS 8C"),
        (2**32 - 1, "JS 9C JH 2D QC 8H 7D 6S"),
        (2**32, "TS 5S 2S TD 3C AD JC 6D"),
        (2**33 - 1, "TC 2S JS 5S 4D 6H 3H 7C"),
    ],
)
def test_deals_match_microsoft_at_every_boundary(number, row):
    assert names(column[0] for column in deal(number, FREECELL).columns) == row


@pytest.mark.parametrize(("variant", "slots"), [(Variant.EIGHT_OFF, [0, 2, 4, 6]), (Variant.SEAHAVEN_TOWERS, [1, 2])])
def test_variants_deal_their_last_cards_into_cells(variant, slots):
    assert [slot for slot, card in enumerate(deal(5, STANDARD[variant]).cells) if card != NO_CARD] == slots
    with refused("too few"):
        deal(5, replace(STANDARD[variant], cells=1))


@pytest.mark.parametrize(("free", "empty", "cards"), [(0, 0, 1), (2, 0, 3), (2, 1, 6), (3, 1, 8), (4, 2, 20)])
def test_capacity_doubles_for_each_empty_column_unless_only_kings_may_enter(free, empty, cards):
    board = sketch(cells=" ".join(["5C", "5D", "5H", "5S"][free:]), empty=empty)

    assert board.capacity() == cards
    assert board.capacity(to_empty=True) == (cards // 2 if empty else 0)
    assert board._replace(rules=replace(FREECELL, kings_only=True)).capacity() == free + 1


@pytest.mark.parametrize("rules", ALL_RULES)
def test_legal_moves_reach_each_position_that_any_allowed_move_reaches_exactly_once(rules):
    random, places = Random(1), [*COLUMNS, *CELLS, HOME]
    for _ in range(12):
        board, reached = random_board(random, rules, random.randint(2, 6)), set()
        for move in (Move(source, target, size) for source in places for target in places for size in range(1, 7)):
            try:
                reached.add(board.play(move).key())
            except IllegalMove:
                continue

        listed = [board.play(move).key() for move in board.legal_moves()]
        assert len(listed) == len(set(listed))
        assert set(listed) == reached - {board.key()}


@pytest.mark.parametrize("cells", range(5))
@pytest.mark.parametrize("empty", range(1, 5))
def test_every_supermove_can_be_made_one_card_at_a_time(cells, empty):
    board = sketch("KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H", "KC", empty=empty, rules=replace(FREECELL, cells=cells))
    for move in board.legal_moves():
        steps = single_steps(board, move)

        assert {step.size for step in steps} == {1}
        assert board.replay(steps) == board.play(move)


def test_the_safe_rule_sends_more_home_than_microsofts():
    board = sketch("5H", home=(3, 2, 4, 3))

    assert not autoplay(board, Autoplay.MICROSOFT)[1]
    assert [move.notation for move in autoplay(board, Autoplay.SAFE)[1]] == ["1h"]
    assert not autoplay(sketch("5H", home=(3, 1, 4, 3)), Autoplay.SAFE)[1]


def test_an_undo_takes_back_the_autoplay_too_and_a_rewind_restores_it():
    start = board_of("QC KC", "QH KH")
    timeline = Timeline(start := start.with_autoplay(Autoplay.MICROSOFT))
    timeline.add(Step(Move(COLUMNS[0], CELLS[0])))
    after = timeline.board
    assert after.cards_left < 4

    timeline.add(Step(1))
    assert timeline.board == start
    assert timeline.turns[0].taken_back

    timeline.rewind(1)
    assert timeline.board == after
    assert not timeline.turns[0].taken_back
