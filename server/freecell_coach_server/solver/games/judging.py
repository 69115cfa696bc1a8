"""Searches all that a review of one move needs."""

from functools import partial

from ...game.timeline import Turn
from ...scheduling.runner import Phase, Runner
from ..figures import DIP, GAMES
from ..knowledge.known import KnownPosition
from ..planning.bearings import Bearings
from ..planning.itinerary import itinerary
from ..planning.opinion import Opinion
from ..planning.planner import opinion_of
from ..strategies.dead_ends import find_blockage
from ..strategies.tools import Tools
from ..types import Aim, Blockage, Judgement, Weight
from .game_search import GameSearch


class MoveJudge:
    def __init__(self, tools: Tools, turn: Turn, before: KnownPosition, bearings: Bearings) -> None:
        self._tools, self._turn, self._bearings = tools, turn, bearings
        self._search = GameSearch(tools, turn.before, before)
        self._weight: Weight | None = None
        self._blockage: Blockage | None = None

    async def judge(self, runner: Runner) -> Judgement:
        search, course = self._search, self._bearings.course
        await search.add([self._turn], runner)
        after = search.after(self._turn).known.position
        if later := course.moved_to(after) if course.rest else None:
            search.note_win(self._turn, later.rest)
        kept = course.in_plan and Opinion(search.first.known, course).has_step_to(after)
        if self._tools.objective.aim is Aim.SHORTEST:
            measuring = [Phase("the lengths", search.measure)]
        elif kept:
            measuring = [Phase("the plan's end", self._weigh_as_told)]
        else:
            measuring = [Phase("rough lengths", self._measure_once, 0.05), Phase("the coach's own plan", self._weigh)]
        phases = [
            Phase("the verdicts", self._decide, 0.95),
            Phase("a blunder's dead end", self._explain_blunder, 0.6),
            Phase("the chances", partial(search.estimate_chances, games=GAMES), 0.2),
            Phase("late verdicts", search.decide),
            *measuring,
            Phase("a late blunder's dead end", self._explain_blunder),
        ]
        await runner.complete(phases)
        return Judgement(search, self._weight, self._blockage, course.goal if course.in_plan and not kept else None)

    async def _decide(self, runner: Runner) -> None:
        await self._tools.decider.try_at_once(self._search.first.known, runner)
        await self._search.decide(runner)

    async def _explain_blunder(self, runner: Runner) -> None:
        if not self._blockage and self._search.first.winnable and self._search.after(self._turn).lost:
            self._blockage = await find_blockage(self._tools.cache, self._turn.after, runner)

    async def _measure_once(self, runner: Runner) -> None:
        await anext(self._search.measure(runner), None)

    async def _weigh_as_told(self, runner: Runner) -> None:
        """The coach's own step is never faulted. Where the chance dips, the plan's end explains why."""
        course, before = self._bearings.course, self._search.first
        self._weight = Weight(0, towards=course.goal, unrivalled=course.chosen, as_told=True)
        if self._search.after(self._turn).chance <= before.chance - DIP:
            opinion = await opinion_of(self._tools, before.known, self._bearings, runner)
            self._weight = self._weight._replace(opinion=itinerary(before.board, opinion, Aim.SAFEST))

    async def _weigh(self, runner: Runner) -> None:
        self._weight = await self._search.weigh(self._turn, runner, self._bearings)
