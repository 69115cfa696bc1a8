"""Weighs a move that was played, by the coach's opinion of the position that it was played in."""

from ...kernel.board.lines import Line
from ...scheduling.runner import Runner
from ..figures import EASY, FEW_GAMES, RISKY
from ..planning.plan_state import PlanState, no_plan
from ..planning.planned_line import planned_line
from ..planning.planner import opinion_of
from ..planning.weighing import weigh
from ..ranking.shortest import Ranking
from ..strategies import shortening
from ..strategies.tools import Tools
from ..types import Aim, Weight
from .game_position import GamePosition

SHARE_FOR_MOVE, SHARE_FOR_OPINION, SHARE_FOR_ITS_PLANS = 0.25, 0.9, 1  # each of what is left


async def weigh_played(
    tools: Tools, before: GamePosition, after: GamePosition, went_on: Line, plan_state: PlanState | None, runner: Runner
) -> Weight:
    """`went_on` is the move, and what the player did next."""
    root = before.known.current
    plan_state = plan_state if plan_state and root is before.known else no_plan(root)
    await tools.chances.play([root, after.known], FEW_GAMES, runner.part(SHARE_FOR_MOVE))
    if not plan_state.main_line.in_plan:
        shortening.glance(root, runner)
    opinion = await opinion_of(tools, root, plan_state, runner.part(SHARE_FOR_OPINION))
    weight = await weigh(tools, opinion, after.played[0], after.known, runner.part(SHARE_FOR_ITS_PLANS), went_on)
    if after.lost or (weight.thrown_away or 0) >= RISKY:
        return weight._replace(opinion=planned_line(before.board, opinion, Aim.SAFEST))
    if root.chance >= EASY:
        return weight
    ranking = Ranking(tools, before.board, root, 1)
    await ranking.decide_options(runner, rounds=2)
    return weight._replace(narrowness=ranking.narrowness())
