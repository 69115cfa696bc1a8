"""Finds a verdict: any win, or a proof that there is none."""

import math
from dataclasses import dataclass
from enum import Enum, auto
from time import perf_counter

from ..kernel.beam import Beam
from ..kernel.complete import CompleteSearch
from ..kernel.greedy import GreedySearch
from ..kernel.search import Search, Status
from ..kernel.weights import Purpose, network_for
from .effort import Effort, Urgency
from .known import KnownPosition
from .searcher import WIDENING, Searcher

# Positions searched on the event loop itself: nearly every first win takes less than a hand-over to a thread.
AT_ONCE = 4000
TRIED_HERE = 2000  # likewise for each search of a position's moves, of which there are many
FIRST_COMPLETE_QUOTA = 150_000
FIRST_BEAM_WIDTH = 32
PROOFS_KEPT = 4  # the largest, for later complete searches to skip what they ruled out


class Phase(Enum):
    """GREEDY comes first. Then COMPLETE and BEAM take turns, each larger than its last."""

    GREEDY = auto()  # wins nearly every position that can be won
    COMPLETE = auto()  # the only one that proves a loss; each turn carries on from the last
    BEAM = auto()  # finds wins that the complete search has passed by


@dataclass
class _Schedule:
    """How far the searches of an undecided position have come."""

    search: Search
    phase: Phase = Phase.GREEDY
    quota: float = math.inf  # what the search may still look at in this phase
    complete: CompleteSearch | None = None
    beams: int = 0


class Decider:
    def __init__(self, searcher: Searcher) -> None:
        self._searcher = searcher
        self._schedules: dict[KnownPosition, _Schedule] = {}
        self._proofs: list[CompleteSearch] = []

    def close(self) -> None:
        """Frees the searches' memory now, whatever still refers to this object."""
        self._schedules.clear()
        self._proofs.clear()

    def try_at_once(self, known: KnownPosition, positions: int = AT_ONCE, phases: int = 1) -> None:
        """A first try at a verdict, short enough to make without waiting for a core."""
        for _ in range(0 if known in self._schedules else phases):
            if not known.undecided:
                return
            schedule = self._schedule(known)
            if not self._searcher.pool.run_here(schedule.search, self._searcher.effort, positions):
                return
            self._end_phase(known, schedule)

    async def decide(self, known: KnownPosition, effort: Effort, positions: float = math.inf) -> None:
        """A later call carries on where this one stopped."""
        until = effort.spent.positions + positions
        known.load()
        while known.undecided and not effort.over() and effort.spent.positions < until:
            schedule = self._schedule(known)
            if schedule.search.ended:
                return  # every search has run out of memory
            # A position that has resisted this long must not hold up other callers' first wins.
            urgency = Urgency.SHORTENING if schedule.beams else Urgency.FIRST_WIN
            before = effort.spent.positions
            await self._searcher.pool.run(
                schedule.search, effort, urgency, min(schedule.quota, until - before), TRIED_HERE
            )
            schedule.quota -= effort.spent.positions - before
            if schedule.search.ended or schedule.quota <= 0:
                self._end_phase(known, schedule)
        if not known.undecided:
            self._schedules.pop(known, None)

    def _schedule(self, known: KnownPosition) -> _Schedule:
        if known not in self._schedules:
            network, start = network_for(known.rules, Purpose.QUICK), perf_counter()
            self._schedules[known] = _Schedule(GreedySearch(known.position, network))
            self._searcher.effort.spent.seconds += perf_counter() - start
        return self._schedules[known]

    def _end_phase(self, known: KnownPosition, schedule: _Schedule) -> None:
        search, complete = schedule.search, schedule.complete
        if search.line is not None:
            known.offer(search.line)
        elif complete and complete.status == Status.RULED_OUT:
            known.note_loss()
            self._proofs = sorted([*self._proofs, complete], key=lambda proof: -proof.positions)[:PROOFS_KEPT]
        elif schedule.phase is Phase.COMPLETE or (complete and complete.ended):
            self._start_beam(known, schedule)
        else:
            self._resume_complete(known, schedule)
        if not known.undecided:
            del self._schedules[known]

    def _resume_complete(self, known: KnownPosition, schedule: _Schedule) -> None:
        network = network_for(known.rules, Purpose.QUICK)
        schedule.search = schedule.complete = schedule.complete or CompleteSearch(known.position, network, self._proofs)
        schedule.phase, schedule.quota = Phase.COMPLETE, FIRST_COMPLETE_QUOTA * WIDENING**schedule.beams

    def _start_beam(self, known: KnownPosition, schedule: _Schedule) -> None:
        """Where no wider beam fits in memory, the last search stays, and has no quota."""
        width = FIRST_BEAM_WIDTH * WIDENING**schedule.beams
        schedule.beams, schedule.quota = schedule.beams + 1, math.inf
        if width <= self._searcher.widest_beam:
            schedule.phase = Phase.BEAM
            schedule.search = Beam(known.position, network_for(known.rules, Purpose.QUICK), width)
