"""Lays a course out on the player's own board."""

from ...game.board import Board
from ...game.moves import HOME
from ...kernel.board.placed import PlacedMoves, placed
from ...kernel.board.position import PackedPosition
from ...kernel.plans.cutting import cut
from ..knowledge.course import Course, goal_between
from ..types import Goal, GoalKind, Itinerary, Prospect, Stage
from . import continuation
from .choosing import Candidate

_FINISH = Goal(GoalKind.FINISH)


def itinerary(board: Board, position: PackedPosition, course: Course, *, whole: bool = True) -> Itinerary:
    """`position` is the board's. Without `whole`, only the first plan is made."""
    line = placed(board, position.spell_out(course.rest), player_count=position.player_count)
    waiting = board.cards_left - position.cards_left  # safe cards, which go home before any step
    if not course.rest.cost and position.usual.plays_itself:
        return Itinerary(line, [Stage(_FINISH, line)], _FINISH, continuation=continuation.written(course))
    if course.in_plan and not (waiting and course.at == course.first):
        end, steps = course.position_at(course.last), course.line[course.at : course.last]
        goal = course.goal or Goal(GoalKind.TIDY)
        cuts = [(steps.cost + board.cards_left - end.cards_left, _still_ahead(goal, board, position, end))]
        later, progress = course.line[course.last :], (course.at - course.first, course.last - course.first)
    else:
        end, goal = position, Goal(GoalKind.FREE_CARD, line[0].card)
        cuts, later, progress = [(waiting, goal)], course.rest, (0, 0)
    for moves, kind, card in cut(end, later) if whole else ():
        cuts.append((moves, Goal(GoalKind(kind), card) if kind else _FINISH))
    return Itinerary(line, _stages(line, cuts), goal, *progress, continuation=continuation.written(course))


def prospect(board: Board, position: PackedPosition, candidate: Candidate) -> Prospect:
    moves = placed(board, position.spell_out(candidate.steps, to_win=False), player_count=position.player_count)
    return Prospect(Stage(candidate.goal, moves), candidate.end.verdict, candidate.end.chance)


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
