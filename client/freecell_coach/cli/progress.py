"""The commands that look back over the games that were played: games and progress."""

from typing import NamedTuple

from ..sdk.blocking import Client
from ..sdk.errors import InvalidRequest
from ..sdk.requests import MOST_GAMES, for_standing
from ..v1.practice_pb2 import KeptGame, Standing
from ..v1.review_pb2 import Summary
from . import drawing, library, report
from .analysing import collect
from .files import Trouble, shown
from .findings import Findings
from .labels import Labels
from .library import Entry
from .options import Connection, Json


def games(connection: Connection) -> None:
    """List the games that `play` has kept. `play --game N` carries one on."""
    say, entries = Labels(connection.language), library.entries()
    rows = [
        [
            str(number),
            f"{started:%Y-%m-%d %H:%M}" if (started := entry.started) else "",
            report.game_name(entry.outline.deal, say),
            str(entry.outline.moves),
            ", ".join([say("outcome-won")] * entry.won + [say("not-mine")] * (not entry.mine)),
        ]
        for number, entry in enumerate(entries, 1)
    ]
    console = drawing.new_console()
    console.out(report.long_table(["", *map(say, ("started", "game", "moves")), ""], rows) if rows else say("no-games"))
    console.print(drawing.text(say("kept-in", folder=shown(library.folder())), "dim"))


def progress(connection: Connection, json: Json = False) -> None:
    """Show wins, accuracy and repeated habits over your own games, of those that `play` has kept."""
    say = Labels(connection.language)
    with connection.open() as coach:
        found = analysed(coach, library.entries(), say)
        standing = standing_of(coach, found)
    if json:
        drawing.print_json(drawing.as_dict(standing))
    else:
        drawing.new_console().print(report.standing(standing, [game.number for game in found[-MOST_GAMES:]], say))


class Analysed(NamedTuple):
    number: int  # as `games` lists it
    entry: Entry
    summary: Summary


def analysed(coach: Client, entries: list[Entry], say: Labels) -> list[Analysed]:
    """The player's own games that have a move, but for those that the server refuses."""
    findings, complained = Findings(), False
    own = {number: entry for number, entry in enumerate(entries, 1) if entry.mine and entry.outline.steps}
    summaries = {number: findings.recall(entry) for number, entry in own.items()}
    waiting = [number for number, summary in summaries.items() if summary is None]
    for done, number in enumerate(waiting, 1):
        entry = own[number]
        try:
            summary = summaries[number] = entry.stored_summary() or _analyse(
                coach, entry, f"{say('analysing')} {done}/{len(waiting)}"
            )
        except (InvalidRequest, Trouble) as error:
            drawing.complain(str(error) if isinstance(error, Trouble) else f"{shown(entry.path)}: {error}")
            continue
        try:
            if not summary.stats.cut_short:
                findings.keep(entry, summary)
        except Trouble as error:
            if not complained:
                drawing.complain(say("findings-not-kept", cause=error))
            complained = True
    if waiting:
        findings.keep_only(entries)
    return [Analysed(number, own[number], summary) for number, summary in summaries.items() if summary is not None]


def _analyse(coach: Client, entry: Entry, title: str) -> Summary:
    summary, _ = collect(coach.analyze_game(entry.game(), aim="safest", counting="player-moves"), title)
    kept = for_standing(summary)
    kept.blunders.extend(summary.blunders)
    kept.stats.cut_short = summary.stats.cut_short
    return kept


def standing_of(coach: Client, games: list[Analysed]) -> Standing:
    return coach.library_standing(KeptGame(summary=for_standing(game.summary)) for game in games)
