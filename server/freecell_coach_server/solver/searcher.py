"""What the strategies need in order to search on behalf of one call."""

from collections.abc import Callable
from dataclasses import dataclass
from time import perf_counter

from ..game.board import Board
from ..kernel.beam import BYTES_PER_WIDTH, WIDEST
from ..kernel.position import pack
from .cache import ResultCache
from .effort import Effort
from .known import KnownPosition
from .pool import Pool

WIDENING = 4  # each round of a search gets this many times the width, or the positions, of the last


@dataclass(frozen=True)
class Searcher:
    pool: Pool
    cache: ResultCache
    effort: Effort  # the whole call's
    crowded: Callable[[], bool]  # whether other callers are being kept waiting

    def known(self, board: Board) -> KnownPosition:
        start = perf_counter()
        position = pack(board)
        self.effort.spent.seconds += perf_counter() - start
        return KnownPosition(position, board.rules, self.cache)

    @property
    def widest_beam(self) -> int:
        return max(1, min(WIDEST, self.pool.search_memory // BYTES_PER_WIDTH))
