"""One call's use of the kernel: which search to run next to decide a position or shorten its line."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from time import perf_counter

from ..game.board import Board
from ..kernel.astar import MAX_BOUND, AStar
from ..kernel.beam import BYTES_PER_WIDTH, LONGEST_LINE, WIDEST, Beam
from ..kernel.complete import CompleteSearch
from ..kernel.greedy import GreedySearch
from ..kernel.position import Position, pack
from ..kernel.search import Search, Status
from ..kernel.weights import Purpose, network_for
from .book import Book
from .case import Case
from .effort import Effort, Urgency
from .lines import cost
from .pool import Pool

# Positions searched on the event loop itself: nearly every first win takes less than a hand-over to a thread.
AT_ONCE = 4000
# The complete search runs this long before a beam gets a turn, and four times as long each time after.
FIRST_HUNT = 150_000
FIRST_RESCUE_WIDTH = 32
FIRST_WIDTH, WIDENING = 8, 4
# The last beam is planned wider than the one before suggests: wide beams cost less for each unit of width.
AMBITION = 1.6
STAGES, NARROWING = (0.8, 0.6, 1), 4  # shares of the remaining effort, and what divides the width after each
PROVABLE_GAP = 5  # A* is hopeless where the lower bound is further than this below the line
LEAST_PROOF = 4000
PROOFS_KEPT = 4  # the largest, for later hunts to skip what they ruled out


@dataclass
class _Pursuit:
    """The searches under way for an undecided position."""

    search: Search
    quota: float = math.inf  # what the current search may still look at before the next takes over
    hunt: CompleteSearch | None = None
    rounds: int = 0


def _take(case: Case, beam: Beam, opening: bytes = b"") -> bool:
    return beam.line is not None and case.offer(case.position.tidy(opening + beam.line))


class Inquiry:
    def __init__(self, pool: Pool, book: Book, effort: Effort, crowded: Callable[[], bool]) -> None:
        self.pool, self.book, self.effort, self.crowded = pool, book, effort, crowded
        self._pursuits: dict[Case, _Pursuit] = {}
        self._proofs: list[CompleteSearch] = []

    def open(self, board: Board) -> Case:
        start = perf_counter()
        position = pack(board)
        self.effort.spent.seconds += perf_counter() - start
        return Case(position, board.rules, self.book)

    def close(self) -> None:
        """Frees the searches' memory now, whatever still refers to this inquiry."""
        self._pursuits.clear()
        self._proofs.clear()

    def glance(self, case: Case) -> None:
        """A first try at a win, short enough to make without waiting for a core."""
        if case.undecided and case not in self._pursuits:
            pursuit = self._pursuit(case)
            if self.pool.run_here(pursuit.search, self.effort, AT_ONCE):
                self._conclude(case, pursuit)

    async def decide(self, case: Case, effort: Effort, positions: float = math.inf) -> None:
        """Looks for any win or a proof of loss. A later call carries on where this one stopped."""
        until = effort.spent.positions + positions
        case.recall()
        while case.undecided and not effort.over() and effort.spent.positions < until:
            pursuit = self._pursuit(case)
            if pursuit.search.ended:
                return  # every search has run out of memory
            # A position that has resisted this long must not hold up other callers' first wins.
            urgency = Urgency.SHORTENING if pursuit.rounds else Urgency.FIRST_WIN
            before = effort.spent.positions
            await self.pool.run(pursuit.search, effort, urgency, min(pursuit.quota, until - before))
            pursuit.quota -= effort.spent.positions - before
            if pursuit.search.ended or pursuit.quota <= 0:
                self._conclude(case, pursuit)
        if not case.undecided:
            self._pursuits.pop(case, None)

    def _pursuit(self, case: Case) -> _Pursuit:
        if case not in self._pursuits:
            network, start = network_for(case.rules, Purpose.QUICK), perf_counter()
            dash = GreedySearch(case.position, network)
            self.effort.spent.seconds += perf_counter() - start
            self._pursuits[case] = _Pursuit(dash)
        return self._pursuits[case]

    def _conclude(self, case: Case, pursuit: _Pursuit) -> None:
        """Takes a search's result, or moves on: from the dash to the hunt, and between it and wider beams."""
        search, network = pursuit.search, network_for(case.rules, Purpose.QUICK)
        if search.line is not None:
            case.offer(search.line)
        elif isinstance(search, CompleteSearch) and search.status == Status.RULED_OUT:
            case.note_loss()
            self._proofs = sorted([*self._proofs, search], key=lambda proof: -proof.positions)[:PROOFS_KEPT]
        elif search is pursuit.hunt or (pursuit.hunt and pursuit.hunt.ended):
            width = FIRST_RESCUE_WIDTH * WIDENING**pursuit.rounds
            pursuit.rounds += 1
            if width <= self._widest():
                pursuit.search = Beam(case.position, network, width)
            pursuit.quota = math.inf
        else:
            pursuit.search = pursuit.hunt = pursuit.hunt or CompleteSearch(case.position, network, self._proofs)
            pursuit.quota = FIRST_HUNT * WIDENING**pursuit.rounds
        if not case.undecided:
            del self._pursuits[case]

    def _widest(self) -> int:
        return max(1, min(WIDEST, self.pool.search_memory // BYTES_PER_WIDTH))

    async def sweep(self, case: Case, effort: Effort, width: int, bound: int | None = None) -> bool:
        """One beam, for a line cheaper than the case's own and than `bound`. True if it found one."""
        case.recall()
        bounds = [known for known in (bound, case.cost) if known is not None]
        if not bounds or case.shortest or min(bounds) <= case.position.lower_bound():
            return False
        return _take(case, await self._beam(case, case.position, effort, width, min(bounds)))

    async def confirm(self, case: Case, effort: Effort, width: int) -> bool:
        """Whether a beam wins at all. If none does, the case's line is a first find and may be far too long."""
        beam = await self._beam(case, case.position, effort, width, LONGEST_LINE)
        if not _take(case, beam):
            await self._shorten_ending(case, effort, width)
        return beam.line is not None

    async def _beam(self, case: Case, start: Position, effort: Effort, width: int, bound: int) -> Beam:
        beam = Beam(start, network_for(case.rules, Purpose.SHORT), min(width, self._widest()), bound)
        # A beam that runs out of time gives nothing. Endings need less width, so a late one narrows instead.
        for share in STAGES:
            await self.pool.run(beam, effort.part(share), Urgency.SHORTENING)
            beam.hurry(NARROWING)
        return beam

    async def shorten(self, case: Case, effort: Effort) -> None:
        """Widens the beam for as long as the effort allows and other callers are not kept waiting."""
        width = FIRST_WIDTH
        while width and not effort.over():
            width = await self.shorten_once(case, effort, width)
            if self.crowded():
                return

    async def shorten_once(self, case: Case, effort: Effort, width: int) -> int:
        """One round of shortening. Returns the next round's width, or 0 when no round is worth running."""
        if case.line is None or case.shortest:
            return 0
        left = effort.left()
        beam = await self._beam(case, case.position, effort, width, cost(case.line))
        # A beam with room to spare has seen all there is, so A* will not take long either.
        improved, exhausted = _take(case, beam), not beam.overflowed or width >= self._widest()
        used, looked = left - effort.left(), beam.positions
        del beam  # its memory is not needed beside the next search's
        if exhausted or cost(case.line) - case.position.lower_bound() <= PROVABLE_GAP:
            await self._prove_shortest(case, effort, math.inf if exhausted else max(LEAST_PROOF, looked // 4))
        if not improved:
            await self._shorten_ending(case, effort, max(1, width // 2))
        if exhausted or case.shortest:
            return 0
        affordable = width * AMBITION * effort.left() / max(used, 1e-9)
        # Widen step by step only while a much wider beam would still fit afterwards.
        wider = width * WIDENING if affordable > width * WIDENING * 12 else int(affordable)
        return min(wider, self._widest()) if wider > 2 * width else 0

    async def _shorten_ending(self, case: Case, effort: Effort, width: int) -> None:
        """Beams fail most in a tight opening. Keeping the line's own opening gets them past it."""
        if case.line is None or case.shortest or cost(case.line) < 2 * case.position.lower_bound():
            return
        for kept in (len(case.line) // 8 * 2, len(case.line) // 4 * 2):
            opening, ending = case.line[:kept], case.line[kept:]
            if _take(case, await self._beam(case, case.position.along(opening), effort, width, cost(ending)), opening):
                return

    async def _prove_shortest(self, case: Case, effort: Effort, positions: float) -> None:
        if case.line is None or case.shortest or cost(case.line) > MAX_BOUND:
            return
        search = AStar(case.position, cost(case.line))
        await self.pool.run(search, effort, Urgency.SHORTENING, positions)
        if search.status in (Status.FOUND, Status.RULED_OUT):
            case.offer(case.position.tidy(search.line or case.line), shortest=True)
