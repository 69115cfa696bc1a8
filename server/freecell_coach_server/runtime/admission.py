"""Limits how many calls of one kind are under way, so that no caller can take every place."""

from collections.abc import Iterator
from contextlib import contextmanager

from ..scheduling.scheduler import Busy
from .sharing import Shared

# A caller may hold this many places for each that is free: three quarters of them alone, and then the next
# caller three quarters of the rest. So a newcomer nearly always finds one.
GREED = 3


class Admission:
    def __init__(self, count: int, what: str, retry_seconds: float, shared: Shared) -> None:
        self._count, self._what, self._retry_seconds, self._shared = count, what, retry_seconds, shared
        self._all = shared.counter(what)
        self.taken = 0  # in this process

    @contextmanager
    def hold(self, caller: str) -> Iterator[None]:
        """Raises Busy unless there is a place for this caller."""
        shared = self._shared
        own, taken = shared.counter(self._what, caller), shared.total(self._all)
        if shared.total(own) >= GREED * (self._count - taken):
            raise Busy(f"the server is busy with {taken} {self._what}", self._retry_seconds)
        self._change(own, 1)
        try:
            yield
        finally:
            self._change(own, -1)

    def _change(self, own: int, places: int) -> None:
        self.taken += places
        self._shared.add(own, places)
        self._shared.add(self._all, places)
