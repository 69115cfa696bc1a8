"""Shortens a known win with ever wider beams, and proves it shortest where A* can."""

import math

from ...kernel.board.lines import Moves
from ...kernel.board.placed import NO_MOVES
from ...kernel.board.position import PackedPosition
from ...kernel.evaluation.weights import Purpose, network_for
from ...kernel.proofs.astar import MAX_BOUND, AStar
from ...kernel.searches.beam import LONGEST_LINE, Beam
from ...kernel.searches.search import Status
from ...scheduling.effort import Effort, Urgency
from ...scheduling.pool import SLICE
from ..knowledge.known import KnownPosition
from .workbench import WIDENING, Workbench

FIRST_WIDTH, GLANCING_WIDTH = 8, 4
# The last beam is planned wider than the one before suggests: wide beams cost less for each unit of width.
AMBITION = 1.6
# Shares of the remaining effort, and what divides the width after each. Every share runs a slice or so over.
BEAM_SHARES, NARROWING = (0.6, 0.4, 0.4, 0.4, 1), 3
PROVABLE_GAP, QUICKLY_PROVABLE_GAP = 9, 3  # A* is hopeless where the lower bound is further below the line
# A wider beam seldom finds a shorter line, so a long budget is then better spent on the proof.
SETTLED_WIDTH, PROOF_SHARE = FIRST_WIDTH * WIDENING**3, 0.9
LONG_BUDGET = 0.8  # the share that is still left after that beam
LEAST_PROOF = 4000


def _take(known: KnownPosition, beam: Beam, opening: Moves = NO_MOVES) -> bool:
    return beam.line is not None and known.offer(known.position.tidy(opening + beam.line))


class Shortener:
    def __init__(self, workbench: Workbench) -> None:
        self._workbench = workbench

    async def shorten(self, known: KnownPosition, effort: Effort, width: int = FIRST_WIDTH) -> None:
        """Widens the beam for as long as the effort allows."""
        while width and not effort.over():
            width = await self.shorten_once(known, effort, width)

    def glance(self, known: KnownPosition) -> bool:
        """The narrowest beam saves some ten moves in less time than a hand-over. False if it finds no shorter line."""
        if not known.cost or known.shortest:
            return False
        beam = Beam(known.position, network_for(known.rules, Purpose.SHORT), GLANCING_WIDTH, known.cost)
        self._workbench.pool.run_here(beam, self._workbench.effort, SLICE)
        return _take(known, beam)

    async def quick_pass(self, known: KnownPosition, effort: Effort, width: int) -> None:
        if not await self.try_to_beat(known, effort, width):
            await self.shorten_ending(known, effort, width // 2)

    async def shorten_once(self, known: KnownPosition, effort: Effort, width: int) -> int:
        """A beam, then A* or a beam over the ending. Returns the next round's width; 0 if none is worth running."""
        if not known.cost or known.shortest:
            return 0
        left, widest = effort.left(), self._workbench.widest_beam
        beam = await self._beam(known, known.position, effort, width, known.cost)
        # A beam with room to spare has seen all there is, so A* will not take long either.
        improved, exhausted = _take(known, beam), not beam.overflowed or width >= widest
        used, looked = left - effort.left(), beam.positions
        del beam  # its memory is not needed beside the next search's
        if exhausted:
            await self._prove_shortest(known, effort, math.inf)
        elif (gap := known.cost - known.position.tight_bound()) <= PROVABLE_GAP:
            if width == SETTLED_WIDTH and effort.left() > LONG_BUDGET:
                await self._prove_shortest(known, effort.part(PROOF_SHARE), math.inf)
            elif gap <= QUICKLY_PROVABLE_GAP:
                await self._prove_shortest(known, effort, max(LEAST_PROOF, looked // 4))
        if not improved:
            await self.shorten_ending(known, effort, max(1, width // 2))
        if exhausted or known.shortest:
            return 0
        affordable = width * AMBITION * effort.left() / max(used, 1e-9)
        # Widen step by step only while a much wider beam would still fit afterwards.
        wider = width * WIDENING if affordable > width * WIDENING * 12 else int(affordable)
        return min(wider, widest) if wider > 2 * width else 0

    async def try_to_beat(self, known: KnownPosition, effort: Effort, width: int, bound: int | None = None) -> bool:
        """One beam, for a line cheaper than the known one and than `bound`. True if it found one."""
        known.load()
        bounds = [each for each in (bound, known.cost) if each is not None]
        if not bounds or known.shortest or min(bounds) <= known.position.lower_bound():
            return False
        return _take(known, await self._beam(known, known.position, effort, width, min(bounds)))

    async def beam_wins(self, known: KnownPosition, effort: Effort, width: int) -> bool:
        """Whether a beam wins at all. If none does, the known line is a first find and may be far too long."""
        beam = await self._beam(known, known.position, effort, width, LONGEST_LINE)
        if not _take(known, beam):
            await self.shorten_ending(known, effort, width)
        return beam.line is not None

    async def _beam(self, known: KnownPosition, start: PackedPosition, effort: Effort, width: int, bound: int) -> Beam:
        beam = Beam(start, network_for(known.rules, Purpose.SHORT), min(width, self._workbench.widest_beam), bound)
        here, here_under_load = SLICE * (width <= GLANCING_WIDTH), SLICE * (width <= FIRST_WIDTH)
        # A beam that runs out of time gives nothing. Endings need less width, so a late one narrows instead.
        for share in BEAM_SHARES:
            await self._workbench.pool.run(
                beam, effort.part(share), Urgency.SHORTENING, math.inf, here, here_under_load
            )
            beam.narrow_by(NARROWING)
        return beam

    async def shorten_ending(self, known: KnownPosition, effort: Effort, width: int) -> None:
        """Beams fail most in a tight opening. Keeping the line's own opening gets them past it."""
        if known.line is None or known.shortest or (known.cost or 0) < 2 * known.position.lower_bound():
            return
        for kept in (len(known.line) // 4, len(known.line) // 2):
            opening, ending = known.line[:kept], known.line[kept:]
            beam = await self._beam(known, known.position.along(opening), effort, width, known.position.cost(ending))
            if _take(known, beam, opening):
                return

    async def _prove_shortest(self, known: KnownPosition, effort: Effort, positions: float) -> None:
        if not (known.line and known.cost) or known.shortest or known.rescuing or known.cost > MAX_BOUND:
            return
        search = AStar(known.position, known.cost)
        await self._workbench.pool.run(search, effort, Urgency.SHORTENING, positions)
        if search.status in (Status.FOUND, Status.RULED_OUT):
            known.offer(known.position.tidy(search.line or known.line), shortest=True)
