"""What every RPC works with."""

from freecell_coach.v1 import search_pb2

from ..coach.coach import Coach
from ..scheduling.budget import Budget
from ..scheduling.runner import Runner
from ..scheduling.scheduler import Scheduler
from .calls import Call
from .messages import budgets

STEP_SIZE = 10  # the bytes of text that take as long to read or write as a step of a game
JOIN_SIZE = 10_000  # likewise, as a search for the steps between two boards
SMALL = 2048  # bytes, which take a millisecond or two


class Context:
    def __init__(self, coach: Coach, scheduler: Scheduler, max_budget: float) -> None:
        self.coach, self.scheduler, self._max_budget = coach, scheduler, max_budget

    def runner(self, call: Call, usual: Budget, asked: search_pb2.Budget = budgets.UNNAMED) -> Runner:
        return Runner(self.scheduler, call.spent, budgets.budget_for(asked, usual, call, self._max_budget))

    async def before_work(self, size: int, call: Call) -> None:
        """For work that cannot pause, and takes as long as so many bytes of text. A server then sets it apart."""
        if size > SMALL:
            await self.scheduler.pause(call.spent, size)
