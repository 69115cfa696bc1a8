"""The commands that look back over the games that were played: games and progress."""

from ..sdk.blocking import Client
from ..sdk.errors import InvalidRequest
from ..sdk.requests import MOST_GAMES, for_standing
from ..v1.practice_pb2 import KeptGame, Standing
from . import drawing, library, report
from .analysing import collect
from .files import shown
from .labels import Labels
from .library import Entry
from .options import Connection, Json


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
        entries = analysed(coach, say)
        standing = standing_of(coach, entries)
    if json:
        drawing.print_json(drawing.as_dict(standing))
    else:
        numbers = [number for number, entry in enumerate(entries, 1) if entry.summary][-MOST_GAMES:]
        drawing.new_console().print(report.standing(standing, numbers, say))


def analysed(coach: Client, say: Labels) -> list[Entry]:
    """Every kept game. Those that have a move have their summary, unless the server refuses them."""
    entries = library.entries()
    for done, entry in enumerate(waiting := [each for each in entries if each.game.steps and not each.summary], 1):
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


def standing_of(coach: Client, entries: list[Entry]) -> Standing:
    return coach.library_standing(KeptGame(summary=entry.summary) for entry in entries if entry.summary)
