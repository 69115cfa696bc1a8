"""Shortens a known win with ever wider beams, and proves it shortest where A* can."""

import math

from ...kernel.board.lines import Moves
from ...kernel.board.placed import NO_MOVES
from ...kernel.board.position import PackedPosition
from ...kernel.evaluation.weights import Purpose
from ...kernel.proofs.astar import MAX_BOUND, AStar
from ...kernel.searches.beam import BYTES_PER_WIDTH, LONGEST_LINE, WIDEST, Beam
from ...kernel.searches.search import Status
from ...scheduling.runner import Runner
from ..knowledge.known import KnownPosition

WIDENING = 4  # each round of a search gets this many times the width, or the positions, of the last
FIRST_WIDTH, GLANCING_WIDTH = 8, 4
# The last beam is planned wider than the one before suggests: wide beams cost less for each unit of width.
AMBITION = 1.6
# Shares of the remaining runner, and what divides the width after each. Every share runs a slice or so over.
BEAM_SHARES, NARROWING = (0.6, 0.4, 0.4, 0.4, 1), 3
PROVABLE_GAP, QUICKLY_PROVABLE_GAP = 11, 3  # A* is hopeless where the lower bound is further below the line
# A wider beam seldom finds a shorter line, so a long budget is then better spent on the proof.
SETTLED_WIDTH, PROOF_SHARE = FIRST_WIDTH * WIDENING**3, 0.95
SETTLED_GAP = 5  # a proof across a wider one takes longer than the next beam, which therefore goes first
LONG_BUDGET = 0.8  # the share that is still left after that beam
LEAST_PROOF = 4000


def _take(known: KnownPosition, beam: Beam, opening: Moves = NO_MOVES) -> bool:
    return beam.line is not None and known.offer(known.current.position.tidy(opening + beam.line))


def widest_beam(runner: Runner) -> int:
    return max(1, min(WIDEST, runner.search_memory // BYTES_PER_WIDTH))


async def shorten(known: KnownPosition, runner: Runner, width: int = FIRST_WIDTH) -> None:
    """Widens the beam for as long as the runner allows."""
    while width and not runner.over():
        width = await shorten_once(known, runner, width)


def glance(known: KnownPosition, runner: Runner) -> bool:
    """The narrowest beam saves some ten moves in half a millisecond. False if it finds no shorter line."""
    known = known.current
    if not known.cost or known.shortest:
        return False
    beam = Beam(known.position, known.network(Purpose.SHORT), GLANCING_WIDTH, known.cost)
    runner.glance(beam)
    return _take(known, beam)


async def quick_pass(known: KnownPosition, runner: Runner, width: int) -> None:
    if not await try_to_beat(known, runner, width):
        await shorten_ending(known, runner, width // 2)


async def shorten_once(known: KnownPosition, runner: Runner, width: int) -> int:
    """A beam, then A* or a beam over the ending. Returns the next round's width; 0 if none is worth running."""
    known = known.current
    if not known.cost or known.shortest:
        return 0
    left, widest = runner.left(), widest_beam(runner)
    beam = await _beam(known, known.position, runner, width, known.cost)
    # A beam with room to spare has seen all there is, so A* will not take long either.
    improved, exhausted = _take(known, beam), not beam.overflowed or width >= widest
    used, looked = left - runner.left(), beam.positions
    del beam  # its memory is not needed beside the next search's
    if exhausted:
        await _prove_shortest(known, runner, math.inf)
    elif (gap := known.cost - known.position.tight_bound()) <= PROVABLE_GAP:
        if width == SETTLED_WIDTH and runner.left() > LONG_BUDGET:
            if gap > SETTLED_GAP:
                await try_to_beat(known, runner, width * WIDENING)
            await _prove_shortest(known, runner.part(PROOF_SHARE), math.inf)
        elif gap <= QUICKLY_PROVABLE_GAP:
            await _prove_shortest(known, runner, max(LEAST_PROOF, looked // 4))
    if not improved:
        await shorten_ending(known, runner, max(1, width // 2))
    if exhausted or known.shortest:
        return 0
    affordable = width * AMBITION * runner.left() / max(used, 1e-9)
    # Widen step by step only while a much wider beam would still fit afterwards.
    wider = width * WIDENING if affordable > width * WIDENING * 12 else int(affordable)
    return min(wider, widest) if wider > 2 * width else 0


async def try_to_beat(known: KnownPosition, runner: Runner, width: int, bound: int | None = None) -> bool:
    """One beam, for a line cheaper than the known one and than `bound`. True if it found one."""
    known = known.current
    known.load()
    bounds = [each for each in (bound, known.cost) if each is not None]
    if not bounds or known.shortest or min(bounds) <= known.position.lower_bound():
        return False
    return _take(known, await _beam(known, known.position, runner, width, min(bounds)))


async def beam_wins(known: KnownPosition, runner: Runner, width: int) -> bool:
    """Whether a beam wins at all. If none does, the known line is a first find and may be far too long."""
    beam = await _beam(known, known.current.position, runner, width, LONGEST_LINE)
    if not _take(known, beam):
        await shorten_ending(known, runner, width)
    return beam.line is not None


async def _beam(known: KnownPosition, start: PackedPosition, runner: Runner, width: int, bound: int) -> Beam:
    beam = Beam(start, known.network(Purpose.SHORT), min(width, widest_beam(runner)), bound)
    # A beam that runs out of time gives nothing. Endings need less width, so a late one narrows instead.
    for share in BEAM_SHARES:
        await runner.part(share).run(beam)
        beam.narrow_by(NARROWING)
    return beam


async def shorten_ending(known: KnownPosition, runner: Runner, width: int) -> None:
    """Beams fail most in a tight opening. Keeping the line's own opening gets them past it."""
    known = known.current
    if known.line is None or known.shortest or (known.cost or 0) < 2 * known.position.lower_bound():
        return
    for kept in (len(known.line) // 4, len(known.line) // 2):
        opening, ending = known.line[:kept], known.line[kept:]
        beam = await _beam(known, known.position.along(opening), runner, width, known.position.cost(ending))
        if _take(known, beam, opening):
            return


async def _prove_shortest(known: KnownPosition, runner: Runner, positions: float) -> None:
    if not (known.line and known.cost) or known.shortest or known.position.cards_back or known.cost > MAX_BOUND:
        return
    search = AStar(known.position, known.cost)
    await runner.run(search, positions)
    if search.status in (Status.FOUND, Status.RULED_OUT):
        known.offer(known.position.tidy(search.line or known.line), shortest=True)
