"""The coach has one opinion of a position, however it is asked and whoever has asked before."""

import subprocess
from collections import Counter
from itertools import count, islice

import pytest

from freecell_coach import Client, PrivateServer, position, rules
from freecell_coach.cli.findings import for_progress
from freecell_coach.library.store import Library
from freecell_coach.v1 import advice_pb2, review_pb2
from freecell_coach.v1.game_pb2 import AUTOPLAY_MICROSOFT, ZONE_CELL, ZONE_FOUNDATION, Game, Move, Step
from freecell_coach_server import LocalClient
from freecell_coach_server.game.autoplay import autoplay
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL, Autoplay

from ..support import AMPLE, COMMAND, LOSING_GAME, QUICK, as_position
from .test_analysis import EXPLICIT, analyse

SAFEST = {"aim": "safest", "max_positions": 700_000}
THOROUGH = {"aim": "safest", **AMPLE}
COUNTED = {"counting": "player-moves"}
FAULTS = (review_pb2.GRADE_INACCURACY, review_pb2.GRADE_MISTAKE, review_pb2.GRADE_BLUNDER)


@pytest.fixture
def newcomer():
    """Makes clients that carry nothing."""
    return LocalClient


def without_time(advice):
    advice.stats.ClearField("search_time")
    return advice


def test_a_strangers_line_changes_no_hint_and_no_grade(newcomer):
    start = position(deal=111, moves=["58", "18", "21"])
    first = newcomer().hints(start, max_hints=40, **THOROUGH)
    worst = min((hint for hint in first.hints if hint.line), key=lambda hint: hint.chance)
    for limits in ({"time": 25, "max_positions": 1}, {"time": 25, "max_positions": 300_000}):  # these share the cache
        stranger = newcomer()
        stranger._known_line = worst.line
        stranger.hints(start, aim="safest", **limits)

    assert without_time(newcomer().hints(start, max_hints=40, **THOROUGH)) == without_time(first)
    assert newcomer().hints(start, max_hints=1, time=25, **THOROUGH).hints[0].move != worst.move
    assert newcomer().review_move(start, worst.move, time=25, **THOROUGH).grade in FAULTS


def test_a_plan_for_one_aim_is_not_given_for_the_other(newcomer):
    client = newcomer()
    shortest = client.hints(position(deal=1), **QUICK)
    switched, fresh = (without_time(each.hints(position(deal=1), **SAFEST)) for each in (client, newcomer()))

    assert switched == fresh
    assert switched.hints[0].move != shortest.hints[0].move


def test_the_hint_the_question_the_grade_and_the_lesson_name_one_plan(newcomer):
    moves = ["58", "18", "21"]
    start = position(deal=111, moves=moves)
    advice = newcomer().hints(start, max_hints=1, **THOROUGH)
    asked, graded = newcomer().compare(start, ["4a"], **THOROUGH), newcomer().review_move(start, "4a", **THOROUGH)
    lesson = analyse(newcomer(), f"#111\n{EXPLICIT}{' '.join(moves)} 4a", aim="safest")[0].lesson

    assert advice.hints[0].move == graded.better.move == lesson.plan.moves[0]
    assert advice.plan.moves == asked.paths[1].moves
    assert lesson.plan.moves == advice.plan.moves[: len(lesson.plan.moves)]  # a lesson has room for a first stage
    assert advice.plan.chance == asked.paths[1].end_chance
    assert graded.warnings[0].numbers["best"] == pytest.approx(advice.plan.chance, abs=0.005)


def test_a_plan_that_a_question_told_of_is_the_next_hint(coach):
    """With so small a budget, a question and a hint would each settle for another plan."""
    with coach.coach(position(deal=1), aim="safest", max_positions=150_000) as game:
        told = [game.compare([move]).paths[-1].moves for move in ("1a", "3a")]

        assert told[0] == told[1] == game.hint(max_hints=1).advice.plan.moves


