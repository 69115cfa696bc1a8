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
from ..v1.game_pb2 import Move, Position
from ..v1.practice_pb2 import TASK_STATE_DONE, TASK_STATE_FAILED
from ..v1.search_pb2 import VERDICT_UNWINNABLE, VERDICT_WINNABLE
from ..v1.service_pb2 import NewPuzzleResponse
from . import drawing, report
from .labels import Labels, command_for
from .library import Entry
from .options import PATIENCE, Connection, Game
from .progress import analysed, standing_of
from .typed_moves import move_words


class _Puzzle(NamedTuple):
    position: Position
    task: str
    lesson: str = ""
    entry: Entry | None = None  # where it was the player's own blunder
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
    entries = analysed(coach, say)
    for entry in () if kind else reversed(entries):
        task = say("own-blunder", game=report.game_name(entry.game, say))
        yield from (_Puzzle(each, task, entry=entry) for each in entry.blunders if each not in entry.solved)
    worst = next((trend.habit.kind for trend in standing_of(coach, entries).habits), WARNING_KIND_UNSPECIFIED)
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
        except InvalidRequest as error:
            console.print(drawing.text(say("practice-help") if command or not typed else str(error), "red"))
            continue
        if review.verdict_after == VERDICT_WINNABLE:
            why = coach.compare(puzzle.position, [review.move], filter(None, [puzzle.trap]), aim="safest").paths
            told = [path.text for path in why[: 2 if puzzle.trap else 1]] + [puzzle.lesson] * bool(puzzle.lesson)
            console.print(Group(drawing.text(say("right"), "green"), *map(drawing.text, told)))
            if puzzle.entry and first_try:
                puzzle.entry.solved.append(puzzle.position)
                puzzle.entry.keep_findings()
            return True
        first_try &= review.verdict_after != VERDICT_UNWINNABLE
        console.print(
            drawing.text(say("wrong" if review.verdict_after == VERDICT_UNWINNABLE else "try-undecided"), "red")
        )
        console.print(drawing.dead_end(review.dead_end, say))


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
        except InvalidRequest as error:
            console.print(drawing.text(str(error), "red"))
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
