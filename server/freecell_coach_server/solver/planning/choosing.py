"""Finds the plans that a position offers, and chooses one by the chance at its end."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from ...kernel.board.lines import Line
from ...kernel.board.position import PackedPosition
from ...kernel.evaluation.weights import Purpose
from ...kernel.plans.goal_search import GoalSearch
from ...scheduling.runner import Runner, Work
from ..knowledge.course import goal_between
from ..knowledge.known import KnownPosition
from ..strategies.chances import FEW_GAMES, GAMES
from ..strategies.tools import Tools
from ..types import Goal, GoalKind

SEARCH_QUOTA = 40_000  # positions, which is enough to see every way from nearly any position
FIRST_QUOTA, PROOF_QUOTA = 2000, 60_000  # for the verdict at a plan's end: before it is raced, and once it leads
MOST_RACED = 24
# The games played by the end of each round, and the most plans that take part. Plans differ far more than moves do.
ROUNDS = ((4, MOST_RACED), (FEW_GAMES, 8), (2 * FEW_GAMES, 4), (GAMES, 2))
CHANCE_PER_MOVE = 0.012  # what a plan may give up for each move that it saves in the whole game
FIRST_STEP_WEIGHT = 0.4  # of the chance after the first step, since a player may take one hint and go on alone
HOPELESS = 0.1  # a chance below which luck would decide between plans, so that a stronger player is asked
STRONG_GAMES, STRONG_RACED = 8, 6
CLEARLY_WORSE = 0.2


@dataclass(eq=False)
class Candidate:
    steps: Line
    goal: Goal
    first: KnownPosition  # after the first step
    end: KnownPosition
    to_goal: int  # the steps before the payoff
    doubt: float = 0  # how bad the networks find it, which only says what to try first
    nearest: bool = False  # no way to its goal has fewer steps
    strong_chance: float | None = None

    @cached_property
    def length(self) -> float:
        """Of the whole win, as estimated."""
        end = self.end.position
        return end.cost(self.steps) + self.end.network(Purpose.SHORT).estimate(end)

    @property
    def merit(self) -> tuple[bool, float]:
        if self.strong_chance is not None:
            return True, self.strong_chance + self.end.chance - CHANCE_PER_MOVE * self.length
        tried = self.end.tally.games >= FEW_GAMES or self.end.usual.plays_itself
        return False, self.worth + tried

    @property
    def worth(self) -> float:
        """A safe first step is worth nothing past the chance that the plan itself leaves."""
        first = min(self.first.chance, self.end.chance)
        return self.end.chance + FIRST_STEP_WEIGHT * first - CHANCE_PER_MOVE * self.length


def candidate_from(root: KnownPosition, steps: Line) -> Candidate | None:
    end = root.at(steps)
    goal = goal_between(root.position, end.position)
    return goal and Candidate(steps, goal, root.at(steps[:1]), end, len(steps))


async def find_candidates(
    tools: Tools, root: KnownPosition, runner: Runner, avoided: Iterable[PackedPosition] = ()
) -> list[Candidate]:
    """The likeliest first, but every goal's best before any goal's second best."""
    chance, length = (root.network(purpose) for purpose in (Purpose.CHANCE, Purpose.SHORT))
    search = GoalSearch(root.position, chance, length, avoided)
    await runner.run(search, Work.REFINEMENT, SEARCH_QUOTA)
    ranks: dict[Candidate, int] = {}
    for ways in search.ways():
        for rank, (steps, to_goal, doubt) in enumerate(sorted(dict.fromkeys(ways), key=lambda way: way[2])):
            if found := candidate_from(root, steps):
                found.to_goal, found.doubt, found.nearest = to_goal, doubt, steps == ways[0][0]
                ranks[found] = 0 if found.nearest else rank
    return sorted(ranks, key=lambda each: (ranks[each] > 0, each.doubt))[:MOST_RACED]


async def race(tools: Tools, candidates: Sequence[Candidate], runner: Runner, most_games: int = GAMES) -> None:
    running = list(candidates)
    for games, most in ROUNDS:
        running = [each for each in running if not each.end.lost][:most]
        if games > most_games or not running:
            return
        await tools.chances.play([each.end for each in running], games, runner)
        if games > FEW_GAMES:
            await tools.chances.play([each.first for each in running], FEW_GAMES, runner)
        running.sort(key=lambda each: each.worth, reverse=True)
        if games == FEW_GAMES and max(each.end.chance for each in running) < HOPELESS:
            await _race_strong(tools, candidates, runner)
            return


async def _race_strong(tools: Tools, candidates: Sequence[Candidate], runner: Runner) -> None:
    """Here many ends are lost, and a search tells that sooner than any game."""
    running: list[Candidate] = []
    for each in sorted(candidates, key=lambda each: (-round(each.end.chance, 2), each.doubt)):
        if len(running) < STRONG_RACED:
            await tools.decider.decide(each.end, runner, FIRST_QUOTA)
            running += [each] * (not each.end.lost)
    chances = await tools.chances.of_strong_player([each.end for each in running], STRONG_GAMES, runner)
    for each, chance in zip(running, chances, strict=False):
        each.strong_chance = chance


async def best_proven(tools: Tools, candidates: Iterable[Candidate], runner: Runner) -> Candidate | None:
    for each in sorted(candidates, key=lambda each: each.merit, reverse=True):
        await tools.decider.decide(each.end, runner, PROOF_QUOTA)
        if each.end.line is not None:
            return each
    return None


async def find_tempting(
    tools: Tools, candidates: Sequence[Candidate], best: Candidate, runner: Runner
) -> Candidate | None:
    """The card that is quickest to free, if it is quicker than the best plan's goal and clearly the worse choice."""
    cards = (each for each in candidates if each.nearest and each.goal.kind is GoalKind.FREE_CARD)
    nearest = min(cards, key=lambda each: each.to_goal, default=None)
    if nearest is None or nearest.to_goal >= best.to_goal or nearest.end.chance > best.end.chance - CLEARLY_WORSE / 2:
        return None
    await tools.decider.decide(nearest.end, runner, FIRST_QUOTA)
    await tools.chances.play([nearest.end], 2 * FEW_GAMES, runner)
    tried = nearest.end.tally.games >= FEW_GAMES
    return nearest if nearest.end.lost or (tried and nearest.end.chance <= best.end.chance - CLEARLY_WORSE) else None
