"""Lays the coach's opinion out on the player's own board."""

from ...game.board import Board
from ...game.moves import HOME
from ...kernel.board.lines import Line
from ...kernel.board.placed import PlacedMoves
from ...kernel.board.position import PackedPosition
from ...kernel.plans.cutting import cut
from ..knowledge.known import KnownPosition
from ..types import Aim, Goal, GoalKind, Itinerary, Prospect, Stage
from . import continuation
from .course import goal_between
from .opinion import Opinion

_FINISH = Goal(GoalKind.FINISH)


def itinerary(board: Board, opinion: Opinion, aim: Aim, *, whole: bool = False) -> Itinerary:
    """Without `whole`, only the first plan is made."""
    root, course = opinion.root, opinion.course
    position, written = root.position, continuation.written(course, aim)
    line = root.placed(board, position.spell_out(course.rest))
    if not course.rest.cost and position.usual.plays_itself:
        return Itinerary(line, [Stage(_FINISH, line)], _FINISH, Stage(_FINISH, line), continuation=written)
    end, goal = course.position_at(course.last), course.goal or Goal(GoalKind.TIDY)
    size = opinion.steps.cost + board.cards_left - end.cards_left
    plan = Stage(_still_ahead(goal, board, position, end), line.part(0, size))
    start = course.position_at(course.first)
    waiting = board.cards_left - start.cards_left if course.at <= course.first else 0
    if waiting:  # safe cards, which go home before any step and are told apart from the plan
        end, goal, later, progress = start, Goal(GoalKind.FREE_CARD, line[0].card), course.line[course.first :], (0, 0)
        cuts = [(waiting, goal)]
    else:
        later, progress = course.line[course.last :], (course.at - course.first, course.last - course.first)
        cuts = [(size, plan.goal)]
    for moves, kind, card in cut(end, later) if whole else ():
        cuts.append((moves, Goal(GoalKind(kind), card) if kind else _FINISH))
    stages = _stages(line, cuts)
    tempting = opinion.tempting if not waiting else None
    return Itinerary(
        line,
        stages,
        goal,
        plan if waiting and opinion.steps else stages[0],
        *progress,
        first_chance=(root if waiting else opinion.first).measured_chance,
        chance=opinion.end.measured_chance,
        tempting=prospect(board, root, tempting[0].steps, tempting[0].goal, tempting[1]) if tempting else None,
        abandoned=opinion.abandoned,
        continuation=written,
    )


def prospect(board: Board, root: KnownPosition, steps: Line, goal: Goal, end: KnownPosition) -> Prospect:
    moves = root.placed(board, root.position.spell_out(steps, to_win=False))
    return Prospect(Stage(goal, moves), end.verdict, end.chance)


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


def _stages(line: PlacedMoves, cuts: list[tuple[int, Goal]]) -> list[Stage]:
    stages, start = [], 0
    for count, goal in cuts:
        stages.append(Stage(goal, line.part(start, start + count)))
        start += count
    return stages[:-1] + _with_finish(stages[-1]) if start == len(line) else stages


def _with_finish(last: Stage) -> list[Stage]:
    """The cards that run home at the end of a game are no part of the plan that set them off."""
    if last.goal.card is None:
        return [last if any(move.target != HOME for move in last.moves) else Stage(_FINISH, last.moves)]
    end = max(at for at, move in enumerate(last.moves, 1) if move.target != HOME or move.card == last.goal.card)
    parts = [Stage(last.goal, last.moves.part(0, end)), Stage(_FINISH, last.moves.part(end, len(last.moves)))]
    return [stage for stage in parts if stage.moves]
