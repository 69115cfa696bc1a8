"""Lessons and exercises, to and from protobuf."""

import math
from dataclasses import replace
from functools import partial

from freecell_coach.v1 import course_pb2, game_pb2
from freecell_coach.v1 import service_pb2 as pb
from freecell_coach.v1.advice_pb2 import WARNING_KIND_UNSPECIFIED

from ...coach.course.exercises import Attempt, Exercise, Form, Reply
from ...coach.course.judging import MOST_MOVES, Named
from ...coach.course.short_decks import short_board
from ...coach.course.syllabus import CURES, LESSONS, PARTS, TERMS, Lesson
from ...coach.practice.record import Practice
from ...coach.review.summary import Habit
from ...coach.wording.catalogues import Language
from ...game.board import Board
from ...game.errors import BadInput
from ...game.moves import CELLS, COLUMNS, NO_CARD, Fault, IllegalMove, Move
from ...game.phrases import Words, say
from ...game.rules import Autoplay, Rules
from ...notation.cards import require_card
from ..errors import blaming
from . import decoding, enums, game_messages, practice_messages, rule_messages
from .move_bytes import card_name
from .review_messages import habit_message

MOST_CARDS = 52


def next_board(record: Practice, after: str | None = None) -> course_pb2.LessonBoard | None:
    """The first that is not done, from a lesson on or else from the furthest that has been begun."""
    names = list(LESSONS)
    start = (
        names.index(after)
        if after
        else max((at for at, name in enumerate(names) if record.boards.get(name)), default=0)
    )
    for name in names[start:] + names[:start]:
        if (done := record.boards.get(name, 0)) < len(LESSONS[name].boards):
            return course_pb2.LessonBoard(lesson=name, index=done)
    return None


def _lesson(lesson: Lesson, record: Practice, language: Language) -> course_pb2.CourseLesson:
    return course_pb2.CourseLesson(
        name=lesson.name,
        title=language.text(say(f"course-{lesson.name}")),
        paragraphs=language.text(say(f"course-{lesson.name}-text")).splitlines(),
        boards=len(lesson.boards),
        boards_done=min(record.boards.get(lesson.name, 0), len(lesson.boards)),
        then_play=lesson.then_play,
    )


def _rules_in_words(rules: Rules) -> Words:
    limit = "single" if rules.single_cards else rules.run_limit.name.lower()
    return (
        say("rules-goal"),
        say("rules-suit" if rules.by_suit else "rules-colour"),
        say("rules-cells", cells=rules.cells),
        say("rules-any" if rules.any_card_fills else "rules-kings"),
        say("rules-run", limit="cells" if rules.kings_only and limit in ("doubling", "linear", "additive") else limit),
        say("rules-back" if rules.cards_back else "rules-not-back"),
    )


def course(record: Practice, rules: Rules, language: Language) -> pb.ListLessonsResponse:
    parts = [
        course_pb2.CoursePart(
            title=language.text(say(f"part-{name}")), lessons=[_lesson(lesson, record, language) for lesson in lessons]
        )
        for name, lessons in PARTS.items()
    ]
    terms = [
        course_pb2.Term(
            title=language.text(say(f"term-{name}")),
            meaning=language.text(say(f"term-{name}-meaning")),
            forms=language.fragment(say(f"term-{name}-forms")).split(", "),
        )
        for name in TERMS
    ]
    sentences = map(language.text, _rules_in_words(rules))
    drills = [habit_message(Habit(kind), language) for kind in CURES]
    return pb.ListLessonsResponse(drills=drills, parts=parts, terms=terms, next=next_board(record), rules=sentences)


def _start(message: course_pb2.Exercise, form: Form) -> Board:
    rules, board = rule_messages.read(message.start.rules, "exercise").rules(), message.start.board
    if form is Form.CLEAR:
        columns = [list(map(require_card, each.cards[:MOST_CARDS])) for each in board.columns[:MOST_CARDS]]
        return short_board(columns, len(board.cells), enums.AUTOPLAY.read(message.start.autoplay) or Autoplay.NONE)
    if form in (Form.TASK, Form.PLAN):
        rules = replace(rules, autoplay=Autoplay.SAFE, cards_back=False)
    return decoding.board_from(board, rules)


