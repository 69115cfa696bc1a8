"""All that the solver and the coach see of scheduling. They say what to search, never when or where."""

import math
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import AbstractContextManager, aclosing
from time import perf_counter
from typing import TypeVar

from ..kernel.searches.search import Search, Status
from .budget import Budget
from .scheduler import TURN_SECONDS, Busy, Result, Scheduler
from .spending import Spending

Item = TypeVar("Item")

SLICE = 8000  # positions between two looks at the clock: about a millisecond
MOST_WAITING = 0.25  # of its time, after which a call would do better to cut each step short than to lose the last


class Runner:
    """Runs one call's searches within a budget. What a part of it spends counts for the whole too."""

    __slots__ = ("_budget", "_scheduler", "_spent", "_whole")

    def __init__(self, scheduler: Scheduler, spent: Spending, whole: Budget, part: Budget | None = None) -> None:
        self._scheduler, self._spent, self._whole, self._budget = scheduler, spent, whole, part or whole
        if not part:
            spent.most_waiting = min(spent.most_waiting, MOST_WAITING * (whole.end - whole.started))
            spent.turn_ends = spent.turn_ends or scheduler.clock() + TURN_SECONDS

    @property
    def repeatable(self) -> bool:
        return not self._whole.timed

    @property
    def cut_short(self) -> bool:
        return self._spent.cut_short

    @property
    def search_memory(self) -> int:
        """The most bytes that one search may hold."""
        return self._scheduler.search_memory

    @property
    def positions(self) -> int:
        """That the call has looked at so far."""
        return self._spent.positions

    def _now(self) -> float:
        return self._scheduler.clock() + self._spent.clock_offset

    def _positions_left(self) -> float:
        return self._budget.last_position - self._spent.positions

    def _by_the_clock(self) -> bool:
        return self._budget.timed or self._spent.pressed

    def over(self) -> bool:
        if self._positions_left() <= 0:
            return True
        whole, end = self._whole, (self._budget if self._by_the_clock() else self._whole).end
        late = self._scheduler.stopping or self._now() >= end
        if late and (self._scheduler.stopping or not whole.timed or whole.latest < whole.deadline):
            self.forgo("more time")
        return late

    def left(self) -> float:
        """The share that remains, from 1 down to 0."""
        budget, share = self._budget, 1.0
        if self.over():
            return 0
        if self._by_the_clock():
            share = (budget.end - self._now()) / (budget.end - budget.started)
        if budget.last_position < math.inf:
            share = min(share, self._positions_left() / (budget.last_position - budget.first_position))
        return max(share, 0)

    def part(self, share: float) -> "Runner":
        """A share of what remains."""
        budget, now, done = self._budget, self._now(), self._spent.positions
        last = done + self._positions_left() * share // 1 if budget.last_position < math.inf else math.inf
        deadline = now + (budget.end - now) * share if budget.end < math.inf else math.inf
        return Runner(self._scheduler, self._spent, self._whole, Budget(deadline, last, budget.timed, now, done))

    def at_most(self, positions: int) -> "Runner":
        done = self._spent.positions
        part = self._budget._replace(
            last_position=min(self._budget.last_position, done + positions), first_position=done
        )
        return Runner(self._scheduler, self._spent, self._whole, part)

    def patient(self) -> "Runner | None":
        """For as long as the caller will wait for a verdict. That is in seconds, whatever the budget is in."""
        whole, now = self._whole, self._now()
        deadline = (whole.deadline if whole.timed else now) + whole.patience
        overtime = Budget(deadline, timed=False, started=now, latest=whole.latest)
        return Runner(self._scheduler, self._spent, overtime, overtime) if whole.patience else None

    def afresh(self) -> "Runner":
        """The whole budget once more, from now on."""
        whole, now, done = self._whole, self._now(), self._spent.positions
        deadline, last = now + whole.deadline - whole.started, whole.last_position + done - whole.first_position
        again = whole._replace(deadline=deadline, last_position=last, started=now, first_position=done)
        return Runner(self._scheduler, self._spent, again, again)

    def glance(self, search: Search, quota: float = SLICE) -> None:
        """One slice, of a search so small and so needed that it is made even if the time is up."""
        spent, start, before = self._spent, perf_counter(), search.positions
        positions = math.ceil(min(SLICE, quota, self._positions_left()))
        search.run(positions, self._scheduler.allowance(), self._scheduler.ledger)
        spent.seconds += perf_counter() - start
        spent.positions += search.positions - before
        if search.status == Status.OUT_OF_MEMORY:
            self.forgo("more memory")

    async def run(self, search: Search, quota: float = math.inf) -> None:
        """Until the search ends, has looked at `quota` more positions, or the budget is spent. It can be resumed."""
        until = search.positions + quota
        while not (search.ended or search.positions >= until or self.over()):
            self.glance(search, until - search.positions)
            if self._scheduler.clock() > self._spent.turn_ends:
                await self._next_turn()

    async def _next_turn(self) -> None:
        """A turn that would come too late to search in is not waited for, so the answer goes out at once."""
        spent = self._spent
        if spent.next_wait and self._now() + spent.next_wait >= self._whole.end:
            spent.clock_offset += spent.next_wait
            self.forgo("more time")
        else:
            await self._scheduler.pause(spent)

    async def charge(self, positions: int = 0) -> None:
        """For work outside any search that takes as long as so many positions. Other calls may get a turn here."""
        self._spent.positions += positions
        if self._scheduler.clock() > self._spent.turn_ends:
            await self._scheduler.pause(self._spent)

    async def each(self, items: Iterable[Item]) -> AsyncIterator[Item]:
        """For a loop that grows with the request, so that it holds up no other call."""
        for item in items:
            await self.charge()
            yield item

    def timed(self, kernel_work: Callable[[], Result]) -> Result:
        """Counts the setting up of a search as time in the kernel."""
        start, result = perf_counter(), kernel_work()
        self._spent.seconds += perf_counter() - start
        return result

    async def jobs(self, works: Sequence[Callable[[], Result]]) -> list[Result]:
        """Heavy work that is no search, side by side if it can be. Raises Busy if the time is spent."""
        if self.over():
            raise Busy("the time ran out before the work was done")
        async with aclosing(self._scheduler.side_by_side((self._in_turn(work), self._spent) for work in works)) as done:
            return [result async for result in done]

    async def _in_turn(self, work: Callable[[], Result]) -> Result:
        await self._scheduler.pause(self._spent)
        return work()

    async def job(self, work: Callable[[], Result]) -> Result:
        return (await self.jobs([work]))[0]

    def holding(self, size: int) -> AbstractContextManager[None]:
        return self._scheduler.holding(size)

    def note_lookup(self, *, found: bool) -> None:
        """Whether the cache knew the verdict. A call is about the first position that it looks up."""
        if self._spent.cached is None:
            self._spent.cached = found

    def forgo(self, what: str) -> None:
        """Marks the answer as cut short."""
        self._spent.forgone.add(what)
