"""The player's own blunders that have been put right as puzzles, whichever games they were made in."""

import json
from contextlib import suppress

from google.protobuf.json_format import ParseDict

from ..v1.game_pb2 import Position
from .files import Trouble, make_folder, shown
from .library import DAMAGE, Entry, data_folder


def key_of(position: Position) -> str:
    """The same, whichever columns and cells the cards lie in."""
    columns = sorted(" ".join(column.cards) for column in position.board.columns)
    rules = position.rules.SerializeToString(deterministic=True).hex()
    return json.dumps([rules, columns, sorted(filter(None, position.board.cells))])


def recall(entries: list[Entry]) -> set[str]:
    keys = set()
    with suppress(OSError):
        keys.update((data_folder() / "solved.jsonl").read_text(encoding="utf-8", errors="replace").splitlines())
    for each in (each for entry in entries for each in entry.solved):
        with suppress(*DAMAGE):
            keys.add(key_of(ParseDict(each, Position())))
    return keys


def keep(position: Position) -> None:
    path = data_folder() / "solved.jsonl"
    make_folder(path.parent)
    try:
        with path.open("a", encoding="utf-8") as file:
            print(key_of(position), file=file)
    except OSError as error:
        raise Trouble(f"cannot write {shown(path)}: {error.strerror}") from None
