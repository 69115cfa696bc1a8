"""The plans that a position offers."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from ...kernel.board.lines import Line, PackedMove
from ...kernel.board.position import PackedPosition
from ...kernel.evaluation.weights import Purpose
from ...kernel.plans.cutting import is_needed
from ...kernel.plans.goal_search import GoalSearch
from ...scheduling.runner import Runner
from ..figures import (
    CHANCE_PER_MOVE,
    FEW_HINTS,
    FEW_HINTS_WEIGHT,
    FIRST_TRIAL_GAME,
    GOAL_QUOTA,
    LONE_HINT_WEIGHT,
    NEGLIGIBLE,
    PLAN_ROUNDS,
    safety,
)
from ..knowledge.known import KnownPosition
from ..types import Goal
from .main_line import goal_between


@dataclass(eq=False)
class Candidate:
    steps: Line
    goal: Goal
    first: KnownPosition  # after the first step
    end: KnownPosition  # its chance is from trial games: good for choosing, and never to be shown
    to_goal: int  # the steps before the payoff
    doubt: float = 0  # how bad the networks find it, which only says what to try first
    nearest: bool = False  # no way to its goal has fewer steps
    needs_first: bool = True  # false where its first step is only safe, and the goal could do without it
    strong_chance: float | None = None
    awkwardness: float = 0  # what it must gain in chance, for being less natural to the player than another

    @cached_property
    def length(self) -> float:
        """Of the whole win, as estimated."""
        end = self.end.position
        return end.cost(self.steps) + self.end.network(Purpose.SHORT).estimate(end)

    @cached_property
    def midway(self) -> KnownPosition:
        """Where a player who takes only a few hints is left."""
        return self.first.at(self.steps[1:FEW_HINTS]) if len(self.steps) > FEW_HINTS else self.end

    @property
    def worth(self) -> float:
        """A first step with no purpose to tell of must be safer by more than luck would explain."""
        price = CHANCE_PER_MOVE * self.length + NEGLIGIBLE * (not self.needs_first) + self.awkwardness
        first, end = self.first.chance, self.end.chance
        midway = self.midway.chance if self.midway.tally.games else first
        return safety(first, end) + LONE_HINT_WEIGHT * min(first, end) + FEW_HINTS_WEIGHT * min(midway, end) - price

    @property
    def raced(self) -> bool:
        return self.end.tried or self.end.tally.games > 0

    @property
    def merit(self) -> tuple[bool, bool, float]:
        """One that stayed longer in the race goes before one that left it early."""
        if self.strong_chance is not None:
            return True, True, self.strong_chance + self.end.chance - CHANCE_PER_MOVE * self.length - self.awkwardness
        return False, self.end.tried, self.worth


def candidate_from(root: KnownPosition, steps: Line) -> Candidate | None:
    """None unless the steps reach a goal."""
    end = root.at(steps)
    end.first_game = FIRST_TRIAL_GAME
    goal = goal_between(root.position, end.position)
    return goal and Candidate(steps, goal, root.at(steps[:1]), end, len(steps))


async def find_candidates(
    root: KnownPosition, runner: Runner, avoided: Iterable[PackedPosition] = ()
) -> list[Candidate]:
    """The likeliest first, but every goal's best before any goal's second best."""
    search = GoalSearch(root.position, root.network(Purpose.CHANCE), root.network(Purpose.SHORT), avoided)
    await runner.run(search, GOAL_QUOTA)
    ranks: dict[Candidate, int] = {}
    for ways in search.ways():
        for rank, (steps, to_goal, doubt) in enumerate(sorted(dict.fromkeys(ways), key=lambda way: way[2])):
            if found := candidate_from(root, steps):
                found.to_goal, found.doubt, found.nearest = to_goal, doubt, steps == ways[0][0]
                ranks[found] = 0 if found.nearest else rank
    return sorted(ranks, key=lambda each: (ranks[each] > 0, each.doubt))[: PLAN_ROUNDS[0][1]]


async def find_onward(
    root: KnownPosition, move: PackedMove, runner: Runner, avoided: Iterable[PackedPosition] = ()
) -> list[Candidate]:
    """Plans that begin with a move, whether or not they need it."""
    opening = Line([move])
    later = await find_candidates(root.at(opening), runner, [*avoided, root.position])
    ways = [opening, *(Line(opening + each.steps) for each in later)]
    plans = list(filter(None, (candidate_from(root, steps) for steps in ways)))
    for plan in plans:
        plan.needs_first = is_needed(root.position, plan.steps, 0)
    return plans
