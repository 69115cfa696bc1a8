"""A pupil who knows the answer to every exercise."""

from freecell_coach.v1 import course_pb2 as course
from freecell_coach.v1.course_pb2 import LessonBoard, Moves
from freecell_coach.v1.game_pb2 import Move
from freecell_coach.v1.practice_pb2 import TASK_STATE_OPEN
from freecell_coach.v1.service_pb2 import DoExerciseRequest, NewPuzzleResponse


def board_of(coach, lesson, index=0, seed=1, **more):
    return coach.do_exercise(DoExerciseRequest(lesson=LessonBoard(lesson=lesson, index=index, seed=seed), **more))


def do(coach, exercise, *moves, **action):
    if moves:
        action["play"] = Moves(moves=[Move(notation=move) if isinstance(move, str) else move for move in moves])
    return coach.do_exercise(DoExerciseRequest(exercise=exercise, **action))


def right_answer(coach, exercise):
    count = len(do(coach, exercise).choices)
    [right] = [number for number in range(count) if do(coach, exercise, answer=number).exercise.done]
    return right


def right_moves(coach, exercise):
    moves = []
    if exercise.solutions:
        return exercise.solutions[:1]
    if exercise.kind == course.EXERCISE_KIND_CLEAR:
        while not exercise.done:
            moves.append(do(coach, exercise, hint=True).hinted_move)
            exercise = do(coach, exercise, moves[-1]).exercise
        return moves
    puzzle = NewPuzzleResponse(position=exercise.start, task=exercise.task)
    while (check := coach.check_task(puzzle, [*exercise.moves, *moves], hint=True)).state == TASK_STATE_OPEN:
        moves.append(check.hint)
    return moves


def solve(coach, exercise, **more):
    if exercise.kind == course.EXERCISE_KIND_QUESTION:
        return do(coach, exercise, answer=right_answer(coach, exercise), **more)
    return do(coach, exercise, *right_moves(coach, exercise), **more)
