"""Weighs a move against the coach's opinion of its position."""

from collections.abc import Sequence
from typing import NamedTuple

from ...kernel.board.lines import Line, PackedMove
from ...kernel.plans.cutting import is_needed
from ...scheduling.runner import Runner
from ..figures import (
    CLEARLY_SAFER,
    EASY,
    FIRST_STEP_WEIGHT,
    LONGEST_PRESUMED,
    NEGLIGIBLE,
    ONWARD_ROUNDS,
    RECKLESS,
    RISKY,
    safety,
)
from ..knowledge.known import KnownPosition
from ..strategies.tools import Tools
from ..types import UNWEIGHED, Weight
from .candidates import Candidate, candidate_from, find_onward
from .opinion import Opinion
from .racing import best_proven, race


class Onward(NamedTuple):
    """A plan that begins with a move of the player's."""

    plan: Candidate
    end: KnownPosition  # measured afresh


def is_weightless(before: KnownPosition, after: KnownPosition) -> bool:
    """Whether a move plainly throws nothing away: it is a safe one home, or leaves a game that is easy."""
    return after.usual.key == before.usual.key or (after.tried and after.chance >= EASY)


async def weigh(
    tools: Tools, opinion: Opinion, move: PackedMove, after: KnownPosition, runner: Runner, played: Line | None = None
) -> Weight:
    """`played` is how the player went on, the move included.

    A move that seems to throw much away may fill the cells for a reason. It is no fault if the player went on
    with a plan that keeps the chance. Where they have yet to go on, it must begin one about as safe as the coach's.
    The player may have no such plan in mind, so it must be short enough to be seen, and it excuses no reckless dip.
    """
    if opinion.compared and opinion.steps and after.position.key == opinion.first.position.key:
        return Weight(0, towards=opinion.main_line.goal, unrivalled=opinion.main_line.chosen)
    if not (opinion.measured and (after.tried or after.lost)):
        return UNWEIGHED
    worth, end = opinion.worth, opinion.end.chance
    thrown_away = max(0, round(worth - after.chance, 4))
    if thrown_away < RISKY:
        # A plan that was measured proves a fault however it was found, but only one that beat others proves none.
        ends = [each.end.chance for each in opinion.candidates if each.steps[0] == move and each.end.tried]
        ends += [after.chance, end * opinion.has_step_to(after.position)]
        unrivalled = opinion.main_line.chosen and max(ends) > end - CLEARLY_SAFER
        return Weight(thrown_away, worth, unrivalled=unrivalled) if opinion.compared else UNWEIGHED
    if after.line is None:
        return Weight(thrown_away, worth)
    least = safety(worth, end) - CLEARLY_SAFER - FIRST_STEP_WEIGHT * after.chance
    if played and len(played) > 1:
        onward = await _best_of(tools, _own_plans(opinion.root, played), worth - NEGLIGIBLE, runner)
    elif least <= 1 and (thrown_away < RECKLESS or after.chance > opinion.root.chance - NEGLIGIBLE):
        longest = max(LONGEST_PRESUMED, len(opinion.steps) * opinion.has_step_to(after.position))
        onward = await plan_from_move(tools, opinion.root, move, runner, least, longest)
    else:
        return Weight(thrown_away, worth)
    if onward:
        short_by = min(max(0, round(worth - onward.end.chance, 4)), CLEARLY_SAFER)
        return Weight(short_by, worth, towards=onward.plan.goal, unrivalled=False)
    return UNWEIGHED if runner.over() else Weight(thrown_away, worth)


async def plan_from_move(
    tools: Tools,
    root: KnownPosition,
    move: PackedMove,
    runner: Runner,
    least: float = 0,
    longest: int = LONGEST_PRESUMED,
) -> Onward | None:
    """The safest plan that needs the move as its first step, if it ends with a chance of at least `least`."""
    if root.position.cards_back or move not in root.position.along(Line()).moves():
        return None
    found = await find_onward(root, move, runner.part(0.4))
    return await _best_of(
        tools, [each for each in found if each.needs_first and len(each.steps) <= longest], least, runner
    )


def _own_plans(root: KnownPosition, played: Line) -> list[Candidate]:
    ways = (played[:steps] for steps in range(2, len(played) + 1))
    return list(filter(None, (candidate_from(root, way) for way in ways if is_needed(root.position, way, 0))))


async def _best_of(tools: Tools, plans: Sequence[Candidate], least: float, runner: Runner) -> Onward | None:
    await race(tools, plans, ONWARD_ROUNDS, runner.part(0.6))
    # A trial of few games may be some way out, so only what it puts well below `least` is ruled out by it.
    hopeful = (each for each in plans if each.end.chance >= least - CLEARLY_SAFER)
    if not (best := await best_proven(tools, hopeful, runner)):
        return None
    end = best.end.afresh()
    await tools.chances.estimate([end], runner.part(0.9))
    return Onward(best, end) if end.tried and end.chance >= least else None
