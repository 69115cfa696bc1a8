"""Searches a position and each of its moves, and ranks the moves by the length of their wins."""

from collections.abc import AsyncGenerator, AsyncIterator, Callable, Collection, Sequence
from contextlib import aclosing
from functools import cached_property
from itertools import islice

from ...game.board import Board
from ...game.moves import HOME, Move
from ...kernel.board.lines import Line, PackedMove
from ...kernel.board.placed import packed_move
from ...scheduling.runner import Runner
from ..figures import FAR_BEHIND, FEW_GAMES, GAMES, MOVE_QUOTA
from ..knowledge.known import KnownPosition
from ..planning.opinion import Opinion
from ..planning.plan_state import PlanState, no_plan
from ..planning.planned_line import planned_line
from ..planning.planner import along_shortest
from ..strategies import shortening
from ..strategies.shortening import FIRST_WIDTH, GLANCING_WIDTH, WIDENING
from ..strategies.tools import Tools
from ..types import Narrowness, Outlook, PlannedLine, Verdict
from .allowed import Allowed
from .options import Option

RIVAL_WIDTH = 24  # for the moves that compete for a place in the list
SECOND_WIDTH, THIRD_WIDTH = FIRST_WIDTH * WIDENING, FIRST_WIDTH * WIDENING**2
SPARE_RIVALS = 2
USUAL_WANTED = 3
MOST_ROUNDS = 20  # which is more positions than any budget has
VERDICT_ORDER = list(Verdict)


