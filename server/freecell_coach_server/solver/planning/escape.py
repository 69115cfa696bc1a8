"""Finds a win that leads back to none of the game's earlier positions."""

from collections import deque
from collections.abc import Collection

from ...kernel.board.lines import Line
from ...kernel.board.position import PositionKey
from ...kernel.evaluation.weights import Purpose
from ...scheduling.runner import Runner
from ..knowledge.known import KnownPosition
from ..strategies import shortening
from ..strategies.shortening import FIRST_WIDTH
from ..strategies.tools import Tools

QUOTAS = (2000, 100_000)  # positions for each verdict: first all the easy ones, then the hard ones
COST = 20  # of a position here, in those of the kernel
MOST_POSITIONS = 2000


async def find_escape(
    tools: Tools, root: KnownPosition, avoided: Collection[PositionKey], runner: Runner
) -> Line | None:
    """The fewest steps to a move that lowers the work left, after which no line can come back, and then any win."""
    network, work = root.network(Purpose.SHORT), root.position.work_left()
    seen, waiting = {root.position.key, *avoided}, deque([Line()])
    exits: list[tuple[Line, KnownPosition]] = []
    while waiting and len(seen) < MOST_POSITIONS and not runner.over():
        steps, found = waiting.popleft(), []
        for line in (Line([*steps, move]) for move in root.position.along(steps).moves()):
            await runner.charge(COST)
            if (after := root.at(line)).position.key not in seen:
                seen.add(after.position.key)
                if after.position.work_left() < work:
                    found.append((line, after))
                else:
                    waiting.append(line)
        exits += (found := sorted(found, key=lambda each: network.estimate(each[1].position)))
        if win := await _first_win(tools, found, runner, QUOTAS[0]):
            return win
    return await _first_win(tools, exits, runner, QUOTAS[1])


async def _first_win(tools: Tools, exits: list[tuple[Line, KnownPosition]], runner: Runner, quota: int) -> Line | None:
    for steps, after in exits:
        await tools.decider.decide(after, runner, quota)
        if after.line is not None:
            await shortening.quick_pass(after, runner, FIRST_WIDTH)
            return Line(steps + after.line)
    return None
