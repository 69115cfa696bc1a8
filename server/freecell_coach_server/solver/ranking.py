"""Searches a position and each of its moves, and ranks the moves."""

from collections.abc import AsyncIterator, Collection
from dataclasses import dataclass
from functools import cached_property

from ..game.board import Board
from ..game.moves import Move, Zone
from ..kernel.lines import Moves
from ..kernel.weights import Purpose, network_for
from .effort import Effort
from .known import KnownPosition, Verdict
from .lines import packed, packed_move, placed
from .searcher import WIDENING
from .shortening import FIRST_WIDTH
from .strategies import Strategies

FIRST_QUOTA = 4000  # positions for each undecided move in the first round; each round allows four times more
RIVAL_WIDTH = 24  # for the moves that compete for a place in the list
SPARE_RIVALS = 2
_ORDER = list(Verdict)


@dataclass(eq=False)
class Option:
    """A legal move and the position after it."""

    board: Board
    move: Move
    after: KnownPosition
    searched: bool = False  # its line has been shortened, so its length means something

    @property
    def cost(self) -> int | None:
        rest = self.after.cost
        return None if rest is None else rest + (self.move.target.zone is not Zone.FOUNDATION)

    @cached_property
    def estimate(self) -> float:
        return network_for(self.after.rules, Purpose.SHORT).estimate(self.after.position)

    @cached_property
    def room(self) -> int:
        return self.board.play(self.move).capacity()

    def moves(self) -> Moves:
        return packed([self.move]) + self.after.moves()

    def line(self) -> list[Move]:
        return [] if self.after.line is None else placed(self.board, self.moves())


class Ranking:
    """`wanted` is the number of moves that will be shown."""

    def __init__(self, strategies: Strategies, board: Board, root: KnownPosition, wanted: int) -> None:
        self._searcher, self._decider, self._shortener = strategies
        self.board, self.root, self._wanted = board, root, wanted
        self.options = [Option(board, move, root.after(packed_move(move))) for move in board.legal_moves()]
        self.refinable = False

    def ranked(self) -> list[Option]:
        """Winning moves by length, then undecided ones, then losing ones."""
        key = self.root.position.key

        def merit(option: Option) -> tuple[int, int, bool, int, float]:
            # Among equals a safe move home comes first, since the player gains nothing by putting it off.
            unsafe = option.after.position.key != key
            if option.cost is None:
                return _ORDER.index(option.after.verdict), 0, unsafe, 0, option.estimate
            return 0, option.cost, unsafe, -option.room, option.estimate

        return sorted(self.options, key=merit)

    def publish(self) -> list[Option]:
        """The ranking, for showing. Its lines go into the cache, so that the next hint can only be shorter."""
        self._share()
        self.root.store()
        ranked = self.ranked()
        for option in ranked[: self._wanted]:
            option.after.store()
        return ranked

    async def start(self) -> None:
        """Finds a first short line. On a crowded server that is all, besides a quick look at the other moves."""
        effort = self._searcher.effort
        if self.root.line is None or self.board.won or not self._wanted:
            return
        await self._shortener.try_to_beat(self.root, effort, FIRST_WIDTH)
        self.refinable = not self._searcher.crowded()
        if not self.refinable and self._wanted > 1:
            await self._decide_options(effort, rounds=1)

    async def refine(self, doubtful: Collection[Move]) -> AsyncIterator[None]:
        """The phases after the start, with a pause wherever there may be news.

        `doubtful` moves get lengths even if they are not listed.
        """
        effort, crowded = self._searcher.effort, self._searcher.crowded
        await self._decide_options(effort.part(0.5), rounds=3)
        await self._shortener.try_to_beat(self.root, effort, FIRST_WIDTH * WIDENING)
        await self._shorten_rivals(doubtful, effort.part(0.4))
        yield
        # Verdicts come before the last move or two of length, the more so when all of them were asked for.
        await self._decide_options(effort.part(0.9 if self._wanted >= len(self.options) else 0.6))
        async for _ in self._shorten_best(effort):
            yield
        if not crowded():
            await self._decide_options(effort)
        self._adapt_lines()

    async def _decide_options(self, effort: Effort, rounds: int = 99) -> None:
        """In rounds, so that one hard move cannot use up the time of many easy ones."""
        self._adapt_lines()
        for number in range(rounds):
            before = effort.spent.positions
            for option in self.options:
                if option.after.undecided:
                    await self._decider.decide(option.after, effort, FIRST_QUOTA * WIDENING**number)
            if effort.spent.positions == before:
                return

    async def _shorten_rivals(self, doubtful: Collection[Move], effort: Effort) -> None:
        self._adapt_lines()
        winning = [option for option in self.options if option.cost is not None]
        rivals = sorted(winning, key=lambda option: option.estimate)[: self._wanted + SPARE_RIVALS]
        for option in rivals + [option for option in winning if option.move in doubtful and option not in rivals]:
            await self._shortener.try_to_beat(option.after, effort, RIVAL_WIDTH)
            option.searched |= not effort.over()

    async def _shorten_best(self, effort: Effort) -> AsyncIterator[None]:
        width = FIRST_WIDTH * WIDENING**2
        while width and not (effort.over() or self._searcher.crowded()):
            yield
            width = await self._shortener.shorten_once(self.root, effort, width)

    def _share(self) -> None:
        """Passes what is known between the position and its moves."""
        for option in self.options:
            if option.cost is not None and (self.root.cost is None or option.cost < self.root.cost):
                self.root.offer(option.moves())
        if self.root.undecided and all(option.after.lost for option in self.options):
            self.root.note_loss()
        moves = self.root.moves()
        for option in self.options:
            option.after.lost |= self.root.lost
            if moves and moves[0] == packed_move(option.move):
                option.after.offer(moves[1:], shortest=self.root.shortest)
                option.searched = True

    def _adapt_lines(self) -> None:
        self._share()
        for option in self.options:
            option.after.adapt_line_of(self.root, packed_move(option.move))
