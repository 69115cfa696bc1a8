"""Messages as the library's rows."""

import sqlite3
import zlib
from typing import TypeVar

from google.protobuf.message import Message

from ..v1.library_pb2 import Entry
from .outlines import line_of, start_of

Kind = TypeVar("Kind", bound=Message)


def packed(message: Message) -> bytes:
    """Zlib's checksum tells a damaged message from another that happens to parse."""
    return zlib.compress(message.SerializeToString(deterministic=True))


def checked(column: object) -> bytes:
    """Raises zlib.error."""
    return zlib.decompress(column if isinstance(column, bytes) else b"")


def unpacked(kind: type[Kind], column: object) -> Kind:
    """Raises zlib.error or DecodeError."""
    return kind.FromString(checked(column))


def whole_entry(head: object, game: object) -> Entry:
    entry = unpacked(Entry, head)
    entry.game.ParseFromString(checked(game))
    return entry


def insert(connection: sqlite3.Connection, number: int | None, entry: Entry, findings: bytes | None) -> None:
    head, game = Entry(), entry.game
    head.CopyFrom(entry)
    head.game.ClearField("steps")
    row = [number, entry.id, entry.touched, start_of(game), line_of(game), packed(head), packed(game), findings]
    connection.execute("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)
