"""Reviews every move of a game within one budget."""

from collections.abc import AsyncGenerator, AsyncIterator

from ...game.autoplay import is_as_good_as_won
from ...game.phrases import say
from ...game.timeline import Timeline, Turn
from ...solver.figures import FEW_GAMES, GAMES
from ...solver.solver import Solver
from ...solver.types import UNWEIGHED, Aim, SearchedGame, Weight
from ..hints.dead_ends import DeadEnd, dead_end
from ..hints.tips import read_deal
from ..learning import learn
from .grades import FAULTS
from .ideas import own_part, repeats
from .lessons import draw_lesson, lesson_of_detour, was_hard
from .par import find_par
from .reviews import Review, review
from .summary import Summary, summarise

# Each is a share of what is left. Finding the losing move matters most, and takes little of its share in most games.
SHARE_FOR_VERDICTS = 0.85
SHARE_FOR_DEAD_END, SHARE_FOR_LEARNING = 0.3, 0.5
SHARE_FOR_CHANCES = {Aim.SHORTEST: 0.15, Aim.SAFEST: 0.3}
GAMES_FOR_CHANCES = {Aim.SHORTEST: 2 * FEW_GAMES, Aim.SAFEST: GAMES}  # only the safest aim grades by them
SHARE_FOR_LENGTHS = {Aim.SHORTEST: 0.9, Aim.SAFEST: 0.1}  # the rest is for writing the reviews, or for weighing
SHARE_FOR_PAR, SHARE_FOR_DETOURS, MOST_FOR_DETOURS = 0.2, 0.8, 1_500_000  # the last in positions
EVEN_SHARES, MOST_FOR_A_MOVE = 2, 0.6  # for weighing one move
LEAST_CLAIM = 0.1  # added to each fall, so that a move that loses no chance has a share too
MOVES_BETWEEN_REPORTS = 8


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
            if len(turns) % MOVES_BETWEEN_REPORTS == 0:
                yield

    async def news(self) -> AsyncIterator[Review]:
        runner = self._solver.runner
        latest = {turn: self._review(turn, self._weights.get(turn)) async for turn in runner.each(self._turns)}
        for turn, charged in repeats(latest.values() if self._weights else ()).items():
            again = self._review(turn, own_part(self._weights[turn], latest[turn]))
            said = (say("safety-missed-again", number=str(charged.number)),)
            latest[turn] = again._replace(words=again.words if again.grade in FAULTS else said, repeats=True)
        async for turn, each in runner.each(latest.items()):
            if self.sent.get(turn) != each:
                self.sent[turn] = each
                yield each

    def _review(self, turn: Turn, weight: Weight | None) -> Review:
        return review(self._search, turn, weight, self._dead_ends.get(turn))


async def analyse(solver: Solver, timeline: Timeline) -> AsyncGenerator[Review | float | Summary]:
    runner, aim, first = solver.runner, solver.objective.aim, timeline.first_board
    yield 0.0
    is_won = timeline.said_won or is_as_good_as_won(timeline.board)
    shortest = await solver.par(first, runner.part(SHARE_FOR_PAR)) if is_won else None
    player = solver.objective.player and await learn(
        solver, solver.objective.player, timeline, runner.part(SHARE_FOR_LEARNING)
    )
    search = await solver.search_game(first, timeline.turns, runner.part(SHARE_FOR_VERDICTS))
    analysis = _Analysis(solver, timeline, search, aim)
    await analysis.explain_blunders()
    await search.estimate_chances(runner.part(SHARE_FOR_CHANCES[aim]), GAMES_FOR_CHANCES[aim])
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
    if shortest and aim is Aim.SAFEST:  # its lengths are only rough so far
        async for _ in search.measure(runner.part(SHARE_FOR_DETOURS).at_most(MOST_FOR_DETOURS)):
            yield 1 - runner.left()
    async for latest in analysis.news():
        yield latest
    par = shortest and find_par(timeline, search, shortest, solver.objective)
    obstacles = await read_deal(solver, timeline.start, runner) if was_hard(timeline, search) else []
    lesson = draw_lesson(timeline, search, analysis.sent, obstacles)
    if par and par.detours and not (lesson and lesson.plan):
        lesson = lesson_of_detour(max(par.detours, key=lambda detour: detour.wasted), search) or lesson
    summary = summarise(timeline, search, analysis.sent, solver.objective, lesson, par)
    if summary.ungraded:
        runner.forgo("grades for enough of the moves")
    end = dead_end(first, await solver.blockage(first, runner)) if search.first.lost else None
    yield summary._replace(dead_end=end, player=player)
