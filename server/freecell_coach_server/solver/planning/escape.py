"""Finds a win that leads back to none of the game's earlier positions."""

from collections import deque
from collections.abc import Collection

from ...kernel.board.lines import Line
from ...kernel.board.position import PositionKey
from ...kernel.evaluation.weights import Purpose, network_for
from ...scheduling.effort import Effort
from ..knowledge.known import KnownPosition
from ..strategies.shortening import FIRST_WIDTH
from ..strategies.tools import Tools

QUOTAS = (2000, 100_000)  # positions for each verdict: first all the easy ones, then the hard ones
COST = 20  # of a position here, in those of the kernel
MOST_POSITIONS = 2000


async def find_escape(
    tools: Tools, root: KnownPosition, avoided: Collection[PositionKey], effort: Effort
) -> Line | None:
    """The fewest steps to a move that lowers the work left, after which no line can come back, and then any win."""
    network, work = network_for(root.rules, Purpose.SHORT), root.position.work_left()
    seen, waiting = {root.position.key, *avoided}, deque([Line()])
    exits: list[tuple[Line, KnownPosition]] = []
    while waiting and len(seen) < MOST_POSITIONS and not effort.over():
        steps, found = waiting.popleft(), []
        for line in (Line([*steps, move]) for move in root.position.along(steps).moves()):
            effort.spent.positions += COST
            if (after := root.at(line)).position.key not in seen:
                seen.add(after.position.key)
                if after.position.work_left() < work:
                    found.append((line, after))
                else:
                    waiting.append(line)
        exits += (found := sorted(found, key=lambda each: network.estimate(each[1].position)))
        if win := await _first_win(tools, found, effort, QUOTAS[0]):
            return win
        await tools.workbench.ticket.pause(first=True)
    return await _first_win(tools, exits, effort, QUOTAS[1])


async def _first_win(tools: Tools, exits: list[tuple[Line, KnownPosition]], effort: Effort, quota: int) -> Line | None:
    for steps, after in exits:
        await tools.decider.decide(after, effort, quota)
        if after.line is not None and not after.rescuing:
            await tools.shortener.quick_pass(after, effort, FIRST_WIDTH)
            return Line(steps + after.line)
    return None
