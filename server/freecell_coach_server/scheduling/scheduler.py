"""The front of scheduling: what all calls share, and each call's ticket to it."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from time import monotonic

from .admission import NoPlace
from .effort import Clock, Effort, Urgency
from .errands import Errand, Result
from .load import Load
from .loop_queue import LoopQueue
from .phases import Phase
from .pool import Pool

RETRY_SECONDS = 1.0
LONG_WAIT = 0.25  # seconds, after which a swamped server counts as flooded


@dataclass(frozen=True, eq=False)
class Ticket:
    pool: Pool
    loop_queue: LoopQueue
    effort: Effort  # the whole call's

    def load(self) -> Load:
        """A budget in positions is never swamped, since its answer must not depend on other calls."""
        spent = self.effort.spent
        if self.effort.timed and self.loop_queue.swamped(spent.caller):
            spent.load = max(spent.load, Load.SWAMPED if spent.waited < LONG_WAIT else Load.FLOODED)
        elif self.effort.kept_waiting():
            spent.load = max(spent.load, Load.BUSY)
        return spent.load

    async def pause(self, *, first: bool = False) -> None:
        """Lets other calls have the event loop. With `first`, only those of other callers."""
        await self.loop_queue.take(self.effort.spent, first=first)

    async def errand(self, work: Callable[[], Result]) -> Result:
        """Raises NoPlace if the call's time is spent before its turn comes."""
        await self.pool.run(errand := Errand(work), self.effort, Urgency.SHORTENING)
        if not errand.ended:
            raise NoPlace("the time ran out before the work was done", RETRY_SECONDS)
        return errand.result

    async def follow(self, phases: Iterable[Phase], effort: Effort) -> AsyncIterator[None]:
        """Runs the phases that suit the load, and yields where they have news.

        Under load it does not yield, since showing news takes time from the search and the end comes soon.
        """
        for phase in phases:
            if self.load() not in phase.loads:
                if Load.CALM in phase.loads:
                    self.effort.spent.forgone.append(phase.name)
                continue
            work = phase.work((self.effort.with_grace() if phase.grace else effort).part(phase.share))
            if isinstance(work, Awaitable):
                await work
                continue
            async for _ in work:
                if self.load() is Load.CALM and not self.effort.over():
                    yield

    async def complete(self, phases: Iterable[Phase], effort: Effort) -> None:
        async for _ in self.follow(phases, effort):
            pass


class Scheduler:
    def __init__(self, workers: int, search_memory: int, total_memory: int, clock: Clock = monotonic) -> None:
        self.loop_queue = LoopQueue(clock)
        self.pool = Pool(workers, search_memory, total_memory, self.loop_queue)
        self._tickets: set[Ticket] = set()
        self._stopping = False

    @property
    def calls(self) -> int:
        """Those that are searching, or waiting to."""
        return len(self._tickets)

    @contextmanager
    def ticket(self, effort: Effort) -> Iterator[Ticket]:
        ticket = Ticket(self.pool, self.loop_queue, effort)
        if self._stopping:
            effort.spent.load = Load.STOPPING
        if len(self._tickets) == 1:  # any more have company already
            next(iter(self._tickets)).effort.spent.had_company = True
        effort.spent.had_company |= bool(self._tickets)
        self._tickets.add(ticket)
        try:
            yield ticket
        finally:
            self._tickets.remove(ticket)

    def stop(self) -> None:
        """Makes every call, now and later, answer with what it knows."""
        self._stopping = True
        for ticket in self._tickets:
            ticket.effort.spent.load = Load.STOPPING
