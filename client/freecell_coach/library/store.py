"""Gets, puts and lists what a library holds. What is to be put is the server's to say."""

import sqlite3
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from google.protobuf.message import DecodeError

from ..v1.game_pb2 import Position
from ..v1.library_pb2 import Entry, KeptPlayer, Outline
from ..v1.review_pb2 import Summary
from . import rows
from .database import Database, LibraryError
from .outlines import family_of, line_of

__all__ = ["Change", "Library", "LibraryError"]

_WHOLE, _OUTLINE = "SELECT entry, game FROM games", "SELECT number, line, entry, game, findings FROM games"


class Change(NamedTuple):
    """To one game. With no `before` it is added, and with no `entry` it is removed."""

    before: Outline | None
    entry: Entry | None
    findings: Summary | None = None  # without new ones, the old stay for as long as the steps do


class Library:
    """Every method may raise LibraryError. `on_damage` is told where a damaged file has been set aside."""

    def __init__(self, folder: Path, on_damage: Callable[[Path], None] = lambda _: None) -> None:
        self._database = Database(folder, on_damage)
        self.path, self.set_aside = self._database.path, self._database.set_aside

    def games(self, ids: Iterable[str] | None = None) -> Iterator[Entry]:
        """Those that there are, or with no ids all, as they were at one moment."""
        clauses = [("ORDER BY number", [])] if ids is None else [("WHERE id = ?", [each]) for each in ids]

        def read(connection: sqlite3.Connection) -> list[Any]:
            found = [row for clause, key in clauses for row in connection.execute(f"{_WHOLE} {clause}", key)]
            for head, game in found:
                rows.checked(head), rows.checked(game)
            return found

        return (rows.whole_entry(*row) for row in self._database.transact(read))

    def outlines(
        self,
        *,
        latest: int = -1,
        number: int | None = None,
        start: str | None = None,
        families: Iterable[str] | None = None,
    ) -> list[Outline]:
        """Of all games, or of those that one of the arguments picks. The one that was played last comes last."""
        picks: list[tuple[str, list[Any]]] = [("ORDER BY touched DESC, number DESC LIMIT ?", [latest])]
        if number is not None:
            picks = [("WHERE number = ?", [number])]
        elif start is not None:
            picks = [("WHERE start = ?", [start])]
        elif families is not None:
            families = set(families)
            picks = [("WHERE id BETWEEN ? AND ?", [each, f"{each}."]) for each in families]  # "." follows "-"

        def read(connection: sqlite3.Connection) -> list[Outline]:
            found = {row[0]: row for clause, key in picks for row in connection.execute(f"{_OUTLINE} {clause}", key)}
            return [_outline(*row) for row in found.values()]

        outlines = self._database.transact(read)
        kin = outlines if families is None else (each for each in outlines if family_of(each.entry.id) in families)
        return sorted(kin, key=lambda each: (each.entry.touched, each.number))

    def player(self) -> KeptPlayer | None:
        """None until something is known of them."""
        return self._database.transact(_player)

    def solved(self) -> list[Position]:
        """The player's own blunders that they have put right, the latest at the end."""
        query = "SELECT position FROM solved ORDER BY rowid"
        return self._database.transact(lambda each: [rows.unpacked(Position, row[0]) for row in each.execute(query)])

    def moved_in(self) -> set[str]:
        """The `sources` that have been put."""
        return self._database.transact(lambda each: {row[0] for row in each.execute("SELECT source FROM moved_in")})

    def put(
        self,
        changes: Sequence[Change] = (),
        *,
        player: tuple[KeptPlayer | None, KeptPlayer] | None = None,
        solved: Sequence[Position] = (),
        sources: Sequence[str] = (),
    ) -> bool:
        """All or nothing. False if a game, or the player, is no longer as it was before.

        `player` is as they were and as they are to be. `sources` name older storage, so that it is moved in once.
        """

        def write(connection: sqlite3.Connection) -> bool:
            if (player and _player(connection) != player[0]) or not _apply(connection, changes):
                connection.rollback()
                return False
            if player:
                connection.execute("REPLACE INTO player VALUES (1, ?)", [rows.packed(player[1])])
            connection.executemany("INSERT OR IGNORE INTO solved VALUES (?)", ([rows.packed(each)] for each in solved))
            connection.executemany("INSERT OR IGNORE INTO moved_in VALUES (?)", ([each] for each in sources))
            return True

        return self._database.transact(write, writing=True)


def _outline(number: int, line: object, head: object, game: object, findings: object) -> Outline:
    rows.checked(game)  # so that a list offers no game that cannot be opened
    outline = Outline(number=number, line=str(line), entry=rows.unpacked(Entry, head))
    outline.entry.ClearField("read")
    with suppress(zlib.error, DecodeError):  # they are only a cache
        outline.findings.CopyFrom(rows.unpacked(Summary, findings))
    return outline


def _player(connection: sqlite3.Connection) -> KeptPlayer | None:
    row = connection.execute("SELECT player FROM player").fetchone()
    return rows.unpacked(KeptPlayer, row[0]) if row else None


def _apply(connection: sqlite3.Connection, changes: Sequence[Change]) -> bool:
    """All go out before any comes in, since two games may swap their ids."""
    replaced = {}
    for old in (change.before for change in changes if change.before):
        query = "SELECT number, findings FROM games WHERE id = ? AND touched = ? AND line = ?"
        row = connection.execute(query, [old.entry.id, old.entry.touched, old.line]).fetchone()
        if not row:
            return False
        replaced[old.entry.id] = row
        connection.execute("DELETE FROM games WHERE number = ?", row[:1])
    for before, entry, findings in changes:
        if entry:
            number, cached = replaced[before.entry.id] if before else (None, None)
            cached = cached if before and before.line == line_of(entry.game) else None
            try:
                rows.insert(connection, number, entry, rows.packed(findings) if findings else cached)
            except sqlite3.IntegrityError:
                return False
    return True
