"""freecell-coach progress: how the player is getting on."""

from ..sdk.requests import MOST_GAMES, for_standing
from ..v1.practice_pb2 import KeptGame
from . import drawing, findings, library, report
from .labels import Labels
from .options import Connection, Json


def progress(connection: Connection, json: Json = False) -> None:
    """Show wins, accuracy and repeated habits over your own games."""
    say = Labels(connection.language)
    with library.opened(say) as kept, connection.open() as coach:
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
