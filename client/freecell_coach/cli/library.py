"""Opens the player's library for a command."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from time import time

from platformdirs import user_data_path

from ..library import older
from ..library.store import Library, LibraryError
from ..sdk.blocking import Client
from ..v1.library_pb2 import Entry
from . import drawing
from .files import Trouble
from .labels import Labels


def data_folder() -> Path:
    return Path(os.environ.get("FREECELL_COACH_DATA") or user_data_path("freecell-coach", appauthor=False))


def now() -> int:
    return round(1000 * time())


@contextmanager
def opened(say: Labels) -> Iterator[Library]:
    """With all that older releases kept. What cannot be moved in is named, and is tried again next time."""
    with Library(data_folder()) as library:
        try:
            faults = older.move_in(library, partial(drawing.tracked, title=say("moving-in")))
        except LibraryError as error:
            faults = [say("not-moved-in", cause=error)] * os.path.isdir(data_folder() / "games")  # noqa: PTH112
        for fault in faults:
            drawing.complain(fault)
        yield library


def numbered(library: Library, number: int) -> Entry:
    if entry := library.numbered(number):
        return entry
    raise Trouble(f"there is no game {number}: see freecell-coach games")


def prepared(coach: Client, library: Library, given: Entry) -> Entry:
    """For a record that is a kept game, that game's entry."""
    entry, alike = coach.prepare_entry(given), []
    if not (given.id or given.started):
        with suppress(LibraryError):  # which is told when the game is kept
            alike = library.alike(entry)
    return coach.prepare_entry(given, alike) if alike else entry


def count_as_own(library: Library, entry: Entry) -> None:
    if not entry.mine:
        entry.mine = True
        library.amend(entry.id, entry, ["mine"])
