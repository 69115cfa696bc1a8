"""What all calls share: the cores, the result cache, and the count of calls under way."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from ..game.rules import STANDARD
from ..kernel.weights import Purpose, network_for
from .cache import ResultCache
from .effort import Effort
from .pool import Pool
from .searcher import Searcher
from .solver import Solver

CALLS_PER_CORE = 2  # with more live calls than this, they settle for less
# Hurried calls end so fast that few are seen at once, while the rest wait unseen in the network's buffers.
CROWD_SECONDS = 0.5
OWN_CACHE = 20_000  # positions


class Overloaded(Exception):
    """Too many calls are searching or waiting to."""


class Engine:
    def __init__(self, pool: Pool, cache: ResultCache, max_calls: int) -> None:
        self.pool, self.cache, self._max_calls = pool, cache, max_calls
        self._solvers: set[Solver] = set()
        self._live = 0
        self._crowded_until = 0.0
        self._hurried = False
        for rules in STANDARD.values():  # so that no call's budget pays for reading the files
            for purpose in Purpose:
                network_for(rules, purpose)

    @property
    def calls(self) -> int:
        return len(self._solvers)

    def crowded(self) -> bool:
        return monotonic() < self._crowded_until or self._live > CALLS_PER_CORE * self.pool.workers

    @contextmanager
    def solver(self, effort: Effort) -> Iterator[Solver]:
        """Raises Overloaded. Analyses may take only half the places, so that they never shut out hints."""
        analyses = self.calls - self._live
        if self.calls >= self._max_calls or (effort.background and 2 * analyses >= self._max_calls):
            raise Overloaded(f"the server is busy with {self.calls} calls")
        # What earlier calls left would change an analysis that is meant to be repeatable.
        cache = ResultCache(OWN_CACHE) if effort.background and not effort.timed else self.cache
        solver = Solver(Searcher(self.pool, cache, effort, lambda: effort.timed and self.crowded()))
        effort.spent.hurried = self._hurried
        self._solvers.add(solver)
        self._live += not effort.background
        if self._live > CALLS_PER_CORE * self.pool.workers:
            self._crowded_until = monotonic() + CROWD_SECONDS
        try:
            yield solver
        finally:
            self._live -= not effort.background
            self._solvers.remove(solver)
            solver.close()

    def hurry(self) -> None:
        """Makes every call, now and later, answer with what it knows."""
        self._hurried = True
        for solver in self._solvers:
            solver.effort.spent.hurried = True
