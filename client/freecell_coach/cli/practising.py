"""The commands that build on the games that were played: games, progress and practice."""

from collections.abc import Iterator
from itertools import count
from typing import Annotated, NamedTuple

from rich.console import Group
from typer import Option

from ..sdk.blocking import Client
from ..sdk.errors import InvalidRequest
from ..sdk.requests import for_standing
from ..v1.advice_pb2 import WARNING_KIND_UNSPECIFIED
from ..v1.game_pb2 import Position
from ..v1.practice_pb2 import KeptGame, Standing
from ..v1.search_pb2 import VERDICT_UNWINNABLE, VERDICT_WINNABLE
from . import drawing, library, report
from .analysing import collect
from .files import shown
from .labels import Labels, command_for
from .library import Entry
from .options import PATIENCE, Connection, Game, Json


def games(connection: Connection) -> None:
    """List the games that `play` has kept. `play --game N` carries one on."""
    say, entries = Labels(connection.language), library.entries()
    rows = [
        [
            str(number),
            f"{entry.started:%Y-%m-%d %H:%M}" if entry.started else "",
            report.game_name(entry.game, say),
            str(report.moves_made(entry.game)),
            say("outcome-won") if entry.won else "",
        ]
        for number, entry in enumerate(entries, 1)
    ]
    table = report.table(["", *map(say, ("started", "game", "moves")), ""], rows)
    drawing.new_console().print(
        table if rows else say("no-games"),
        drawing.text(say("kept-in", folder=shown(library.folder())), "dim"),
        sep="\n",
    )


def progress(connection: Connection, json: Json = False) -> None:
    """Show wins, accuracy and repeated habits over the games that `play` has kept."""
    say = Labels(connection.language)
    with connection.open() as coach:
        standing = _standing(coach, _analysed(coach, say))
    if json:
        drawing.print_json(drawing.as_dict(standing))
    else:
        drawing.new_console().print(report.standing(standing, say))


def _analysed(coach: Client, say: Labels) -> list[Entry]:
    entries = [entry for entry in library.entries() if entry.game.steps]
    for done, entry in enumerate(waiting := [entry for entry in entries if entry.summary is None], 1):
        try:
            summary, _ = collect(
                coach.analyze_game(entry.game, aim="safest"), f"{say('analysing')} {done}/{len(waiting)}"
            )
        except InvalidRequest as error:
            drawing.complain(f"{shown(entry.path)}: {error}")
            continue
        entry.summary, entry.blunders = for_standing(summary), list(summary.blunders)
        entry.keep_findings()
    return entries


def _standing(coach: Client, entries: list[Entry]) -> Standing:
    return coach.library_standing(KeptGame(summary=entry.summary) for entry in entries if entry.summary)


class _Puzzle(NamedTuple):
    position: Position
    task: str
    lesson: str = ""
    entry: Entry | None = None  # where it was the player's own blunder


def practice(
    game: Game,
    connection: Connection,
    seed: Annotated[int | None, Option(help="Makes the new puzzles the same each time.", min=0, max=2**62)] = None,
) -> None:
    """Solve puzzles: your own blunders until you get each right, and then new ones about your worst habit."""
    say = Labels(connection.language)
    with connection.open() as coach:
        puzzles = _puzzles(coach, game, seed, say)
        drawing.new_console().print(drawing.text(say("practice-help"), "dim"))
        try:
            while _ask(coach, next(puzzles), say):
                pass
        except EOFError:
            print()


def _puzzles(coach: Client, game: Game, seed: int | None, say: Labels) -> Iterator[_Puzzle]:
    entries = _analysed(coach, say)
    for entry in reversed(entries):
        task = say("own-blunder", game=report.game_name(entry.game, say))
        yield from (_Puzzle(each, task, entry=entry) for each in entry.blunders if each not in entry.solved)
    worst = next((trend.habit.kind for trend in _standing(coach, entries).habits), WARNING_KIND_UNSPECIFIED)
    for number in count():
        new = coach.new_puzzle(rules=game.rules(), habit=worst, seed=None if seed is None else seed + number)
        lesson = say("trap", move=new.trap.notation, habit=new.habit.name, practice=new.habit.practice)
        yield _Puzzle(new.position, new.text, lesson if new.HasField("habit") else "")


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
            console.print(Group(drawing.text(say("right"), "green"), *map(drawing.text, filter(None, [puzzle.lesson]))))
            if puzzle.entry and first_try:
                puzzle.entry.solved.append(puzzle.position)
                puzzle.entry.keep_findings()
            return True
        first_try &= review.verdict_after != VERDICT_UNWINNABLE
        console.print(
            drawing.text(say("wrong" if review.verdict_after == VERDICT_UNWINNABLE else "try-undecided"), "red")
        )
        console.print(drawing.dead_end(review.dead_end, say))
