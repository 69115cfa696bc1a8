"""Saves the rows of a damaged file.

SQLite finds a table's rows through other pages, and one of those can hide thousands. So each page that holds rows is
read as if it were a whole table, under a new first page. See https://sqlite.org/fileformat.html.
"""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, suppress
from typing import Any

from google.protobuf.message import DecodeError

from ..v1.game_pb2 import Position
from ..v1.library_pb2 import Entry, KeptPlayer
from . import rows

PAGE = 4096  # bytes
_TABLE_LEAF = 13  # the first byte of such a page
_PAGE_COUNT = slice(28, 32)  # in the file's header
_DAMAGE = (sqlite3.Error, zlib.error, DecodeError)


def copy_rows(damaged: bytes, target: sqlite3.Connection) -> None:
    games: list[tuple[int, Entry]] = []
    for number, first, second, head, game in _rows(damaged):
        with suppress(*_DAMAGE):
            if game is not None:
                games.append((number, rows.whole_entry(head, game)))
            elif second is not None:
                target.execute("REPLACE INTO player VALUES (1, ?)", [rows.packed(rows.unpacked(KeptPlayer, second))])
            else:
                target.execute("REPLACE INTO solved VALUES (?)", [rows.packed(rows.unpacked(Position, first))])
    # A page that is no longer in use may hold an earlier state of a game.
    for number, entry in sorted(games, key=lambda each: -each[1].touched):
        with suppress(sqlite3.IntegrityError):
            rows.insert(target, number, entry, None)
    with suppress(*_DAMAGE), closing(sqlite3.connect(":memory:")) as whole:
        whole.deserialize(damaged)
        target.executemany("INSERT INTO moved_in VALUES (?)", whole.execute("SELECT source FROM moved_in"))


def _rows(damaged: bytes) -> Iterator[Any]:
    """Of every table: the row's number, its first two columns, and the two that are a game's entry and steps."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as scratch:
        scratch.execute(f"PRAGMA page_size = {PAGE}")
        scratch.execute("CREATE TABLE leaf (first, second, touched, start, line, entry, game)")
        data = bytearray(scratch.serialize()[:PAGE]) + damaged[PAGE:] + bytes(-len(damaged) % PAGE)
        data[_PAGE_COUNT] = (len(data) // PAGE).to_bytes(4)
        scratch.deserialize(data)
        scratch.text_factory = bytes
        for page in (number for number, kind in enumerate(data[::PAGE], 1) if kind == _TABLE_LEAF):
            scratch.execute("PRAGMA writable_schema = ON")
            scratch.execute("UPDATE sqlite_master SET rootpage = ?", [page])
            scratch.execute("PRAGMA writable_schema = RESET")
            with suppress(sqlite3.Error):
                for (number,) in scratch.execute("SELECT rowid FROM leaf").fetchall():
                    with suppress(sqlite3.Error):  # a long row goes on in other pages
                        query = "SELECT rowid, first, second, entry, game FROM leaf WHERE rowid = ?"
                        yield from scratch.execute(query, [number]).fetchall()
