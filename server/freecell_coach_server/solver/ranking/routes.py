"""Plans a win by the simulated player's chances instead of by its length."""

from ...kernel.board.lines import Line, Moves, PackedMove
from ...scheduling.runner import Runner
from ..figures import EASY, ENDING_WIDTH, STEP_QUOTA
from ..knowledge.known import KnownPosition
from ..planning.main_line import without_circles
from ..strategies import shortening
from ..strategies.tools import Tools

MOST_STEPS = 60
RACE_SHARE, PROOF_SHARE = 0.15, 0.5  # of what is left, for each step


async def safest_route(tools: Tools, start: KnownPosition, runner: Runner, games: int) -> Line | None:
    """Takes the safest move until the player could finish alone, and then a short win.

    None if it has nothing to add to `start`'s.
    """
    here, steps, seen = start.at(Line()), list[PackedMove](), {start.position.key}
    here.tally = start.tally
    while len(steps) < MOST_STEPS and here.chance < EASY and not runner.over():
        children = {move: here.at(Line([move])) for move in here.position.moves()}
        children = {move: child for move, child in children.items() if child.position.key not in seen}
        await tools.chances.race(list(children.values()), runner.part(RACE_SHARE), games)
        move = await _safest_proven(tools, children, runner.part(PROOF_SHARE))
        if move is None:
            break
        here = children[move]
        steps.append(move)
        seen.add(here.position.key)
    if not steps:
        return None
    await shortening.try_to_beat(here, runner, ENDING_WIDTH)
    here.store()
    line = start.position.follow(Moves(steps) + here.moves())
    return line and without_circles(start.position, line)


async def _safest_proven(tools: Tools, children: dict[PackedMove, KnownPosition], runner: Runner) -> PackedMove | None:
    tried = [move for move, child in children.items() if child.tally.games or child.usual.plays_itself]
    for move in sorted(tried, key=lambda move: (-children[move].chance, children[move].position.work_left())):
        await tools.decider.decide(children[move], runner, STEP_QUOTA)
        if children[move].line is not None:
            return move
    return None
