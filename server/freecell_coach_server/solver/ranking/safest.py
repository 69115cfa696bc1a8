"""Puts the next step of a plan first, and ranks the other moves by the simulated player's chance after them."""

from collections.abc import AsyncGenerator, Callable, Collection
from dataclasses import replace

from ...game.moves import Move
from ...scheduling.runner import Runner
from ..figures import DIP, EASY, FEW_GAMES, GAMES, MORE_RACED, MOST_FOR_LAST_VERDICTS, MOST_SUSPECTED
from ..planning.keeping import along_told_line, keep_or_choose
from ..planning.opinion import Opinion
from ..planning.planner import first_thought, opinion_of
from ..planning.racing import find_tempting
from .options import Option
from .shortest import VERDICT_ORDER, Ranking
from .traps import likely, mark_risky


class SafestRanking(Ranking):
    _formed: Opinion | None = None

    def _merit(self, option: Option) -> tuple[float, ...]:
        # A chance that no game was played for is only a guess, and ranks below any that one was.
        untried = not (option.after.tally.games or option.after.usual.plays_itself)
        verdict = VERDICT_ORDER.index(option.after.verdict)
        return verdict, not option.safe_home, untried, 0 if untried else -option.after.chance, *super()._merit(option)

    def _is_worth_listing(self, option: Option) -> bool:
        """A detour has nearly the chance of the direct move, and would crowd out the real rivals."""
        return super()._is_worth_listing(option) and not option.is_detour()

    def _first_opinion(self) -> Opinion:
        if self._formed:
            return self._formed
        told = along_told_line(self.root, self._plan_state.told)
        opinion = told or first_thought(self._tools, self.root, self._plan_state)
        if opinion.waits and not self._plan_state.main_line.in_plan:  # the plan is chosen once those cards are home
            opinion.main_line = replace(opinion.main_line, last=opinion.main_line.first)
        return opinion

    _opinion = _first_opinion

    async def _shorten_at_a_glance(self, runner: Runner) -> None:
        if not self._plan_state.main_line.in_plan:
            await super()._shorten_at_a_glance(runner)

    async def _form_opinion(self, runner: Runner) -> None:
        opinion, plan_state = self._first_opinion(), self._plan_state
        if opinion.main_line.first == opinion.main_line.last:
            return
        if told := along_told_line(self.root, plan_state.told):
            self._formed = await keep_or_choose(self._tools, told, plan_state, runner)
        else:
            self._formed = await opinion_of(self._tools, self.root, plan_state, runner)

    async def _steps(self, runner: Runner, doubtful: Callable[[], Collection[Move]]) -> AsyncGenerator[None]:
        """A rule of thumb speaks only against a risky move, so none needs to be named as `doubtful`."""
        await self._form_opinion(runner.part(0.9))
        await self.decide_options(runner.part(0.4), rounds=1)
        if self._formed:
            self._formed.tempting = await find_tempting(self._tools, self._formed, runner.part(0.4))
        if self._lead() is not self._opinion() and self._allowed:
            await self._choose_among_allowed(runner.part(0.6))
        await self._chances.estimate([self.root, *(each.after for each in self.ranked()[:1])], runner.part(0.4))
        yield
        # With one hint wanted the verdicts serve only for warnings, and an easy position seldom has a hard loss.
        if self._wanted > 1 or self.root.chance < EASY:
            await self.decide_options(runner.part(0.4), rounds=2, first=1)
        if self._wanted == 1:
            await self._weigh_likely(runner.part(0.9))
            return
        await self._race_rivals(runner.part(0.5))
        await self._shorten_listed(runner.part(0.5))
        await self.decide_options(runner.part(0.6).at_most(MOST_FOR_LAST_VERDICTS))
        await self._estimate_suspects(runner.part(0.5))
        await self._find_risky(runner.part(0.9))

    def _winning(self) -> list[Option]:
        return [option for option in self.options if option.cost is not None]

    async def _choose_among_allowed(self, runner: Runner) -> None:
        await self._chances.race([each.after for each in self._winning()], runner.part(0.6), GAMES)
        self._lead()
        if self._leader:
            await self._measure(self._leader, runner)
            self._lead()

    async def _race_rivals(self, runner: Runner) -> None:
        """The network picks the few that take part, since it seldom overlooks one that would be listed."""
        rivals = [each for each in self._winning() if each is not self._leader and self._is_worth_listing(each)]
        rivals.sort(key=lambda each: (not each.safe_home, -each.chance))
        places = self._wanted - 1
        await self._chances.race_for_places([each.after for each in rivals[: places + MORE_RACED]], runner, places)

    async def _estimate_suspects(self, runner: Runner) -> None:
        """The most tempting of the moves that the network thinks costly, which may draw a warning, and those listed."""
        options = sorted(self._winning(), key=lambda option: option.temptation)
        costly = [each for each in options if each.chance <= self.root.chance - DIP and not each.unlikely]
        await self._chances.play([each.after for each in costly[:MOST_SUSPECTED]], FEW_GAMES, runner)
        await self._chances.play([each.after for each in self.listed() if each.cost is not None], FEW_GAMES, runner)

    async def _shorten_listed(self, runner: Runner) -> None:
        self._adapt_lines()
        for option in self.listed()[1:]:
            if option.cost is not None:
                await self._measure(option, runner)

    async def _find_risky(self, runner: Runner) -> None:
        if opinion := self._lead():
            await mark_risky(self._tools, opinion, [option for option in self.options if not option.unlikely], runner)

    async def _weigh_likely(self, runner: Runner) -> None:
        if moves := likely(self.options):
            await self._chances.play([option.after for option in moves], FEW_GAMES, runner)
            if opinion := self._lead():
                await mark_risky(self._tools, opinion, moves, runner)
