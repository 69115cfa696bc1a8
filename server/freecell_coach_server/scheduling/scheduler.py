"""What all calls share, and how busy each of them finds it."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from .budget import Budget
from .load import Load
from .loop_queue import LoopQueue
from .pool import Pool
from .sharing import Shared
from .spending import Clock, Spending

# A call on a quiet server waits for a few hundredths of its budget, in handing its searches to the workers.
MOST_WAITING = 0.25
LONG_WAIT = 0.25  # seconds, after which a swamped server counts as flooded


class Scheduler:
    def __init__(
        self,
        workers: int,
        search_memory: int,
        total_memory: int,
        clock: Clock = monotonic,
        shared: Shared | None = None,
    ) -> None:
        """The workers and the memory are those of the whole server."""
        self.shared, self.cores = shared or Shared(), workers
        self.clock, self.loop_queue = clock, LoopQueue(clock)
        # Two at least, so that a caller whose one connection has come to this process is not left with one.
        own = max(min(workers, 2), -(-workers // self.shared.processes))
        self.pool = Pool(own, search_memory, total_memory, self.loop_queue, clock, self.shared)
        self._calls: set[Spending] = set()
        self._stopping = False

    @property
    def calls(self) -> int:
        """Those that are searching, or waiting to."""
        return len(self._calls)

    @contextmanager
    def attending(self, spent: Spending) -> Iterator[None]:
        if self._stopping:
            spent.load = Load.STOPPING
        if len(self._calls) == 1:  # any more have company already
            next(iter(self._calls)).had_company = True
        spent.had_company |= bool(self._calls)
        self._calls.add(spent)
        try:
            yield
        finally:
            self._calls.remove(spent)

    def load(self, budget: Budget, spent: Spending) -> Load:
        """For a call's whole budget. One in positions feels no load, since its answer must not depend on others."""
        if budget.timed and self.loop_queue.swamped(spent.caller):
            spent.load = max(spent.load, Load.SWAMPED if spent.waited < LONG_WAIT else Load.FLOODED)
        elif budget.timed and spent.had_company and spent.waited > MOST_WAITING * (budget.end - budget.started):
            spent.load = max(spent.load, Load.BUSY)
        return spent.load

    def stop(self) -> None:
        """Makes every call, now and later, answer with what it knows."""
        self._stopping = True
        for spent in self._calls:
            spent.load = Load.STOPPING
