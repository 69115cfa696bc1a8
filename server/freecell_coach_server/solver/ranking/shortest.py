"""Searches a position and each of its moves, and ranks the moves by the length of their wins."""

from collections.abc import AsyncIterator, Callable, Collection
from functools import cached_property
from itertools import islice

from ...game.board import Board
from ...game.moves import Move
from ...kernel.board.lines import Line
from ...kernel.board.placed import PlacedMoves, packed_move, placed
from ...scheduling.effort import Effort
from ..knowledge.known import KnownPosition, Verdict
from ..strategies.chances import FEW_GAMES, GAMES
from ..strategies.shortening import FIRST_WIDTH
from ..strategies.tools import Tools
from ..strategies.workbench import WIDENING
from .options import Narrowness, Option

FIRST_QUOTA = 4000  # positions for each undecided move in the first round; each round allows four times more
LONG_WAIT = 0.25  # seconds, which show a queue so long that even a glance is better spent on the next call
GLANCE = 500  # positions
RIVAL_WIDTH = 24  # for the moves that compete for a place in the list
SPARE_RIVALS = 2
USUAL_WANTED = 3
VERDICT_ORDER = list(Verdict)


class Ranking:
    """`wanted` is the number of moves that will be shown."""

    def __init__(self, tools: Tools, board: Board, root: KnownPosition, wanted: int) -> None:
        self._workbench, self._decider, self._shortener, self._chances = tools
        self.board, self.root, self._wanted = board, root, wanted
        self._shared: tuple[Line | None, bool] | None = None
        self.refinable = root.line is not None and not board.won and wanted > 0

    @cached_property
    def options(self) -> list[Option]:
        board, root = self.board, self.root
        return [Option(board, root, move, root.after(packed_move(move))) for move in board.legal_moves()]

    def ranked(self) -> list[Option]:
        """Winning moves by length, then undecided ones, then losing ones."""
        return sorted(self.options, key=self._merit)

    def _merit(self, option: Option) -> tuple[float, ...]:
        if option.cost is None:
            return VERDICT_ORDER.index(option.after.verdict), 0, not option.safe_home, 0, option.estimate
        return 0, option.cost, not option.safe_home, -option.room, option.estimate

    def listed(self) -> list[Option]:
        """The moves to show. One that is only taken back teaches nothing, unless every move is wanted."""
        ranked = self.ranked()
        if self._wanted > USUAL_WANTED and self._wanted >= len(ranked):
            return ranked
        useful = (option for option in ranked if option is ranked[0] or not option.taken_back())
        return list(islice(useful, self._wanted))

    def narrowness(self) -> Narrowness | None:
        verdicts = [option.after.verdict for option in self.options]
        losing = verdicts.count(Verdict.UNWINNABLE)
        if Verdict.WINNABLE not in verdicts or losing < 2 or 2 * losing < len(verdicts):
            return None
        return Narrowness(losing, len(verdicts), Verdict.UNKNOWN not in verdicts)

    def publish(self) -> list[Option]:
        """The listed moves, for showing. Their lines go into the cache, so that the next hint can only be shorter."""
        self._share()
        self.root.store()
        listed = self.listed()
        for option in listed:
            option.after.store()
        return listed

    def publish_first(self) -> PlacedMoves:
        """The line to show straight after `start`, before any time is spent on the other moves."""
        self.root.store(after_answer=True)
        return placed(self.board, self.root.moves())

    async def start(self) -> None:
        """Finds a first short line, or the chance alone where no line is to be shown."""
        if self.refinable:
            self.refinable = not self._workbench.swamped()
            await self._shortener.first_pass(self.root)
            if not self.refinable and self._wanted > 1 and self._workbench.effort.spent.waited < LONG_WAIT:
                self._glance_at_options()
        else:
            await self._chances.play([self.root], GAMES, self._workbench.effort)

    def _glance_at_options(self) -> None:
        """Many losing moves are proven so in less time than it takes to ask for a core."""
        self._adapt_lines()
        for option in self.options:
            self._decider.try_at_once(option.after, GLANCE, turns=2)

    async def refine(self, doubtful: Callable[[], Collection[Move]]) -> AsyncIterator[None]:
        """The phases after the start, with a pause wherever there may be news.

        They come in the order of their worth, since on a busy server the budget ends after the first few.
        `doubtful` moves get lengths even if they are not listed.
        """
        effort = self._workbench.effort
        await self.decide_options(effort.part(0.3), rounds=1)
        if not effort.cut_short():
            await self.decide_options(effort.part(0.45), rounds=3, first=1)
        if not effort.cut_short():
            await self._shortener.quick_pass(self.root, effort, FIRST_WIDTH * WIDENING)
        if effort.cut_short():  # the top line and the verdicts matter more than the order of the other moves
            await self._finish_in_a_hurry(effort)
            return
        await self._shorten_rivals(doubtful(), effort.part(0.4))
        await self._chances.play([self.root], GAMES, effort.part(0.1))
        await self._estimate_listed(2 * FEW_GAMES, effort.part(0.12))
        yield
        # Verdicts come before the last move or two of length, the more so when all of them were asked for.
        await self.decide_options(effort.part(0.9 if self._wanted >= len(self.options) else 0.6))
        async for _ in self._shorten_best(effort.part(0.95)):
            yield
        await self._estimate_listed(FEW_GAMES, effort.part(0.6))
        await self.decide_options(effort)
        self._adapt_lines()

    async def _finish_in_a_hurry(self, effort: Effort) -> None:
        self._adapt_lines()
        await self._find_a_loss(effort.with_grace().part(0.8), 4 * FIRST_QUOTA)
        await self._shortener.quick_pass(self.root, effort.with_grace(), FIRST_WIDTH * WIDENING)
        await self._find_a_loss(effort.with_grace(), 64 * FIRST_QUOTA)
        await self._chances.play([self.root], FEW_GAMES, effort)
        await self._shortener.shorten(self.root, effort.part(0.8), FIRST_WIDTH * WIDENING**2)

    async def _find_a_loss(self, effort: Effort, quota: int) -> None:
        """One losing move is enough for a warning. The less room a move leaves, the sooner it is proven to lose."""
        undecided = sorted(
            (option for option in self.options if option.after.undecided),
            key=lambda option: (option.room, -option.estimate),
        )
        for option in undecided:
            if any(each.after.lost for each in self.options):
                return
            await self._decider.decide(option.after, effort, quota)

    async def decide_options(self, effort: Effort, rounds: int = 99, first: int = 0) -> None:
        """In rounds, so that one hard move cannot use up the time of many easy ones."""
        self._adapt_lines()
        for number in range(first, rounds):
            before = effort.spent.positions
            for option in self.options:
                if option.after.undecided:
                    await self._decider.decide(option.after, effort, FIRST_QUOTA * WIDENING**number)
            if effort.spent.positions == before:
                return

    async def _estimate_listed(self, games: int, effort: Effort) -> None:
        self._share()
        await self._chances.play([self.root, *(option.after for option in self.listed())], games, effort)

    async def _shorten_rivals(self, doubtful: Collection[Move], effort: Effort) -> None:
        self._adapt_lines()
        winning = [option for option in self.options if option.cost is not None]
        rivals = sorted(winning, key=lambda option: option.estimate)[: self._wanted + SPARE_RIVALS]
        for option in rivals + [option for option in winning if option.move in doubtful and option not in rivals]:
            await self._shortener.try_to_beat(option.after, effort, RIVAL_WIDTH)
            option.searched |= not effort.over()

    async def _shorten_best(self, effort: Effort) -> AsyncIterator[None]:
        width = FIRST_WIDTH * WIDENING**2
        while width and not effort.over():
            yield
            width = await self._shortener.shorten_once(self.root, effort, width)

    def _share(self) -> None:
        """Passes what is known between the position and its moves."""
        for option in self.options:
            if (
                option.cost is not None
                and option.route is None
                and (self.root.cost is None or option.cost < self.root.cost)
            ):
                self.root.offer(option.moves())
        if self.root.undecided and all(option.after.lost for option in self.options):
            self.root.note_loss()
        moves = self.root.moves()
        first = moves[0] if moves else None
        for option in self.options:
            option.after.lost |= self.root.lost
            if option.packed == first and self._shared != (self.root.line, self.root.shortest):
                self._shared = self.root.line, self.root.shortest
                option.after.offer(moves[1:], shortest=self.root.shortest)
                option.searched = True

    def _adapt_lines(self) -> None:
        self._share()
        for option in self.options:
            option.after.adapt_line_of(self.root, option.packed)
