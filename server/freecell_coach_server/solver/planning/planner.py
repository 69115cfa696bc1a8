"""Forms the coach's opinion of a position that is proven winnable. `choose` lists the steps.

Following its plans wins, and never comes back to a position. A plan stands until its last step. The next one avoids
every position of the main line that could come again, and lowers the work left or adds to the room, which cannot go on
for ever. `Shortlist.may_begin` has the rule for a caller that does not carry the main line.
"""

from dataclasses import replace

from ...kernel.board.lines import Line
from ...kernel.plans.cutting import plan_length
from ...scheduling.runner import Runner
from ..figures import (
    DIP,
    EASY,
    EASY_WIDTH,
    ENDING_WIDTH,
    FEW_GAMES,
    PLAN_ROUNDS,
)
from ..knowledge.known import KnownPosition
from ..strategies import shortening
from ..strategies.tools import Tools
from ..types import Aim
from .main_line import MainLine
from .opinion import Opinion
from .plan_state import PlanState
from .racing import best_proven, race
from .shortlist import Shortlist

SHARE_FOR_CHOICE = 0.7


async def opinion_of(tools: Tools, root: KnownPosition, plan_state: PlanState, runner: Runner) -> Opinion:
    """By the call's aim. With the shortest, it is the best line that is known by now."""
    if tools.objective.aim is Aim.SHORTEST:
        return along_shortest(root, plan_state, root.line or Line())
    planner = _Planner(tools, root, plan_state)
    if not planner.settled:
        await planner.choose(runner.part(SHARE_FOR_CHOICE))
    opinion = planner.opinion
    await tools.chances.estimate([root, opinion.first, opinion.end], runner.part(0.9))
    return opinion


def first_thought(tools: Tools, root: KnownPosition, plan_state: PlanState) -> Opinion:
    """For the safest aim, with no search: the plan under way, or else the start of the best line that is known."""
    return _Planner(tools, root, plan_state).opinion


def along_shortest(root: KnownPosition, plan_state: PlanState, line: Line) -> Opinion:
    """The plan under way stands if the line still begins with its steps, or would lead back along the main line."""
    given, here = plan_state.main_line, root.position.along(Line())
    if given.rest and not given.leads_on(line):
        line = given.rest
    if given.in_plan and line[: given.last - given.at] == given.line[given.at : given.last]:
        return Opinion(root, replace(given, line=Line(given.line[: given.at] + line)))
    return Opinion(root, given.then(line, plan_length(here, line)))


class _Planner:
    def __init__(self, tools: Tools, root: KnownPosition, plan_state: PlanState) -> None:
        self._tools, self._root, self._abandoned = tools, root, plan_state.abandoned
        self._opening, self._start = _past_waiting_cards(root)
        self._given = plan_state.main_line.after(self._opening)
        self._shortlist = Shortlist(self._start, self._given, carried=plan_state.carried)
        self.settled = plan_state.main_line.in_plan
        self.opinion = Opinion(root, plan_state.main_line) if self.settled else self._along_known_line()
        if root.position.cards_back:  # the simulated player takes no card back, and so cannot tell plans apart
            self._settle(with_care=True)

    async def choose(self, runner: Runner) -> None:
        """Each step is bounded in positions, so where the budget allows them all, every call reaches the same plan."""
        await self._take_short_line(runner.part(0.3))
        if self.settled:
            return
        await self._shortlist.race_moves(self._tools, runner.part(0.5))
        await self._shortlist.list_plans(self.opinion.main_line, runner.part(0.5))
        await self._shortlist.suit_to_player(self._tools, runner)
        await race(self._tools, self._shortlist.plans, PLAN_ROUNDS, runner.part(0.85))
        await self._prove_leader(runner)

    async def _take_short_line(self, runner: Runner) -> None:
        """Unless that line itself makes the game hard."""
        await self._tools.chances.play([self._root, self._start], FEW_GAMES, runner)
        if self._root.tried and self._root.chance >= EASY:
            await shortening.try_to_beat(self._start, runner, EASY_WIDTH)
            self.opinion = self._along_known_line()
            await self._tools.chances.play(ahead := [self.opinion.first, self.opinion.end], FEW_GAMES, runner)
            if all(each.tried and each.chance >= self._root.chance - DIP for each in ahead):
                self._settle(with_care=True)

    async def _prove_leader(self, runner: Runner) -> None:
        if best := await best_proven(self._tools, self._shortlist.plans, runner):
            await shortening.quick_pass(best.end, runner, ENDING_WIDTH)
            line = Line(best.steps + (best.end.line or Line()))
            line = self._start.position.follow(line) or line
            tidy = self._given.then_along(line, len(best.steps))  # which may change its steps
            if self._shortlist.may_begin(tidy.rest):
                self.opinion = self._along(tidy)
        self.opinion.candidates, self.opinion.leader = self._shortlist.plans, best
        self._settle(with_care=best.raced if best else not runner.over())

    def _settle(self, *, with_care: bool) -> None:
        self.settled, self.opinion.main_line = True, replace(self.opinion.main_line, chosen=with_care)

    def _along_known_line(self) -> Opinion:
        shortest = self._given.then_along(self._start.line or Line())
        self._start.prefer(shortest.rest)
        leads_on = not self._given.rest or self._given.leads_on(shortest.rest, direct=True)
        return self._along(shortest if leads_on else self._given.next_plan())

    def _along(self, main_line: MainLine) -> Opinion:
        return Opinion(self._root, replace(main_line, at=main_line.at - len(self._opening)), abandoned=self._abandoned)


def _past_waiting_cards(root: KnownPosition) -> tuple[Line, KnownPosition]:
    """A plan is chosen for the board as it is once its safe cards are home.

    Where autoplay is waiting for a move, that move is to send one of them home, so that no other takes the credit.
    """
    if not root.position.is_settled or (waiting := root.position.waiting_move()) is None or root.position.cards_back:
        return Line(), root
    start = root.at(opening := Line([waiting]))
    start.adapt_line_of(root, waiting)
    return (Line(), root) if start.line is None else (opening, start)
