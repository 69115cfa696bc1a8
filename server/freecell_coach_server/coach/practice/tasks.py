"""Puzzles in planning: get a card home and have some cells free, within a few moves."""

from enum import Enum
from random import Random
from typing import NamedTuple

from ...game.board import Board
from ...game.errors import BadInput
from ...game.moves import HOME, NO_CARD, Move, Zone
from ...game.phrases import Words, say
from ...game.rules import Rules
from ...game.timeline import Timeline
from ...kernel.board.placed import packed, placed
from ...solver.solver import Solver
from ...solver.types import Goal, GoalKind, Plan, Task, Verdict
from ..hints.plans import cell_cost, plan_for, recipe
from ..warnings import Kind
from ..wording.catalogues import named

MOST_MOVES = 10  # of a task, since every position within reach is searched
USUAL_LENGTHS = range(4, 8)


class TaskPuzzle(NamedTuple):
    board: Board
    task: Task
    words: Words


class TaskState(Enum):
    OPEN = "open"
    DONE = "done"
    FAILED = "failed"
    UNKNOWN = "unknown"


class TaskCheck(NamedTuple):
    state: TaskState
    words: Words
    board: Board
    moves_left: int
    next_move: Move | None = None


async def new_task(solver: Solver, rules: Rules, random: Random, lengths: range = USUAL_LENGTHS) -> TaskPuzzle:
    if not (found := await solver.find_task(rules, lengths, random)):
        raise BadInput("no-puzzle")
    board, task = found
    return TaskPuzzle(board, task, task_words(task))


async def trap_in(solver: Solver, board: Board, task: Task, habit: Kind | None) -> Move | None:
    """A first move that the habit leads to, after which the task cannot be done."""
    goal = board.locate(task.card)[0]
    for move in board.legal_moves():
        parks, digs = move.target.zone is Zone.CELL, move.source == goal
        tempts = {
            Kind.AIMLESS_MOVES: move.onto != NO_CARD and not digs,
            Kind.AIMLESS_PARKING: parks and not digs,
            Kind.COSTLY_GOAL: parks and digs,
        }
        if habit and tempts[habit] and move.source.zone is Zone.COLUMN:
            verdict, _ = await solver.attempt_task(board.play(move), task._replace(moves=task.moves - 1))
            if verdict is Verdict.UNWINNABLE:
                return move
    return None


def task_words(task: Task) -> Words:
    return say("task", card=named(task.card), cells=task.free_cells, moves=task.moves), say("task-rules")


async def check_task(solver: Solver, timeline: Timeline, task: Task) -> TaskCheck:
    """The timeline holds the player's moves from the puzzle's position, with safe cards going home by themselves."""
    board, left = timeline.board, task.moves - sum(turn.move.target != HOME for turn in timeline.standing)
    if left < 0:
        return TaskCheck(TaskState.FAILED, (say("task-too-long", moves=task.moves),), board, 0)
    verdict, way = await solver.attempt_task(board, task._replace(moves=left))
    done = board.is_home(task.card) and board.free_cells >= task.free_cells
    if verdict is Verdict.UNKNOWN:
        return TaskCheck(TaskState.UNKNOWN, (say("task-unknown"),), board, left)
    if verdict is Verdict.UNWINNABLE:
        key = "task-loses" if done else "task-too-few-cells" if board.is_home(task.card) else "task-out-of-reach"
        words = (say(key, card=named(task.card), cells=task.free_cells, left=left),)
        return TaskCheck(TaskState.FAILED, words, board, left)
    if not done:
        return TaskCheck(TaskState.OPEN, (say("task-open", left=left),), board, left, way[0])
    return TaskCheck(TaskState.DONE, (say("task-done"), *_reason(timeline, task)), board, left)


def _reason(timeline: Timeline, task: Task) -> Words:
    """The player's own moves as a plan, with what they cost."""
    start = timeline.start
    if start.is_home(task.card) or not (moves := placed(start, packed(timeline.standing_moves()))):
        return ()
    plan = plan_for(start, Plan(Goal(GoalKind.FREE_CARD, task.card), moves))
    if not start.cells:
        return recipe(moves)
    covers = start.pile(start.locate(task.card)[0])[::-1][: start.locate(task.card)[1]]
    is_built_away = covers and not any(move.card in covers and move.target.zone is Zone.CELL for move in moves)
    return *recipe(moves), cell_cost(plan), *[say("task-moral")] * bool(is_built_away and not plan.cells_needed)