@pytest.mark.parametrize("number", [1, 617])
def test_a_plans_chance_is_the_chance_at_its_end(coach, number):
    plan = coach.hints(position(deal=number), max_hints=1, **THOROUGH).plan
    end = coach.hints(position(deal=number, moves=plan.moves), max_hints=1, **THOROUGH)

    assert plan.chance == end.chance
    assert end.chance_games in (16, 64)


def test_a_step_that_lowers_the_chance_says_why(coach):
    dips = []
    for number in (787063, 787066):
        with coach.coach(position(deal=number, rules=rules("bakers-game")), **SAFEST) as game:
            for _ in range(8):
                advice = game.hint(max_hints=1).advice
                top = advice.hints[0]
                dips.append(
                    advice.plan.HasField("chance") and top.chance <= min(advice.chance, advice.plan.chance) - 0.1
                )

                assert ("The chance dips" in top.text) == dips[-1]
                game.move(top.move)
    assert any(dips)


def test_no_move_takes_the_credit_for_a_free_ace(newcomer):
    boards = (deal(number, FREECELL) for number in count(1))
    for board in islice((each for each in boards if autoplay(each, Autoplay.MICROSOFT)[1]), 6):
        start = as_position(board)
        start.autoplay = AUTOPLAY_MICROSOFT
        safest, shortest = (newcomer().hints(start, aim=aim, **COUNTED, **QUICK) for aim in ("safest", "shortest"))
        free = {move.card for move in newcomer().solve(start, **QUICK).line[: len(autoplay(board, Autoplay.SAFE)[1])]}

        assert (safest.hints[0].move.target.zone, safest.plan.text[:4]) == (ZONE_FOUNDATION, "Send")
        assert shortest.plan.card not in free
        assert "after any move" in shortest.plan.text or shortest.hints[0].move.target.zone == ZONE_FOUNDATION


def test_sending_a_free_ace_home_or_leaving_it_to_autoplay_leaves_no_plan(coach):
    for by_hand in (True, False):
        with coach.coach(Game(start=position(deal=3), autoplay=AUTOPLAY_MICROSOFT), **SAFEST, **COUNTED) as game:
            game.hint()
            ace = next(each for each in game.feedback.legal_moves if each.target.zone == ZONE_FOUNDATION)

            assert game.move(ace if by_hand else "1a").plan_note == ""


def test_of_equally_short_wins_the_likelier_leads(newcomer):
    ties = 0
    for number in range(1, 9):
        top, *others = newcomer().hints(position(deal=number), max_positions=700_000).hints
        tied = [hint for hint in others if len(hint.line) == len(top.line) and top.move.target.zone != ZONE_FOUNDATION]
        ties += len(tied)

        assert all(hint.chance <= top.chance for hint in tied)
    assert ties


@pytest.mark.parametrize("aim", ["shortest", "safest"])
def test_a_needless_move_of_the_players_own_may_be_taken_back(coach, aim):
    line = coach.solve(position(deal=5), **AMPLE).line
    told = 0
    for played in range(8, 30):
        seen = coach.evaluate(position(deal=5, moves=line[:played]))
        for move in [move for move in seen.legal_moves if move.target.zone == ZONE_CELL]:
            back = (each for each in coach.evaluate(position(board=seen.board, moves=[move])).legal_moves)
            if not told and any(each.card == move.card and each.target == move.source and each.onto for each in back):
                coach._known_line, coach._continuation = (), ""
                top = coach.hints(position(board=seen.board, moves=[move]), aim=aim, max_positions=300_000).hints[0]
                undoes = (top.move.card, top.move.target) == (move.card, move.source)
                told += undoes

                assert (top.reasons[0].code == advice_pb2.REASON_CODE_UNDOES) == undoes
    assert told


def test_the_formula_is_told_once_in_a_game(coach):
    told = 0
    with coach.coach(position(deal=617), aim="safest", **QUICK) as game:
        while not game.feedback.won:
            hints = game.hint().advice.hints
            told += sum(reason.code == advice_pb2.REASON_CODE_SUPERMOVE for hint in hints for reason in hint.reasons)
            game.move(hints[0].move)

    assert told == 1


