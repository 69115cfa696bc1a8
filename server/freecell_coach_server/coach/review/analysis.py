"""Reviews every move of a game within one budget."""

from collections.abc import AsyncGenerator, AsyncIterator

from ...game.timeline import Timeline, Turn
from ...solver.games.game_search import GameSearch
from ...solver.games.weighing import UNWEIGHED, Weight
from ...solver.solver import Aim, Solver
from ...solver.strategies.chances import FEW_GAMES
from ..hints.dead_ends import DeadEnd, dead_end
from .reviews import Review, explain_blunder, review
from .summary import Summary, summarise

# Each is a share of what is left. Finding the losing move matters most, and takes little of its share in most games.
SHARE_FOR_VERDICTS = 0.85
SHARE_FOR_DEAD_END = 0.3
SHARE_FOR_CHANCES = 0.12
SHARE_FOR_LENGTHS = {Aim.SHORTEST: 0.9, Aim.SAFEST: 0.1}  # the rest is for writing the reviews, or for weighing
REVIEWS_BETWEEN_PAUSES = 8


class _Analysis:
    def __init__(self, solver: Solver, timeline: Timeline, search: GameSearch, aim: Aim) -> None:
        self._solver, self._turns, self._search = solver, timeline.turns, search
        self._weights: dict[Turn, Weight] = dict.fromkeys(self._turns if aim is Aim.SAFEST else (), UNWEIGHED)
        self._dead_ends: dict[Turn, DeadEnd | None] = {}
        self.sent: dict[Turn, Review] = {}

    async def explain_blunders(self) -> None:
        """Those that stood come first."""
        for turn in sorted(self._turns, key=lambda turn: turn.taken_back):
            if not self._dead_ends.get(turn):
                effort = self._solver.effort.part(SHARE_FOR_DEAD_END)
                self._dead_ends[turn] = await explain_blunder(self._solver, self._search, turn, effort)

    async def weigh(self) -> AsyncIterator[None]:
        """Moves in an easy ending cost nothing to weigh, so each may take several times an even share."""
        turns = [turn for turn in self._weights if not self._search.before(turn).lost]
        for done, turn in enumerate(turns, 1):
            effort = self._solver.effort.part(min(0.9, 3 / (len(turns) - done + 1)))
            self._weights[turn] = await self._solver.weigh(self._search, turn, effort)
            if done % REVIEWS_BETWEEN_PAUSES == 0:
                await self._solver.pause()
                yield

    async def news(self) -> AsyncIterator[Review]:
        for turn in self._turns:
            latest = review(self._search, turn, self._weights.get(turn), self._dead_ends.get(turn))
            if self.sent.get(turn) != latest:
                self.sent[turn] = latest
                yield latest
            if turn.number % REVIEWS_BETWEEN_PAUSES == 0:
                await self._solver.pause()


async def analyse(solver: Solver, timeline: Timeline, aim: Aim) -> AsyncGenerator[Review | float | Summary]:
    effort = solver.effort
    yield 0.0
    search = await solver.search_game(timeline.first_board, timeline.turns, effort.part(SHARE_FOR_VERDICTS))
    analysis = _Analysis(solver, timeline, search, aim)
    await analysis.explain_blunders()
    await search.estimate_chances(2 * FEW_GAMES, effort.part(SHARE_FOR_CHANCES))
    async for _ in search.measure(effort.part(SHARE_FOR_LENGTHS[aim])):
        yield 1 - effort.left()
        if aim is Aim.SAFEST:
            break
        if not analysis.sent:
            async for latest in analysis.news():
                yield latest
    async for _ in analysis.weigh():
        yield 1 - effort.left()
    await search.decide(effort.part(SHARE_FOR_VERDICTS))
    await analysis.explain_blunders()
    async for latest in analysis.news():
        yield latest
    end = await dead_end(solver, timeline.first_board, effort) if search.first.lost else None
    yield summarise(timeline, search, analysis.sent, aim)._replace(dead_end=end)
