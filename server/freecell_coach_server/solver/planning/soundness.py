"""Tells a step of a sound plan, which may fill the cells on the way, from a move that only does harm."""

from ...kernel.board.lines import Line, PackedMove
from ...kernel.plans.cutting import is_needed, plan_length
from ...scheduling.runner import Runner
from ..knowledge.known import KnownPosition
from ..strategies.chances import FEW_GAMES
from ..strategies.tools import Tools
from .choosing import Candidate, best_proven, candidate_from, find_candidates, race

MARGIN = 0.05  # by which a sound plan's end may fall short of the chance after the safest move
LONGEST_OWN = 10  # steps


async def sound_plan(
    tools: Tools,
    root: KnownPosition,
    move: PackedMove,
    safest_chance: float,
    runner: Runner,
    played: Line | None = None,
) -> Candidate | None:
    """A plan that needs the move as its first step, and ends as well as the safest move would.

    `played` is how the player went on, the move included. A search can make something of most moves, so a plan that
    the player did not play excuses the move only if the coach would choose it.
    """
    if (root.line is None and root.ruled_out) or move not in root.position.along(Line()).moves():
        return None

    async def sound_among(candidates: list[Candidate]) -> Candidate | None:
        await race(tools, candidates, runner, 2 * FEW_GAMES)
        tried = (each for each in candidates if each.end.tally.games >= FEW_GAMES or each.end.usual.plays_itself)
        return await best_proven(tools, (each for each in tried if each.end.chance >= safest_chance - MARGIN), runner)

    steps = played and played[: plan_length(root.position, played)]
    own = steps and len(steps) <= LONGEST_OWN and is_needed(root.position, steps, 0) and candidate_from(root, steps)
    if own and (found := await sound_among([own])):
        return found
    best = await sound_among(await find_candidates(tools, root, runner))
    return best if best and best.steps[0] == move else None
