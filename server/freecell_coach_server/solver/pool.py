"""Shares the cores between searches, a slice at a time."""

import asyncio
import math
import threading
from collections import deque
from dataclasses import dataclass
from itertools import cycle
from time import monotonic, perf_counter

from ..kernel.search import Ledger, Search
from .effort import Effort, Urgency

# About a millisecond or two: how long a cancelled search may keep its core, and an urgent one wait.
SLICE = 8000
# Who is asked first on each turn. The rest follow by urgency, so nobody starves and no core idles.
_TURNS = (*[Urgency.FIRST_WIN] * 2, Urgency.SHORTENING, *[Urgency.FIRST_WIN] * 2, Urgency.ANALYSIS)


@dataclass(eq=False, slots=True)
class _Job:
    search: Search
    effort: Effort
    until: float  # the search's own count of positions
    urgency: Urgency
    done: asyncio.Future[None]
    withdrawn: bool = False


class Pool:
    def __init__(self, workers: int, search_memory: int, total_memory: int) -> None:
        self.workers = workers
        self.ledger = Ledger(total_memory)
        self.search_memory = min(search_memory, total_memory)
        self._queues: list[deque[_Job]] = [deque() for _ in Urgency]
        self._turns = cycle(_TURNS)
        self._wake = threading.Condition()
        self._closed = False
        self._threads = [threading.Thread(target=self._work, daemon=True) for _ in range(workers)]
        for thread in self._threads:
            thread.start()

    @property
    def waiting(self) -> int:
        return sum(map(len, self._queues))

    def close(self) -> None:
        with self._wake:
            self._closed = True
            self._wake.notify_all()
        for thread in self._threads:
            thread.join()

    def run_here(self, search: Search, effort: Effort, positions: float) -> bool:
        """One slice on the calling thread. True once the search has ended."""
        start, before = perf_counter(), search.positions
        ended = search.run(math.ceil(min(positions, effort.positions_left())), self.search_memory, self.ledger)
        effort.spent.seconds += perf_counter() - start
        effort.spent.positions += search.positions - before
        return ended

    async def run(self, search: Search, effort: Effort, urgency: Urgency, positions: float = math.inf) -> None:
        """Runs a search until it ends, has looked at `positions` more, or the effort is spent."""
        if search.ended or effort.over():
            return
        loop = asyncio.get_running_loop()
        urgency = Urgency.ANALYSIS if effort.background else urgency
        job = _Job(search, effort, search.positions + positions, urgency, loop.create_future())
        with self._wake:
            self._queues[urgency].append(job)
            self._wake.notify()
        # A job that is still queued at its deadline must not wait for a turn just to be told so.
        timer = loop.call_later(effort.deadline - monotonic(), self._withdraw, job)
        try:
            await job.done
        finally:
            timer.cancel()
            if job.done.cancelled():
                self._withdraw(job)

    def _withdraw(self, job: _Job) -> None:
        with self._wake:
            job.withdrawn = True
            if job in self._queues[job.urgency]:
                self._queues[job.urgency].remove(job)
                _finish(job.done, None)

    def _work(self) -> None:
        while self._serve_one():
            pass

    def _serve_one(self) -> bool:
        """A function of its own, so that an idle worker holds no reference to the last search's memory."""
        with self._wake:
            while not (self._closed or self.waiting):
                self._wake.wait()
            if self._closed:
                return False
            job = (self._queues[next(self._turns)] or next(filter(None, self._queues))).popleft()
        failure = None
        try:
            ended = self.run_here(job.search, job.effort, min(SLICE, job.until - job.search.positions))
        except Exception as error:  # it belongs to that one call
            ended, failure = True, error
        with self._wake:
            if not (ended or job.withdrawn or job.effort.over() or job.search.positions >= job.until):
                self._queues[job.urgency].append(job)
                return True
        job.done.get_loop().call_soon_threadsafe(_finish, job.done, failure)
        return True


def _finish(done: asyncio.Future[None], failure: Exception | None) -> None:
    if done.done():
        return
    if failure:
        done.set_exception(failure)
    else:
        done.set_result(None)
