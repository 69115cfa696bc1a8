"""What earlier calls proved. It only makes answers faster or shorter, and never holds "unknown"."""

from collections import OrderedDict

from ..kernel.lines import Line
from ..kernel.position import Position, PositionKey

# An entry is one byte, then the line. Bytes, unlike tuples, cost the garbage collector nothing.
_LOST, _WIN, _SHORTEST = b"L", b"W", b"S"
# A line is kept once for each position along it. Past this many moves only its start is, so that an
# entry's size is bounded; each later call on the way renews it.
_LONGEST_KEPT_WHOLE = 128
_LONGEST_KEPT = 1024
_START_OF_LONG_LINE = 4


def _line_of(entry: bytes) -> Line:
    return Line.from_bytes(entry[1:])


class ResultCache:
    """Holds at most `capacity` positions, and forgets the oldest first. Not for use by several threads."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._entries: OrderedDict[PositionKey, bytes] = OrderedDict()

    def __len__(self) -> int:
        return len(self._entries)

    def is_lost(self, position: Position) -> bool:
        return self._entries.get(position.key) == _LOST

    def win(self, position: Position) -> tuple[Line, bool] | None:
        """The best line known, and whether it is proven to be the shortest."""
        entry = self._entries.get(position.key, _LOST)
        return None if entry == _LOST else (_line_of(entry), entry[:1] == _SHORTEST)

    def note_loss(self, position: Position) -> None:
        self._entries[position.key] = _LOST
        self._trim()

    def note_win(self, position: Position, line: Line, shortest: bool) -> None:
        """Every position along the line is noted: that is what keeps the top hint from going in circles."""
        if len(line) > _LONGEST_KEPT:
            return
        kept = line if len(line) <= _LONGEST_KEPT_WHOLE else line[:_START_OF_LONG_LINE]
        mark = _SHORTEST if shortest else _WIN
        for index, key in enumerate(position.keys_along(kept)):
            rest, known = line[index:], self._entries.pop(key, None)
            if known is None or shortest or rest.cost < _line_of(known).cost:
                known = mark + bytes(rest)
            self._entries[key] = known
        self._trim()

    def _trim(self) -> None:
        while len(self._entries) > self._capacity:
            self._entries.popitem(last=False)
