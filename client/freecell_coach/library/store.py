"""What can be asked of the library. A game's steps are only ever added to, so no move is overwritten."""

import sqlite3
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count, islice
from pathlib import Path
from typing import Literal, NamedTuple, Self, TypeVar

from google.protobuf.field_mask_pb2 import FieldMask
from google.protobuf.message import DecodeError, Message

from ..v1.game_pb2 import Game, Position
from ..v1.library_pb2 import Entry, KeptPlayer
from ..v1.review_pb2 import Summary
from .database import Database, LibraryError

__all__ = ["Kept", "Library", "LibraryError", "Outline", "line_of"]

MOST_ALIKE, MOST_RECENT = 20, 100
_DAMAGE = (sqlite3.DatabaseError, zlib.error, DecodeError, TypeError)
_OF_THE_MOVES = ("touched", "result", "reminders", "notes")  # what a later state of a game brings with it
Kind = TypeVar("Kind", bound=Message)
Row = TypeVar("Row")


class Outline(NamedTuple):
    """What a list needs of a game."""

    number: int  # which it keeps for good
    entry: Entry  # without its steps
    line: str
    findings: Summary | None


class Kept(NamedTuple):
    id: str
    outcome: Literal["added", "carried-on", "had"]


def line_of(game: Game) -> str:
    return " ".join(step.move.notation or f"u{step.undo}" for step in game.steps)


class Library:
    """Every method may raise LibraryError. The file is opened when it is first needed."""

    def __init__(self, folder: Path) -> None:
        self._database = Database(folder)
        self.path = self._database.path

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._database.close()

    def find(self, game_id: str) -> Entry | None:
        return next(self._select("WHERE id = ?", game_id), None)

    def numbered(self, number: int) -> Entry | None:
        return next(self._select("WHERE number = ?", number), None)

    def latest(self, wanted: Callable[[Entry], bool] = lambda _: True) -> Entry | None:
        return next(filter(wanted, self._select("ORDER BY touched DESC, number DESC")), None)

    def alike(self, entry: Entry) -> list[Entry]:
        """Those with its cards and its moves. The server tells whether one of them is the same game."""
        clause = "WHERE start = ? AND line = ? ORDER BY touched DESC"
        return list(islice(self._select(clause, _start_of(entry.game), line_of(entry.game)), MOST_ALIKE))

    def of_day(self, entry: Entry) -> Entry | None:
        """The latest try at the same day's deal."""
        tries = self._select("WHERE start = ? ORDER BY touched DESC", _start_of(entry.game))
        return next((each for each in tries if each.daily == entry.daily), None)

    def entries(self) -> tuple[list[Entry], list[int]]:
        """All that can be read, and the numbers of those that are damaged."""
        return self._every(_entry)

    def outlines(self) -> tuple[list[Outline], list[int]]:
        """As `entries`, the one that was played last at the end."""
        outlines, damaged = self._every(_outline)
        return sorted(outlines, key=lambda each: each.entry.touched), damaged

    def recent(self) -> list[Entry]:
        """The latest games that have steps, but without those. The one that was played last comes last."""
        with self._database.reading() as connection:
            query = "SELECT number FROM games ORDER BY touched DESC, number DESC LIMIT ?"
            rows = [self._row(_outline, number) for (number,) in connection.execute(query, [MOST_RECENT]).fetchall()]
        return [row.entry for row in reversed(rows) if row and row.line]

    def player(self) -> KeptPlayer | None:
        """None until something is known of them. One that is damaged is learned again from the games."""
        with self._database.reading() as connection:
            row = connection.execute("SELECT player FROM player").fetchone()
        return _if_whole(KeptPlayer, row[0]) if row else None

    def keep_player(self, player: KeptPlayer, instead_of: KeptPlayer | None) -> bool:
        """False if the kept one is no longer `instead_of`, so that slow learning never undoes a correction."""
        with self._database.writing() as connection:
            if self.player() != instead_of:
                return False
            connection.execute("REPLACE INTO player VALUES (1, ?)", [_packed(player)])
        return True

    def solved(self) -> list[Position]:
        """The player's own blunders that they have put right, the latest at the end."""
        with self._database.reading() as connection:
            rows = connection.execute("SELECT position FROM solved ORDER BY rowid").fetchall()
        return [position for (packed,) in rows if (position := _if_whole(Position, packed))]

    def unseen(self, sources: Iterable[str]) -> list[str]:
        """Those that `keep` has not been given."""
        with self._database.reading() as connection:
            seen = {source for (source,) in connection.execute("SELECT source FROM moved_in")}
        return [source for source in sources if source not in seen]

    def keep(
        self, entries: Sequence[Entry], solved: Iterable[Position] = (), sources: Iterable[str] = ()
    ) -> list[Kept]:
        """All in one transaction. `sources` name older storage that they came from, so that it is moved in once."""
        with self._database.writing() as connection:
            connection.executemany("INSERT OR IGNORE INTO solved VALUES (?)", ([_packed(each)] for each in solved))
            connection.executemany("INSERT OR IGNORE INTO moved_in VALUES (?)", ([each] for each in sources))
            return [_keep(connection, entry) for entry in entries]

    def amend(self, game_id: str, changes: Entry, fields: Iterable[str]) -> None:
        """Sets those fields of a kept game. They must be about the game, and not the game itself."""
        if not (names := set(fields)) <= {"mine", "notes", "read"}:
            raise ValueError(f"these cannot be amended: {', '.join(sorted(names))}")
        self._amend(changes, names, "id = ?", game_id)

    def note_result(self, game_id: str, line: str, result: str) -> None:
        """Unless the game has gone on since."""
        self._amend(Entry(result=result), ["result"], "id = ? AND line = ?", game_id, line)

    def note_findings(self, game_id: str, line: str, findings: Summary) -> None:
        """Likewise. They are a cache, and go when the game goes on."""
        with self._database.writing() as connection:
            query = "UPDATE games SET findings = ? WHERE id = ? AND line = ?"
            connection.execute(query, [_packed(findings), game_id, line])

    def remove(self, game_id: str) -> None:
        with self._database.writing() as connection:
            connection.execute("DELETE FROM games WHERE id = ?", [game_id])

    def _amend(self, changes: Entry, fields: Iterable[str], condition: str, *values: str) -> None:
        with self._database.writing() as connection:
            for number, packed in connection.execute(
                f"SELECT number, entry FROM games WHERE {condition}", values
            ).fetchall():
                if entry := _if_whole(Entry, packed):
                    _copy(changes, entry, fields)
                    connection.execute("UPDATE games SET entry = ? WHERE number = ?", [_packed(entry), number])

    def _select(self, clause: str, *values: object) -> Iterator[Entry]:
        with self._database.reading() as connection:
            numbers = connection.execute(f"SELECT number FROM games {clause}", values).fetchall()
        return (entry for (number,) in numbers if (entry := self._row(_entry, number)))

    def _every(self, read: Callable[[sqlite3.Connection, int], Row]) -> tuple[list[Row], list[int]]:
        # The numbers come from an index and each row is read by itself, so that a damaged page hides no other.
        with self._database.snapshot() as connection:
            numbers = sorted(connection.execute("SELECT number FROM games INDEXED BY games_by_time"))
            rows = {number: self._row(read, number) for (number,) in numbers}
        return [row for row in rows.values() if row], [number for number, row in rows.items() if not row]

    def _row(self, read: Callable[[sqlite3.Connection, int], Row], number: int) -> Row | None:
        with self._database.reading() as connection:
            try:
                return read(connection, number)
            except _DAMAGE as error:
                if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                    raise
                return None


