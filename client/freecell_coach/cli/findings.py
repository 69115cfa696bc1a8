"""What analysis found in the kept games. It is a cache: it can be worked out again, and is kept apart from them."""

import hashlib
from contextlib import suppress

from google.protobuf.message import DecodeError

from ..v1.review_pb2 import Summary
from .files import make_folder, write_bytes
from .library import Entry, data_folder


class Findings:
    def __init__(self) -> None:
        self._folder = data_folder() / "cache"

    def recall(self, entry: Entry) -> Summary | None:
        try:
            summary = Summary.FromString((self._folder / _name(entry)).read_bytes())
        except (OSError, DecodeError):
            return None
        return summary if summary.outcome else None

    def keep(self, entry: Entry, summary: Summary) -> None:
        make_folder(self._folder)
        write_bytes(self._folder / _name(entry), summary.SerializeToString())

    def keep_only(self, entries: list[Entry]) -> None:
        wanted = set(map(_name, entries))
        with suppress(OSError):
            for path in self._folder.glob("*.summary"):
                if path.name not in wanted:
                    path.unlink()


def _name(entry: Entry) -> str:
    """It comes from the moves, so findings never outlive the game that they were made for."""
    return hashlib.sha256(repr(tuple(entry.outline)).encode()).hexdigest()[:32] + ".summary"
