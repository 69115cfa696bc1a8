"""Plans a win by the simulated player's chances instead of by its length."""

from ...kernel.board.lines import Line, Moves, PackedMove
from ...scheduling.effort import Effort
from ..knowledge.course import without_circles
from ..knowledge.known import KnownPosition
from ..strategies.tools import Tools
from ..types import EASY

PROOF_QUOTA = 20_000
ENDING_WIDTH = 24
MOST_STEPS = 60
RACE_SHARE, PROOF_SHARE = 0.15, 0.5  # of what is left, for each step


async def safest_route(tools: Tools, start: KnownPosition, effort: Effort, games: int) -> Line | None:
    """Takes the safest move until the player could finish alone, and then a short win.

    None if it has nothing to add to `start`'s.
    """
    here, steps, seen = start.at(Line()), list[PackedMove](), {start.position.key}
    here.tally = start.tally
    while len(steps) < MOST_STEPS and here.chance < EASY and not effort.over():
        children = {move: here.at(Line([move])) for move in here.position.moves()}
        children = {move: child for move, child in children.items() if child.position.key not in seen}
        await tools.chances.race(list(children.values()), effort.part(RACE_SHARE), games)
        move = await _safest_proven(tools, children, effort.part(PROOF_SHARE))
        if move is None:
            break
        here = children[move]
        steps.append(move)
        seen.add(here.position.key)
    if not steps:
        return None
    await tools.shortener.try_to_beat(here, effort, ENDING_WIDTH)
    here.store()
    line = start.position.follow(Moves(steps) + here.moves())
    return line and without_circles(start.position, line)


async def _safest_proven(tools: Tools, children: dict[PackedMove, KnownPosition], effort: Effort) -> PackedMove | None:
    tried = [move for move, child in children.items() if child.tally.games or child.usual.plays_itself]
    for move in sorted(tried, key=lambda move: (-children[move].chance, children[move].position.work_left())):
        await tools.decider.decide(children[move], effort, PROOF_QUOTA)
        if children[move].has_usual_win:
            return move
    return None
