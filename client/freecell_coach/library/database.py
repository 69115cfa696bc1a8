"""The SQLite file: its tables, its version, and what is made of its failures."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

NAME = "library.sqlite"
LOCK_SECONDS = 15  # that a writer waits for another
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
    """It has SQLite's own journal and syncing, so what is committed is on disk. A write-ahead log would be quicker,
    but cannot be read on a full disk or over a network."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / NAME
        self._connection: sqlite3.Connection | None = None

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        try:
            yield self._connection or self._open()
        except sqlite3.Error as error:
            raise LibraryError(f"cannot use {self.path}: {error}") from None
        except OSError as error:
            raise LibraryError(f"cannot use {self.path}: {error.strerror}") from None

    @contextmanager
    def snapshot(self) -> Iterator[sqlite3.Connection]:
        """For many reads, between which nothing changes."""
        with self.reading() as connection:
            connection.execute("BEGIN")
            try:
                yield connection
            finally:
                connection.rollback()  # a commit would fail after a read of a damaged page

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction, which holds the lock from its start, so that what it reads is what it changes."""
        with self.reading() as connection, connection:
            connection.execute("BEGIN IMMEDIATE")
            yield connection

    def _open(self) -> sqlite3.Connection:
        self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
        if not self.path.exists():
            self.path.touch(0o600)  # SQLite would let every user read it. Its journal gets the same mode.
        connection = sqlite3.connect(self.path, LOCK_SECONDS, isolation_level=None)
        try:
            if self._version(connection) < len(MIGRATIONS):
                with connection:
                    connection.execute("BEGIN IMMEDIATE")
                    for statements in MIGRATIONS[self._version(connection) :]:  # another process may have been first
                        for statement in statements:
                            connection.execute(statement)
                    connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
        except BaseException:
            connection.close()
            raise
        self._connection = connection
        return connection

    def _version(self, connection: sqlite3.Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            raise LibraryError(f"{self.path} is from a newer release, and is left as it is")
        return version
