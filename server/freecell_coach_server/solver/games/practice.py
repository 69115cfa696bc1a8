"""Finds deals of a chosen difficulty, and the narrow places where the simulated player goes wrong."""

from collections.abc import AsyncGenerator
from random import Random

from ...game.board import Board
from ...game.deals import deal
from ...game.moves import Move
from ...game.rules import Rules
from ...kernel.board.lines import Line
from ...kernel.board.placed import placed
from ...kernel.simulation.playouts import simulated_game
from ..knowledge.known import KnownPosition
from ..ranking.options import Option
from ..ranking.shortest import Ranking
from ..strategies.chances import FEW_GAMES, GAMES
from ..strategies.tools import Tools
from ..types import Band, Dealt, NarrowPlace

DEALS = 1_000_000
PROOF_QUOTA, PROBE_QUOTA = 150_000, 12_000  # positions; a deal or a place that needs more is passed over
LOOKED_OVER = 6  # deals, of which the network's guess picks one to be played
NEAR_ENOUGH = 0.12  # for a first estimate
TRICKY = 0.45  # a chance at which most deals can be won, and many are lost
SETTLE_FOR_ANY, SETTLE_FOR_NEAREST = 0.7, 0.5  # the share of the budget that is left by then
FEWEST_MOVES = 4
MOVES_BACK = 3  # from a losing move, where the place may have been narrow already


async def find_deal(tools: Tools, rules: Rules, band: Band, random: Random) -> Dealt | None:
    """The first in the band. If half of the budget brings none, the nearest; None if none is proven winnable."""
    workbench, effort = tools.workbench, tools.workbench.effort
    nearest: Dealt | None = None
    while not effort.over() and not (
        nearest and (effort.left() < SETTLE_FOR_NEAREST or not band.distance(nearest.chance))
    ):
        numbers = [random.randint(1, DEALS) for _ in range(LOOKED_OVER if band.distance(0) + band.distance(1) else 1)]
        drawn = {number: workbench.known(deal(number, rules)) for number in numbers}
        # With no deal to fall back on yet, it turns to those that are likeliest to be winnable.
        wanted = Band(1, 1) if not nearest and effort.left() < SETTLE_FOR_ANY else band
        number, known = min(drawn.items(), key=lambda item: wanted.distance(item[1].chance))
        await tools.decider.decide(known, effort, PROOF_QUOTA)
        if known.line is not None:
            await tools.chances.play([known], FEW_GAMES, effort)
            if not nearest or band.distance(known.chance) < band.distance(nearest.chance) + NEAR_ENOUGH:
                await tools.chances.play([known], GAMES, effort)
                if not nearest or band.distance(known.chance) < band.distance(nearest.chance):
                    nearest = Dealt(number, known.chance)
        tools.decider.close()
        effort.spent.positions += PROBE_QUOTA // 4  # for the dealing, so that a budget in positions always ends
        await workbench.ticket.pause()
    return nearest


async def narrow_places(tools: Tools, rules: Rules, random: Random) -> AsyncGenerator[NarrowPlace]:
    """Until the budget is spent."""
    workbench = tools.workbench
    while not workbench.effort.over():
        boards = [deal(random.randint(1, DEALS), rules) for _ in range(3)]
        board, start = min(
            ((each, workbench.known(each)) for each in boards), key=lambda pair: abs(pair[1].chance - TRICKY)
        )
        line = simulated_game(start.position, random.getrandbits(32))
        workbench.effort.spent.positions += PROBE_QUOTA // 4
        path = [line[:played] for played in range(len(line) + 1)]
        if not start.position.along(line).plays_itself:
            last = await _last_winnable(tools, start, path)
            for at in range(last, max(-1, last - MOVES_BACK), -1):
                moves = placed(board, start.position.spell_out(path[at], to_win=False))
                here = board.replay(moves)
                played = placed(here, line[at : at + 1])
                if place := await _narrow(tools, here, played[0] if played else None):
                    yield place
        tools.decider.close()
        await workbench.ticket.pause()


async def _last_winnable(tools: Tools, start: KnownPosition, path: list[Line]) -> int:
    """The last position that is quickly proven winnable, where a later one is not. Otherwise -1."""
    low, high, middle = 0, len(path) - 1, len(path) - 1
    while low <= high:
        known = start.at(path[middle])
        await tools.decider.decide(known, tools.workbench.effort, PROBE_QUOTA)
        low, high = (middle + 1, high) if known.line is not None else (low, middle - 1)
        middle = (low + high) // 2
    return high if high < len(path) - 1 else -1


async def _narrow(tools: Tools, board: Board, played: Move | None) -> NarrowPlace | None:
    ranking = Ranking(tools, board, tools.workbench.known(board), 0)
    if len(ranking.options) < FEWEST_MOVES:
        return None
    for option in ranking.options:
        await tools.decider.decide(option.after, tools.workbench.effort, 2 * PROBE_QUOTA)
        winning = [each for each in ranking.options if each.cost is not None]
        if option.after.undecided or 2 * len(winning) > len(ranking.options):
            return None
    # A move that is only taken back would be a solution that solves nothing.
    if not winning or all(map(Option.taken_back, winning)):
        return None
    winning.sort(key=lambda option: (option.taken_back(), option.cost))
    losing = [option.move for option in ranking.options if option.after.lost]
    return NarrowPlace(board, [option.move for option in winning], losing, played)
