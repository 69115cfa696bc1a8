"""Searches all that a review of one move needs."""

from ...game.timeline import Turn
from ...kernel.board.placed import NO_LINE
from ...scheduling.runner import Phase, Runner
from ..knowledge.known import KnownPosition
from ..planning.bearings import Bearings
from ..ranking.shortest import Ranking
from ..strategies.dead_ends import find_blockage
from ..strategies.tools import Tools
from ..types import EASY, Aim, Blockage, Judgement, Weight
from .game_search import GameSearch


class MoveJudge:
    def __init__(self, tools: Tools, turn: Turn, before: KnownPosition, bearings: Bearings) -> None:
        self._course = bearings.course if bearings.course and bearings.course.in_plan else None
        self._course_after = self._course and self._course.moved_to(tools.pack(turn.after))
        self._carried = bearings.carried
        self._tools, self._turn = tools, turn
        self._search = GameSearch(tools, turn.before, before)
        self._weight: Weight | None = None
        self._blockage: Blockage | None = None

    async def judge(self, aim: Aim, runner: Runner) -> Judgement:
        by_length = [Phase("the lengths", self._search.measure)]
        by_chance = [Phase("rough lengths", self._measure_once, 0.15), Phase("the other moves' chances", self._weigh)]
        as_planned = [Phase("the other moves' verdicts", self._weigh_as_planned, 0.5)]
        phases = [
            Phase("the verdicts", self._decide, 0.95),
            Phase("a blunder's dead end", self._explain_blunder, 0.6),
            Phase("the chances", self._estimate_chances, 0.2),
            Phase("late verdicts", self._search.decide),
            *(by_length if aim is Aim.SHORTEST else as_planned if self._keeps_to_plan else by_chance),
            Phase("a late blunder's dead end", self._explain_blunder),
        ]
        await runner.complete(phases)
        left = self._course.goal if self._course and self._carried and not self._keeps_to_plan else None
        return Judgement(self._search, self._weight, self._blockage, left)

    @property
    def _keeps_to_plan(self) -> bool:
        before, after = self._course, self._course_after
        return before is not None and after is not None and before.at <= after.at <= before.last

    async def _decide(self, runner: Runner) -> None:
        await self._search.add([self._turn], runner)
        if self._course_after:
            self._search.note_win(self._turn, self._course_after.rest)
        await self._tools.decider.try_at_once(self._search.first.known, runner)
        await self._search.decide(runner)

    async def _explain_blunder(self, runner: Runner) -> None:
        if not self._blockage and self._search.first.winnable and self._search.after(self._turn).lost:
            self._blockage = await find_blockage(self._tools.cache, self._turn.after, runner)

    async def _estimate_chances(self, runner: Runner) -> None:
        positions = [each.known for each in (self._search.first, self._search.after(self._turn)) if not each.lost]
        await self._tools.chances.estimate(positions, runner)

    async def _weigh_as_planned(self, runner: Runner) -> None:
        """The coach's own step is never faulted. It is called the best only if its plan was chosen with care."""
        before, narrowness = self._search.first, None
        if before.chance < EASY and not self._carried:  # a move that was hinted was not found
            ranking = Ranking(self._tools, before.board, before.known, 1)
            await ranking.decide_options(runner, rounds=2)
            narrowness = ranking.narrowness()
        goal, chosen = (self._course.goal, self._course.chosen) if self._course else (None, False)
        self._weight = Weight(0, NO_LINE, 0, narrowness, goal, unrivalled=chosen, as_told=self._carried)

    async def _measure_once(self, runner: Runner) -> None:
        await anext(self._search.measure(runner), None)

    async def _weigh(self, runner: Runner) -> None:
        self._weight = await self._search.weigh(self._turn, runner)
