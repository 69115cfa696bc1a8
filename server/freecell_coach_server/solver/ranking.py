"""Searches a position and each of its moves, and ranks the moves."""

from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from functools import cached_property

from ..game.board import Board
from ..game.moves import Move, Zone
from ..kernel.weights import Purpose, network_for
from .case import Case, Verdict
from .effort import Effort
from .inquiry import FIRST_WIDTH, WIDENING, Inquiry
from .lines import packed, placed

FIRST_QUOTA = 4000  # positions for each undecided move in the first round; each round allows four times more
RIVAL_WIDTH = 24  # for the moves that compete for a place in the list
SPARE_RIVALS = 2
_ORDER = list(Verdict)


@dataclass(eq=False)
class Option:
    """A legal move and the position after it."""

    board: Board
    move: Move
    case: Case
    searched: bool = False  # its line has been shortened, so its length means something

    @property
    def cost(self) -> int | None:
        rest = self.case.cost
        return None if rest is None else rest + (self.move.target.zone is not Zone.FOUNDATION)

    @cached_property
    def estimate(self) -> float:
        return network_for(self.case.rules, Purpose.SHORT).estimate(self.case.position)

    @cached_property
    def room(self) -> int:
        return self.board.play(self.move).capacity()

    def moves(self) -> bytes:
        return packed([self.move]) + self.case.moves()


class Ranking:
    def __init__(self, inquiry: Inquiry, board: Board, known_line: bytes = b"") -> None:
        self._inquiry, self.board = inquiry, board
        self.root = inquiry.open(board)
        inquiry.effort.spent.cached = not self.root.undecided
        self.root.offer_any_ending(known_line)
        self.options = [Option(board, move, self.root.after(packed([move]))) for move in board.legal_moves()]
        if not self.options and not board.won:
            self.root.note_loss()

    def ranked(self) -> list[Option]:
        """Winning moves by length, then undecided ones, then losing ones."""
        self._share()
        self.root.remember()
        key = self.root.position.key

        def merit(option: Option) -> tuple[int, int, bool, int, float]:
            # Among equals a safe move home comes first, since the player gains nothing by putting it off.
            unsafe = option.case.position.key != key
            if option.cost is None:
                return _ORDER.index(option.case.verdict), 0, unsafe, 0, option.estimate
            return 0, option.cost, unsafe, -option.room, option.estimate

        return sorted(self.options, key=merit)

    def line(self, option: Option) -> list[Move]:
        """For a line that will be shown, and so must be remembered."""
        option.case.remember()
        return [] if option.case.line is None else placed(self.board, option.moves())

    def _share(self) -> None:
        """Passes what is known between the position and its moves."""
        for option in self.options:
            if option.cost is not None and (self.root.cost is None or option.cost < self.root.cost):
                self.root.offer(option.moves())
        if self.root.undecided and all(option.case.lost for option in self.options):
            self.root.note_loss()
        moves = self.root.moves()
        for option in self.options:
            option.case.lost |= self.root.lost
            if moves and moves.startswith(packed([option.move])):
                option.case.offer(moves[2:], shortest=self.root.shortest)
                option.searched = True

    async def refine(self, wanted: int, doubtful: Callable[[], list[Move]]) -> AsyncIterator[None]:
        """Pauses whenever there may be news. `doubtful` moves get lengths even if they are not listed."""
        inquiry, effort = self._inquiry, self._inquiry.effort
        inquiry.glance(self.root)
        await inquiry.decide(self.root, effort)
        if self.root.line is None or self.board.won:
            return
        await inquiry.sweep(self.root, effort, FIRST_WIDTH)
        if inquiry.crowded():
            if wanted > 1:
                await self._decide_options(self.options, effort, rounds=1)
            return
        yield
        await self._decide_options(self.options, effort.part(0.5), rounds=3)
        await inquiry.sweep(self.root, effort, FIRST_WIDTH * WIDENING)
        await self._shorten_rivals(wanted, set(doubtful()), effort.part(0.4))
        yield
        # Verdicts come before the last move or two of length, the more so when all of them were asked for.
        await self._decide_options(self.options, effort.part(0.9 if wanted >= len(self.options) else 0.6))
        width = FIRST_WIDTH * WIDENING**2
        while width and not (effort.over() or inquiry.crowded()):
            yield
            width = await inquiry.shorten_once(self.root, effort, width)
        if not inquiry.crowded():
            await self._decide_options(self.options, effort)
        self._borrow()

    async def _decide_options(self, options: list[Option], effort: Effort, rounds: int = 99) -> None:
        """In rounds, so that one hard move cannot use up the time of many easy ones."""
        self._borrow()
        for number in range(rounds):
            before = effort.spent.positions
            for option in options:
                if option.case.undecided:
                    await self._inquiry.decide(option.case, effort, FIRST_QUOTA * WIDENING**number)
            if effort.spent.positions == before:
                return

    async def _shorten_rivals(self, wanted: int, doubtful: set[Move], effort: Effort) -> None:
        self._borrow()
        winning = [option for option in self.options if option.cost is not None]
        rivals = sorted(winning, key=lambda option: option.estimate)[: wanted + SPARE_RIVALS]
        for option in rivals + [option for option in winning if option.move in doubtful and option not in rivals]:
            await self._inquiry.sweep(option.case, effort, RIVAL_WIDTH)
            option.searched |= not effort.over()

    def _borrow(self) -> None:
        self._share()
        for option in self.options:
            option.case.borrow(self.root, packed([option.move]))
