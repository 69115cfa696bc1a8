"""Numbers that all of a server's processes can see, so that its limits hold for the whole of it.

There are no locks, which a process could die holding. So calls that come to two processes in the same microsecond may
both take the last place.
"""

from mmap import mmap
from typing import Any
from zlib import crc32

SLOTS = 2**16  # two names that fall in the same one share a count


def _numbers(count: int, kind: Any) -> Any:
    return memoryview(mmap(-1, 8 * count)).cast(kind)


class Shared:
    """Made before the processes are forked. Each counts in a column of its own, which is wiped if it dies."""

    def __init__(self, processes: int = 1) -> None:
        self.processes, self.own = processes, 0
        self._counts, self._times = _numbers(2 * SLOTS * processes, "q"), _numbers(2 * SLOTS, "d")

    def counter(self, what: str, caller: str | None = None) -> int:
        """Totals are kept apart from the callers' counts."""
        slot = crc32(f"{what} {caller}".encode(errors="replace")) % SLOTS
        return self.processes * (slot + SLOTS * (caller is not None))

    def total(self, counter: int) -> int:
        return sum(self._counts[counter : counter + self.processes])

    def add(self, counter: int, amount: int) -> None:
        self._counts[counter + self.own] += amount

    def others(self, counter: int, own: int) -> int:
        """Tells of this process's count, and returns that of all the others."""
        self._counts[counter + self.own] = own
        return self.total(counter) - own

    def forget(self, process: int) -> None:
        for at in range(process, len(self._counts), self.processes):
            if self._counts[at]:
                self._counts[at] = 0

    def time_of(self, caller: str) -> float:
        """0 if none is noted, or another caller has taken its slot since."""
        mark = crc32(caller.encode(errors="replace"))
        at = 2 * (mark % SLOTS)
        return float(self._times[at + 1]) if self._times[at] == mark else 0

    def note_time(self, caller: str, time: float) -> None:
        mark = crc32(caller.encode(errors="replace"))
        at = 2 * (mark % SLOTS)
        self._times[at], self._times[at + 1] = float(mark), time
