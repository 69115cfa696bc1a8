"""The lesson of a game."""

import pytest

from freecell_coach import position
from freecell_coach.v1 import advice_pb2 as kinds
from freecell_coach.v1 import review_pb2 as grades
from freecell_coach.v1.game_pb2 import Game, Step

from ..support import AMPLE, as_board, replay
from .test_analysis import EXPLICIT, analyse

SAFEST = {"aim": "safest", **AMPLE}


@pytest.mark.parametrize(
    ("record", "within", "cause"),
    [
        ("#2024 72 85 75 38 38 62 32 75 58 58 5a 5b 5c 65 4d 48 c8 4c", (11, 16), "paid three cells for column 5"),
        ("#111 58 18 21 4a 2b 6c 7d", (3, 6), "You parked 6♥"),
        ("#114 62 4a 6b 3c 83 45 8d", (1, 4), "You "),
    ],
)
def test_a_lost_game_has_its_few_moves_their_cost_a_habit_and_the_plan_that_was_there(coach, record, within, cause):
    summary, reviews = analyse(coach, record, aim="safest")
    lesson = summary.lesson

    assert within[0] <= lesson.first_move <= lesson.last_move <= within[1]
    assert lesson.chance_before - lesson.chance_after > 0.5
    assert cause in lesson.story
    assert lesson.text.endswith(lesson.plan.text)
    assert replay(as_board(reviews[lesson.first_move - 1].board), lesson.plan.moves)
    assert lesson.habit in [habit.kind for habit in summary.habits]
    assert not [
        each for each in reviews if each.grade == grades.GRADE_UNKNOWN and each.chance_before > each.chance_after + 0.2
    ]
    assert not [each for each in reviews if each.grade == grades.GRADE_MISTAKE and "no harm" in each.text]


def test_a_won_game_has_its_closest_call_or_says_that_it_had_none(coach):
    def lesson(number, opening):
        line = coach.solve(position(deal=number, moves=opening), aim="safest", **AMPLE).line
        steps = [Step(move=move) for move in (*position(deal=1, moves=opening).moves, *line)]
        return analyse(coach, Game(start=position(deal=number), steps=steps), **SAFEST)[0].lesson

    close, easy = lesson(111, ["58", "18", "21", "4a"]), lesson(164, [])

    assert (close.text.startswith("Your closest call came"), close.last_move, bool(close.plan.moves)) == (True, 4, True)
    assert (easy.text.startswith("Your chance never fell"), easy.habit) == (True, kinds.WARNING_KIND_UNSPECIFIED)


def test_a_game_with_nothing_to_learn_from_has_no_lesson(coach):
    for record in ("#1", "#781948\n1a", f"#1\n{EXPLICIT}7a"):
        assert not analyse(coach, record, **SAFEST)[0].HasField("lesson")


def test_moves_to_and_fro_are_not_the_best_and_hinted_ones_give_no_accuracy(coach):
    _, reviews = analyse(coach, f"#164\n{EXPLICIT}1a ab ba", **SAFEST)
    line = coach.solve(position(deal=164), **AMPLE).line
    hinted, _ = analyse(
        coach, Game(start=position(deal=164), steps=[Step(move=move, hinted=True) for move in line]), **SAFEST
    )

    assert grades.GRADE_BEST not in [each.grade for each in reviews[1:]]
    assert (hinted.outcome, hinted.HasField("accuracy")) == (grades.OUTCOME_WON, False)
