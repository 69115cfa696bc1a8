"""What all calls share: the clock and the memory.

A call is a coroutine that searches in place, and does nothing else with `await` than `pause`. So it needs no thread and
no event loop, and whoever steps it decides what runs between its turns: `finish`, asyncio, or a server's pool.
"""

import types
from collections.abc import AsyncGenerator, Awaitable, Callable, Coroutine, Generator, Iterable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Any, TypeVar

from ..kernel.searches.search import Ledger
from .spending import Spending

Result = TypeVar("Result")
Work = tuple[Coroutine[Any, Any, Result], Spending]  # a part of a call, and the account that its turns go on

TURN_SECONDS = 0.002  # how long a cancelled call may keep its core, and another wait for each call ahead of it
# The last part of the memory is kept for small searches, so that large ones cannot shut out every verdict.
RESERVED_SHARE, SMALL_SEARCH = 0.25, 16 * 2**20
RETRY_SECONDS = 1.0


class Busy(Exception):
    def __init__(self, message: str, retry_seconds: float = RETRY_SECONDS) -> None:
        super().__init__(message)
        self.retry_seconds = retry_seconds


@types.coroutine
def suspended(wish: Any = None) -> Generator[Any, None, None]:
    yield wish


def finish(call: Awaitable[Result], between_turns: Callable[[], object] = lambda: None) -> Result:
    """Runs a call to its end on this thread."""
    steps = call.__await__()
    try:
        while True:
            next(steps)
            try:
                between_turns()
            except BaseException as error:  # through the call, so that it frees what it holds
                steps.throw(error)
    except StopIteration as end:
        result: Result = end.value
        return result


class Scheduler:
    def __init__(self, search_memory: int, total_memory: int, clock: Callable[[], float] = monotonic) -> None:
        self.clock, self.ledger, self._total_memory = clock, Ledger(total_memory), total_memory
        self.search_memory = min(search_memory, total_memory)
        self._plenty = max(self.search_memory, total_memory * (1 - RESERVED_SHARE))
        self._set_apart: list[int] = []
        self.stopping = False  # every call, now and later, answers with what it knows

    async def pause(self, spent: Spending, next_size: int = 0) -> None:
        """Ends the call's turn."""
        spent.next_size = next_size
        await suspended()
        spent.turn_ends = self.clock() + TURN_SECONDS

    async def side_by_side(self, works: Iterable[Work[Result]]) -> AsyncGenerator[Result]:
        """The results in order. Where there are cores for it, the next few works are under way while one is awaited."""
        for work, _ in works:
            yield await work

    def held_elsewhere(self) -> int:
        """The bytes that count against the limit, but are not in the ledger."""
        return sum(self._set_apart)

    def allowance(self) -> int:
        """The bytes that a search may hold just now."""
        elsewhere = self.held_elsewhere()
        self.ledger.limit_to(max(0, self._total_memory - elsewhere))
        short = self.ledger.held + elsewhere > self._plenty
        return min(SMALL_SEARCH, self.search_memory) if short else self.search_memory

    @contextmanager
    def holding(self, size: int) -> Iterator[None]:
        """Bytes that are used outside any search. Raises Busy, or MemoryError if there could never be room."""
        if size > self._plenty:
            raise MemoryError
        self._set_apart.append(size)
        try:
            if self.ledger.held + self.held_elsewhere() > self._plenty:
                raise Busy("the server's memory is in use")
            yield
        finally:
            self._set_apart.remove(size)
