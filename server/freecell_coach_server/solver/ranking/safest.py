"""Puts the next step of a plan first, and ranks the other moves by the simulated player's chance after them."""

from collections.abc import Callable, Collection
from functools import cached_property, partial

from ...game.moves import Move
from ...scheduling.runner import IF_BUSY, IF_CALM, SHOW, UNLESS_SWAMPED, Phase, Runner
from ..knowledge.course import Course
from ..knowledge.known import KnownPosition
from ..planning.planner import Planner
from ..planning.soundness import sound_plan
from ..strategies.chances import FEW_GAMES, GAMES
from ..types import EASY, NEGLIGIBLE, Itinerary
from .options import Option
from .shortest import FIRST_QUOTA, VERDICT_ORDER, Ranking

CLEARLY_RISKY = 0.25  # of chance; most moves get only a few games, so a smaller gap may be luck


class SafestRanking(Ranking):
    @cached_property
    def _planner(self) -> Planner:
        return Planner(self._tools, self.root, self._bearings)

    def _merit(self, option: Option) -> tuple[float, ...]:
        # A chance that no game was played for is only a guess, and ranks below any that one was.
        untried = not (option.after.tally.games or option.after.usual.plays_itself)
        verdict = VERDICT_ORDER.index(option.after.verdict)
        return verdict, not option.safe_home, untried, 0 if untried else -option.after.chance, *super()._merit(option)

    def _is_worth_listing(self, option: Option) -> bool:
        """A detour has nearly the chance of the direct move, and would crowd out the real rivals."""
        return not (option.taken_back() or option.is_detour())

    def _lead(self) -> Course:
        self._put_first(self._planner.course.rest)
        return self._planner.course

    def _itinerary(self, course: Course) -> Itinerary:
        return self._planner.publish(self.board, whole=self._later_plans)

    def publish_first(self) -> Itinerary:
        self.root.store(after_answer=True)
        return self._planner.publish(self.board, whole=False)

    async def _glance_at_root(self, runner: Runner) -> None:
        if not self._planner.keeping:
            await super()._glance_at_root(runner)

    async def _find_escape(self, runner: Runner) -> None:
        await self._planner.escape(runner)

    def _main_phases(self, doubtful: Callable[[], Collection[Move]]) -> list[Phase]:
        """Every move that is listed gets games, so none needs to be named as `doubtful`."""
        decide = self._decide_where_it_matters
        rivals = [
            Phase("the other moves' chances", self._race_rivals, 0.5, IF_CALM),
            Phase("the listed moves' lengths", self._shorten_listed, 0.5, IF_CALM),
            Phase("the last verdicts", self.decide_options, 0.6, IF_CALM),
            Phase("late chances", self._estimate_winning, 0.5, IF_CALM),
            Phase("plans that would excuse a risky move", self._find_risky, 0.9, IF_CALM),
        ]
        return [
            *self._planner.phases(),
            Phase("the chances along the plan", partial(self._estimate_plan, GAMES), 0.4, IF_CALM),
            SHOW,
            Phase("the moves' easy verdicts", partial(decide, rounds=1), 0.4, UNLESS_SWAMPED),
            Phase("their harder verdicts", partial(decide, rounds=2, first=1), 0.4, IF_CALM),
            *(rivals if self._wanted > 1 else ()),
            Phase("a losing move", partial(self._find_a_loss, 4 * FIRST_QUOTA), 0.8, IF_BUSY, grace=True),
            Phase("rough chances", partial(self._estimate_plan, FEW_GAMES), 1, IF_BUSY, grace=True),
        ]

    async def _decide_where_it_matters(self, runner: Runner, rounds: int, first: int = 0) -> None:
        """With one hint wanted they serve only for warnings, and an easy position seldom has a hard loss."""
        if self._wanted > 1 or not first or self.root.chance < EASY:
            await self.decide_options(runner, rounds, first)

    async def _estimate_plan(self, games: int, runner: Runner) -> None:
        self._lead()
        await self._chances.estimate([self.root, self.ranked()[0].after, self._planner.end], runner, games)

    def _winning(self) -> list[KnownPosition]:
        return [option.after for option in self.options if option.cost is not None]

    async def _race_rivals(self, runner: Runner) -> None:
        await self._chances.race(self._winning(), runner, GAMES)

    async def _estimate_winning(self, runner: Runner) -> None:
        await self._chances.play(self._winning(), FEW_GAMES, runner)

    async def _shorten_listed(self, runner: Runner) -> None:
        self._adapt_lines()
        for option in self.ranked()[1 : self._wanted + 1]:
            if option.cost is not None:
                await self._measure(option, runner)

    async def _find_risky(self, runner: Runner) -> None:
        """One is enough for a warning. It must be one that a review would fault too."""
        tried = [option for option in self.options if option.cost is not None and option.played_out]
        best = max((option.chance for option in tried), default=0)
        for option in sorted(tried, key=lambda option: option.temptation):
            if option is not self._leader and option.chance < min(best - CLEARLY_RISKY, self.root.chance - NEGLIGIBLE):
                sound = await sound_plan(self._tools, self.root, option.packed, best, runner)
                option.risky = not (sound or runner.over())
                if option.risky or runner.over():
                    return
