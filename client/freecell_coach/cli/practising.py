"""freecell-coach practice: puzzles from the player's own games, those that they missed, and new ones."""

from typing import Annotated

from typer import BadParameter, Option

from ..library.store import Library, LibraryError
from ..sdk.blocking import Client
from ..sdk.requests import PuzzleName
from ..v1.advice_pb2 import WarningKind
from ..v1.course_pb2 import EXERCISE_KIND_OWN_BLUNDER, EXERCISE_KIND_OWN_COSTLY_MOVE
from ..v1.game_pb2 import Rules
from ..v1.practice_pb2 import PUZZLE_KIND_MOVE, PUZZLE_KIND_PLAN, PUZZLE_KIND_UNSPECIFIED, KeptGame
from ..v1.service_pb2 import ChoosePuzzleRequest, DoExerciseRequest
from . import drawing, findings, library, player_level, report
from .exercising import Exercises, Left
from .labels import Labels
from .options import Coaching, Game

MOST_PRACTISED = 250  # of the latest games, so that their positions fit in one request
_KINDS = {None: PUZZLE_KIND_UNSPECIFIED, "move": PUZZLE_KIND_MOVE, "plan": PUZZLE_KIND_PLAN}
_OWN = (EXERCISE_KIND_OWN_BLUNDER, EXERCISE_KIND_OWN_COSTLY_MOVE)


def practice(
    game: Game,
    connection: Coaching,
    seed: Annotated[int | None, Option(help="Makes the new puzzles the same each time.", min=0, max=2**62)] = None,
    kind: Annotated[
        PuzzleName | None, Option(help="New puzzles of this kind only: find a move, or carry out a plan.")
    ] = None,
    habit: Annotated[str | None, Option(help="Drill one habit only, such as cell-as-storage.")] = None,
) -> None:
    """Solve puzzles at your level: those that you missed, your own bad moves, and then new ones."""
    say, drilled = Labels(connection.language), _habit(habit) if habit else None
    kept = library.opened(connection)
    with connection.open() as coach:
        player_level.catch_up(coach, kept, say)
        request = ChoosePuzzleRequest(kind=_KINDS["move" if drilled else kind], seed=seed)
        _sit(coach, kept, request, game.rules(), drilled, say)


def _habit(name: str) -> WarningKind.ValueType:
    try:
        return WarningKind.Value(f"WARNING_KIND_{name.upper().replace('-', '_')}")
    except ValueError:
        raise BadParameter(f"there is no habit {name!r}", param_hint="--habit") from None


def _sit(
    coach: Client,
    kept: Library,
    request: ChoosePuzzleRequest,
    rules: Rules | None,
    habit: WarningKind.ValueType | None,
    say: Labels,
) -> None:
    games = findings.analysed(coach, kept, findings.own_games(kept)[-MOST_PRACTISED:], say)
    request.library.extend(KeptGame(summary=each.findings, retry=each.entry.HasField("retry")) for each in games)
    request.solved.extend(kept.solved()[-4 * MOST_PRACTISED :])
    exercises, console = Exercises(coach, kept, say), drawing.new_console()
    console.print(drawing.text(say("practice-help"), "dim"))
    while True:
        request.practice[:] = exercises.practice
        chosen, origin = coach.choose_puzzle(request), ""
        request.sitting.CopyFrom(chosen.sitting)
        if chosen.HasField("exercise"):
            asked, origin = DoExerciseRequest(exercise=chosen.exercise), say("missed-before")
            if chosen.HasField("game_index"):
                origin = say("own-game", game=report.game_name(games[chosen.game_index].entry.game.start.deal, say))
        else:
            asked = DoExerciseRequest(puzzle=chosen.fresh)
            asked.puzzle.habit = habit or asked.puzzle.habit
            asked.puzzle.rules.MergeFrom(rules or Rules())
        if isinstance(ended := exercises.take(asked, origin), Left):
            if ended is Left.QUIT:
                return
        elif ended.exercise.HasField("rating"):
            console.print(drawing.text(say("puzzle-rating", rating=round(ended.rating)), "dim"))
        elif ended.exercise.kind in _OWN and not ended.exercise.missed:
            request.solved.append(ended.exercise.start)
            try:
                kept.put(solved=[ended.exercise.start])
            except LibraryError as error:
                drawing.complain(say("solved-not-kept", cause=error))
