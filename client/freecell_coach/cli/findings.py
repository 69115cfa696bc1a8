"""Has kept games analysed, and keeps with each the little that lists, progress and practice need."""

from collections.abc import Sequence

from ..library.outlines import outline_of
from ..library.store import Change, Library, LibraryError
from ..sdk.blocking import Client
from ..sdk.errors import InvalidRequest
from ..sdk.requests import for_standing
from ..v1.library_pb2 import Outline
from ..v1.practice_pb2 import KeptGame
from . import drawing
from .labels import Labels


def own_games(library: Library) -> list[Outline]:
    return [game for game in library.outlines() if game.entry.mine and game.line]


def for_progress(games: Sequence[Outline]) -> list[KeptGame]:
    return [KeptGame(summary=for_standing(game.findings), retry=game.entry.HasField("retry")) for game in games]


def analysed(coach: Client, library: Library, games: Sequence[Outline], say: Labels) -> list[Outline]:
    """Brings their findings up to date, and returns those that the server does not refuse."""
    complained = False
    for game in drawing.tracked([games[place] for place in coach.stale_games(for_progress(games))], say("analysing")):
        game.ClearField("findings")
        try:
            _analyse(coach, library, game)
        except InvalidRequest as error:
            drawing.complain(say("game-refused", number=game.number, cause=error))
        except LibraryError as error:
            if not complained:
                drawing.complain(say("findings-not-kept", cause=error))
            complained = True
    return [game for game in games if game.HasField("findings")]


def _analyse(coach: Client, library: Library, game: Outline) -> None:
    for entry in library.games([game.entry.id]):
        request = coach.analysis_request(entry.game, None, None, None, {"aim": "safest", "counting": "player-moves"})
        request.with_findings = request.summary_only = True
        *_, last = coach.analyze(request)
        game.findings.CopyFrom(last.findings.summary)
        entry.result = last.findings.result or entry.result
        library.put([Change(outline_of(entry), entry, game.findings)])
