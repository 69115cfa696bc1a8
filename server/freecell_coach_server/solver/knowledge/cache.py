"""What earlier calls proved. It only makes answers faster or shorter, and never holds "unknown"."""

from collections import OrderedDict
from dataclasses import replace
from typing import NamedTuple, TypeVar

from ...game.board import Board
from ...kernel.board.lines import TO_HOME, Line
from ...kernel.board.position import PackedPosition, PositionKey
from ..types import Blockage
from .course import Course

# An entry is one byte, then the line. Bytes, unlike tuples, cost the garbage collector nothing.
_LOST, _WIN, _SHORTEST = b"L", b"W", b"S"
# A line is kept once for each position along it. Past this many moves only its start is, so that an
# entry's size is bounded; each later call on the way renews it.
_LONGEST_KEPT_WHOLE = 128
_LONGEST_KEPT = 1024
_START_OF_LONG_LINE = 4
_ENTRIES_PER_TALLY, _ENTRIES_PER_COURSE = 8, 16  # those are kept for fewer positions
_ENTRIES_PER_BLOCKAGE = 128

Key = TypeVar("Key")
Value = TypeVar("Value")


class Tally(NamedTuple):
    """The simulated player's games from one position."""

    games: int = 0
    wins: float = 0


def _line_of(entry: bytes) -> Line:
    return Line.from_bytes(entry[1:])


def _cost(entry: bytes) -> int:
    """As Line.cost, without making a line: no card has the number of home."""
    return len(entry) // 2 - entry.count(TO_HOME, 1)


class ResultCache:
    """Holds at most `capacity` positions, and forgets the oldest first. Not for use by several threads."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._entries: OrderedDict[PositionKey, bytes] = OrderedDict()
        self._tallies: OrderedDict[PositionKey, Tally] = OrderedDict()
        self._courses: OrderedDict[PositionKey, tuple[Course, int]] = OrderedDict()
        self._blockages: OrderedDict[Board, Blockage] = OrderedDict()

    def __len__(self) -> int:
        return len(self._entries)

    def is_lost(self, position: PackedPosition) -> bool:
        return self._entries.get(position.key) == _LOST

    def win(self, position: PackedPosition) -> tuple[Line, bool] | None:
        """The best line known, and whether it is proven to be the shortest."""
        entry = self._entries.get(position.key, _LOST)
        return None if entry == _LOST else (_line_of(entry), entry[:1] == _SHORTEST)

    def note_loss(self, position: PackedPosition) -> None:
        self._entries[position.key] = _LOST
        _trim(self._entries, self._capacity)

    def note_win(self, position: PackedPosition, line: Line, shortest: bool) -> None:
        """Every position along the line is noted: that is what keeps the top hint from going in circles."""
        if len(line) > _LONGEST_KEPT:
            return
        kept = line if len(line) <= _LONGEST_KEPT_WHOLE else line[:_START_OF_LONG_LINE]
        mark, moves, entries = _SHORTEST if shortest else _WIN, bytes(line), self._entries
        cost = _cost if position.usual is position else lambda entry: position.cost(_line_of(entry))
        for index, key in enumerate(position.keys_along(kept)):
            entry, known = mark + moves[2 * index :], entries.pop(key, None)
            entries[key] = entry if known is None or shortest or cost(entry) < cost(known) else known
        _trim(self._entries, self._capacity)

    def tally(self, position: PackedPosition) -> Tally:
        return self._tallies.get(position.key) or Tally()

    def note_tally(self, position: PackedPosition, tally: Tally) -> None:
        self._tallies[position.key] = max(tally, self._tallies.pop(position.key, tally))
        _trim(self._tallies, self._capacity // _ENTRIES_PER_TALLY)

    def blockage(self, board: Board) -> Blockage | None:
        return self._blockages.get(board)

    def note_blockage(self, board: Board, blockage: Blockage) -> None:
        self._blockages[board] = blockage
        _trim(self._blockages, self._capacity // _ENTRIES_PER_BLOCKAGE)

    def course(self, position: PackedPosition) -> Course | None:
        """The course that a safest hint last gave through here."""
        course, at = self._courses.get(position.key) or (None, 0)
        return course and replace(course, at=at)

    def note_course(self, course: Course) -> None:
        """For each position up to its plan's end. The latest prevails, since its player is the likeliest to ask."""
        for at in range(course.at, course.last + 1):
            key = course.position_at(at).key
            self._courses.pop(key, None)
            self._courses[key] = course, at
        _trim(self._courses, self._capacity // _ENTRIES_PER_COURSE)


def _trim(entries: OrderedDict[Key, Value], capacity: int) -> None:
    while len(entries) > capacity:
        entries.popitem(last=False)
