"""Keeps to its word for a caller that passes back only `known_line`, which does not say where its plan ends."""

from itertools import takewhile

from ...kernel.board.lines import TO_CELL, TO_FLOOR, TO_HOME, Line, unpack_move
from ...kernel.plans.cutting import plan_length
from ...scheduling.runner import Runner
from ..figures import DIP, EASY, RISKY
from ..knowledge.known import KnownPosition
from ..strategies.tools import Tools
from .main_line import lowers_work, without_circles
from .opinion import Opinion
from .plan_state import PlanState, no_plan
from .planner import opinion_of
from .weighing import is_weightless, weigh


def along_told_line(root: KnownPosition, line: Line | None) -> Opinion | None:
    autoplay_waits = root.position.is_settled and root.position.waiting_move() is not None
    if not line or root.position.cards_back or autoplay_waits:
        return None
    return Opinion(root, no_plan(root).main_line.then(line, plan_length(root.position, line)))


async def keep_or_choose(tools: Tools, told: Opinion, plan_state: PlanState, runner: Runner) -> Opinion:
    """The line stands until it has got a card home, or until a review would fault its next step.

    It is then left only for a safer plan, and not by moving the last card again, so the hints do not lead back.
    """
    root = told.root
    await tools.chances.estimate([root, told.first, told.end], runner.part(0.3))
    if all(each.tried and each.chance >= EASY for each in (told.first, told.end)):
        return told
    last_card, last_target = unpack_move(plan_state.last_played) if plan_state.last_played else (None, None)
    if last_target == TO_HOME:
        told = await _after_payoff(tools, told, runner.part(0.6))
    opinion = await _unless_faulted(tools, told, last_card, runner)
    await tools.chances.estimate([root, opinion.first, opinion.end], runner)
    return opinion


async def _after_payoff(tools: Tools, told: Opinion, runner: Runner) -> Opinion:
    """Cards that come out of their cells or go home may have been promised, so the next plan starts after them."""
    root, line = told.root, told.main_line.rest

    def is_payoff(at: int) -> bool:
        target = unpack_move(line[at])[1]
        source = unpack_move(root.position.along(line[:at]).reversal(line[at]))[1]
        return target == TO_HOME or (source == TO_CELL and target != TO_FLOOR)

    payoff = line[: len(list(takewhile(is_payoff, range(len(line)))))]
    start = root.at(payoff)
    start.offer(line[len(payoff) :])
    own = await opinion_of(tools, start, PlanState(no_plan(root).main_line.after(payoff), carried=True), runner)
    if not own.measured or (told.measured and own.safety < told.safety + DIP):  # the plan may not have ended yet
        return told
    joined = along_told_line(root, without_circles(root.position, Line(payoff + own.main_line.rest)))
    return joined if payoff and joined else own


async def _unless_faulted(tools: Tools, told: Opinion, last_card: int | None, runner: Runner) -> Opinion:
    root = told.root
    if is_weightless(root, told.first) or (told.first.tried and told.first.chance > 1 - RISKY):
        return told
    own = await opinion_of(tools, root, no_plan(root), runner.part(0.85))
    told.first.offer(told.main_line.rest[1:])
    faulted = ((await weigh(tools, own, told.steps[0], told.first, runner)).thrown_away or 0) >= RISKY
    leads_on = lowers_work(root.position, own.steps) or last_card not in (None, unpack_move(own.steps[0])[0])
    return own if faulted and leads_on else told
