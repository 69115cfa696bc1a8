"""What all calls share: the cores and the result cache."""

from collections.abc import Iterator
from contextlib import contextmanager

from ..game.rules import STANDARD
from ..kernel.evaluation.weights import Purpose, network_for
from ..scheduling.effort import Effort
from ..scheduling.pool import Pool
from .knowledge.cache import ResultCache
from .solver import Solver
from .strategies.workbench import Workbench

OWN_CACHE = 20_000  # positions


class Engine:
    def __init__(self, pool: Pool, cache: ResultCache) -> None:
        self.pool, self.cache = pool, cache
        self._solvers: set[Solver] = set()
        self._hurried = False
        for rules in STANDARD.values():  # so that no call's budget pays for reading the files
            for purpose in Purpose:
                network_for(rules, purpose)

    @property
    def calls(self) -> int:
        return len(self._solvers)

    @contextmanager
    def solver(self, effort: Effort, *, repeatable: bool = False) -> Iterator[Solver]:
        """What earlier calls left in the cache would change a `repeatable` call, so it gets one of its own."""
        cache = ResultCache(OWN_CACHE) if repeatable else self.cache
        solver = Solver(Workbench(self.pool, cache, effort))
        effort.spent.hurried = self._hurried
        if len(self._solvers) == 1:  # any more have company already
            next(iter(self._solvers)).effort.spent.had_company = True
        effort.spent.had_company |= bool(self._solvers)
        self._solvers.add(solver)
        try:
            yield solver
        finally:
            self._solvers.remove(solver)
            solver.close()

    def stop(self) -> None:
        """Makes every call, now and later, answer with what it knows."""
        self._hurried = True
        for solver in self._solvers:
            solver.effort.spent.hurried = True
