"""Facts that calls have found, each true for every caller. It holds no plan, no opinion and no "unknown"."""

from collections import OrderedDict
from contextlib import suppress
from typing import Any

from ...kernel.board.lines import TO_HOME, Line
from ...kernel.board.position import PackedPosition, PositionKey
from ...kernel.simulation.game_log import GameLog

# An entry is one byte, then the line. Bytes, unlike tuples, cost the garbage collector nothing.
_LOST, _WIN, _SHORTEST = b"L", b"W", b"S"
# A line is kept once for each position along it. Past this many moves only its start is, so that an
# entry's size is bounded; each later call on the way renews it.
_LONGEST_KEPT_WHOLE = 128
_LONGEST_KEPT = 1024
_START_OF_LONG_LINE = 4
_RECORDS_PER_ENTRY = 4  # of simulated games, which together take a quarter of the memory of an entry


def _line_of(entry: bytes) -> Line:
    return Line.from_bytes(entry[1:])


def _cost(entry: bytes) -> int:
    """As Line.cost, without making a line: no card has the number of home."""
    return len(entry) // 2 - entry.count(TO_HOME, 1)


class ResultCache:
    """Holds at most `capacity` positions, and forgets the oldest first.

    One that is a call's own passes its losses on to the `shared` one, and uses that one's log of simulated games.
    Threads may share it, since each change is one step of a dictionary, and any mix of them is still true.
    """

    def __init__(self, capacity: int, shared: "ResultCache | None" = None) -> None:
        self._capacity, self._shared = capacity, shared
        self._entries: OrderedDict[PositionKey, bytes] = OrderedDict()
        # A game that is in it is charged the positions that it took, so it saves time and changes nothing else.
        self.log: GameLog = GameLog(1 + capacity * _RECORDS_PER_ENTRY) if shared is None else shared.log

    @property
    def shared(self) -> "ResultCache":
        return self if self._shared is None else self._shared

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
        if self._shared is not None:
            self._shared.note_loss(position)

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


def _trim(entries: OrderedDict[Any, Any], capacity: int) -> None:
    with suppress(KeyError):  # another thread took the last
        while len(entries) > capacity:
            entries.popitem(last=False)
