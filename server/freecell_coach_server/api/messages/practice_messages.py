"""Puzzles and ratings, to and from protobuf."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime

from freecell_coach.v1 import practice_pb2
from freecell_coach.v1 import service_pb2 as pb

from ...coach.practice.puzzles import Puzzle
from ...coach.practice.ratings import Rating
from ...coach.practice.tasks import MOST_MOVES, TaskCheck, TaskPuzzle
from ...coach.review.summary import Habit
from ...coach.warnings import FINDINGS, Kind
from ...coach.wording.catalogues import Language
from ...game.errors import BadInput, quoted
from ...game.rules import MAX_CELLS
from ...notation.cards import require_card
from ...scheduling.runner import Runner
from ...solver.types import Task
from ..errors import Invalid, blaming, busy
from . import enums, game_messages
from .move_bytes import card_name
from .review_messages import habit_message

RETRY_SECONDS = 1.0


def habit_kind(number: int) -> Kind | None:
    kind = enums.WARNING_KIND.read(number)
    if kind and kind in FINDINGS:
        raise BadInput("not-a-habit", kind=kind.name)
    return kind


def puzzle(given: Puzzle, language: Language) -> pb.NewPuzzleResponse:
    return pb.NewPuzzleResponse(
        position=game_messages.position(given.board),
        solutions=game_messages.moves(given.solutions),
        trap=game_messages.move(given.trap),
        habit=habit_message(Habit(given.habit), language) if given.habit else None,
        all_proven=given.all_proven,
        rating=given.rating,
        text=language.text(*given.words),
    )


def task_message(task: Task) -> practice_pb2.Task:
    return practice_pb2.Task(card=card_name(task.card), free_cells=task.free_cells, moves=task.moves)


def task_puzzle(given: TaskPuzzle, language: Language) -> pb.NewPuzzleResponse:
    return pb.NewPuzzleResponse(
        position=game_messages.position(given.board),
        task=task_message(given.task),
        text=language.text(*given.words),
    )


def rating(given: Rating, language: Language, *, cut_short: bool) -> practice_pb2.Rating:
    return practice_pb2.Rating(
        verdict=enums.VERDICT.write(given.verdict),
        chance=given.chance,
        difficulty=enums.DIFFICULTY.write(given.difficulty),
        par=given.par,
        cut_short=cut_short,
        proven_shortest=given.shortest,
        text=language.text(*given.words),
    )


def read_day(text: str) -> date:
    with blaming("date"):
        try:
            return date.fromisoformat(text) if text else datetime.now(UTC).date()
        except ValueError:
            raise BadInput("not-a-date", word=quoted(text)) from None


def read_task(message: practice_pb2.Task) -> Task:
    with blaming("task"):
        if message.moves > MOST_MOVES or message.free_cells > MAX_CELLS:
            raise BadInput("task-too-large", moves=MOST_MOVES, cells=MAX_CELLS)
        return Task(require_card(message.card), message.free_cells, message.moves)


def task_check(given: TaskCheck, language: Language, *, hint: bool) -> pb.CheckTaskResponse:
    return pb.CheckTaskResponse(
        state=enums.TASK_STATE.write(given.state),
        text=language.text(*given.words),
        board=game_messages.board(given.board),
        legal_moves=game_messages.moves(given.board.legal_moves()),
        moves_left=given.moves_left,
        hint=game_messages.move(given.next_move) if hint else None,
    )


@contextmanager
def blaming_rules(runner: Runner) -> Iterator[None]:
    """The rules are at fault only if a whole budget of positions brought nothing."""
    try:
        yield
    except BadInput as error:
        if runner.cut_short:
            raise busy("the time ran out before a deal or puzzle was found", RETRY_SECONDS) from None
        raise Invalid("rules", error) from None