@pytest.mark.parametrize("aim", ["shortest", "safest"])
@pytest.mark.parametrize(
    "record",
    ["#2024 72 85 75 38 38 62 32 75 58 58 5a 5b 5c 65 4d 48 c8 4c", "#304 1a 12 4b 1c", "#114 62 4a 6b 3c 83 45 8d"],
)
def test_a_lesson_starts_at_a_fault_and_its_plan_with_the_better_move(coach, record, aim):
    summary, reviews = analyse(coach, record, aim=aim)
    faults = [review for review in reviews if review.grade in FAULTS[:2]]
    ideas = Counter((review.better.move.card, review.better.move.onto) for review in faults if "missed" in review.text)

    assert max(ideas.values(), default=1) == 1
    if summary.lesson.plan.moves:
        first = reviews[summary.lesson.first_move - 1]
        assert first.grade in FAULTS
        assert summary.lesson.plan.moves[0] == first.better.move != first.move
    else:
        assert summary.outcome != review_pb2.OUTCOME_LOST


def test_a_chance_that_is_missed_move_after_move_is_charged_once(coach):
    reviews = analyse(coach, f"#37\n{EXPLICIT}4h 16 84 63 16 58 56 7a 3b", aim="safest")[1]
    again = [review for review in reviews if "counts against move" in review.text]

    assert again
    assert all(review.grade == review_pb2.GRADE_GOOD and review.chance_thrown_away < 0.2 for review in again)


def test_an_analysis_with_too_few_grades_gives_no_accuracy_and_says_so(coach):
    record = f"#1\n{EXPLICIT}{' '.join(LOSING_GAME)}"
    brief, whole = (analyse(coach, record, aim="safest", max_positions=limit)[0] for limit in (100_000, 6_000_000))

    assert (brief.HasField("accuracy"), brief.stats.cut_short, "no accuracy" in brief.text) == (False, True, True)
    assert (whole.HasField("accuracy"), whole.stats.cut_short) == (True, False)


def test_what_the_servers_cap_cuts_says_so_and_is_not_kept_as_final(coach, data_folder):
    # Far less than the 15 ms or so that this analysis takes where the server has already seen the game.
    with PrivateServer("--max-budget", "0.001") as server, Client(server.address) as client:
        rating = client.rate_deal(86)
        for words in (["play", "--deal", "1"], ["progress"]):
            subprocess.run(
                [COMMAND, *words, "--server", server.address], input=b"1a\n1b\n", capture_output=True, check=True
            )

    assert (rating.cut_short, "cut short" in rating.text) == (True, True)
    (game,) = Library(data_folder).outlines()
    assert (game.findings.stats.cut_short, coach.stale_games(for_progress([game]))) == (True, [0])


@pytest.mark.parametrize("at_start", [False, True])
@pytest.mark.parametrize("counting", ["player-moves", "all-moves"])
def test_a_deals_rating_and_its_review_have_one_par(coach, counting, at_start):
    game = Game(start=position(deal=3), autoplay=AUTOPLAY_MICROSOFT, autoplay_at_start=at_start)
    with coach.coach(game, max_positions=1) as live:
        line = coach.solve(live.position, any_win=True, **COUNTED).line
    game.steps.extend(Step(move=Move(notation=move.notation)) for move in line if not move.automatic)
    rating = coach.rate_deal(3, counting=counting, autoplay="microsoft", autoplay_at_start=at_start)

    assert rating.par == analyse(coach, game, counting=counting, max_positions=8_000_000)[0].par.moves
    assert (rating.par < 50) == (counting == "player-moves")


def test_a_step_is_completed_to_a_plan_while_an_ace_waits_to_go_home(coach):
    path = coach.compare(position(deal=6), ["8a"], aim="safest", **AMPLE).paths[0]

    assert ("no step" in path.text, "A♥ goes home" in path.text) == (False, True)
