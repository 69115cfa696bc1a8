"""Searches all that a review of one move needs."""

from functools import partial

from ...game.timeline import Turn
from ...scheduling.effort import Effort
from ...scheduling.phases import Phase
from ..knowledge.known import KnownPosition
from ..strategies.chances import GAMES
from ..strategies.dead_ends import find_blockage
from ..strategies.tools import Tools
from ..types import Aim, Blockage, Judgement, Weight
from .game_search import GameSearch


class MoveJudge:
    def __init__(self, tools: Tools, turn: Turn, before: KnownPosition) -> None:
        self._tools, self._turn = tools, turn
        self._search = GameSearch(tools, turn.before, before)
        self._weight: Weight | None = None
        self._blockage: Blockage | None = None

    async def judge(self, aim: Aim, effort: Effort) -> Judgement:
        by_length = [Phase("the lengths", self._search.measure)]
        by_chance = [Phase("rough lengths", self._measure_once, 0.15), Phase("the other moves' chances", self._weigh)]
        phases = [
            Phase("the verdicts", self._decide, 0.95),
            Phase("a blunder's dead end", self._explain_blunder, 0.6),
            Phase("the chances", partial(self._search.estimate_chances, games=GAMES), 0.2),
            Phase("late verdicts", self._search.decide),
            *(by_chance if aim is Aim.SAFEST else by_length),
            Phase("a late blunder's dead end", self._explain_blunder),
        ]
        await self._tools.workbench.ticket.complete(phases, effort)
        return Judgement(self._search, self._weight, self._blockage)

    async def _decide(self, effort: Effort) -> None:
        await self._search.add([self._turn])
        self._tools.decider.try_at_once(self._search.first.known)
        await self._search.decide(effort)

    async def _explain_blunder(self, effort: Effort) -> None:
        if not self._blockage and self._search.first.winnable and self._search.after(self._turn).lost:
            self._blockage = await find_blockage(self._tools.workbench, self._turn.after, effort)

    async def _measure_once(self, effort: Effort) -> None:
        await anext(self._search.measure(effort), None)

    async def _weigh(self, effort: Effort) -> None:
        self._weight = await self._search.weigh(self._turn, effort)
