"""Facts that earlier calls found, each true for every caller. It holds no plan, no opinion and no "unknown"."""

from collections import OrderedDict
from typing import TypeVar

from ...game.board import Board
from ...kernel.board.lines import TO_HOME, Line
from ...kernel.board.position import PackedPosition, PositionKey
from ...kernel.simulation.skills import Skill
from ..types import Blockage

# An entry is one byte, then the line. Bytes, unlike tuples, cost the garbage collector nothing.
_LOST, _WIN, _SHORTEST = b"L", b"W", b"S"
# A line is kept once for each position along it. Past this many moves only its start is, so that an
# entry's size is bounded; each later call on the way renews it.
_LONGEST_KEPT_WHOLE = 128
_LONGEST_KEPT = 1024
_START_OF_LONG_LINE = 4
_ENTRIES_PER_TALLY, _ENTRIES_PER_BLOCKAGE = 4, 128  # those are kept for fewer positions

Key = TypeVar("Key")
Value = TypeVar("Value")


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
        self._wins: OrderedDict[tuple[PositionKey, Skill, int, int], float] = OrderedDict()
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

    def wins(self, position: PackedPosition, skill: Skill, games: range) -> float | None:
        """The simulated player's in just these numbered games, which come out the same whoever asks."""
        return self._wins.get((position.key, skill, games.start, games.stop))

    def note_wins(self, position: PackedPosition, skill: Skill, games: range, wins: float) -> None:
        self._wins[position.key, skill, games.start, games.stop] = wins
        _trim(self._wins, self._capacity // _ENTRIES_PER_TALLY)

    def blockage(self, board: Board) -> Blockage | None:
        return self._blockages.get(board)

    def note_blockage(self, board: Board, blockage: Blockage) -> None:
        self._blockages[board] = blockage
        _trim(self._blockages, self._capacity // _ENTRIES_PER_BLOCKAGE)


def _trim(entries: OrderedDict[Key, Value], capacity: int) -> None:
    while len(entries) > capacity:
        entries.popitem(last=False)
