"""All that the solver and the coach see of scheduling. They say what to search and why, never when or where."""

import math
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace
from enum import Enum, auto
from time import perf_counter
from typing import NamedTuple, TypeVar

from ..kernel.searches.search import Search
from .admission import NoPlace
from .budget import Budget
from .errands import Errand, Result
from .load import Load
from .pool import RETRY_SECONDS, SLICE, Urgency
from .scheduler import Scheduler
from .spending import Spending

Item = TypeVar("Item")

GRACE = 0.1  # seconds that a call which waited longer may be given back, if its budget was no less
LONGEST_STEP = 0.003  # seconds on the event loop, after which a call lets others have it
ALONE = 12 * SLICE  # positions of a search that stay on the event loop if no other call is under way


class Work(Enum):
    """What a search is for."""

    GLANCE = auto()  # so small, and so needed, that it is made at once even if the time is up
    VERDICT = auto()
    HARD_VERDICT = auto()  # one that has resisted for long, and must not hold up other callers' easy ones
    SMALL_REFINEMENT = auto()
    REFINEMENT = auto()  # shorter lines, chances, plans and dead ends


# For each: its urgency, and the first positions that it gets on the event loop itself, on a calm server and on any
# other. A hand-over to a worker takes longer than a small search, the more so under load.
_HANDLING = {
    Work.VERDICT: (Urgency.FIRST_WIN, 2000, 2000),
    Work.HARD_VERDICT: (Urgency.SHORTENING, 2000, 2000),
    Work.SMALL_REFINEMENT: (Urgency.SHORTENING, 0, SLICE),
    Work.REFINEMENT: (Urgency.SHORTENING, 0, 0),
}


class Stop(Enum):
    """Why a search stopped."""

    ENDED = auto()  # its own status says how
    QUOTA = auto()
    BUDGET = auto()


class Outcome(NamedTuple):
    stop: Stop
    positions: int


ALWAYS = frozenset(Load)
IF_CALM, IF_BUSY, IF_SWAMPED = (frozenset({load}) for load in (Load.CALM, Load.BUSY, Load.SWAMPED))
UNLESS_SWAMPED = IF_CALM | IF_BUSY
UNDER_LOAD = IF_BUSY | IF_SWAMPED | {Load.FLOODED}


class Phase(NamedTuple):
    """A row in a strategy's table. The table says at which loads it runs, so that the work itself need not ask."""

    name: str
    # A generator yields wherever it may have news that is worth showing before the end.
    work: Callable[["Runner"], Awaitable[object] | AsyncIterator[None]]
    share: float = 1  # of what the earlier phases have left
    loads: Collection[Load] = ALWAYS
    grace: bool = False  # it matters enough to go on a little past the call's deadline


async def _news(_: "Runner") -> AsyncIterator[None]:
    yield


SHOW = Phase("show what is known", _news)


