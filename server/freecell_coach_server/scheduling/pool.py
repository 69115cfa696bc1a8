"""Shares the cores, a slice at a time: evenly between callers, and by urgency between one caller's searches."""

import asyncio
import math
import os
import sys
import threading
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from itertools import cycle
from time import perf_counter
from typing import Any

from ..kernel.searches.search import Ledger, Search, Status
from .effort import Effort, Urgency
from .errands import Errand
from .load import Load
from .loop_queue import LoopQueue

# About a millisecond or two: how long a cancelled search may keep its core, and an urgent one wait.
SLICE = 8000
NICENESS = 4  # every call waits for the event loop, so it goes before the searches when cores are short
LONGEST_STEP = 0.003  # seconds on the event loop, after which a call lets others have it
# A call's first moments of search gain it the most, so they are as urgent as a first win.
EARLY_SECONDS = 0.004
# The last part of the memory is kept for small searches, so that large ones cannot shut out every verdict.
RESERVED_SHARE, SMALL_SEARCH = 0.25, 16 * 2**20
# Who is asked first on each turn. The rest follow by urgency, so nobody starves and no core idles.
_TURNS = (*[Urgency.FIRST_WIN] * 2, Urgency.SHORTENING, *[Urgency.FIRST_WIN] * 2, Urgency.ANALYSIS)


@dataclass(eq=False, slots=True)
class _Job:
    search: Search | Errand[Any]
    effort: Effort
    until: float  # the search's own count of positions
    urgency: Urgency
    done: asyncio.Future[None]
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
        early = job.effort.spent.seconds < EARLY_SECONDS and not job.effort.background
        self._queues[Urgency.FIRST_WIN if early else job.urgency].append(job)

    def pop(self) -> _Job:
        return (self._queues[next(self._turns)] or next(filter(None, self._queues))).popleft()

    def remove(self, job: _Job) -> bool:
        queue = next((queue for queue in self._queues if job in queue), None)
        if queue:
            queue.remove(job)
        return queue is not None


class Pool:
    def __init__(self, workers: int, search_memory: int, total_memory: int, loop_queue: LoopQueue) -> None:
        self.workers, self._loop_queue = workers, loop_queue
        self.ledger = Ledger(total_memory)
        self.search_memory = min(search_memory, total_memory)
        self._plenty = max(self.search_memory, total_memory * (1 - RESERVED_SHARE))
        self._callers: dict[str, _CallersJobs] = {}  # in the order of their turns
        self.waiting = 0
        self._wake = threading.Condition()
        self._closed = False
        self._threads = [threading.Thread(target=self._work, daemon=True) for _ in range(workers)]
        for thread in self._threads:
            thread.start()

    def close(self) -> None:
        with self._wake:
            self._closed = True
            self._wake.notify_all()
        for thread in self._threads:
            thread.join()

    def run_here(self, search: Search | Errand[Any], effort: Effort, positions: float) -> bool:
        """One slice on the calling thread. True once the search has ended."""
        start, before = perf_counter(), search.positions
        short = self.ledger.held > self._plenty
        memory = min(SMALL_SEARCH, self.search_memory) if short else self.search_memory
        ended = search.run(math.ceil(min(positions, effort.positions_left())), memory, self.ledger)
        effort.spent.seconds += perf_counter() - start
        effort.spent.positions += search.positions - before
        if short and search.status == Status.OUT_OF_MEMORY:
            effort.spent.forgone.append("memory")
        return ended

    async def run(
        self,
        search: Search | Errand[Any],
        effort: Effort,
        urgency: Urgency,
        positions: float = math.inf,
        here: int = 0,
        here_under_load: int = 0,
    ) -> None:
        """Runs a search until it ends, has looked at `positions` more, or the effort is spent.

        A new search gets its first `here` positions on this thread, since a hand-over takes longer than a small
        search. Under load a hand-over is slower still, and `here_under_load` counts too.
        """
        here = here if effort.spent.load is Load.CALM else max(here, here_under_load)
        until = search.positions + positions
        if here and not (search.positions or effort.over()):
            self.run_here(search, effort, min(here, positions))
            if effort.clock() > effort.spent.last_turn + LONGEST_STEP:
                await self._loop_queue.take(effort.spent)
        if search.ended or effort.over() or search.positions >= until:
            return
        loop, spent = asyncio.get_running_loop(), effort.spent
        urgency = Urgency.ANALYSIS if effort.background else urgency
        job = _Job(search, effort, until, urgency, loop.create_future())
        idle_before = effort.clock() - spent.seconds
        with self._wake:
            self._callers.setdefault(spent.caller, _CallersJobs()).unfinished += 1
            self._queue(job)
            self._wake.notify()
        # A job that is still queued at its deadline must not wait for a turn just to be told so.
        timer = loop.call_later(effort.deadline - effort.clock(), self._withdraw, job)
        try:
            await job.done
        finally:
            timer.cancel()
            if job.done.cancelled():
                self._withdraw(job)
        spent.last_turn = effort.clock()
        spent.waited += spent.last_turn - spent.seconds - idle_before
        if job.failure:
            raise job.failure

    def _queue(self, job: _Job) -> None:
        self._callers[job.effort.spent.caller].push(job)
        self.waiting += 1

    def _forget(self, job: _Job) -> None:
        caller = job.effort.spent.caller
        self._callers[caller].unfinished -= 1
        if not self._callers[caller].unfinished:
            del self._callers[caller]

    def _withdraw(self, job: _Job) -> None:
        with self._wake:
            job.withdrawn, jobs = True, self._callers.get(job.effort.spent.caller)
            if jobs and jobs.remove(job):
                self.waiting -= 1
                self._forget(job)
                self._loop_queue.grant(job.effort.spent.queue, job.done, first=True)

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
            ended = self.run_here(job.search, job.effort, min(SLICE, job.until - job.search.positions))
        except Exception as error:  # it belongs to that one call
            ended, job.failure = True, error
        with self._wake:
            if not (ended or job.withdrawn or job.effort.over() or job.search.positions >= job.until):
                self._queue(job)
                return True
            self._forget(job)
        # Calls that are under way go before their caller's new ones, or all would spend their budgets waiting.
        job.done.get_loop().call_soon_threadsafe(
            self._loop_queue.grant, job.effort.spent.queue, job.done, not job.effort.background
        )
        return True