def _entry(connection: sqlite3.Connection, number: int) -> Entry:
    packed, game = connection.execute("SELECT entry, game FROM games WHERE number = ?", [number]).fetchone()
    entry = _unpacked(Entry, packed)
    entry.game.CopyFrom(_unpacked(Game, game))
    return entry


def _outline(connection: sqlite3.Connection, number: int) -> Outline:
    query = "SELECT entry, game, line, findings FROM games WHERE number = ?"
    entry, game, line, findings = connection.execute(query, [number]).fetchone()
    zlib.decompress(game)  # so that a list names a damaged game, and does not offer it
    return Outline(number, _unpacked(Entry, entry), line, _if_whole(Summary, findings))


def _keep(connection: sqlite3.Connection, entry: Entry) -> Kept:
    """Where two tabs, terminals or libraries have played on differently in one game, the second is kept beside it."""
    line = line_of(entry.game)
    for game_id in (f"{entry.id}-{number}" if number > 1 else entry.id for number in count(1)):
        row = connection.execute("SELECT number, line FROM games WHERE id = ?", [game_id]).fetchone()
        if row is None:
            _write(connection, None, game_id, entry, entry.game)
            return Kept(game_id, "added")
        number, kept_line = row
        try:
            kept = _entry(connection, number)
        except _DAMAGE:
            kept = None
        if kept and _begins(kept_line, line) and (kept_line != line or entry.touched <= kept.touched):
            return Kept(game_id, "had")
        if _begins(line, kept_line):
            if kept:
                _copy(entry, kept, _OF_THE_MOVES)
            _write(connection, number, game_id, kept or entry, entry.game)
            return Kept(game_id, "carried-on")
    raise AssertionError


def _write(connection: sqlite3.Connection, number: int | None, game_id: str, entry: Entry, game: Game) -> None:
    outline = Entry()
    outline.CopyFrom(entry)
    outline.id = game_id
    outline.game.CopyFrom(Game(start=game.start, autoplay=game.autoplay))
    row = [number, game_id, entry.touched, _start_of(game), line_of(game), _packed(outline), _packed(game)]
    connection.execute("REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, NULL)", row)


def _begins(line: str, beginning: object) -> bool:
    return isinstance(line, str) and (not beginning or f"{line} ".startswith(f"{beginning} "))


def _start_of(game: Game) -> str:
    return str(game.start.deal or "/".join("".join(column.cards) for column in game.start.board.columns))


def _copy(source: Entry, target: Entry, fields: Iterable[str]) -> None:
    FieldMask(paths=fields).MergeMessage(source, target, replace_message_field=True, replace_repeated_field=True)


def _packed(message: Message) -> bytes:
    """Zlib's checksum tells a damaged message from another that happens to parse."""
    return zlib.compress(message.SerializeToString(deterministic=True))


def _unpacked(kind: type[Kind], packed: bytes) -> Kind:
    return kind.FromString(zlib.decompress(packed))


def _if_whole(kind: type[Kind], packed: bytes) -> Kind | None:
    try:
        return _unpacked(kind, packed)
    except _DAMAGE:
        return None
