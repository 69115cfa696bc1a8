"""Finds the few moves over which the simulated player's chance fell the most."""

from collections.abc import Sequence

from ...scheduling.runner import Runner
from ..strategies.tools import Tools
from .game_position import GamePosition

LONGEST = 6  # moves
NEARLY_ALL = 0.85  # of the greatest fall, which is enough if fewer moves hold it
GAMES, ROUNDS = 128, 4


async def steepest_fall(tools: Tools, path: Sequence[GamePosition], runner: Runner) -> tuple[int, int]:
    """Where in a path of two positions or more the fall starts and ends.

    Among many rough estimates the greatest fall is partly luck, so its ends get more games until it stays the same.
    """
    for _ in range(ROUNDS):
        ends = [path[at].known for at in _steepest([each.chance for each in path]) if not path[at].lost]
        if all(known.tally.games >= GAMES for known in ends):
            break
        await tools.chances.play(ends, GAMES, runner)
    return _steepest([each.chance for each in path])


def _steepest(chances: Sequence[float]) -> tuple[int, int]:
    falls = {
        (start, end): chances[start] - chances[end]
        for start in range(len(chances) - 1)
        for end in range(start + 1, min(start + LONGEST + 1, len(chances)))
    }
    greatest = max(falls.values())
    steep = (span for span, fall in falls.items() if fall >= min(greatest, NEARLY_ALL * greatest))
    return min(steep, key=lambda span: (span[1] - span[0], -falls[span]))
