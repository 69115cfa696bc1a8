"""The chance, the safest aim and dead ends, as a caller sees them."""

import pytest

from freecell_coach import InvalidRequest, position, rules
from freecell_coach.v1 import advice_pb2 as kinds
from freecell_coach.v1 import review_pb2 as grades
from freecell_coach.v1.game_pb2 import AUTOPLAY_MICROSOFT, Game, Step
from freecell_coach.v1.search_pb2 import VERDICT_UNKNOWN, VERDICT_UNWINNABLE, VERDICT_WINNABLE
from freecell_coach.v1.service_pb2 import GetHintsRequest
from freecell_coach_server import LocalClient

from ..support import AMPLE, LOSING_GAME, QUICK, as_position, first_deal_after, replay, sketch
from .test_analysis import EXPLICIT, analyse

SAFEST = {"aim": "safest", **AMPLE}
*SAFE, BLUNDER = LOSING_GAME
RISKY = position(deal=1, moves=SAFE)
TEMPTING = position(deal=1, moves=["2a", "7b"])
FINDINGS = {kinds.WARNING_KIND_RISKY_MOVE, kinds.WARNING_KIND_NARROW_PLACE}


def test_a_chance_comes_at_every_level_and_is_zero_only_where_lost(coach):
    def chance(start, **limits):
        return coach.hints(start, level="verdict", **limits).chance

    hard, easy = (chance(position(deal=number), **AMPLE) for number in (1941, 164))
    undecided = coach.hints(position(deal=512118), max_positions=100)

    assert 0 < hard < 0.1 < 0.9 < easy < 1
    assert chance(position(deal=10, rules=rules("bakers-game")), **AMPLE) == 0
    assert (undecided.verdict, undecided.chance > 0) == (VERDICT_UNKNOWN, True)
    assert not coach.hints(RISKY, level="card", **AMPLE).hints[0].HasField("chance")


def test_the_plans_rivals_are_ranked_by_chance_and_a_risky_move_is_warned_of(coach):
    advice = coach.hints(TEMPTING, max_hints=999, **SAFEST)
    chances = [hint.chance for hint in advice.hints]
    (risky,) = [warning for warning in advice.warnings if warning.kind == kinds.WARNING_KIND_RISKY_MOVE]

    assert chances[1:] == sorted(chances[1:], reverse=True)
    assert advice.plan.chance > advice.chance - 0.05
    assert all(replay(first_deal_after(["2a", "7b"]), hint.line).won for hint in advice.hints)
    assert next(hint.chance for hint in advice.hints if hint.move == risky.move) <= max(chances) - 0.2
    assert f"a chance of {risky.numbers['chance']:.0%}" in risky.text


def test_a_narrow_place_is_warned_of_and_finding_the_way_is_praised(coach):
    advice = coach.hints(position(deal=1, moves=["2a", "7b", "7c"]), max_hints=999, **SAFEST)
    losing = sum(hint.verdict == VERDICT_UNWINNABLE for hint in advice.hints)
    count = f"{losing} of the {len(advice.hints)} moves"
    with coach.coach(position(deal=1, moves=["2a", "7b"]), **SAFEST) as game:
        arrival, through = game.move("7c"), game.move(advice.hints[0].move).review

    for warnings in (advice.warnings, arrival.warnings):
        assert f"Careful: {count} here lose." in [warning.text for warning in warnings]
    assert (through.well_found, through.text) == (True, f"Well found: {count} would have lost.")


def test_with_no_aim_named_nothing_is_judged_by_the_chance(coach):
    advice, review = coach.hints(RISKY, **AMPLE), coach.review_move(position(deal=1), "1a", **AMPLE)

    assert not FINDINGS & {warning.kind for warning in (*advice.warnings, *review.warnings)}
    assert not review.HasField("chance_thrown_away")
    assert min(advice.hints[0].chance, review.chance_before, review.chance_after) > 0
    with pytest.raises(InvalidRequest, match="no aim 7"):
        coach._call(coach._stub.GetHints, GetHintsRequest(position=RISKY, aim=7), {})


def test_moves_are_graded_by_the_chance_thrown_away(coach):
    start, seen = TEMPTING, set()
    advice = coach.hints(start, max_hints=1, **SAFEST)
    top, coach._continuation = advice.hints[0], ""
    worth = min(max(top.chance, advice.chance), advice.plan.chance)
    for move in coach.evaluate(start).legal_moves:
        review = coach.review_move(start, move, **SAFEST)
        seen.add(review.grade)
        assert review.HasField("better") == (review.chance_thrown_away >= 0.2)
        if review.HasField("better"):
            assert (review.better.move, review.better.chance) == (top.move, top.chance)
            assert review.chance_after + review.chance_thrown_away == pytest.approx(worth)
            assert replay(first_deal_after(["2a", "7b"]), review.better.line).won
            assert review.warnings[0].kind == kinds.WARNING_KIND_RISKY_MOVE
    assert seen >= {grades.GRADE_BEST, grades.GRADE_MISTAKE}


def test_a_move_that_was_not_weighed_is_never_praised(coach):
    review = coach.review_move(position(deal=1), "1a", aim="safest", max_positions=20_000)

    assert (review.grade, review.HasField("chance_thrown_away")) == (grades.GRADE_UNKNOWN, False)


