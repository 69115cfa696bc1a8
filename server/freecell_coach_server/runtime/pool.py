"""Shares the cores between calls: its threads give each a turn, evenly between callers."""

import asyncio
import os
import sys
import threading
from bisect import bisect_left
from collections.abc import AsyncGenerator, Awaitable, Callable, Generator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from traceback import clear_frames
from typing import Any

from ..scheduling.scheduler import TURN_SECONDS, Result, Scheduler, finish, suspended
from ..scheduling.spending import Spending
from .fair_queue import FairQueue
from .sharing import Shared

NICENESS = 4  # every call waits for the event loop, so it goes before the searches when cores are short
# Reading a text cannot pause. So a turn that reads more bytes than one of these goes to a thread for that size, and a
# board never waits behind a book.
SIZES = (4096, 65_536)


@dataclass(eq=False, slots=True)
class _Task:
    steps: Generator[Any, None, Any]
    spent: Spending
    ended: Callable[[Any, BaseException | None], object]
    queued: float = 0  # when, if it has to wait for others
    cancelled: bool = False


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

    async def together(self, works: Sequence[Callable[[], Result]], spent: Spending) -> list[Result]:
        """Each is a task of its own, and the last to end puts the call back in the queue."""
        if len(works) < 2:
            return await super().together(works, spent)
        since = self.clock()
        outcomes: dict[int, tuple[Any, BaseException | None]] = {}

        def ended(call: _Task, place: int, *outcome: Any) -> None:
            with self._lock:
                outcomes[place] = outcome
                is_last = len(outcomes) == len(works)
            if is_last:
                self._push(call, since)

        def split(call: _Task) -> None:
            for place, work in enumerate(works):
                steps = Scheduler.together(self, [work], spent).__await__()
                self._push(_Task(steps, spent, partial(ended, call, place)))

        await suspended(split)
        if error := next((error for _, error in outcomes.values() if error), None):
            raise error
        return [outcomes[place][0][0] for place in range(len(works))]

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
        try:
            wish = task.steps.throw(asyncio.CancelledError()) if task.cancelled else next(task.steps)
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
