"""Reviews every move of a game within one budget."""

from collections.abc import AsyncGenerator, AsyncIterator

from ...game.timeline import Timeline, Turn
from ...solver.solver import Solver
from ...solver.types import UNWEIGHED, Aim, SearchedGame, Weight
from ..hints.dead_ends import DeadEnd, dead_end
from .lessons import draw_lesson
from .par import find_par
from .reviews import Review, review
from .summary import Summary, summarise

# Each is a share of what is left. Finding the losing move matters most, and takes little of its share in most games.
SHARE_FOR_VERDICTS = 0.85
SHARE_FOR_DEAD_END = 0.3
SHARE_FOR_CHANCES = 0.12
SHARE_FOR_LESSON = 0.15
SHARE_FOR_LENGTHS = {Aim.SHORTEST: 0.9, Aim.SAFEST: 0.1}  # the rest is for writing the reviews, or for weighing
SHARE_FOR_DETOURS, SHARE_FOR_PAR, MOST_FOR_PAR = 0.6, 0.7, 1_500_000  # and in positions, for each
EVEN_SHARES, MOST_FOR_A_MOVE = 2, 0.6  # for weighing one move
LEAST_CLAIM = 0.1  # added to each fall, so that a move that loses no chance has a share too
REVIEWS_BETWEEN_PAUSES = 8


class _Analysis:
    def __init__(self, solver: Solver, timeline: Timeline, search: SearchedGame, aim: Aim) -> None:
        self._solver, self._turns, self._search = solver, timeline.turns, search
        self._weights: dict[Turn, Weight] = dict.fromkeys(self._turns if aim is Aim.SAFEST else (), UNWEIGHED)
        self._dead_ends: dict[Turn, DeadEnd] = {}
        self.sent: dict[Turn, Review] = {}

    async def explain_blunders(self) -> None:
        """Those that stood come first."""
        for turn in sorted(self._turns, key=lambda turn: turn.taken_back):
            if turn not in self._dead_ends and self._search.before(turn).winnable and self._search.after(turn).lost:
                runner = self._solver.runner.part(SHARE_FOR_DEAD_END)
                self._dead_ends[turn] = dead_end(turn.after, await self._solver.blockage(turn.after, runner))

    async def weigh(self) -> AsyncIterator[None]:
        """Those that are not weighed yet, the largest fall in the chance first and with the largest share.

        Most moves need far less than their share of the budget, so each may take several times as much.
        """
        search = self._search
        claims = {
            turn: search.takes_weighing(turn)
            * (LEAST_CLAIM + max(0, search.before(turn).chance - search.after(turn).chance)) ** 2
            for turn, weight in self._weights.items()
            if weight.thrown_away is None
        }
        turns, claimed = sorted(claims, key=claims.__getitem__), sum(claims.values())
        while turns:
            turn = turns.pop()
            runner = self._solver.runner.part(
                min(MOST_FOR_A_MOVE, EVEN_SHARES * claims[turn] / max(claimed, LEAST_CLAIM**2))
            )
            claimed -= claims[turn]
            self._weights[turn] = await search.weigh(turn, runner)
            await runner.charge()
            if len(turns) % REVIEWS_BETWEEN_PAUSES == 0:
                yield

    async def news(self) -> AsyncIterator[Review]:
        async for turn in self._solver.runner.each(self._turns):
            latest = review(self._search, turn, self._weights.get(turn), self._dead_ends.get(turn))
            if self.sent.get(turn) != latest:
                self.sent[turn] = latest
                yield latest


async def analyse(solver: Solver, timeline: Timeline) -> AsyncGenerator[Review | float | Summary]:
    runner, aim = solver.runner, solver.objective.aim
    yield 0.0
    search = await solver.search_game(timeline.first_board, timeline.turns, runner.part(SHARE_FOR_VERDICTS))
    analysis = _Analysis(solver, timeline, search, aim)
    await analysis.explain_blunders()
    await search.estimate_chances(runner.part(SHARE_FOR_CHANCES))
    lesson = await draw_lesson(solver, timeline, search, runner.part(SHARE_FOR_LESSON))
    async for _ in search.measure(runner.part(SHARE_FOR_LENGTHS[aim])):
        yield 1 - runner.left()
        if aim is Aim.SAFEST:
            break
        if not analysis.sent:
            async for latest in analysis.news():
                yield latest
    async for _ in analysis.weigh():
        yield 1 - runner.left()
    await search.decide(runner.part(SHARE_FOR_VERDICTS))
    await analysis.explain_blunders()
    async for _ in analysis.weigh():
        pass
    if timeline.board.won and aim is Aim.SAFEST:  # its lengths are only rough so far
        async for _ in search.measure(runner.part(SHARE_FOR_DETOURS).at_most(MOST_FOR_PAR)):
            yield 1 - runner.left()
    async for latest in analysis.news():
        yield latest
    first, par = timeline.first_board, None
    if timeline.board.won:
        par = await find_par(solver, timeline, search, runner.part(SHARE_FOR_PAR).at_most(MOST_FOR_PAR))
    end = dead_end(first, await solver.blockage(first, runner)) if search.first.lost else None
    yield summarise(timeline, search, analysis.sent, solver.objective, lesson, par)._replace(dead_end=end)
