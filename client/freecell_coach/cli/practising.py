"""freecell-coach practice: puzzles from the player's own games, and new ones."""

from collections.abc import Callable, Iterator
from typing import Annotated, NamedTuple

from rich.console import Group
from typer import Option

from ..library.store import Library, LibraryError
from ..sdk.blocking import Client
from ..sdk.errors import InvalidRequest
from ..sdk.requests import PuzzleName
from ..v1.game_pb2 import Move, Position
from ..v1.practice_pb2 import (
    PUZZLE_KIND_MOVE,
    PUZZLE_KIND_PLAN,
    PUZZLE_KIND_UNSPECIFIED,
    TASK_STATE_DONE,
    TASK_STATE_FAILED,
    KeptGame,
)
from ..v1.search_pb2 import VERDICT_UNWINNABLE, VERDICT_WINNABLE
from ..v1.service_pb2 import ChoosePuzzleRequest, NewPuzzleResponse
from . import drawing, findings, knowing, library, report
from .labels import Labels, command_for
from .options import PATIENCE, Coaching, Game
from .typed_moves import move_words

MOST_PRACTISED = 500  # of the latest games, so that their blunders fit in one request
_KINDS = {None: PUZZLE_KIND_UNSPECIFIED, "move": PUZZLE_KIND_MOVE, "plan": PUZZLE_KIND_PLAN}


class _Puzzle(NamedTuple):
    position: Position
    task: str
    lesson: str = ""
    on_first_try: Callable[[Position], None] | None = None  # for the player's own blunder
    trap: Move | None = None


def practice(
    game: Game,
    connection: Coaching,
    seed: Annotated[int | None, Option(help="Makes the new puzzles the same each time.", min=0, max=2**62)] = None,
    kind: Annotated[
        PuzzleName | None, Option(help="New puzzles of this kind only: find a move, or carry out a plan.")
    ] = None,
) -> None:
    """Solve puzzles: your own blunders until you get each right, and then new ones, in turn a move and a plan."""
    say = Labels(connection.language)
    with library.opened(say) as kept, connection.open() as coach:
        knowing.catch_up(coach, kept, say)
        puzzles = _puzzles(coach, kept, game, ChoosePuzzleRequest(kind=_KINDS[kind], seed=seed), say)
        drawing.new_console().print(drawing.text(say("practice-help"), "dim"))
        try:
            for puzzle in puzzles:
                if not (_ask(coach, puzzle, say) if isinstance(puzzle, _Puzzle) else _set_task(coach, puzzle, say)):
                    return
        except EOFError:
            print()


def _puzzles(
    coach: Client, kept: Library, game: Game, request: ChoosePuzzleRequest, say: Labels
) -> Iterator[_Puzzle | NewPuzzleResponse]:
    games = findings.analysed(coach, kept, findings.own_games(kept, say)[-MOST_PRACTISED:], say)
    request.library.extend(KeptGame(summary=each.findings, retry=each.entry.HasField("retry")) for each in games)
    request.solved.extend(kept.solved()[-2 * MOST_PRACTISED :])

    def note_solved(position: Position) -> None:
        request.solved.append(position)
        try:
            kept.keep([], [position])
        except LibraryError as error:
            drawing.complain(say("solved-not-kept", cause=error))

    while True:
        chosen = coach.choose_puzzle(request)
        request.sitting.CopyFrom(chosen.sitting)
        if chosen.HasField("own"):
            name = report.game_name(games[chosen.own.game_index].entry.game.start.deal, say)
            position = request.library[chosen.own.game_index].summary.blunders[chosen.own.blunder_index]
            yield _Puzzle(position, say("own-blunder", game=name), on_first_try=note_solved)
            continue
        kind: PuzzleName = "plan" if chosen.fresh.kind == PUZZLE_KIND_PLAN else "move"
        new = coach.new_puzzle(rules=game.rules(), kind=kind, habit=chosen.fresh.habit, seed=chosen.fresh.seed)
        lesson = say("trap", move=new.trap.notation, habit=new.habit.name, practice=new.habit.practice)
        yield new if kind == "plan" else _Puzzle(new.position, new.text, lesson * new.HasField("habit"), trap=new.trap)


