"""Shares the cores, a slice at a time: evenly between callers, and by urgency between one caller's searches."""

import asyncio
import math
import os
import sys
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from enum import IntEnum
from itertools import cycle
from time import perf_counter
from typing import Any

from ..kernel.searches.search import Ledger, Search, Status
from .admission import NoPlace
from .errands import Errand
from .load import Load
from .loop_queue import LoopQueue
from .sharing import Shared
from .spending import Clock, Spending


class Urgency(IntEnum):
    FIRST_WIN = 0
    SHORTENING = 1
    ANALYSIS = 2


# About a millisecond or two: how long a cancelled search may keep its core, and an urgent one wait.
SLICE = 8000
RETRY_SECONDS = 1.0
NICENESS = 4  # every call waits for the event loop, so it goes before the searches when cores are short
# A call's first moments of search gain it the most, so they are as urgent as a first win.
EARLY_SECONDS = 0.004
# The last part of the memory is kept for small searches, so that large ones cannot shut out every verdict.
RESERVED_SHARE, SMALL_SEARCH = 0.25, 16 * 2**20
# Who is asked first on each turn. The rest follow by urgency, so nobody starves and no core idles.
_TURNS = (*[Urgency.FIRST_WIN] * 2, Urgency.SHORTENING, *[Urgency.FIRST_WIN] * 2, Urgency.ANALYSIS)


@dataclass(eq=False, slots=True)
class _Job:
    search: Search | Errand[Any]
    spent: Spending
    until: float  # the search's own count of positions
    deadline: float
    urgency: Urgency
    done: asyncio.Future[None]
    seconds: float = 0  # on a core
    withdrawn: bool = False
    failure: Exception | None = None


class _CallersJobs:
    def __init__(self) -> None:
        self._queues: list[deque[_Job]] = [deque() for _ in Urgency]
        self._turns = cycle(_TURNS)
        self.unfinished = 0  # queued or running

    def __len__(self) -> int:
        return sum(map(len, self._queues))

    def push(self, job: _Job) -> None:
        early = job.spent.seconds < EARLY_SECONDS and not job.spent.analysing
        self._queues[Urgency.FIRST_WIN if early else job.urgency].append(job)

    def pop(self) -> _Job:
        return (self._queues[next(self._turns)] or next(filter(None, self._queues))).popleft()

    def remove(self, job: _Job) -> bool:
        queue = next((queue for queue in self._queues if job in queue), None)
        if queue:
            queue.remove(job)
        return queue is not None


class Pool:
    def __init__(
        self, workers: int, search_memory: int, total_memory: int, loop_queue: LoopQueue, clock: Clock, shared: Shared
    ) -> None:
        self.workers, self._loop_queue, self._clock = workers, loop_queue, clock
        self.ledger, self._total_memory = Ledger(total_memory), total_memory
        self._shared, self._memory = shared, shared.counter("memory")
        self.search_memory = min(search_memory, total_memory)
        self._plenty = max(self.search_memory, total_memory * (1 - RESERVED_SHARE))
        self._callers: dict[str, _CallersJobs] = {}  # in the order of their turns
        self.waiting = self._set_apart = 0
        self._wake = threading.Condition()
        self._closed = False
        self._threads = [threading.Thread(target=self._work, daemon=True) for _ in range(workers)]
        for thread in self._threads:
            thread.start()

    def share_memory(self) -> int:
        """Tells the other processes what this one holds. Returns all that is held but by its own searches."""
        others = self._shared.others(self._memory, self.ledger.held + self._set_apart) + self._set_apart
        self.ledger.limit_to(max(0, self._total_memory - others))
        return others

    @contextmanager
    def holding(self, size: int) -> Iterator[None]:
        if size > self._plenty:
            raise MemoryError
        if self.ledger.held + self.share_memory() + size > self._plenty:
            raise NoPlace("the server's memory is in use", RETRY_SECONDS)
        self._set_apart += size
        try:
            self.share_memory()
            yield
        finally:
            self._set_apart -= size
            self.share_memory()

    def close(self) -> None:
        with self._wake:
            self._closed = True
            self._wake.notify_all()
        for thread in self._threads:
            thread.join()

    def run_here(self, search: Search | Errand[Any], spent: Spending, positions: float) -> float:
        """One slice on the calling thread. Returns the seconds that it took."""
        start, before = perf_counter(), search.positions
        short = self.ledger.held + self.share_memory() > self._plenty
        memory = min(SMALL_SEARCH, self.search_memory) if short else self.search_memory
        search.run(math.ceil(positions), memory, self.ledger)
        spent.seconds += (seconds := perf_counter() - start)
        spent.positions += search.positions - before
        if search.status == Status.OUT_OF_MEMORY:
            spent.forgone.add("more memory")
        return seconds

    async def run(
        self, search: Search | Errand[Any], spent: Spending, urgency: Urgency, until: float, deadline: float
    ) -> None:
        """Runs a search on the workers until it ends, its own count of positions reaches `until`, or time is up."""
        loop, asked = asyncio.get_running_loop(), self._clock()
        urgency = Urgency.ANALYSIS if spent.analysing else urgency
        job = _Job(search, spent, until, deadline, urgency, loop.create_future())
        with self._wake:
            self._callers.setdefault(spent.caller, _CallersJobs()).unfinished += 1
            self._queue(job)
            self._wake.notify()
        # A job that is still queued at its deadline must not wait for a turn just to be told so.
        timer = loop.call_later(deadline - asked, self._withdraw, job)
        try:
            await job.done
        finally:
            timer.cancel()
            if job.done.cancelled():
                self._withdraw(job)
        spent.last_turn = self._clock()
        spent.waited += max(0, spent.last_turn - asked - job.seconds)
        if job.failure:
            raise job.failure

    def _queue(self, job: _Job) -> None:
        self._callers[job.spent.caller].push(job)
        self.waiting += 1

    def _forget(self, job: _Job) -> None:
        caller = job.spent.caller
        self._callers[caller].unfinished -= 1
        if not self._callers[caller].unfinished:
            del self._callers[caller]

    def _withdraw(self, job: _Job) -> None:
        with self._wake:
            job.withdrawn, jobs = True, self._callers.get(job.spent.caller)
            if jobs and jobs.remove(job):
                self.waiting -= 1
                self._forget(job)
                self._loop_queue.grant(job.spent.queue, job.done, first=True)

    def _work(self) -> None:
        if sys.platform == "linux":  # where each thread has a priority of its own
            with suppress(OSError):
                os.nice(NICENESS)
        while self._serve_one():
            pass

    def _serve_one(self) -> bool:
        """A function of its own, so that an idle worker holds no reference to the last search's memory."""
        with self._wake:
            while not (self._closed or self.waiting):
                self._wake.wait()
            if self._closed:
                return False
            caller = next(caller for caller, jobs in self._callers.items() if jobs)
            jobs = self._callers[caller] = self._callers.pop(caller)
            job = jobs.pop()
            self.waiting -= 1
        try:
            job.seconds += self.run_here(job.search, job.spent, min(SLICE, job.until - job.search.positions))
        except Exception as error:  # it belongs to that one call
            job.failure = error
        over = job.search.positions >= job.until or self._clock() >= job.deadline or job.spent.load is Load.STOPPING
        with self._wake:
            if not (over or job.search.ended or job.failure or job.withdrawn):
                self._queue(job)
                return True
            self._forget(job)
        # Calls that are under way go before their caller's new ones, or all would spend their budgets waiting.
        job.done.get_loop().call_soon_threadsafe(
            self._loop_queue.grant, job.spent.queue, job.done, not job.spent.analysing
        )
        return True
