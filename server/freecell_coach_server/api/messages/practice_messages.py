"""Puzzles and standings, to and from protobuf."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime
from random import getrandbits

from freecell_coach.v1 import player_pb2, practice_pb2, review_pb2
from freecell_coach.v1 import service_pb2 as pb

from ...coach.course.exercises import Form as Asked
from ...coach.practice.portrait import beliefs
from ...coach.practice.puzzles import Puzzle
from ...coach.practice.ratings import Rating
from ...coach.practice.sitting import Sitting, next_waiting, unsolved
from ...coach.practice.standing import Form, Result, counted, standing
from ...coach.practice.tasks import MOST_MOVES, TaskCheck, TaskPuzzle
from ...coach.review.summary import EDITION, Habit
from ...coach.warnings import FINDINGS, Kind
from ...coach.wording.catalogues import Language
from ...game.errors import BadInput, quoted
from ...game.rules import MAX_CELLS
from ...notation.cards import require_card
from ...players.player import Player
from ...scheduling.runner import Runner
from ...solver.types import Task
from ..errors import Invalid, blaming, busy
from . import enums, game_messages, record_messages
from .move_bytes import card_name
from .record_messages import position_key
from .review_messages import habit_message

MOST_GAMES = 2000
RETRY_SECONDS = 1.0
_MOST_TIMES = 2**16  # in one game, so that no sum outgrows its field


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


def _result(summary: review_pb2.Summary, index: int, *, retry: bool = False) -> Result:
    habits = []
    for each in summary.habits[: len(Kind)]:
        times, wasted, blunders, cost = (
            min(count, _MOST_TIMES) for count in (each.times, each.moves_wasted, each.blunders, each.cost)
        )
        if not math.isfinite(each.chance_thrown_away):
            raise BadInput("not-finite", where="chance_thrown_away")
        if kind := habit_kind(each.kind):
            habits.append(Habit(kind, times, wasted, blunders, min(each.chance_thrown_away, _MOST_TIMES), cost))
    known = summary.HasField("accuracy") and math.isfinite(summary.accuracy)
    accuracy = min(max(summary.accuracy, 0), 100) if known else None
    over_par = min(summary.par.moves_over, _MOST_TIMES) if summary.par.moves else None
    return Result(enums.OUTCOME.read(summary.outcome), accuracy, habits, retry, index, over_par)


def _form(given: Form) -> practice_pb2.Form:
    return practice_pb2.Form(**given._asdict())


def standing_for(request: pb.GetStandingRequest, player: Player | None, language: Language) -> pb.GetStandingResponse:
    with blaming("games"):
        if len(request.games) + len(request.library) > MOST_GAMES:
            raise BadInput("too-many-games", limit=MOST_GAMES)
        library = [_result(game.summary, index, retry=game.retry) for index, game in enumerate(request.library)]
        games = [_result(summary, index) for index, summary in enumerate(request.games)]
        found = standing([*games, *counted(library)], player, has_older=request.has_older)
    habits = (
        practice_pb2.HabitTrend(
            habit=habit_message(habit, language), games=games, recent_games=recent, game_indexes=indexes
        )
        for habit, games, recent, indexes in found.habits
    )
    message = practice_pb2.Standing(
        overall=_form(found.overall),
        recent=_form(found.recent),
        earlier=_form(found.earlier),
        trend=map(_form, found.trend),
        habits=habits,
        text=language.text(*found.words),
        streak=found.streak,
        best_streak=found.best_streak,
        next_step=language.text(found.next_step),
        levels=[player_pb2.PlayerLevel(**game.estimate._asdict()) for game in (player.remembered if player else ())],
        beliefs=map(language.text, beliefs(player) if player else ()),
    )
    return pb.GetStandingResponse(standing=message, edition=EDITION)


def chosen_puzzle(request: pb.ChoosePuzzleRequest) -> pb.ChoosePuzzleResponse:
    with blaming("library"):
        if len(request.library) > MOST_GAMES:
            raise BadInput("too-many-games", limit=MOST_GAMES)
        results = [_result(game.summary, index, retry=game.retry) for index, game in enumerate(request.library)]
    record, now = record_messages.read(request.practice), request.now if request.HasField("now") else None
    positions = [[*game.summary.blunders, *game.summary.costly_moves] for game in request.library]
    left = unsolved([list(map(position_key, game)) for game in positions], set(map(position_key, request.solved)))
    # One that has been missed waits until it is due.
    waiting = dict.fromkeys(record.due(record_messages.moment(now))) | {
        key: place for key, place in left.items() if key not in record.repeats
    }
    sitting = Sitting(tuple(request.sitting.shown), request.sitting.new_puzzles)
    key, after = next_waiting(() if request.kind else waiting, sitting)
    response = pb.ChoosePuzzleResponse(own_left=len(left), sitting=practice_pb2.Sitting(**after._asdict()))
    if key in record.repeats:
        response.exercise.ParseFromString(record.repeats[key].puzzle)
        return response
    if key:
        response.game_index, number = left[key]
        is_blunder = number < len(request.library[response.game_index].summary.blunders)
        response.exercise.kind = enums.EXERCISE_KIND.write(Asked.OWN_BLUNDER if is_blunder else Asked.OWN_COSTLY_MOVE)
        response.exercise.start.CopyFrom(positions[response.game_index][number])
        return response
    kinds = practice_pb2.PUZZLE_KIND_MOVE, practice_pb2.PUZZLE_KIND_PLAN
    response.fresh.kind = request.kind or kinds[sitting.new_puzzles % len(kinds)]
    response.fresh.seed = (request.seed + sitting.new_puzzles) % 2**64 if request.HasField("seed") else getrandbits(32)
    # Every other time only, or the player would know what to look for.
    habits = [each for each in standing(counted(results)).habits if each.recent_games]
    if habits and sitting.new_puzzles // len(kinds) % 2 == 0:
        response.fresh.habit = enums.WARNING_KIND.write(habits[0].habit.kind)
    return response


@contextmanager
def blaming_rules(runner: Runner) -> Iterator[None]:
    """The rules are at fault only if a whole budget of positions brought nothing."""
    try:
        yield
    except BadInput as error:
        if runner.cut_short:
            raise busy("the time ran out before a deal or puzzle was found", RETRY_SECONDS) from None
        raise Invalid("rules", error) from None
