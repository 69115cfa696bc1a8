"""Finds deals of a chosen difficulty, and narrow places, where few moves win."""

from collections.abc import AsyncGenerator
from random import Random

from ...game.autoplay import autoplay
from ...game.board import Board
from ...game.deals import any_number, deal
from ...game.rules import Rules
from ...kernel.board.lines import Line
from ...kernel.board.placed import placed
from ...scheduling.runner import Runner
from ..figures import FEW_GAMES, GAMES
from ..knowledge.known import KnownPosition
from ..ranking.options import Option
from ..ranking.shortest import Ranking
from ..strategies.tools import Tools
from ..types import Band, Dealt, NarrowPlace

PROOF_QUOTA, PROBE_QUOTA = 150_000, 12_000  # positions; a deal or a place that needs more is passed over
LOOKED_OVER = 6  # deals, of which the network's guess picks one to be played
NEAR_ENOUGH = 0.12  # for a first estimate
SETTLE_FOR_ANY, SETTLE_FOR_NEAREST = 0.7, 0.5  # the share of the budget that is left by then
FEWEST_MOVES = 6
MOST_WINNING = (
    0.4  # of a puzzle's moves, or a coin toss would do. Places with fewer take several times as long to find.
)
FORBIDDING = 0.3  # a chance above which hardly any place is narrow
FIRST_MOVES, TRIED_IN_A_WIN = 30, 3  # of a win's first positions, so many of the most forbidding are tried


async def find_deal(tools: Tools, rules: Rules, band: Band, random: Random, runner: Runner) -> Dealt | None:
    """The first in the band. If half of the budget brings none, the nearest; None if none is proven winnable."""
    nearest: Dealt | None = None
    while not runner.over() and not (
        nearest and (runner.left() < SETTLE_FOR_NEAREST or not band.distance(nearest.chance))
    ):
        numbers = [any_number(random) for _ in range(LOOKED_OVER if band.distance(0) + band.distance(1) else 1)]
        drawn = {number: tools.known(autoplay(deal(number, rules), rules.autoplay)[0]) for number in numbers}
        # With no deal to fall back on yet, it turns to those that are likeliest to be winnable.
        wanted = Band(1, 1) if not nearest and runner.left() < SETTLE_FOR_ANY else band
        number, known = min(drawn.items(), key=lambda item: wanted.distance(item[1].chance))
        await tools.decider.decide(known, runner, PROOF_QUOTA)
        if known.cost is not None:
            await tools.chances.play([known], FEW_GAMES, runner)
            if not nearest or band.distance(known.chance) < band.distance(nearest.chance) + NEAR_ENOUGH:
                await tools.chances.play([known], GAMES, runner)
                if not nearest or band.distance(known.chance) < band.distance(nearest.chance):
                    nearest = Dealt(number, known.chance)
        tools.decider.close()
        await runner.charge(PROBE_QUOTA // 4)  # for the dealing, so that a budget in positions always ends
    return nearest


async def narrow_places(tools: Tools, rules: Rules, random: Random, runner: Runner) -> AsyncGenerator[NarrowPlace]:
    """Until the budget is spent. They lie along the wins of hard deals, where there are moves and little hope."""
    while not runner.over():
        boards = [deal(any_number(random), rules) for _ in range(LOOKED_OVER)]
        board, start = min(((each, tools.known(each)) for each in boards), key=lambda pair: pair[1].chance)
        await tools.decider.decide(start, runner, PROBE_QUOTA // 4)
        await runner.charge(PROBE_QUOTA // 10)  # for the dealing, as above
        for steps in _forbidding(start, start.line or Line()):
            here = board.replay(placed(board, start.position.spell_out(steps, to_win=False)))
            if place := await _narrow(tools, here, runner):
                yield place
        tools.decider.close()


def _forbidding(start: KnownPosition, win: Line) -> list[Line]:
    on_the_way = {win[:steps]: start.at(win[:steps]) for steps in range(min(len(win), FIRST_MOVES))}
    chances = {
        steps: known.chance for steps, known in on_the_way.items() if len(known.position.moves()) >= FEWEST_MOVES
    }
    return [steps for steps in sorted(chances, key=chances.__getitem__)[:TRIED_IN_A_WIN] if chances[steps] < FORBIDDING]


async def _narrow(tools: Tools, board: Board, runner: Runner) -> NarrowPlace | None:
    options = (ranking := Ranking(tools, board, tools.known(board), 0)).options
    if len(options) < FEWEST_MOVES:
        return None
    for option in sorted(options, key=lambda option: -option.chance):
        await tools.decider.decide(option.after, runner, PROBE_QUOTA)
        winning = [each for each in options if each.cost is not None]
        if option.after.undecided or len(winning) > MOST_WINNING * len(options):
            return None
    # A move that is only taken back would be a solution that solves nothing.
    if all(map(Option.taken_back, winning)):
        return None
    winning.sort(key=lambda option: (option.taken_back(), option.cost))
    await ranking.foresee((), runner)
    losing = sorted((option for option in options if option.after.lost), key=lambda option: option.temptation)
    return NarrowPlace(board, [option.move for option in winning], [option.move for option in losing])