class Ranking:
    """`wanted` is the number of moves that will be shown."""

    def __init__(
        self,
        tools: Tools,
        board: Board,
        root: KnownPosition,
        wanted: int,
        plan_state: PlanState | None = None,
        allowed: Allowed | None = None,
    ) -> None:
        self._tools, self._plan_state, self._allowed = tools, plan_state or no_plan(root.current), allowed
        self._leader: Option | None = None  # the top move, whatever its merit
        self._decider, self._chances = tools.decider, tools.chances
        self.board, self.root, self._wanted = board, root.current, wanted
        self._shared: tuple[Line | None, bool] | None = None

    @property
    def outlook(self) -> Outlook:
        return self.root.outlook

    @cached_property
    def options(self) -> list[Option]:
        board, root = self.board, self.root
        # A card comes back only where the search lets it, which is where nothing else wins.
        moves = (m for m in board.legal_moves() if m.source != HOME or packed_move(m) in root.position.moves())
        if self._allowed:  # each to the very cell or column that was named
            moves = (self._allowed.moves[move] for move in map(packed_move, moves) if move in self._allowed.moves)
        return [Option(board, root, move, root.after(packed_move(move))) for move in moves]

    async def foresee(self, earlier: Sequence[Board], runner: Runner) -> None:
        if likelihoods := await self._tools.foresee(self.root, runner, earlier):
            for option in self.options:
                option.likelihood = likelihoods.get(option.packed, 0)

    def ranked(self) -> list[Option]:
        """Winning moves by length, then undecided ones, then losing ones."""
        return sorted(self.options, key=lambda option: (option is not self._leader, self._merit(option)))

    def _merit(self, option: Option) -> tuple[float, ...]:
        if (cost := option.cost) is None:
            return VERDICT_ORDER.index(option.after.verdict), 0, not option.safe_home, 0, option.estimate
        # This ranks between a win and an unknown.
        needless_rescue = 0.5 * (option.after.ruled_out and not self.root.position.cards_back)
        ties = not option.safe_home, option.packed != self._planned, -option.chance, -option.room, option.estimate
        return needless_rescue, cost, *ties

    @cached_property
    def _planned(self) -> PackedMove | None:
        main_line = self._plan_state.main_line
        return main_line.rest[0] if main_line.in_plan else None

    def listed(self) -> list[Option]:
        """The moves to show. One that is only taken back teaches nothing, unless every move is wanted."""
        ranked = self.ranked()
        if self._wanted > USUAL_WANTED and self._wanted >= len(ranked):
            return ranked
        useful = (option for option in ranked if option is ranked[0] or self._is_worth_listing(option))
        return list(islice(useful, self._wanted))

    def _is_worth_listing(self, option: Option) -> bool:
        return not (option.taken_back() or (option.cost is not None and option.is_idle()))

    def narrowness(self) -> Narrowness | None:
        verdicts = [option.after.verdict for option in self.options]
        losing = verdicts.count(Verdict.UNWINNABLE)
        if Verdict.WINNABLE not in verdicts or losing < 2 or 2 * losing < len(verdicts):
            return None
        return Narrowness(losing, len(verdicts), Verdict.UNKNOWN not in verdicts)

    def publish(self, *, later_plans: bool = True) -> tuple[list[Option], PlannedLine | None]:
        """The listed moves' lines go into the cache, so that the next hint can only be shorter."""
        self._share()
        self.root.store()
        opinion = self._lead() if self._has_line_to_show else None
        listed = self.listed()
        for option in listed:
            option.after.store()
        return listed, self._planned_line(opinion, whole=later_plans)

    def publish_first(self) -> PlannedLine | None:
        """The line to show before any time is spent on the other moves."""
        self.root.store()
        return self._planned_line(self._lead() if self._allowed else self._first_opinion())

    def _planned_line(self, opinion: Opinion | None, *, whole: bool = False) -> PlannedLine | None:
        target = self._leader.move.target if self._leader else None
        aim = self._tools.objective.aim
        return planned_line(self.board, opinion, aim, whole=whole, target=target) if opinion else None

    @property
    def _has_line_to_show(self) -> bool:
        return self.root.line is not None and not self.board.won and self._wanted > 0

    def _first_opinion(self) -> Opinion:
        return along_shortest(self.root, self._plan_state, self.root.line or Line())

    def _opinion(self) -> Opinion:
        best = next((option for option in self.ranked() if option.cost is not None), None)
        line = best and self.root.position.follow(best.moves())
        return along_shortest(self.root, self._plan_state, line or self.root.line or Line())

    def _lead(self) -> Opinion | None:
        """Puts the coach's own move first. None where it has no plan that begins with an allowed one."""
        if self._leader:
            self._leader.route, self._leader = None, None
        opinion = self._allowed.opinion(self._opinion(), self.ranked()) if self._allowed else self._opinion()
        if not opinion:
            return None
        moves = self.root.position.spell_out(opinion.main_line.rest)
        self._leader = next(option for option in self.options if option.packed == moves[0])
        self._leader.route = opinion.main_line.rest
        self._leader.after.offer(moves[1:])
        return opinion

    async def refine(self, runner: Runner, doubtful: Callable[[], Collection[Move]]) -> AsyncIterator[None]:
        if not self._has_line_to_show:
            await self._chances.play([self.root], GAMES, runner)
            return
        await self._shorten_at_a_glance(runner)
        if self._allowed:
            await self._find_allowed_win(runner.part(0.8))
        yield
        if not runner.over():
            async with aclosing(self._steps(runner, doubtful)) as steps:
                async for _ in steps:
                    if runner.over():
                        break
                    if not runner.cut_short:  # or it needs its time for the steps
                        yield
        self._adapt_lines()

    async def _steps(self, runner: Runner, doubtful: Callable[[], Collection[Move]]) -> AsyncGenerator[None]:
        """The most valuable first, each with its share of what is left. The advice is good wherever it stops."""
        await self.decide_options(runner.part(0.3), rounds=1)
        await self._find_a_loss(runner.part(0.3))
        await shortening.quick_pass(self.root, runner, SECOND_WIDTH)
        await self.decide_options(runner.part(0.45), rounds=3, first=1)
        await self._shorten_rivals(doubtful, runner.part(0.4))
        await self._chances.play([self.root], GAMES, runner.part(0.25))
        await self._estimate_listed(2 * FEW_GAMES, runner.part(0.2))
        yield
        # Verdicts come before the last move or two of length, the more so when all of them were asked for.
        await self.decide_options(runner.part(0.9 if self._wanted >= len(self.root.position.moves()) else 0.6))
        width, for_line = THIRD_WIDTH, runner.part(0.95)
        while width and not for_line.over():
            yield
            width = await shortening.shorten_once(self.root, for_line, width)
        await self._estimate_listed(FEW_GAMES, runner.part(0.6))
        await self.decide_options(runner)

    async def _shorten_at_a_glance(self, runner: Runner) -> None:
        if not shortening.glance(self.root, runner) and self.root.cost:
            await shortening.shorten_ending(self.root, runner, GLANCING_WIDTH)

    async def _find_allowed_win(self, runner: Runner) -> None:
        for number in range(MOST_ROUNDS):
            await self.decide_options(runner, rounds=number + 1, first=number)
            if any(each.cost is not None for each in self.options) or all(each.after.lost for each in self.options):
                return

    async def _find_a_loss(self, runner: Runner) -> None:
        """One losing move is enough for a warning. The less room a move leaves, the sooner it is proven to lose."""
        undecided = sorted(
            (option for option in self.options if option.after.undecided and not option.unlikely),
            key=lambda option: (option.room, -option.estimate),
        )
        for option in undecided:
            if any(each.after.lost and not each.unlikely for each in self.options):
                return
            await self._decider.decide(option.after, runner, WIDENING * MOVE_QUOTA)

    async def decide_options(self, runner: Runner, rounds: int = MOST_ROUNDS, first: int = 0) -> None:
        """In rounds, so that one hard move cannot use up the time of many easy ones."""
        self._adapt_lines()
        for number in range(first, rounds):
            before = runner.positions
            for option in self.options:
                if option.after.undecided:
                    await self._decider.decide(option.after, runner, MOVE_QUOTA * WIDENING**number)
            if runner.positions == before:
                return

    async def _estimate_listed(self, games: int, runner: Runner) -> None:
        self._share()
        await self._chances.play(
            [self.root, *(option.after for option in (*self.listed(), *self._tied()))], games, runner
        )

    def _tied(self) -> list[Option]:
        """Those that win as quickly as any, of which the likeliest leads."""
        return [option for option in self.options if option.cost is not None and option.cost == self.root.cost]

    async def _shorten_rivals(self, find_doubtful: Callable[[], Collection[Move]], runner: Runner) -> None:
        if runner.over():
            return
        doubtful = find_doubtful()
        self._adapt_lines()
        winning = [option for option in self.options if option.cost is not None]
        rivals = sorted(winning, key=lambda option: option.estimate)[: self._wanted + SPARE_RIVALS]
        for option in rivals + [option for option in winning if option.move in doubtful and option not in rivals]:
            await self._measure(option, runner)

    async def _measure(self, option: Option, runner: Runner) -> None:
        """A beam often fails in a tight opening, and the first win that is left may be twenty moves too long."""
        if not await shortening.try_to_beat(option.after, runner, RIVAL_WIDTH) and self._is_far_behind(option):
            await shortening.shorten_ending(option.after, runner, RIVAL_WIDTH)
        option.searched |= not runner.over()

    def _is_far_behind(self, option: Option) -> bool:
        return (option.cost or 0) > (self.root.cost or 0) + FAR_BEHIND

    def _share(self) -> None:
        """Passes what is known between the position and its moves."""
        for option in self.options:
            cost, least = option.cost if option.route is None else None, self.root.cost
            if cost is not None and (least is None or cost < least):
                self.root.offer(option.moves())
        has_every_move = not (self.root.rules.cards_back or self._allowed)
        if self.root.undecided and has_every_move and all(option.after.lost for option in self.options):
            self.root.note_loss()
        moves = self.root.moves()
        first, lost = moves[0] if moves else None, self.root.lost
        for option in self.options:
            if lost:
                option.after.inherit_loss()
            if option.packed == first and self._shared != (self.root.line, self.root.shortest):
                self._shared = self.root.line, self.root.shortest
                option.after.offer(moves[1:], shortest=self.root.shortest)
                option.searched = True

    def _adapt_lines(self) -> None:
        self._share()
        for option in self.options:
            option.after.adapt_line_of(self.root, option.packed)
