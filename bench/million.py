"""The first million deals, decided by the solver itself: over a socket they would take hours."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from time import monotonic
from typing import NamedTuple

from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL
from freecell_coach_server.scheduling.budget import Budget
from freecell_coach_server.scheduling.runner import Runner
from freecell_coach_server.scheduling.scheduler import Scheduler, finish
from freecell_coach_server.scheduling.spending import Spending
from freecell_coach_server.solver.solver import SolverFactory
from freecell_coach_server.solver.types import Verdict

from .common import Figure, require_win
from .verdicts import IMPOSSIBLE

DEALS, BATCH = 1_000_000, 10_000
SECONDS, MEMORY = 5, 2**28


class Decided(NamedTuple):
    not_won: dict[int, Verdict]
    seconds: float  # of search
    slowest: tuple[float, int]  # and its deal


async def _decide(scheduler: Scheduler, solvers: SolverFactory, numbers: range) -> Decided:
    not_won: dict[int, Verdict] = {}
    seconds = {}
    for number in numbers:
        board, budget, spent = deal(number, FREECELL), Budget(monotonic() + SECONDS), Spending()
        with solvers.solver(Runner(scheduler, spent, budget)) as solver:
            verdict, line, _ = await solver.solve(board, any_win=True)
        seconds[number] = spent.seconds
        if verdict is Verdict.WINNABLE:
            require_win(board, line)
        else:
            not_won[number] = verdict
    return Decided(not_won, sum(seconds.values()), max((spent, number) for number, spent in seconds.items()))


def _batch(first: int) -> Decided:
    return finish(_decide(Scheduler(MEMORY, MEMORY), SolverFactory(1000), range(first, first + BATCH)))


def million_deals() -> Iterator[Figure]:
    with ProcessPoolExecutor() as processes:
        batches = list(processes.map(_batch, range(1, DEALS, BATCH)))
    not_won = {number: verdict for batch in batches for number, verdict in batch.not_won.items()}
    lost = [number for number, verdict in not_won.items() if verdict is Verdict.UNWINNABLE]
    seconds, number = max(batch.slowest for batch in batches)
    value = (
        f"{DEALS - len(not_won)} won and replayed, lost {lost}, undecided {len(not_won) - len(lost)};"
        f" {sum(batch.seconds for batch in batches):.0f} s of search, at most {seconds * 1e3:.0f} ms (deal {number})"
    )
    yield Figure("Deals 1 to 1,000,000", value, not_won == dict.fromkeys(IMPOSSIBLE, Verdict.UNWINNABLE))