def test_a_blunder_and_the_lost_position_show_the_same_dead_end(coach):
    with coach.coach(RISKY, **AMPLE) as game:
        feedback = game.move(BLUNDER)
    end = feedback.dead_end

    assert end == feedback.review.dead_end == coach.hints(position(deal=1, moves=LOSING_GAME), **AMPLE).dead_end
    assert end.stuck_cards[0] == "AH"
    assert end.text.startswith("A♥ can never get home: it lies under 4♦, J♥ and 8♣ in column 7")
    assert replay(first_deal_after(LOSING_GAME), end.line)
    assert feedback.chance == feedback.review.chance_after == 0


def test_a_cause_that_the_better_move_shares_is_not_given(coach):
    review = coach.review_move(position(deal=12, moves=["7h", "3a", "3h", "6b", "15", "8c"]), "6d", **AMPLE)

    assert (review.grade, review.better.move.notation) == (grades.GRADE_BLUNDER, "7d")
    assert kinds.WARNING_KIND_CELLS_RUNNING_OUT not in [warning.kind for warning in review.warnings]


def test_a_game_that_is_thrown_away_scores_far_below_one_won_safely(coach):
    line = coach.solve(position(deal=1), aim="safest", max_positions=6_000_000).line
    won, _ = analyse(coach, Game(start=position(deal=1), steps=[Step(move=move) for move in line]), aim="safest")
    lost, reviews = analyse(coach, f"#1\n{EXPLICIT}{' '.join(LOSING_GAME)}", **SAFEST)

    assert lost.accuracy < 50 < 80 < won.accuracy
    assert reviews[-1].dead_end.stuck_cards
    assert lost.habits[0].cost == pytest.approx(100 * lost.habits[0].chance_thrown_away, abs=2)
    assert analyse(coach, "#781948", **SAFEST)[0].dead_end.stuck_cards


def test_an_analysis_with_no_budget_is_the_same_whatever_the_server_has_learnt(coach):
    record = f"#5\n{EXPLICIT}53 6a 65 1b"

    def reviews():
        return [reply.review for reply in coach.analyze_game(record, aim="safest") if reply.HasField("review")]

    first = reviews()
    coach.hints(position(deal=5), max_hints=999, **SAFEST)
    assert reviews() == first


def test_patience_is_spent_on_a_verdict_that_the_budget_does_not_find():
    start = position(deal=1941)
    with LocalClient() as client:
        assert client.hints(position(deal=1941, moves=["2a"]), **QUICK).verdict == VERDICT_UNKNOWN
        with client.coach(start, patience=60, **QUICK) as game:
            feedback = game.move("2a")
        last = list(client.stream_hints(position(deal=186216), patience=60, max_positions=100))[-1]
        easy = client.hints(position(deal=1), patience=60, **QUICK)

    assert (feedback.review.grade, bool(feedback.dead_end.stuck_cards)) == (grades.GRADE_BLUNDER, True)
    assert last.advice.verdict == VERDICT_UNWINNABLE
    assert (easy.verdict, easy.stats.positions < 65_000) == (VERDICT_WINNABLE, True)


def test_a_new_deal_opens_with_its_aces_and_a_refused_run_with_the_formula(coach):
    board = sketch("9C 8H 7S 6H", "TD", cells="9H TC TS")
    with coach.coach(position(deal=1), **QUICK) as game:
        assert "A♣ is under 2 cards in column 6" in game.feedback.tip
        assert not game.move("6a").tip
    with coach.coach(as_position(board), **QUICK) as game:
        assert "free cells (1) + 1 = 2, and an empty column would double it" in game.move("12").refusal


def test_a_chance_that_is_missed_move_after_move_is_called_that_and_warned_of_once(coach):
    with coach.coach(Game(start=position(deal=323), autoplay=AUTOPLAY_MICROSOFT), **SAFEST) as game:
        reviews = [game.move(move).review for move in ("1a", "2b", "3c")]
    missed = [review for review in reviews if review.text.startswith("A missed chance")]

    assert len(missed) >= 2
    assert [bool(review.warnings) for review in missed[:2]] == [True, False]


def test_each_level_of_help_on_one_position_tells_of_the_same_plan(coach):
    with coach.coach(position(deal=303, moves=["1h", "45", "87"]), aim="safest", max_positions=300_000) as game:
        idea, card, line = (game.hint(level).advice for level in ("idea", "card", "line"))

    assert line.plan.text.startswith(idea.plan.text)
    assert (card.hints[0].card, len(idea.hints)) == (line.hints[0].card, 0)


def test_a_lost_games_accuracy_is_halved_unless_the_blunder_was_taken_back(coach):
    def accuracy(*more):
        summary, reviews = analyse(coach, f"#1\n{EXPLICIT}{' '.join([*LOSING_GAME, *more])}", **SAFEST)
        mean = sum(100 * max(0, 1 - 2 * review.chance_thrown_away) for review in reviews[:-1]) / len(reviews)
        return summary.accuracy / mean

    assert (accuracy(), accuracy("u")) == pytest.approx((0.5, 1))


@pytest.mark.parametrize(("level", "warned"), [("verdict", False), ("idea", False), ("card", False), ("move", True)])
def test_warnings_are_given_away_from_the_level_of_the_move_and_no_sooner(coach, level, warned):
    with coach.coach(RISKY, **AMPLE) as game:
        live = game.hint(level).advice

    assert (bool(live.warnings), bool(coach.hints(RISKY, level=level, **AMPLE).warnings)) == (warned, warned)
