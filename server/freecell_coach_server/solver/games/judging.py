"""Searches all that a review of one move needs."""

from ...game.timeline import Turn
from ...scheduling.runner import Runner
from ..figures import DIP, GAMES
from ..knowledge.known import KnownPosition
from ..planning.opinion import Opinion
from ..planning.plan_state import PlanState
from ..planning.planned_line import planned_line
from ..planning.planner import opinion_of
from ..strategies.dead_ends import find_blockage
from ..strategies.tools import Tools
from ..types import Aim, Blockage, Judgement, Weight
from .game_search import GameSearch

FIRST_WIN = 4000  # positions, within which nearly every one is found


class MoveJudge:
    def __init__(self, tools: Tools, turn: Turn, before: KnownPosition, plan_state: PlanState) -> None:
        self._tools, self._turn, self._plan_state = tools, turn, plan_state
        self._search = GameSearch(tools, turn.before, before)
        self._weight: Weight | None = None
        self._blockage: Blockage | None = None

    async def judge(self, runner: Runner) -> Judgement:
        search, main_line = self._search, self._plan_state.main_line
        await search.add([self._turn], runner)
        after = search.after(self._turn).known.position
        if later := main_line.moved_to(after) if main_line.rest else None:
            search.note_win(self._turn, later.rest)
        kept = main_line.in_plan and Opinion(search.first.known, main_line).has_step_to(after)
        await self._tools.decider.verdict(search.first.known, runner.at_most(FIRST_WIN))
        await search.decide(runner.part(0.95))
        await self._explain_blunder(runner.part(0.6))
        await search.estimate_chances(runner.part(0.2), GAMES)
        await search.decide(runner)
        if self._tools.objective.aim is Aim.SHORTEST:
            async for _ in search.measure(runner):
                pass
        elif kept:
            await self._weigh_as_told(runner)
        else:
            await anext(search.measure(runner.part(0.05)), None)
            self._weight = await search.weigh(self._turn, runner, self._plan_state)
        await self._explain_blunder(runner)
        return Judgement(
            search, self._weight, self._blockage, main_line.goal if main_line.in_plan and not kept else None
        )

    async def _explain_blunder(self, runner: Runner) -> None:
        if not self._blockage and self._search.first.winnable and self._search.after(self._turn).lost:
            self._blockage = await find_blockage(self._tools.blockages, self._turn.after, runner)

    async def _weigh_as_told(self, runner: Runner) -> None:
        """The coach's own step is never faulted. Where the chance dips, the plan's end explains why."""
        main_line, before = self._plan_state.main_line, self._search.first
        self._weight = Weight(0, towards=main_line.goal, unrivalled=main_line.chosen, as_told=True)
        if self._search.after(self._turn).chance <= before.chance - DIP:
            opinion = await opinion_of(self._tools, before.known, self._plan_state, runner)
            self._weight = self._weight._replace(opinion=planned_line(before.board, opinion, Aim.SAFEST))
