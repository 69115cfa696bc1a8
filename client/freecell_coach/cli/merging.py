"""Has the server merge games and players with the library's, and stores what it says."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from time import time
from typing import Any

from ..library.exports import Export, Piece
from ..library.outlines import family_of, outline_of
from ..library.store import Change, Library
from ..sdk.blocking import Client
from ..sdk.errors import InvalidRequest, Overloaded
from ..v1.library_pb2 import Arrival, Entry, KeptPlayer
from ..v1.service_pb2 import MergeGamesRequest, MergeGamesResponse, ReadExportResponse, UpdatePlayerRequest
from . import drawing
from .labels import Labels

AT_ONCE = 2  # pieces being read, so that the server works while the library is written


def now() -> int:
    return round(1000 * time())


def foreseen(
    coach: Client, library: Library, entries: Sequence[Entry], *, playing: bool = False
) -> tuple[MergeGamesRequest, MergeGamesResponse]:
    """What a merge would do."""
    request = MergeGamesRequest(
        kept=library.outlines(families=[family_of(entry.id) for entry in entries]),
        incoming=map(outline_of, entries),
        playing=playing,
    )
    return request, coach.merge_games(request)


def merge_games(coach: Client, library: Library, entries: Sequence[Entry], *, playing: bool = False) -> list[Arrival]:
    while True:
        request, reply = foreseen(coach, library, entries, playing=playing)
        changes = []
        for change in reply.changes:
            before, entry = request.kept[change.kept] if change.HasField("kept") else None, None
            if change.id:
                sources = [entries[change.incoming]] if change.HasField("incoming") else []
                entry = Entry()
                entry.CopyFrom(next(iter(sources or library.games([request.kept[change.kept].entry.id])), entry))
                entry.id, entry.mine = change.id, change.mine
            changes.append(Change(before, entry))
        if not changes or library.put(changes):
            return list(reply.arrivals)


def update_player(coach: Client, library: Library, *others: KeptPlayer, **change: Any) -> KeptPlayer:
    """Merges others with the kept one, or makes a `change` of those that UpdatePlayer has."""
    while True:
        known = library.player()
        reply = coach.update_player(UpdatePlayerRequest(players=filter(None, [known, *others]), now=now(), **change))
        if reply.player_note:
            drawing.complain(reply.player_note)
        if reply.player == (known or KeptPlayer()) or library.put(player=(known, reply.player)):
            return reply.player


def read_pieces(coach: Client, pieces: Iterable[Piece]) -> Iterator[tuple[Piece, ReadExportResponse]]:
    """Only the first can be refused. Of any other, its games are."""

    def read(piece: Piece) -> tuple[Piece, ReadExportResponse]:
        try:
            return piece, coach.read_export(piece.text)
        except (InvalidRequest, Overloaded) as error:
            if not piece.places:
                raise
            return piece, ReadExportResponse(refused=dict.fromkeys(range(len(piece.places)), str(error)))

    waiting = deque[Future[tuple[Piece, ReadExportResponse]]]()
    with ThreadPoolExecutor(AT_ONCE) as pool:
        for piece in pieces:
            waiting.append(pool.submit(read, piece))
            if len(waiting) > AT_ONCE:
                yield waiting.popleft().result()
        yield from (each.result() for each in waiting)


def take_export(
    coach: Client, library: Library, export: Export, title: str, refuse: Callable[[str], None]
) -> Counter[str]:
    """Returns how many games came to each outcome."""
    say, outcomes = Labels(coach.language), Counter[str]()
    for piece, read in read_pieces(coach, drawing.tracked(list(export.pieces()), title)):
        if read.HasField("player"):
            update_player(coach, library, read.player)
        if read.solved:
            library.put(solved=read.solved)
        for place, cause in sorted(read.refused.items()):
            refuse(say("game-refused", number=piece.places[place] + 1, cause=cause))
        if read.games:
            outcomes.update(arrival.outcome for arrival in merge_games(coach, library, read.games))
    return outcomes