@dataclass(frozen=True, slots=True)
class Runner:
    """Runs one call's searches within a budget. What a part of it spends counts for the whole too."""

    _scheduler: Scheduler
    _spent: Spending
    _whole: Budget
    _budget: Budget

    @staticmethod
    @contextmanager
    def of_call(scheduler: Scheduler, budget: Budget, spent: Spending) -> Iterator["Runner"]:
        with scheduler.attending(spent):
            runner = Runner(scheduler, spent, budget, budget)
            yield runner
            scheduler.load(budget, spent)

    @property
    def repeatable(self) -> bool:
        """Whether the budget is in positions alone."""
        return not self._whole.timed

    @property
    def calm(self) -> bool:
        return self._scheduler.load(self._whole, self._spent) is Load.CALM

    @property
    def cut_short(self) -> bool:
        return self._spent.cut_short

    @property
    def search_memory(self) -> int:
        """The most bytes that one search may hold."""
        return self._scheduler.pool.search_memory

    @property
    def positions(self) -> int:
        """That the call has looked at so far."""
        return self._spent.positions

    def _positions_left(self) -> float:
        return self._budget.last_position - self._spent.positions

    def over(self) -> bool:
        if self._spent.load is Load.STOPPING or self._positions_left() <= 0:
            return True
        late = self._scheduler.clock() >= self._budget.end
        if late and (self._budget.capped or (self._whole.timed and self._whole.capped)):
            self.forgo("more time")
        return late

    def left(self) -> float:
        """The share that remains, from 1 down to 0."""
        budget, share = self._budget, 1.0
        if self.over():
            return 0
        if budget.timed:
            share = (budget.end - self._scheduler.clock()) / (budget.end - budget.started)
        if budget.last_position < math.inf:
            share = min(share, self._positions_left() / (budget.last_position - budget.first_position))
        return max(share, 0)

    def _within(self, budget: Budget) -> "Runner":
        return Runner(self._scheduler, self._spent, self._whole, budget)

    def part(self, share: float) -> "Runner":
        """A share of what remains."""
        if share == 1:
            return self
        budget, now, done = self._budget, self._scheduler.clock(), self._spent.positions
        deadline = now + (budget.end - now) * share if budget.timed else budget.deadline
        last = done + self._positions_left() * share // 1 if budget.last_position < math.inf else math.inf
        return self._within(Budget(deadline, last, budget.timed, now, done, latest=budget.latest))

    def at_most(self, positions: int) -> "Runner":
        done = self._spent.positions
        last = min(self._budget.last_position, done + positions)
        return self._within(replace(self._budget, last_position=last, first_position=done))

    def patient(self) -> "Runner | None":
        """For as long as the caller will wait for a verdict. That is in seconds, whatever the budget is in."""
        whole, now = self._whole, self._scheduler.clock()
        deadline = (whole.deadline if whole.timed else now) + whole.patience
        return self._within(Budget(deadline, started=now, latest=whole.latest)) if whole.patience else None

    def afresh(self) -> "Runner":
        """The whole budget once more, from now on."""
        whole, now, done = self._whole, self._scheduler.clock(), self._spent.positions
        last = whole.last_position + done - whole.first_position
        whole = replace(whole, deadline=now + whole.seconds, last_position=last, started=now, first_position=done)
        return Runner(self._scheduler, self._spent, whole, whole)

    def _with_grace(self) -> "Runner":
        """For what matters most, in a call that has spent much of its time waiting. It is granted once."""
        whole, spent = self._whole, self._spent
        spent.grace_until = spent.grace_until or max(whole.end, self._scheduler.clock()) + min(GRACE, whole.seconds)
        return self._within(replace(whole, deadline=spent.grace_until))

    async def run(self, search: Search, work: Work, quota: float = math.inf) -> Outcome:
        """Until the search ends, has looked at `quota` more positions, or the budget is spent. It can be resumed."""
        pool, spent, before = self._scheduler.pool, self._spent, search.positions
        until = before + min(quota, self._positions_left())
        if work is Work.GLANCE:
            pool.run_here(search, spent, min(SLICE, until - before))
        elif not (search.ended or self.over()):
            urgency, if_calm, under_load = _HANDLING[work]
            if not before and (here := if_calm if spent.load is Load.CALM else under_load):
                pool.run_here(search, spent, min(here, until))
                await self.charge()
            # With no other call to serve, a hand-over would only cost two wakings, which take as long as a slice.
            while (
                search.positions < min(until, ALONE)
                and self._scheduler.calls == 1
                and not (search.ended or self.over())
            ):
                pool.run_here(search, spent, min(SLICE, until - search.positions))
                await self.charge()
            if not (search.ended or self.over()) and search.positions < until:
                await pool.run(search, spent, urgency, until, self._budget.end)
        looked = search.positions - before
        return Outcome(Stop.ENDED if search.ended else Stop.BUDGET if self.over() else Stop.QUOTA, looked)

    async def charge(self, positions: int = 0) -> None:
        """For work outside any search that takes as long as so many positions. Other calls may get a turn here."""
        self._spent.positions += positions
        if self._scheduler.clock() > self._spent.last_turn + LONGEST_STEP:
            await self._scheduler.loop_queue.take(self._spent)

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

    async def errand(self, work: Callable[[], Result]) -> Result:
        """Heavy work that is no search. Raises NoPlace if the time is spent before its turn comes."""
        errand = Errand(work)
        if not self.over():
            await self._scheduler.pool.run(errand, self._spent, Urgency.SHORTENING, math.inf, self._budget.end)
        if not errand.ended:
            raise NoPlace("the time ran out before the work was done", RETRY_SECONDS)
        return errand.result

    def holding(self, size: int) -> AbstractContextManager[None]:
        """Bytes that are used outside any search. Raises NoPlace, or MemoryError if there could never be room."""
        return self._scheduler.pool.holding(size)

    def note_lookup(self, *, found: bool) -> None:
        """Whether the cache knew the verdict. A call is about the first position that it looks up."""
        if self._spent.cached is None:
            self._spent.cached = found

    def forgo(self, what: str) -> None:
        """Marks the answer as cut short."""
        self._spent.forgone.add(what)

    async def follow(self, phases: Iterable[Phase]) -> AsyncIterator[None]:
        """Runs the phases that suit the load, and yields where they have news.

        Under load it does not yield, since showing news takes time from the search and the end comes soon.
        """
        for phase in phases:
            if self._scheduler.load(self._whole, self._spent) not in phase.loads:
                if Load.CALM in phase.loads:
                    self.forgo(phase.name)
                continue
            work = phase.work((self._with_grace() if phase.grace and not self.calm else self).part(phase.share))
            if isinstance(work, Awaitable):
                await work
                continue
            async for _ in work:
                if self.calm and not self.over():
                    yield

    async def complete(self, phases: Iterable[Phase]) -> None:
        async for _ in self.follow(phases):
            pass
