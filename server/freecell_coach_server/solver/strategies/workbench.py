"""What the strategies need in order to search on behalf of one call."""

from time import perf_counter

from ...game.board import Board
from ...kernel.board.position import pack
from ...kernel.searches.beam import BYTES_PER_WIDTH, WIDEST
from ...scheduling.scheduler import Ticket
from ..knowledge.cache import ResultCache
from ..knowledge.known import KnownPosition

WIDENING = 4  # each round of a search gets this many times the width, or the positions, of the last


class Workbench:
    def __init__(self, ticket: Ticket, cache: ResultCache) -> None:
        self.ticket, self.cache = ticket, cache
        self.pool, self.effort = ticket.pool, ticket.effort
        self.widest_beam = max(1, min(WIDEST, self.pool.search_memory // BYTES_PER_WIDTH))

    def known(self, board: Board) -> KnownPosition:
        start = perf_counter()
        position = pack(board)
        self.effort.spent.seconds += perf_counter() - start
        return KnownPosition(position, board.rules, self.cache)
