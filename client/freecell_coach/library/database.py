"""The SQLite file: its tables, its version, and what is made of its failures."""

import shutil
import sqlite3
import zlib
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from google.protobuf.message import DecodeError

from . import salvage

Result = TypeVar("Result")

NAME = "library.sqlite"
LOCK_SECONDS = 15  # that a writer waits for another
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
# Each takes the file from one version to the next. Add to the list, and never change what is in it.
MIGRATIONS = [
    [
        # A game's steps are a `line`, such as "3a 18 u1". The three last columns are packed messages.
        """CREATE TABLE games (
            number INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, touched REAL NOT NULL,
            start TEXT NOT NULL, line TEXT NOT NULL, entry BLOB NOT NULL, game BLOB NOT NULL, findings BLOB
        )""",
        "CREATE INDEX games_by_time ON games (touched)",
        "CREATE INDEX games_by_start ON games (start)",
        "CREATE TABLE solved (position BLOB NOT NULL UNIQUE)",
        "CREATE TABLE moved_in (source TEXT PRIMARY KEY) WITHOUT ROWID",
    ],
    ["CREATE TABLE player (only INTEGER PRIMARY KEY CHECK (only = 1), player BLOB NOT NULL)"],
]


class LibraryError(Exception):
    """The library cannot be read or written. The message names the file and the cause."""


class Database:
    """It has SQLite's own journal. A write-ahead log would be quicker, but cannot be read on a full disk or over a
    network. No connection outlasts its transaction, so that any process may replace a damaged file."""

    def __init__(self, folder: Path, on_damage: Callable[[Path], None]) -> None:
        self.path, self._on_damage = folder / NAME, on_damage

    def set_aside(self) -> list[Path]:
        return sorted(self.path.parent.glob("library-damaged-*.sqlite"))

    def transact(self, work: Callable[[sqlite3.Connection], Result], *, writing: bool = False) -> Result:
        """A writer holds the lock from the start, so that what it reads is what it changes."""
        try:
            self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(0o600)  # SQLite would let every user read it. Its journal gets the same mode.
            identity = self.path.stat().st_ino
            try:
                return _transact(self.path, work, writing)
            except _Damage:
                self._mend(identity)
                return _transact(self.path, work, writing)
        except (sqlite3.Error, _Damage) as error:
            raise LibraryError(f"cannot use {self.path}: {error}") from None
        except OSError as error:
            raise LibraryError(f"cannot use {self.path}: {error.strerror}") from None

    def _mend(self, identity: int) -> None:
        """The file is copied aside as it is, and replaced in one step by one with all that can be read of it."""
        (lock := self.path.with_suffix(".lock")).touch(0o600)
        with closing(sqlite3.connect(lock, LOCK_SECONDS, isolation_level=None)) as mending:
            mending.execute("BEGIN EXCLUSIVE")
            if self.path.stat().st_ino != identity:  # another process was first
                return
            aside = self.path.with_name(f"library-damaged-{datetime.now():%Y%m%d-%H%M%S-%f}.sqlite")
            draft = self.path.with_suffix(".draft")
            try:
                shutil.copy(self.path, aside)
                draft.write_bytes(b"")
                draft.chmod(0o600)
                _transact(draft, lambda connection: salvage.copy_rows(aside.read_bytes(), connection), True)
                draft.replace(self.path)
            except BaseException:
                for each in (aside, draft):
                    with suppress(OSError):
                        each.unlink()
                raise
        self._on_damage(aside)


class _Damage(Exception):
    pass


def _transact(path: Path, work: Callable[[sqlite3.Connection], Result], writing: bool) -> Result:
    try:
        with closing(sqlite3.connect(path, LOCK_SECONDS, isolation_level=None)) as connection, connection:
            connection.text_factory = lambda text: text.decode(errors="replace")
            # Short of this, a power cut can bring back the journal, which then undoes what was committed.
            connection.execute("PRAGMA synchronous = EXTRA")
            is_old = _version(connection, path) < len(MIGRATIONS)
            connection.execute("BEGIN IMMEDIATE" if writing or is_old else "BEGIN")
            if is_old:
                for statements in MIGRATIONS[_version(connection, path) :]:  # another process may have been first
                    for statement in statements:
                        connection.execute(statement)
                connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
            return work(connection)
    except (zlib.error, DecodeError) as error:
        raise _Damage(error) from None
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", 0) % 256 in _DAMAGED:  # without the extended part of the code
            raise _Damage(error) from None
        raise


def _version(connection: sqlite3.Connection, path: Path) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise LibraryError(f"{path} is from a newer release, and is left as it is")
    return version
