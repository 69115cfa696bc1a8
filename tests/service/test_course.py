"""The course, exercises, and the record of practice."""

import pytest

from freecell_coach import Client, InvalidRequest, rules
from freecell_coach.v1 import advice_pb2 as kinds
from freecell_coach.v1 import course_pb2 as course
from freecell_coach.v1.game_pb2 import ZONE_CELL, ZONE_COLUMN, ZONE_FOUNDATION, Move, Place
from freecell_coach.v1.player_pb2 import Player
from freecell_coach.v1.search_pb2 import VERDICT_WINNABLE
from freecell_coach.v1.service_pb2 import ChoosePuzzleRequest, DoExerciseRequest, NewPuzzleRequest

from ..pupil import board_of, do, right_answer, right_moves, solve
from ..support import AMPLE, LOSING_GAME

NOON, HOUR, DAY = 1_800_000_000, 3600, 86_400
DRILLED = ["CELL_AS_STORAGE", "EMPTY_COLUMN_WASTED", "LOW_CARDS_NEGLECTED", "OVERLONG_RUN", "PREMATURE_FOUNDATION"]


def puzzle(coach, seed=1, habit=kinds.WARNING_KIND_CELL_AS_STORAGE, **more):
    return coach.do_exercise(DoExerciseRequest(puzzle=NewPuzzleRequest(seed=seed, habit=habit), **more))


def test_the_whole_course_can_be_passed_in_norwegian_and_says_where_to_go_on(server):
    with Client(server.address, language="nb") as coach:
        board, practice, count = coach.list_lessons().next, [], 0
        while board.lesson:
            done = solve(coach, board_of(coach, board.lesson, board.index).exercise, practice=practice)
            assert (done.exercise.done, done.tone) == (True, course.TONE_RIGHT)
            assert done.text.startswith(("Riktig", "Alle kortene"))
            board, practice, count = done.next, [done.practice], count + 1
        listed = coach.list_lessons(practice)
    lessons = [lesson for part in listed.parts for lesson in part.lessons]
    assert count == sum(lesson.boards_done for lesson in lessons) == sum(lesson.boards for lesson in lessons)
    assert not listed.HasField("next")
    assert all(len(lesson.paragraphs) == 2 for lesson in lessons)


def test_a_wrong_answer_gets_a_reason_and_the_formula_is_that_of_the_board(coach):
    for index, doubled in enumerate((1, 2, 2)):
        asked = board_of(coach, "runs", index)
        right = right_answer(coach, asked.exercise)
        assert int(asked.choices[right]) == (list(asked.board.cells).count("") + 1) * doubled
        wrong = do(coach, asked.exercise, answer=(right + 1) % 4)
        assert (wrong.tone, wrong.exercise.done) == (course.TONE_WRONG, False)
        assert f"= {asked.choices[right]}" in wrong.text


def test_on_a_short_deck_a_losing_move_stands_until_it_is_taken_back(coach):
    start = board_of(coach, "undo")
    lost = next(reply for move in start.legal_moves if (reply := do(coach, start.exercise, move)).stuck)
    assert lost.board != start.board
    assert lost.stuck[0] in "A2345"
    assert do(coach, lost.exercise, hint=True).text == "Undo, and try another way."
    assert do(coach, lost.exercise, undo=True).board == start.board


def test_an_illegal_move_is_answered_by_its_cards_and_is_no_miss(coach):
    start = board_of(coach, "home")
    [first, *_] = (column.cards for column in start.board.columns)
    covered = do(
        coach, start.exercise, Move(source=Place(zone=ZONE_COLUMN), target=Place(zone=ZONE_COLUMN, index=1), count=2)
    )
    assert covered.exercise == start.exercise
    assert covered.text.startswith(first[0][0])
    assert " is covered" in covered.text or "cannot go on" in covered.text


def test_a_blind_plan_is_named_by_cards_and_moves_nothing_until_it_is_right(coach):
    start = board_of(coach, "impulsive-undo", 1, seed=3)
    named = [
        Move(card=move.card, onto=move.onto) if move.onto else Move(card=move.card, target=Place(zone=move.target.zone))
        for move in right_moves(coach, start.exercise)
    ]
    short = do(coach, start.exercise, named[0])
    assert (short.board, short.tone) == (start.board, course.TONE_WRONG)
    assert "stops before" in short.text
    buried = Move(card=start.exercise.task.card, target=Place(zone=ZONE_CELL))
    assert do(coach, start.exercise, buried).text.startswith("Move 1 of the plan cannot be made.")
    gone_by_itself = Move(card=start.exercise.task.card, target=Place(zone=ZONE_FOUNDATION))
    assert do(coach, start.exercise, *named, gone_by_itself).exercise.done


@pytest.mark.parametrize("name", DRILLED)
def test_a_drill_is_about_its_habit_and_its_trap_costs(coach, name):
    habit = kinds.WarningKind.Value(f"WARNING_KIND_{name}")
    drill = coach.new_puzzle(habit=habit, seed=5)
    assert (drill.habit.kind, drill.all_proven) == (habit, False)
    assert board_of(coach, drill.habit.lesson).exercise.habit == habit
    for move in drill.solutions:
        assert coach.review_move(drill.position, move, **AMPLE).verdict_after == VERDICT_WINNABLE
    assert coach.review_move(drill.position, drill.trap, aim="safest", **AMPLE).chance_thrown_away > 0.2


