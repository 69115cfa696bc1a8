"""Lays the coach's opinion out on the player's own board."""

from ...game.board import Board
from ...game.moves import HOME, Place
from ...kernel.board.lines import Line
from ...kernel.board.placed import PlacedMoves
from ...kernel.board.position import PackedPosition
from ...kernel.plans.cutting import cut
from ..knowledge.known import KnownPosition
from ..types import Aim, Goal, GoalKind, Plan, PlannedLine, Prospect
from . import continuation
from .main_line import goal_between
from .opinion import Opinion

_FINISH = Goal(GoalKind.FINISH)


def planned_line(
    board: Board, opinion: Opinion, aim: Aim, *, whole: bool = False, target: Place | None = None
) -> PlannedLine:
    """Without `whole`, only the first plan is made. `target` says which empty place the first move takes."""
    root, main_line = opinion.root, opinion.main_line
    position, written = root.position, continuation.written(main_line, aim)
    line = root.placed(board, position.spell_out(main_line.rest)).first_to(target)
    if not main_line.rest.cost and position.usual.plays_itself:
        return PlannedLine(line, [Plan(_FINISH, line)], _FINISH, Plan(_FINISH, line), continuation=written)
    end, goal = main_line.position_at(main_line.last), main_line.goal or Goal(GoalKind.TIDY)
    size = opinion.steps.cost + board.cards_left - end.cards_left
    plan = Plan(_still_ahead(goal, board, position, end), line.part(0, size))
    start = main_line.position_at(main_line.first)
    waiting = board.cards_left - start.cards_left if main_line.at <= main_line.first else 0
    if waiting:  # safe cards, which go home before any step and are told apart from the plan
        end, goal, later, progress = (
            start,
            Goal(GoalKind.FREE_CARD, line[0].card),
            main_line.line[main_line.first :],
            (0, 0),
        )
        cuts = [(waiting, goal)]
    else:
        later, progress = (
            main_line.line[main_line.last :],
            (main_line.at - main_line.first, main_line.last - main_line.first),
        )
        cuts = [(size, plan.goal)]
    for moves, kind, card in cut(end, later) if whole else ():
        cuts.append((moves, Goal(GoalKind(kind), card) if kind else _FINISH))
    plans = _plans(line, cuts)
    tempting = opinion.tempting if not waiting else None
    return PlannedLine(
        line,
        plans,
        goal,
        plan if waiting and opinion.steps else plans[0],
        *progress,
        first_chance=(root if waiting else opinion.first).measured_chance,
        chance=opinion.end.measured_chance,
        tempting=prospect(board, root, tempting[0].steps, tempting[0].goal, tempting[1]) if tempting else None,
        abandoned=opinion.abandoned,
        continuation=written,
    )


def prospect(board: Board, root: KnownPosition, steps: Line, goal: Goal, end: KnownPosition) -> Prospect:
    moves = root.placed(board, root.position.spell_out(steps, to_win=False))
    return Prospect(Plan(goal, moves), end.verdict, end.chance)


def _still_ahead(goal: Goal, board: Board, position: PackedPosition, end: PackedPosition) -> Goal:
    """Once a plan's card is home or its column is empty, what is left of it is the payoff."""
    columns_gained = (end.room - end.free_cells) - board.empty_columns
    holds = {
        GoalKind.FREE_CARD: goal.card is not None and not board.is_home(goal.card),
        GoalKind.EMPTY_COLUMN: columns_gained > 0,
    }
    if holds.get(goal.kind):
        return goal
    if end.free_cells > board.free_cells:
        return Goal(GoalKind.FREE_CELLS)
    return goal_between(position, end) or Goal(GoalKind.TIDY)


def _plans(line: PlacedMoves, cuts: list[tuple[int, Goal]]) -> list[Plan]:
    plans, start = [], 0
    for count, goal in cuts:
        plans.append(Plan(goal, line.part(start, start + count)))
        start += count
    return plans[:-1] + _with_finish(plans[-1]) if start == len(line) else plans


def _with_finish(last: Plan) -> list[Plan]:
    """The cards that run home at the end of a game are no part of the plan that set them off."""
    if last.goal.card is None:
        return [last if any(move.target != HOME for move in last.moves) else Plan(_FINISH, last.moves)]
    end = max(at for at, move in enumerate(last.moves, 1) if move.target != HOME or move.card == last.goal.card)
    parts = [Plan(last.goal, last.moves.part(0, end)), Plan(_FINISH, last.moves.part(end, len(last.moves)))]
    return [plan for plan in parts if plan.moves]
