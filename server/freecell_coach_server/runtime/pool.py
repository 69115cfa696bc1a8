"""Shares the cores between calls: its threads give each a turn, evenly between callers."""

import asyncio
import os
import sys
import threading
from bisect import bisect_left
from collections import deque
from collections.abc import AsyncGenerator, Awaitable, Callable, Coroutine, Generator, Iterable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from traceback import clear_frames
from typing import Any

from ..scheduling.scheduler import TURN_SECONDS, Result, Scheduler, Work, finish, suspended
from ..scheduling.spending import Spending
from .fair_queue import FairQueue
from .sharing import Shared

NICENESS = 4  # every call waits for the event loop, so it goes before the searches when cores are short
# Reading a text cannot pause. So a turn that reads more bytes than one of these goes to a thread for that size, and a
# board never waits behind a book.
SIZES = (4096, 65_536)
WORKS_AHEAD = 2  # for each thread, so that one slow work does not leave the others idle


@dataclass(eq=False, slots=True)
class _Task:
    steps: Generator[Any, None, Any] | Coroutine[Any, Any, Any]
    spent: Spending
    ended: Callable[[Any, BaseException | None], object]
    queued: float = 0  # when, if it has to wait for others
    cancelled: bool = False
    awaited_by: "_Task | None" = None  # which cannot hear that it is cancelled until this one ends


class _Queue:
    def __init__(self, threads: int, lock: threading.Lock) -> None:
        self.tasks, self.wake = FairQueue[_Task](), threading.Condition(lock)
        self.threads = self.spare = threads  # less those tasks that are running or waiting


class Pool(Scheduler):
    def __init__(self, workers: int, search_memory: int, total_memory: int, shared: Shared) -> None:
        """The workers and the memory are those of the whole server."""
        super().__init__(search_memory, total_memory)
        self.workers, self._shared, self._memory = workers, shared, shared.counter("memory")
        # Two at least, so that a caller whose one connection has come to this process is not left with one.
        own = max(min(workers, 2), -(-workers // shared.processes))
        self._lock = threading.Lock()
        self._queues = [_Queue(threads, self._lock) for threads in (own, *[1] * len(SIZES))]
        for queue in self._queues:
            for _ in range(queue.threads):
                threading.Thread(target=self._work, args=[queue], daemon=True).start()

    @property
    def calls(self) -> int:
        """Those that have a turn, or wait for one."""
        return sum(queue.threads - queue.spare for queue in self._queues)

    @property
    def waiting(self) -> int:
        return sum(max(0, -queue.spare) for queue in self._queues)

    def held_elsewhere(self) -> int:
        """It also tells the other processes what this one holds."""
        own = super().held_elsewhere()
        return own + self._shared.others(self._memory, self.ledger.held + own)

    async def run(self, call: Awaitable[Result], spent: Spending, since: float = 0) -> Result:
        """For the event loop. If it is cancelled, it returns once the call has let go of all that it holds."""
        loop = asyncio.get_running_loop()
        outcome: asyncio.Future[tuple[Result, BaseException | None]] = loop.create_future()
        task = _Task(call.__await__(), spent, lambda *both: loop.call_soon_threadsafe(outcome.set_result, both))
        self._push(task, since)
        while not outcome.done():
            try:
                await asyncio.shield(outcome)
            except asyncio.CancelledError:
                task.cancelled = True
        result, error = outcome.result()
        if task.cancelled:
            raise asyncio.CancelledError
        if error:
            raise error
        return result

    async def stream(self, replies: AsyncGenerator[Result], spent: Spending) -> AsyncGenerator[Result]:
        """The call stands still while a reply is unread, and then goes on where it was in the queue."""
        try:
            since = self.clock()
            reply = await self.run(anext(replies, None), spent)
            while reply is not None:
                yield reply
                reply = await self.run(anext(replies, None), spent, since)
        finally:
            finish(replies.aclose())

    async def side_by_side(self, works: Iterable[Work[Result]]) -> AsyncGenerator[Result]:
        """Each is a task of its own. Only a few are begun ahead, so a reader that stalls soon holds no core."""
        tasks, begun = map(self._begin, works), deque[tuple[_Task, Future[tuple[Result, BaseException | None]]]]()
        try:
            begun.extend(islice(tasks, WORKS_AHEAD * self._queues[0].threads))
            while begun:
                await suspended(partial(self._await, *begun[0], self.clock()))
                result, error = begun.popleft()[1].result()
                if error:
                    raise error
                begun.extend(islice(tasks, 1))
                yield result
        finally:
            for task, _ in begun:
                task.cancelled = True

    def _begin(self, work: Work[Result]) -> tuple[_Task, Future[tuple[Result, BaseException | None]]]:
        outcome = Future[tuple[Result, BaseException | None]]()
        self._push(task := _Task(work[0], work[1], lambda *both: outcome.set_result(both)))
        return task, outcome

    def _await(self, task: _Task, outcome: Future[Any], since: float, call: _Task) -> None:
        task.awaited_by = call
        outcome.add_done_callback(lambda _: self._push(call, since))

    def _push(self, task: _Task, since: float = 0, *, wake: bool = True) -> None:
        queue = self._queues[bisect_left(SIZES, task.spent.next_size)]
        with self._lock:
            queue.spare -= 1
            task.queued = self.clock() if queue.spare < 0 else 0
            queue.tasks.push(task.spent.caller, task, since or self.clock())
            if wake:
                queue.wake.notify()

    def _work(self, queue: _Queue) -> None:
        if sys.platform == "linux":  # where each thread has a priority of its own
            with suppress(OSError):
                os.nice(NICENESS)
        while True:
            self._give_turn(queue)

    def _give_turn(self, queue: _Queue) -> None:
        """A function of its own, so that an idle thread holds no reference to the last call's memory."""
        with self._lock:
            queue.wake.wait_for(lambda: queue.tasks)
            task = queue.tasks.pop()
            task.spent.next_wait = TURN_SECONDS * queue.tasks.ahead_of(task.spent.caller) if queue.spare < 0 else 0
        spent, now = task.spent, self.clock()
        outcome: tuple[Any, BaseException | None] | None = None
        spent.waited += now - (task.queued or now)
        spent.turn_ends, spent.next_size = now + TURN_SECONDS, 0
        cancelled = task.cancelled or (task.awaited_by and task.awaited_by.cancelled)
        try:
            wish = task.steps.throw(asyncio.CancelledError()) if cancelled else task.steps.send(None)
        except StopIteration as end:
            outcome = end.value, None
        except BaseException as error:  # it belongs to that one call
            clear_frames(error.__traceback__)  # which hold its searches
            outcome = None, error
        with self._lock:
            queue.spare += 1
        if outcome:
            task.ended(*outcome)
        elif wish:
            wish(task)
        else:  # this thread is about to look at its own queue, so no other need be woken for that
            self._push(task, wake=queue is not self._queues[bisect_left(SIZES, spent.next_size)])
