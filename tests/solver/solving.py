"""Runs the solver without a server, and judges it by brute force."""

from functools import cache
from random import Random
from time import monotonic

from freecell_coach_server.kernel.board.position import pack
from freecell_coach_server.kernel.proofs.complete import CompleteSearch
from freecell_coach_server.scheduling.budget import Budget
from freecell_coach_server.scheduling.runner import Runner
from freecell_coach_server.scheduling.scheduler import Scheduler, finish
from freecell_coach_server.scheduling.spending import Spending
from freecell_coach_server.solver.solver import SolverFactory
from freecell_coach_server.solver.types import Aim, Objective, Verdict

from ..kernel import searching
from ..support import random_board

NEVER = 1e12
AMPLE = 10**7
# From too little for anything to enough for everything, so that every search is cut off somewhere.
BUDGETS = (1, 3, 10, 30, 100, 300, 1000, AMPLE)

fewest_moves = cache(searching.fewest_moves)


def runner_for(budget, spent=None, clock=monotonic):
    return Runner(Scheduler(searching.MEMORY, searching.MEMORY, clock), spent or Spending(), budget)


def run(solvers, positions, operation, aim=Aim.SHORTEST):
    """As a budget in time, so that it uses the lines of earlier calls. Its positions always run out first."""
    with solvers.solver(runner_for(Budget(NEVER, positions)), Objective(aim)) as solver:
        return finish(operation(solver))


def solvers(*, cache_positions=10_000):
    return SolverFactory(cache_positions)


def small_boards(rules, count, seed):
    """A third of them lost, since few are by chance. The kernel picks those out, and brute force judges them."""
    random = Random(seed)
    larger = (random_board(random, rules, 5) for _ in range(10_000))
    lost = (each for each in larger if searching.finish(CompleteSearch(pack(each), searching.quick(each))).line is None)
    return [random_board(random, rules, random.choice((3, 4))) if at % 3 else next(lost) for at in range(count)]


def true_verdict(board):
    return Verdict.UNWINNABLE if fewest_moves(board) is None else Verdict.WINNABLE
