"""Limits how many calls of one kind are under way, so that no caller can take every place."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

# A caller may hold this many places for each that is free: three quarters of them alone, and then the next
# caller three quarters of the rest. So a newcomer nearly always finds one.
GREED = 3


class NoPlace(Exception):
    def __init__(self, message: str, retry_seconds: float) -> None:
        super().__init__(message)
        self.retry_seconds = retry_seconds


class Admission:
    def __init__(self, count: int, what: str, retry_seconds: float) -> None:
        self._count, self._what, self._retry_seconds = count, what, retry_seconds
        self._held: Counter[str] = Counter()
        self.taken = 0

    @contextmanager
    def hold(self, caller: str) -> Iterator[None]:
        """Raises NoPlace unless there is a place for this caller."""
        if self._held[caller] >= GREED * (self._count - self.taken):
            raise NoPlace(f"the server is busy with {self.taken} {self._what}", self._retry_seconds)
        self._held[caller] += 1
        self.taken += 1
        try:
            yield
        finally:
            self.taken -= 1
            self._held[caller] -= 1
            if not self._held[caller]:
                del self._held[caller]
