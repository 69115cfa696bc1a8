"""Does the work that grows with a request's size, such as reading texts and long games, away from the event loop.

Work is sorted into lanes by its size, so that a board never waits behind a book. Within a lane, callers take turns.
"""

import asyncio
import threading
from bisect import bisect_left
from collections.abc import Callable
from concurrent.futures import Future
from time import monotonic
from typing import Any, TypeVar

from .fair_queue import FairQueue
from .spending import Spending

Result = TypeVar("Result")

SMALL = 2048  # bytes: a board or an ordinary game. Unless it is text, it takes a millisecond or two.
LANE_LIMITS = (SMALL, 65_536)  # and a last lane for the rest; more threads would only fight over the GIL


class _Lane:
    def __init__(self) -> None:
        self._queue: FairQueue[tuple[Callable[[], Any], Future[Any]]] = FairQueue()
        self._wake = threading.Condition()
        self._closed = False
        # A daemon, unlike an executor's thread, so that a long read cannot hold up the exit.
        threading.Thread(target=self._work, daemon=True).start()

    def submit(self, caller: str, work: Callable[[], Result]) -> Future[Result]:
        with self._wake:
            self._queue.push(caller, (work, future := Future[Result]()))
            self._wake.notify()
        return future

    def close(self) -> None:
        with self._wake:
            self._closed = True
            self._wake.notify()

    def _work(self) -> None:
        while self._serve_one():
            pass

    def _serve_one(self) -> bool:
        with self._wake:
            self._wake.wait_for(lambda: self._closed or self._queue)
            if self._closed:
                return False
            work, future = self._queue.pop()
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(work())
            except Exception as error:  # it belongs to that one call
                future.set_exception(error)
        return True


class Lanes:
    def __init__(self) -> None:
        self._lanes = [_Lane() for _ in range(len(LANE_LIMITS) + 1)]

    def close(self) -> None:
        for lane in self._lanes:
            lane.close()

    async def run(self, work: Callable[[], Result], size: int, spent: Spending, *, text: bool = False) -> Result:
        """`size` is that of what the work reads, in bytes."""
        if size <= SMALL and not text:
            return work()
        asked = monotonic()

        def timed() -> Result:
            spent.waited += monotonic() - asked
            return work()

        return await asyncio.wrap_future(self._lanes[bisect_left(LANE_LIMITS, size)].submit(spent.caller, timed))
