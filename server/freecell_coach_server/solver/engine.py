"""What all calls share: the cores, the book, and the count of calls under way."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from ..game.rules import STANDARD
from ..kernel.weights import Purpose, network_for
from .book import Book
from .effort import Effort
from .inquiry import Inquiry
from .pool import Pool

CALLS_PER_CORE = 2  # with more live calls than this, they settle for less
# Hurried calls end so fast that few are seen at once, while the rest wait unseen in the network's buffers.
CROWD_SECONDS = 0.5


class Overloaded(Exception):
    """Too many calls are searching or waiting to."""


class Engine:
    def __init__(self, pool: Pool, book: Book, max_calls: int) -> None:
        self.pool, self.book, self._max_calls = pool, book, max_calls
        self._inquiries: set[Inquiry] = set()
        self._live = 0
        self._crowded_until = 0.0
        self._hurried = False
        for rules in STANDARD.values():  # so that no call's budget pays for reading the files
            for purpose in Purpose:
                network_for(rules, purpose)

    @property
    def calls(self) -> int:
        return len(self._inquiries)

    def crowded(self) -> bool:
        return monotonic() < self._crowded_until or self._live > CALLS_PER_CORE * self.pool.workers

    @contextmanager
    def inquiry(self, effort: Effort) -> Iterator[Inquiry]:
        """Raises Overloaded. Analyses may take only half the places, so that they never shut out hints."""
        analyses = self.calls - self._live
        if self.calls >= self._max_calls or (effort.background and 2 * analyses >= self._max_calls):
            raise Overloaded(f"the server is busy with {self.calls} calls")
        inquiry = Inquiry(self.pool, self.book, effort, lambda: effort.timed and self.crowded())
        effort.spent.hurried = self._hurried
        self._inquiries.add(inquiry)
        self._live += not effort.background
        if self._live > CALLS_PER_CORE * self.pool.workers:
            self._crowded_until = monotonic() + CROWD_SECONDS
        try:
            yield inquiry
        finally:
            self._live -= not effort.background
            self._inquiries.remove(inquiry)
            inquiry.close()

    def hurry(self) -> None:
        """Makes every call, now and later, answer with what it knows."""
        self._hurried = True
        for inquiry in self._inquiries:
            inquiry.effort.spent.hurried = True
