"""freecell-coach export: the whole library as one file."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument

from ..library import exports
from ..library.store import Library
from ..sdk.blocking import Client
from ..sdk.errors import InvalidRequest
from ..v1.game_pb2 import Position
from ..v1.library_pb2 import KeptPlayer
from ..v1.service_pb2 import UpdatePlayerRequest
from . import drawing, library, merging
from .files import Trouble, read_input, shown, write_text
from .importing import LARGEST_IMPORT
from .labels import Labels
from .options import Connection


def export(
    file: Annotated[Path, Argument(help="Where to write it; - is standard output.")],
    connection: Connection,
) -> None:
    """Write the whole library to one file, which `import` and the page can read.

    It replaces only an export whose games are all in the library.
    """
    say, kept = Labels(connection.language), library.opened(connection)
    outlines, solved, player = kept.outlines(), kept.solved(), kept.player()
    if str(file) == "-":
        sys.stdout.writelines(exports.written(kept.games(), solved, player))
        return
    if file.exists() and not (file.is_file() and file.stat().st_size == 0):
        with connection.open() as coach:
            solved, player = _joined_with(_earlier(file, say), file, coach, kept)
    games = drawing.tracked(kept.games(), say("exporting"), len(outlines))
    write_text(file, exports.written(games, solved, player))
    print(say("exported", count=len(outlines), file=shown(file)))


def _earlier(file: Path, say: Labels) -> exports.Export:
    try:
        if file.is_file() and isinstance(text := read_input(file, LARGEST_IMPORT), str) and exports.is_export(text):
            return exports.read(text)
    except (Trouble, ValueError) as error:
        raise Trouble(say("export-unread", file=shown(file), cause=error)) from None
    raise Trouble(say("export-in-the-way", file=shown(file)))


def _joined_with(
    earlier: exports.Export, file: Path, coach: Client, kept: Library
) -> tuple[list[Position], KeptPlayer | None]:
    """The solved puzzles and the player of both. Raises Trouble unless the library has every step of the other."""
    say, solved, players = Labels(coach.language), kept.solved(), [kept.player()]
    states = {(each.entry.id, each.line) for each in kept.outlines()}
    unsure, lacking = [place for place, game in enumerate(earlier.games) if game.state not in states], 0
    try:
        for _, read in merging.read_pieces(coach, earlier.pieces(unsure)):
            solved += read.solved
            players += [read.player] * read.HasField("player")
            arrivals = merging.foreseen(coach, kept, read.games)[1].arrivals
            lacking += len(read.refused) + sum(arrival.outcome != "had" for arrival in arrivals)
    except InvalidRequest as error:
        raise Trouble(say("export-unread", file=shown(file), cause=error)) from None
    if lacking:
        raise Trouble(say("export-would-lose", file=shown(file), count=lacking))
    reply = coach.update_player(UpdatePlayerRequest(players=filter(None, players)))
    once = {each.SerializeToString(deterministic=True): each for each in solved}
    return list(once.values()), reply.player if reply.HasField("player") else None
