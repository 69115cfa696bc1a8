"""Picks the plans that are worth racing, with an eye on how safe each first move is by itself."""

from functools import cached_property
from math import inf

from ...kernel.board.lines import Line, PackedMove, unpack_move
from ...scheduling.runner import Runner
from ..figures import CHANCE_PER_EXTRA_STEP, DIP, HOPELESS_GAP, MOST_ONWARD, MOVE_ROUNDS, NEGLIGIBLE, SHORT_PLANS
from ..knowledge.known import KnownPosition
from ..strategies.tools import Tools
from .candidates import Candidate, candidate_from, find_candidates, find_onward
from .main_line import MainLine, idle_step, lowers_work


class Shortlist:
    def __init__(self, start: KnownPosition, given: MainLine, *, carried: bool) -> None:
        """`given` has led to `start`, and `carried` says that the caller passes continuations back."""
        self._start, self._given, self._carried = start, given, carried
        self.plans: list[Candidate] = []

    @cached_property
    def _after(self) -> dict[PackedMove, KnownPosition]:
        return {move: self._start.at(Line([move])) for move in self._given.here.moves()}

    async def race_moves(self, tools: Tools, runner: Runner) -> None:
        running = list(self._after.values())
        for games, most in MOVE_ROUNDS:
            running = sorted(running, key=lambda known: -known.chance)[:most]
            await tools.chances.play(running, games, runner)

    async def list_plans(self, known: MainLine, runner: Runner) -> None:
        """The first plan of the `known` line is proven already, and may be longer than any that a search finds."""
        start, avoided = self._start, [*self._given.passed(), *self._given.detours()]
        found = await find_candidates(start, runner.part(0.6), avoided)
        if safest := self._safest_move():  # which may be one that no goal needs
            card = unpack_move(safest)[0]
            onward = await find_onward(start, safest, runner, avoided)
            # One that moves the card again either needs the move, and has been found already, or makes a detour.
            direct = [plan for plan in onward if all(unpack_move(step)[0] != card for step in plan.steps[1:])]
            found[:0] = direct[:MOST_ONWARD]
        if own := candidate_from(start, known.line[known.first : known.last]):
            own.end.offer(known.line[known.last :])
            found.insert(0, own)
        least = self._after[safest].chance - HOPELESS_GAP if safest else 0
        by_end: dict[bytes, Candidate] = {}
        for plan in found:
            plan.first = self._after.get(plan.steps[0], plan.first)
            if (
                self.may_begin(plan.steps)
                and plan.first.chance >= least
                and idle_step(start.position, plan.steps) is None
            ):
                other = by_end.setdefault(plan.end.position.key, plan)
                if plan.first.chance > other.first.chance:  # the same plan, in a safer order
                    plan.end, by_end[plan.end.position.key] = other.end, plan
                by_end[plan.end.position.key].nearest |= plan.nearest or other.nearest
        self.plans = list(by_end.values())

    async def suit_to_player(self, tools: Tools, runner: Runner) -> None:
        """Of plans that are about as safe, one that starts as the player would is best. A beginner's must be short.

        Their last moves are left out of it, so that a position has one plan however it is asked about.
        """
        player, likelihoods = tools.objective.player, await tools.foresee(self._start, runner)
        if not (player and likelihoods):
            return
        win_rate, most = player.win_rate, max(likelihoods.values())
        longest = next((steps for below, steps in SHORT_PLANS if win_rate is not None and win_rate < below), inf)
        for plan in self.plans:
            plan.awkwardness = NEGLIGIBLE * (1 - likelihoods.get(plan.steps[0], 0) / most)
            plan.awkwardness += CHANCE_PER_EXTRA_STEP * max(0, len(plan.steps) - longest)
        self.plans.sort(key=lambda plan: len(plan.steps) > longest)

    def _safest_move(self) -> PackedMove | None:
        raced = (move for move, after in self._after.items() if after.tally.games and self.may_begin(Line([move])))
        return max(raced, key=lambda move: (self._after[move].tried, self._after[move].chance), default=None)

    def may_begin(self, line: Line) -> bool:
        """Whether a plan can be given without leading in a circle.

        Where the caller carries nothing, the next hint cannot know of this one. So the first move must be one that can
        never be undone, or else the next of the shortest win that is known, which gets shorter each time.
        """
        if self._carried:
            return self._given.leads_on(line, direct=True)
        after = self._after.get(line[0])
        gain = after.chance - self._start.chance if after and after.tried and self._start.tried else 0
        shortens = line[:1] == (self._start.line or line)[:1]
        return lowers_work(self._given.here, line) or (shortens and gain > -DIP)
