"""What the strategies need in order to search on behalf of one call."""

from dataclasses import dataclass
from time import perf_counter

from ...game.board import Board
from ...kernel.board.position import pack
from ...kernel.searches.beam import BYTES_PER_WIDTH, WIDEST
from ...scheduling.effort import Effort
from ...scheduling.pool import Pool
from ..knowledge.cache import ResultCache
from ..knowledge.known import KnownPosition

WIDENING = 4  # each round of a search gets this many times the width, or the positions, of the last


@dataclass(frozen=True)
class Workbench:
    pool: Pool
    cache: ResultCache
    effort: Effort  # the whole call's

    async def pause(self, *, first: bool = False) -> None:
        """Lets other calls have the event loop. With `first`, only those of other callers."""
        await self.pool.loop_queue.take(self.effort.spent, first=first)

    def swamped(self) -> bool:
        """Whether to answer with the least that is of use. The answer then says that it was cut short."""
        if self.effort.timed and self.pool.loop_queue.swamped(self.effort.spent.caller):
            self.effort.spent.starved = True
            return True
        return False

    def known(self, board: Board) -> KnownPosition:
        start = perf_counter()
        position = pack(board)
        self.effort.spent.seconds += perf_counter() - start
        return KnownPosition(position, board.rules, self.cache)

    @property
    def widest_beam(self) -> int:
        return max(1, min(WIDEST, self.pool.search_memory // BYTES_PER_WIDTH))
