"""Tells the safest of some plans, by playing more and more games from the ends of fewer and fewer."""

from collections.abc import Iterable, Sequence

from ...scheduling.runner import Runner
from ..figures import DIP, FEW_GAMES, HOPELESS, LEADER_QUOTA, PASSING_QUOTA, RISKY, STRONG_GAMES, STRONG_RACED
from ..knowledge.known import KnownPosition
from ..strategies.tools import Tools
from ..types import GoalKind
from .candidates import Candidate
from .opinion import Opinion


async def race(
    tools: Tools, candidates: Sequence[Candidate], rounds: Sequence[tuple[int, int]], runner: Runner
) -> None:
    running = list(candidates)
    for games, most in rounds:
        if not (running := [each for each in running if not each.end.lost][:most]):
            return
        await tools.chances.play([each.end for each in running], games, runner)
        if games >= FEW_GAMES:
            await tools.chances.play([each.midway for each in running], games // 2, runner)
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
            await tools.decider.decide(each.end, runner, PASSING_QUOTA)
            running += [each] * (not each.end.lost)
    chances = await tools.chances.of_strong_player([each.end for each in running], STRONG_GAMES, runner)
    for each, chance in zip(running, chances, strict=False):
        each.strong_chance = chance


async def best_proven(tools: Tools, candidates: Iterable[Candidate], runner: Runner) -> Candidate | None:
    """The best whose end can be won with no card taken back."""
    for each in sorted(candidates, key=lambda each: each.merit, reverse=True):
        await tools.decider.decide(each.end, runner, LEADER_QUOTA)
        if each.end.line is not None:
            return each
    return None


async def find_tempting(tools: Tools, opinion: Opinion, runner: Runner) -> tuple[Candidate, KnownPosition] | None:
    """The card that is quickest to free, if it is quicker than the plan's goal and clearly the worse choice."""
    cards = (each for each in opinion.candidates if each.nearest and each.goal.kind is GoalKind.FREE_CARD)
    nearest, best, goal = min(cards, key=lambda each: each.to_goal, default=None), opinion.leader, opinion.end
    if not (nearest and best) or nearest.to_goal >= best.to_goal or nearest.end.chance > goal.chance - DIP:
        return None
    end = nearest.end.afresh()
    await tools.decider.decide(end, runner, PASSING_QUOTA)
    await tools.chances.play([end], 2 * FEW_GAMES, runner)
    return (nearest, end) if end.lost or (end.tried and goal.tried and end.chance <= goal.chance - RISKY) else None