def _ask(coach: Client, puzzle: _Puzzle, say: Labels) -> bool:
    """False when the player has had enough."""
    console, first_try = drawing.new_console(), True
    console.print("", drawing.board(puzzle.position.board), drawing.text(puzzle.task, "bold"), sep="\n")
    while True:
        typed = input("> ").strip()
        if (command := command_for(typed)) in ("quit", "skip"):
            return command == "skip"
        if command == "hint":
            first_try = False
            console.print(
                drawing.advice(coach.hints(puzzle.position, max_hints=1, level="card", patience=PATIENCE), say)
            )
            continue
        try:
            review = coach.review_move(puzzle.position, typed, aim="safest", patience=PATIENCE)
        except InvalidRequest:
            words = say("practice-help") if command or not typed else _why_not(coach, puzzle.position, [typed], say)
            console.print(drawing.text(words, "red"))
            continue
        if review.changes_nothing:
            console.print(drawing.text(say("changes-nothing"), "red"))
            continue
        if review.verdict_after == VERDICT_WINNABLE:
            why = coach.compare(puzzle.position, [review.move], filter(None, [puzzle.trap]), aim="safest").paths
            told = [path.text for path in why[: 2 if puzzle.trap else 1]] + [puzzle.lesson] * bool(puzzle.lesson)
            console.print(Group(drawing.text(say("right"), "green"), *map(drawing.text, told)))
            if puzzle.on_first_try and first_try:
                puzzle.on_first_try(puzzle.position)
            return True
        first_try &= review.verdict_after != VERDICT_UNWINNABLE
        console.print(
            drawing.text(say("wrong" if review.verdict_after == VERDICT_UNWINNABLE else "try-undecided"), "red")
        )
        console.print(drawing.dead_end(review.dead_end, say))


def _why_not(coach: Client, position: Position, moves: list[str], say: Labels) -> str:
    """In the words that a game would have for it."""
    with coach.coach(position, max_positions=1) as live:
        return next(filter(None, (live.move(move).refusal for move in moves)), say("practice-help"))


def _set_task(coach: Client, puzzle: NewPuzzleResponse, say: Labels) -> bool:
    """As `_ask`. A move after which the task cannot be done is taken back."""
    console, moves = drawing.new_console(), list[str]()
    console.print(
        "", drawing.board(puzzle.position.board, [puzzle.task.card]), drawing.text(puzzle.text, "bold"), sep="\n"
    )
    while True:
        typed = input("> ").strip()
        if (command := command_for(typed)) in ("quit", "skip"):
            return command == "skip"
        if not typed or command not in (None, "hint", "undo"):
            console.print(drawing.text(say("practice-help"), "red"))
            continue
        tried = moves[:-1] if command == "undo" else moves + move_words(typed) * (command is None)
        try:
            check = coach.check_task(puzzle, tried, hint=command == "hint")
        except InvalidRequest:
            here = Position(rules=puzzle.position.rules, board=coach.check_task(puzzle, moves).board)
            console.print(drawing.text(_why_not(coach, here, tried[len(moves) :], say), "red"))
            continue
        if check.HasField("hint"):
            console.print(drawing.text(say("look-at", card=drawing.card(check.hint.card))))
        elif check.state == TASK_STATE_FAILED:
            console.print(drawing.text(f"{check.text} {say('try-again')}", "red"))
        else:
            moves, done = tried, check.state == TASK_STATE_DONE
            board = drawing.board(check.board, [puzzle.task.card])
            console.print("", board, drawing.text(check.text, "green" if done else ""), sep="\n")
            if done:
                return True
