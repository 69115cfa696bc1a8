"""freecell-coach progress and player: how the player is getting on."""

from math import isnan
from typing import Annotated

from rich.console import Group
from typer import Option

from ..sdk.requests import MOST_GAMES
from . import drawing, findings, library, merging, player_level, report
from .files import Trouble
from .labels import Labels
from .options import Connection, Json


def progress(connection: Connection, json: Json = False) -> None:
    """Show your level, wins, accuracy and repeated habits, and what to work on next."""
    say = Labels(connection.language)
    kept = library.opened(connection)
    with connection.open() as coach:
        player_level.catch_up(coach, kept, say)
        own = findings.own_games(kept)
        games = findings.analysed(coach, kept, own[-MOST_GAMES:], say)
        standing = coach.library_standing(findings.for_progress(games), has_older=len(own) > MOST_GAMES)
    if json:
        drawing.print_json(drawing.as_dict(standing))
    else:
        drawing.new_console().print(report.standing(standing, [game.number for game in games], say))


def player(
    connection: Connection,
    win_rate: Annotated[float | None, Option(help="Correct the share of deals that you win.", min=0, max=1)] = None,
    reset: Annotated[bool, Option("--reset", help="Forget it all, and learn from later games alone.")] = False,
) -> None:
    """Show what the coach believes of you, or correct it. Your games stay as they are."""
    say = Labels(connection.language)
    if win_rate is not None and isnan(win_rate):
        raise Trouble("--win-rate is from 0 to 1")
    kept = library.opened(connection)
    with connection.open() as coach:
        player_level.catch_up(coach, kept, say)  # first, so that a reset also covers the games that were still unread
        if reset:
            coach.player = merging.update_player(coach, kept, reset=True).player
        if win_rate is not None:
            coach.player = merging.update_player(coach, kept, correction=win_rate).player
        beliefs = coach.standing([]).beliefs
    drawing.new_console().print(Group(*map(drawing.text, beliefs), drawing.text(say("player-help"), "dim")))
