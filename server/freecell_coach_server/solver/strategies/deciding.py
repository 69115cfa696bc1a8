"""Finds a verdict: any win, or a proof that there is none."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import TypeVar

from ...game.rules import Autoplay
from ...kernel.evaluation.weights import Purpose
from ...kernel.proofs.complete import CompleteSearch
from ...kernel.proofs.refutation import Refutation
from ...kernel.searches.beam import Beam
from ...kernel.searches.greedy import GreedySearch
from ...kernel.searches.search import Search, Status
from ...scheduling.runner import Runner
from ..knowledge.known import KnownPosition
from .shortening import widest_beam

FIRST_COMPLETE_QUOTA, FIRST_REFUTATION_QUOTA = 25_000, 70_000  # both double with each round
# Beams seldom win first, but go on when the others have run out of memory. Their width doubles too.
FIRST_BEAM_ROUND, FIRST_BEAM_WIDTH = 5, 128
PROOFS_KEPT = 4  # the largest of each kind, for later searches to skip what they ruled out

Proof = TypeVar("Proof", CompleteSearch, Refutation)


@dataclass
class _Schedule:
    """How far the searches of an undecided position have come."""

    search: Search
    later: Iterator[tuple[Search, float]]
    quota: float = math.inf  # what the search may still look at in this turn


def _rescues(known: KnownPosition) -> Iterator[tuple[Search, float]]:
    """With cards coming back. Autoplay only takes choices away, so a loss is proven without it, in fewer positions."""
    network = known.network(Purpose.QUICK)
    yield (
        CompleteSearch(known.position.under(known.rules.with_autoplay(Autoplay.NONE), cards_back=True), network),
        math.inf,
    )
    if known.rules.autoplay is not Autoplay.NONE:
        yield CompleteSearch(known.position, network), math.inf


class Decider:
    def __init__(self) -> None:
        self._schedules: dict[KnownPosition, _Schedule] = {}
        self._proofs: list[Search] = []

    def close(self) -> None:
        """Frees the searches' memory now, whatever still refers to this object."""
        self._schedules.clear()
        self._proofs.clear()

    async def verdict(self, known: KnownPosition, runner: Runner) -> None:
        """As `decide`, but a first win is looked for even if the time is up."""
        if known.undecided and known.current not in self._schedules:
            schedule = self._schedule(known.current, runner)
            runner.glance(schedule.search)
            if schedule.search.ended:
                self._end_turn(known.current, schedule)
        await self.decide(known, runner)

    async def decide(self, known: KnownPosition, runner: Runner, positions: float = math.inf) -> None:
        """A later call carries on where this one stopped."""
        until = runner.positions + positions
        known.current.load()
        while known.undecided and not runner.over() and runner.positions < until:
            schedule = self._schedule(known.current, runner)
            if schedule.search.ended:
                return  # every search has run out of memory
            before = schedule.search.positions
            await runner.run(schedule.search, min(schedule.quota, until - runner.positions))
            schedule.quota -= schedule.search.positions - before
            if schedule.search.ended or schedule.quota <= 0:
                self._end_turn(known.current, schedule)
        if not known.undecided:
            self._schedules.pop(known.current, None)

    def _schedule(self, known: KnownPosition, runner: Runner) -> _Schedule:
        if known not in self._schedules:
            searches = _rescues(known) if known.position.cards_back else self._searches(known, widest_beam(runner))
            self._schedules[known] = _Schedule(runner.timed(partial(next, searches))[0], searches)
        return self._schedules[known]

    def _end_turn(self, known: KnownPosition, schedule: _Schedule) -> None:
        search = schedule.search
        if search.line is not None:
            known.offer(search.line if search.root is known.position else search.root.spell_out(search.line))
        elif search.status == Status.RULED_OUT:
            if not search.root.cards_back:
                self._proofs = sorted([*self._proofs, search], key=lambda proof: -proof.positions)
                self._proofs = [*self._proofs_by(CompleteSearch), *self._proofs_by(Refutation)]
            known.note_loss()
        if known.undecided and search.status != Status.RULED_OUT:
            schedule.search, schedule.quota = next(schedule.later, (search, 0))
        else:
            del self._schedules[known]

    def _proofs_by(self, kind: type[Proof]) -> list[Proof]:
        return [proof for proof in self._proofs if isinstance(proof, kind)][:PROOFS_KEPT]

    def _searches(self, known: KnownPosition, widest: int) -> Iterator[tuple[Search, float]]:
        """The turns of the searches, with their quotas. All but the beams carry on from their last turn."""
        network = known.network(Purpose.QUICK)
        yield GreedySearch(known.usual, network), math.inf
        quotas: dict[Search, int] = {}
        quotas[CompleteSearch(known.usual, network, self._proofs_by(CompleteSearch))] = FIRST_COMPLETE_QUOTA
        if not known.rules.by_suit:  # or no card has a twin
            quotas[Refutation(known.usual, self._proofs_by(Refutation))] = FIRST_REFUTATION_QUOTA
        for round_ in count():
            for search, quota in quotas.items():
                yield search, quota << round_
            quotas = {search: quota for search, quota in quotas.items() if not search.ended}
            if round_ < FIRST_BEAM_ROUND:
                continue
            width = FIRST_BEAM_WIDTH << (round_ - FIRST_BEAM_ROUND)
            if width <= widest:
                yield Beam(known.usual, network, width), math.inf
            elif not quotas:
                return
