"""Has kept games analysed, and keeps with each the little that lists, progress and practice need."""

from collections.abc import Sequence

from ..library.store import Library, LibraryError, Outline, line_of
from ..sdk.blocking import Client
from ..sdk.errors import InvalidRequest
from ..sdk.requests import for_standing
from ..v1.library_pb2 import Entry
from ..v1.review_pb2 import Summary
from . import drawing
from .labels import Labels


def readable(library: Library, say: Labels) -> list[Outline]:
    """The one that was played last comes last. A damaged game is named, and passed over."""
    outlines, damaged = library.outlines()
    for number in damaged:
        drawing.complain(say("damaged-game", number=number))
    return outlines


def own_games(library: Library, say: Labels) -> list[Outline]:
    return [game for game in readable(library, say) if game.entry.mine and game.line]


def analysed(coach: Client, library: Library, games: Sequence[Outline], say: Labels) -> list[Outline]:
    """Each with findings that are up to date, but for those that the server refuses."""
    edition, complained = coach.edition(), False
    found = {game.number: game.findings for game in games if game.findings and game.findings.edition == edition}
    for number in drawing.tracked([game.number for game in games if game.number not in found], say("analysing")):
        if not (entry := library.numbered(number)):
            continue
        try:
            summary = found[number] = _analysis(coach, entry)
            if not summary.stats.cut_short:
                library.note_findings(entry.id, line_of(entry.game), summary)
        except InvalidRequest as error:
            drawing.complain(say("game-refused", number=number, cause=error))
        except LibraryError as error:
            if not complained:
                drawing.complain(say("findings-not-kept", cause=error))
            complained = True
    return [game._replace(findings=found[game.number]) for game in games if game.number in found]


def _analysis(coach: Client, entry: Entry) -> Summary:
    *_, last = coach.analyze_game(entry.game, aim="safest", counting="player-moves")
    whole, kept = last.summary, for_standing(last.summary)
    kept.blunders.extend(whole.blunders)
    kept.costly_moves.extend(whole.costly_moves)
    kept.edition, kept.stats.cut_short = whole.edition, whole.stats.cut_short
    return kept
