"""DoExercise: sets an exercise or takes one back, judges what the player did, and notes it in their record."""

from dataclasses import replace
from datetime import datetime
from functools import partial
from random import getrandbits

from freecell_coach.v1 import course_pb2, practice_pb2
from freecell_coach.v1 import service_pb2 as pb

from ..coach.course import judging
from ..coach.course.exercises import Attempt, Form, Reply, Tone
from ..coach.course.syllabus import lesson_named, puzzle_setter, setter_of
from ..coach.practice.puzzle_ratings import first_rating
from ..coach.practice.record import Practice
from ..game.errors import BadInput
from ..game.phrases import say
from ..players.player import Player
from ..solver.types import Aim
from .calls import Call
from .context import Context
from .errors import Invalid, blaming
from .messages import budgets, course_messages, player_messages, practice_messages, record_messages, rule_messages

_SEARCHED_TO_THE_END = (Form.CLEAR, Form.TASK, Form.PLAN)  # the others would take whatever time they were given
_NOT_REPEATED = (Form.CLEAR, Form.QUESTION)


class Teacher:
    def __init__(self, context: Context) -> None:
        self._context = context

    async def respond(self, request: pb.DoExerciseRequest, call: Call) -> pb.DoExerciseResponse:
        record, player = record_messages.read(request.practice), player_messages.read(request, call)
        now = record_messages.moment(request.now if request.HasField("now") else None)
        rating, lesson = record.rating or first_rating(player), _lesson_board(request)
        before = await self._attempt(request, lesson, rating, call)
        reply = await self._judged(request, before, player, call)
        response = course_messages.response(reply, lesson, call.language)
        if (reply.attempt.missed, reply.attempt.done) != (before.missed, before.done):
            _note(record, before, reply.attempt, lesson, rating, now)
            response.practice = record_messages.write(record)
        if lesson and reply.attempt.done and (following := course_messages.next_board(record, lesson.lesson)):
            response.next.CopyFrom(following)
        response.rating = record.rating or rating
        return response

    async def _attempt(
        self, request: pb.DoExerciseRequest, lesson: course_pb2.LessonBoard | None, rating: float, call: Call
    ) -> Attempt:
        given = request.exercise
        if request.HasField("puzzle"):
            rules = replace(rule_messages.read(request.puzzle.rules, "puzzle.rules").rules(), cards_back=False)
            with blaming("puzzle.habit"):
                habit = practice_messages.habit_kind(request.puzzle.habit)
            setter = puzzle_setter(rules, habit, rating, plan=request.puzzle.kind == practice_pb2.PUZZLE_KIND_PLAN)
            seed = request.puzzle.seed if request.puzzle.HasField("seed") else None
            budget = budgets.for_puzzle(rules)
        elif lesson and (request.HasField("lesson") or given.kind == course_pb2.EXERCISE_KIND_QUESTION):
            setter, seed = setter_of(lesson.lesson, lesson.index), lesson.seed + lesson.index
            budget = budgets.EXERCISE
        else:
            return course_messages.read(given)
        runner = self._context.runner(call, budget)
        with practice_messages.blaming_rules(runner):
            return Attempt(
                await self._context.coach.set_exercise(setter, seed, rating, runner), (), given.missed, given.done
            )

    async def _judged(
        self, request: pb.DoExerciseRequest, attempt: Attempt, player: Player | None, call: Call
    ) -> Reply:
        action = request.WhichOneof("action")
        if attempt.done:
            return Reply(attempt, Tone.RIGHT, (say("exercise-done"),))
        if action is None:
            return Reply(attempt)
        if action == "undo":
            return judging.undo(attempt)
        if action == "answer":
            with blaming("answer"):
                return judging.answer(attempt, request.answer)
        moves = course_messages.named_moves(request.play)
        lesson = _lesson_board(request)
        hint = partial(judging.hint, setter=lesson and setter_of(lesson.lesson, lesson.index))
        judge = partial(judging.play, moves=moves) if action == "play" else hint
        budget = budgets.PRACTICE if attempt.exercise.form in _SEARCHED_TO_THE_END else budgets.COMPARISON[Aim.SAFEST]
        runner = self._context.runner(call, budget)
        return await self._context.coach.judge_exercise(judge, attempt, player, runner)


def _lesson_board(request: pb.DoExerciseRequest) -> course_pb2.LessonBoard | None:
    if not (source := request.WhichOneof("source")):
        raise Invalid("source", BadInput("no-exercise"))
    if source != "lesson" and not request.exercise.HasField("lesson"):
        return None
    given = request.lesson if source == "lesson" else request.exercise.lesson
    with blaming("lesson"):
        name = lesson_named(given.lesson).name
    return course_pb2.LessonBoard(
        lesson=name, index=given.index, seed=given.seed if given.HasField("seed") else getrandbits(32)
    )


def _note(
    record: Practice,
    before: Attempt,
    after: Attempt,
    lesson: course_pb2.LessonBoard | None,
    rating: float,
    now: datetime,
) -> None:
    """A miss counts at once, so that to leave the puzzle or to load it again does not undo it."""
    exercise = after.exercise
    if lesson and after.done:
        record.note_board(lesson.lesson, min(lesson.index + 1, len(lesson_named(lesson.lesson).boards)))
    if before.missed or exercise.form in _NOT_REPEATED:
        return
    message = course_messages.write(Attempt(exercise), None)
    key = record_messages.position_key(message.start)
    if exercise.rating and key not in record.repeats:
        record.note_rated(rating, exercise.rating, solved=not after.missed)
    record.note_try(key, message.SerializeToString(), now, solved=not after.missed)
