"""Finds the moves to warn of: those that a player reaches for, and that a review would fault."""

from collections.abc import Iterable, Sequence

from ...scheduling.runner import Runner
from ..figures import EASY, FEW_GAMES, LIKELY, NEGLIGIBLE, RECKLESS, RISKY, TRAP_QUOTA
from ..knowledge.known import KnownPosition
from ..planning.opinion import Opinion
from ..planning.plan_state import PlanState
from ..planning.planner import opinion_of
from ..planning.weighing import weigh
from ..strategies.tools import Tools
from ..types import Aim, Trap
from .options import Option


def likely(options: Iterable[Option]) -> list[Option]:
    return sorted((each for each in options if (each.likelihood or 0) >= LIKELY), key=lambda each: each.temptation)


async def mark_risky(tools: Tools, opinion: Opinion, options: Iterable[Option], runner: Runner) -> Option | None:
    """The most tempting of those whose games have been played, since one is enough for a warning."""
    tried = (option for option in options if option.cost is not None and option.after.tried)
    for option in sorted(tried, key=lambda option: option.temptation):
        if option.chance <= min(opinion.worth - RISKY, opinion.root.chance - NEGLIGIBLE) and not runner.over():
            await tools.chances.estimate([option.after], runner)
            weight = await weigh(tools, opinion, option.packed, option.after, runner)
            option.risky = (weight.thrown_away or 0) >= RISKY
            if option.risky:
                return option
    return None


async def find_trap(
    tools: Tools, root: KnownPosition, options: Sequence[Option], plan_state: PlanState, runner: Runner
) -> Trap | None:
    """The player has not asked, so a move that can still win must take much of the chance that they have now."""
    if plan_state.main_line.in_plan:  # they know what to do
        return None
    for option in (moves := likely(options)):
        option.after.adapt_line_of(root, option.packed)
        await tools.decider.decide(option.after, runner, TRAP_QUOTA)
        if option.after.lost:
            return Trap(option.move, 0)
    if tools.objective.aim is Aim.SHORTEST:
        return None
    await tools.chances.play([root, *(option.after for option in moves)], FEW_GAMES, runner)
    if not (costly := [option for option in moves if option.chance <= min(root.chance, EASY) - RECKLESS]):
        return None
    opinion = await opinion_of(tools, root, plan_state, runner.part(0.8))
    risky = await mark_risky(tools, opinion, costly, runner)
    return Trap(risky.move, risky.chance, opinion.end.chance) if risky else None