def test_the_rating_starts_from_the_players_level_and_moves_once_for_each_puzzle(coach):
    novice, expert = (puzzle(coach, player=Player(win_rate=rate)) for rate in (0.2, 0.95))
    assert novice.rating < 1500 < expert.rating
    assert novice.exercise.rating < expert.exercise.rating
    start = puzzle(coach)
    assert solve(coach, start.exercise).rating > start.rating
    missed = do(coach, start.exercise, start.exercise.trap)
    assert missed.rating < start.rating
    # Neither the right answer afterwards nor the same puzzle afresh makes up for it.
    for exercise in (missed.exercise, start.exercise):
        assert solve(coach, exercise, practice=[missed.practice]).rating == missed.rating


def test_a_missed_puzzle_returns_after_ever_longer_waits_and_then_no_more(coach):
    def due(now):
        return coach.choose_puzzle(ChoosePuzzleRequest(practice=practice, now=now)).exercise

    start = puzzle(coach).exercise
    practice, now, waits = [do(coach, start, start.trap, now=NOON).practice], NOON, []
    while wait := next((wait for wait in (60, HOUR, 3 * DAY, 20 * DAY, 60 * DAY) if due(now + wait).kind), 0):
        now += wait
        assert due(now) == start
        practice = [solve(coach, start, practice=practice, now=now).practice]
        waits.append(wait)
    assert waits == sorted(waits)
    assert waits[0] == HOUR < waits[-1]


def test_records_from_two_devices_are_merged_and_a_damaged_one_stops_nothing(coach):
    records = [solve(coach, board_of(coach, name).exercise).practice for name in ("home", "cells")]
    listed = coach.list_lessons([*records, b"\xff\xff", *records])
    assert [lesson.name for lesson in listed.parts[0].lessons if lesson.boards_done] == ["home", "cells"]


def test_the_rules_are_told_for_the_game_that_is_asked_about(coach):
    told = " ".join(coach.list_lessons(rules=rules("seahaven-towers")).rules)
    assert "of its own suit" in told
    assert "Only a king" in told


def test_what_is_no_exercise_is_refused_by_name(coach):
    with pytest.raises(InvalidRequest, match="there is no lesson 'cels'\\. The lessons are places, home"):
        board_of(coach, "cels")
    with pytest.raises(InvalidRequest, match="name a lesson, a puzzle or an exercise"):
        coach.do_exercise(DoExerciseRequest())
    with pytest.raises(InvalidRequest, match="has 3 answers"):
        do(coach, board_of(coach, "places").exercise, answer=3)
    changed = board_of(coach, "home").exercise
    changed.start.board.columns[0].cards.append("KS")
    with pytest.raises(InvalidRequest, match="not an exercise that the coach has set"):
        do(coach, changed)


def test_a_costly_move_comes_back_and_only_a_move_that_costs_little_solves_it(coach):
    *_, last = coach.analyze_game("#111 58 18 21 4a 2b 6c", aim="safest")
    own = coach.choose_puzzle(
        ChoosePuzzleRequest(library=[{"summary": last.summary}], solved=last.summary.blunders)
    ).exercise
    tries = [do(coach, own, move) for move in do(coach, own).legal_moves]

    assert own.kind == course.EXERCISE_KIND_OWN_COSTLY_MOVE
    assert any(each.exercise.done for each in tries)
    assert any("still costs too much" in each.text for each in tries)


def test_a_question_that_has_lost_its_lesson_is_refused(coach):
    question = board_of(coach, "aces").exercise
    question.ClearField("lesson")
    question.start.rules.Clear()
    with pytest.raises(InvalidRequest, match="not an exercise that the coach has set"):
        do(coach, question, hint=True)


@pytest.mark.parametrize(
    ("lesson", "index", "holds"),
    [
        ("obvious-moves", 0, lambda moves: ZONE_CELL not in [move.target.zone for move in moves]),
        ("cells", 0, lambda moves: max(move.count for move in moves) == 1),
        (
            "building-runs",
            0,
            lambda moves: (
                (built := [each for each in moves if each.target.zone != ZONE_FOUNDATION])[1].onto == built[0].card
            ),
        ),
        ("building", 1, lambda moves: len(moves) < 16),  # the rest go home by themselves
    ],
)
def test_a_lessons_hints_practise_what_it_teaches(coach, lesson, index, holds):
    assert all(holds(right_moves(coach, board_of(coach, lesson, index, seed).exercise)) for seed in range(12))


def test_every_habit_has_a_drill_that_names_it_and_ends_with_its_cure(coach):
    drills = coach.list_lessons().drills
    for habit in drills:
        start = puzzle(coach, habit=habit.kind)
        done = solve(coach, start.exercise)
        assert habit.name in start.instructions
        assert done.moral.endswith(habit.practice)
        assert start.exercise.HasField("trap") or habit.kind == kinds.WARNING_KIND_IMPULSIVE_UNDO
        assert start.exercise.task.card or done.board == start.board  # which the words about the trap are of
    assert len(drills) == 11


def test_the_course_goes_on_from_where_the_player_stopped(coach):
    record = solve(coach, board_of(coach, "cells").exercise).practice

    assert coach.list_lessons([record]).next.lesson == "empty-columns"


def test_an_own_blunder_that_was_missed_does_not_return_once_it_is_solved_at_the_first_try(coach):
    *_, last = coach.analyze_game(f"#1 {' '.join(LOSING_GAME)}", aim="safest")
    own = coach.choose_puzzle(ChoosePuzzleRequest(library=[{"summary": last.summary}])).exercise
    missed = {"practice": [do(coach, own, hint=True, now=NOON).practice], "now": NOON + DAY}

    assert coach.choose_puzzle(ChoosePuzzleRequest(**missed)).exercise == own
    assert not coach.choose_puzzle(ChoosePuzzleRequest(solved=[own.start], **missed)).HasField("exercise")
