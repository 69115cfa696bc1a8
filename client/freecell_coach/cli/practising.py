"""freecell-coach practice: puzzles from the player's own games, and new ones."""

from collections.abc import Iterator
from itertools import count
from typing import Annotated, NamedTuple

from rich.console import Group
from typer import Option

from ..sdk.blocking import Client
from ..sdk.errors import InvalidRequest
from ..sdk.requests import PuzzleName
from ..v1.advice_pb2 import WARNING_KIND_UNSPECIFIED
from ..v1.game_pb2 import ZONE_CELL, Board, Move, Position
from ..v1.practice_pb2 import TASK_STATE_DONE, TASK_STATE_FAILED
from ..v1.search_pb2 import VERDICT_UNWINNABLE, VERDICT_WINNABLE
from ..v1.service_pb2 import NewPuzzleResponse
from . import drawing, library, report, solved
from .files import Trouble
from .labels import Labels, command_for
from .options import PATIENCE, Connection, Game
from .progress import analysed, standing_of
from .typed_moves import move_words


class _Puzzle(NamedTuple):
    position: Position
    task: str
    lesson: str = ""
    own: bool = False  # it was the player's own blunder
    trap: Move | None = None


def practice(
    game: Game,
    connection: Connection,
    seed: Annotated[int | None, Option(help="Makes the new puzzles the same each time.", min=0, max=2**62)] = None,
    kind: Annotated[
        PuzzleName | None, Option(help="New puzzles of this kind only: find a move, or carry out a plan.")
    ] = None,
) -> None:
    """Solve puzzles: your own blunders until you get each right, and then new ones, in turn a move and a plan."""
    say = Labels(connection.language)
    with connection.open() as coach:
        puzzles = _puzzles(coach, game, seed, kind, say)
        drawing.new_console().print(drawing.text(say("practice-help"), "dim"))
        try:
            for puzzle in puzzles:
                if not (_ask(coach, puzzle, say) if isinstance(puzzle, _Puzzle) else _set_task(coach, puzzle, say)):
                    return
        except EOFError:
            print()


def _puzzles(
    coach: Client, game: Game, seed: int | None, kind: PuzzleName | None, say: Labels
) -> Iterator[_Puzzle | NewPuzzleResponse]:
    entries = library.entries()
    games, seen = analysed(coach, entries, say), solved.recall(entries)
    for _, entry, summary in () if kind else reversed(games):
        for position in summary.blunders:
            if (key := solved.key_of(position)) not in seen:
                seen.add(key)
                yield _Puzzle(position, say("own-blunder", game=report.game_name(entry.outline.deal, say)), own=True)
    worst = next((trend.habit.kind for trend in standing_of(coach, games).habits), WARNING_KIND_UNSPECIFIED)
    for number in count():
        asked = kind or ("plan" if number % 2 else "move")
        new = coach.new_puzzle(
            rules=game.rules(), kind=asked, habit=worst, seed=None if seed is None else seed + number
        )
        lesson = say("trap", move=new.trap.notation, habit=new.habit.name, practice=new.habit.practice)
        yield new if asked == "plan" else _Puzzle(new.position, new.text, lesson * new.HasField("habit"), trap=new.trap)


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
        if _changes_nothing(review.move, puzzle.position.board):
            console.print(drawing.text(say("changes-nothing"), "red"))
            continue
        if review.verdict_after == VERDICT_WINNABLE:
            why = coach.compare(puzzle.position, [review.move], filter(None, [puzzle.trap]), aim="safest").paths
            told = [path.text for path in why[: 2 if puzzle.trap else 1]] + [puzzle.lesson] * bool(puzzle.lesson)
            console.print(Group(drawing.text(say("right"), "green"), *map(drawing.text, told)))
            if puzzle.own and first_try:
                try:
                    solved.keep(puzzle.position)
                except Trouble as error:
                    drawing.complain(say("solved-not-kept", cause=error))
            return True
        first_try &= review.verdict_after != VERDICT_UNWINNABLE
        console.print(
            drawing.text(say("wrong" if review.verdict_after == VERDICT_UNWINNABLE else "try-undecided"), "red")
        )
        console.print(drawing.dead_end(review.dead_end, say))


def _changes_nothing(move: Move, board: Board) -> bool:
    """From one cell to another, or a whole column to an empty one."""
    whole = move.source.zone == ZONE_CELL or move.count == len(board.columns[move.source.index].cards)
    return whole and move.source.zone == move.target.zone and not move.onto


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