def read(message: course_pb2.Exercise) -> Attempt:
    """Not for a question, which is set again from its seed."""
    with blaming("exercise"):
        form = enums.EXERCISE_KIND.read(message.kind)
        if not form or form is Form.QUESTION or max(len(message.moves), len(message.solutions)) > MOST_MOVES:
            raise BadInput("not-an-exercise")
        board = _start(message, form)
        exercise = Exercise(form, board)
        if form in (Form.TASK, Form.PLAN):
            habit, task = practice_messages.habit_kind(message.habit), practice_messages.read_task(message.task)
            trap = board.checked(decoding.move(message.trap, board)) if message.HasField("trap") else None
            exercise = exercise._replace(task=task, habit=habit, trap=trap)
        elif form is Form.MOVE:
            if not message.solutions or not math.isfinite(message.rating):
                raise BadInput("not-an-exercise")
            trap, *solutions = (
                board.checked(decoding.move(each, board)) for each in (message.trap, *message.solutions)
            )
            habit, rating = practice_messages.habit_kind(message.habit), min(max(message.rating, 0), 4000) or None
            exercise = exercise._replace(
                solutions=solutions, trap=trap, habit=habit, all_proven=message.all_proven, rating=rating
            )
        attempt = Attempt(exercise, (), message.missed, message.done)
        timeline = attempt.timeline()
        for each in message.moves:
            timeline.add(decoding.step(game_pb2.Step(move=each), timeline.board))
        return attempt._replace(moves=tuple(turn.move for turn in timeline.turns))


def write(attempt: Attempt, lesson: course_pb2.LessonBoard | None) -> course_pb2.Exercise:
    exercise, task = attempt.exercise, attempt.exercise.task
    start = game_messages.position(exercise.board)
    if exercise.form is Form.CLEAR:
        start.autoplay = enums.AUTOPLAY.write(exercise.board.rules.autoplay)
    return course_pb2.Exercise(
        kind=enums.EXERCISE_KIND.write(exercise.form),
        start=start,
        lesson=lesson,
        task=task and practice_messages.task_message(task),
        solutions=game_messages.moves(exercise.solutions),
        trap=game_messages.move(exercise.trap),
        habit=enums.WARNING_KIND.write(exercise.habit) if exercise.habit else WARNING_KIND_UNSPECIFIED,
        all_proven=exercise.all_proven,
        rating=exercise.rating,
        moves=game_messages.moves(attempt.moves),
        missed=attempt.missed,
        done=attempt.done,
    )


def named_moves(message: course_pb2.Moves) -> list[Named]:
    return [partial(_move, each) for each in message.moves[: MOST_MOVES + 1]]


def _move(message: game_pb2.Move, board: Board) -> Move | None:
    """Someone who plans blind names cards, and cannot know which cell is free by then, or what has gone home."""
    if not message.card or message.HasField("source") or not message.HasField("target"):
        return decoding.move(message, board)
    card, zone = require_card(message.card), message.target.zone
    if zone == game_pb2.ZONE_FOUNDATION and board.is_home(card):
        return None
    move = decoding.move(message, board)
    if zone == game_pb2.ZONE_CELL:
        if not board.free_cells:
            raise IllegalMove(Fault.NO_FREE_CELL, card)
        return move._replace(target=CELLS[board.cells.index(NO_CARD)])
    if zone == game_pb2.ZONE_COLUMN:
        if not board.empty_columns:
            raise IllegalMove(Fault.NO_EMPTY_COLUMN, card)
        return move._replace(target=COLUMNS[board.columns.index(())])
    return move


def response(reply: Reply, lesson: course_pb2.LessonBoard | None, language: Language) -> pb.DoExerciseResponse:
    exercise, board = reply.attempt.exercise, reply.attempt.timeline().board
    still = reply.attempt.done or exercise.form is Form.QUESTION
    return pb.DoExerciseResponse(
        exercise=write(reply.attempt, lesson),
        instructions=language.text(*exercise.instructions),
        board=game_messages.board(board),
        legal_moves=game_messages.moves(() if still else board.legal_moves()),
        choices=[language.text(choice.name) for choice in exercise.choices],
        marked=map(card_name, [exercise.task.card] if exercise.task else exercise.marked),
        tone=enums.TONE.write(reply.tone),
        text=language.text(*reply.words),
        moral=language.text(*reply.moral),
        hinted=card_name(reply.hinted.card) if reply.hinted else "",
        hinted_move=game_messages.move(reply.hinted if exercise.form is Form.CLEAR or reply.attempt.done else None),
        stuck="" if reply.stuck is None else card_name(reply.stuck),
        dead_end=game_messages.moves(reply.dead_end),
    )
