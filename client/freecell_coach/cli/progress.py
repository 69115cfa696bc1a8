"""freecell-coach progress and player: how the player is getting on."""

from math import isnan
from typing import Annotated

from rich.console import Group
from typer import Option

from ..sdk.requests import MOST_GAMES, for_standing
from ..v1.practice_pb2 import KeptGame
from . import drawing, findings, knowing, library, report
from .files import Trouble
from .labels import Labels
from .options import Connection, Json


def progress(connection: Connection, json: Json = False) -> None:
    """Show your level, wins, accuracy and repeated habits, and what to work on next."""
    say = Labels(connection.language)
    with library.opened(say) as kept, connection.open() as coach:
        knowing.catch_up(coach, kept, say)
        own = findings.own_games(kept, say)
        games = findings.analysed(coach, kept, own[-MOST_GAMES:], say)
        asked = [
            KeptGame(summary=game.findings and for_standing(game.findings), retry=game.entry.HasField("retry"))
            for game in games
        ]
        standing = coach.library_standing(asked, has_older=len(own) > MOST_GAMES)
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
    with library.opened(say) as kept, connection.open() as coach:
        if reset:
            knowing.reset(kept)
        knowing.catch_up(coach, kept, say)
        if win_rate is not None:
            coach.player = knowing.correct(kept, win_rate)
        beliefs = coach.standing([]).beliefs
    drawing.new_console().print(Group(*map(drawing.text, beliefs), drawing.text(say("player-help"), "dim")))
