"""Opens the player's library for a command."""

import os
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Protocol

from platformdirs import user_data_path

from ..library import older
from ..library.outlines import line_of, outline_of, start_of
from ..library.store import Change, Library, LibraryError
from ..sdk.blocking import Client
from ..sdk.errors import CoachError
from ..v1.library_pb2 import Entry
from . import drawing, merging
from .files import Trouble, shown
from .labels import Labels

MOST_ALIKE = 20
LAST_NUMBER = 2**31  # of a game


class Connecting(Protocol):
    language: str

    def open(self) -> AbstractContextManager[Client]: ...


def data_folder() -> Path:
    return Path(os.environ.get("FREECELL_COACH_DATA") or user_data_path("freecell-coach", appauthor=False))


def as_it_is(say: Labels) -> Library:
    return Library(data_folder(), lambda aside: drawing.complain(say("damaged-file", file=shown(aside))))


def opened(connection: Connecting) -> Library:
    """With all that older releases kept."""
    say = Labels(connection.language)
    library = as_it_is(say)
    try:
        if older.is_in(data_folder()) and older.DONE not in (moved_in := library.moved_in()):
            export, sources, faults = older.converted(data_folder(), moved_in)
            if export.games or export.solved:
                with connection.open() as coach:
                    merging.take_export(coach, library, export, say("moving-in"), faults.append)
            library.put(sources=sources)
            for fault in faults:
                drawing.complain(fault)
    except (LibraryError, CoachError) as error:
        drawing.complain(say("not-moved-in", cause=error))
    return library


def numbered(library: Library, number: int) -> Entry:
    outlines = library.outlines(number=min(number, LAST_NUMBER))
    if entry := next(library.games(each.entry.id for each in outlines), None):
        return entry
    raise Trouble(f"there is no game {number}: see freecell-coach games")


def prepared(coach: Client, library: Library, record: Entry) -> Entry:
    """For a record that is a kept game, that game's entry."""
    entry, alike = coach.prepare_entry(record), []
    with suppress(LibraryError):  # which is told when the game is kept
        ids = [
            each.entry.id for each in library.outlines(start=start_of(entry.game)) if each.line == line_of(entry.game)
        ]
        alike = list(library.games(ids[::-1][:MOST_ALIKE]))
    return coach.prepare_entry(record, alike) if alike else entry


def count_as_own(library: Library, entry: Entry) -> None:
    if not entry.mine:
        before = outline_of(entry)
        entry.mine, entry.touched = True, entry.touched + 1
        library.put([Change(before, entry)])
