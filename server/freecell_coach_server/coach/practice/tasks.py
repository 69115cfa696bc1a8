"""Puzzles in planning: get a card home and have some cells free, within a few moves."""

from enum import Enum
from random import Random
from typing import NamedTuple

from ...game.board import Board
from ...game.errors import BadInput
from ...game.moves import HOME, Move
from ...game.phrases import Words, say
from ...game.rules import Rules
from ...game.timeline import Timeline
from ...kernel.board.placed import packed, placed
from ...solver.solver import Solver
from ...solver.types import Goal, GoalKind, Plan, Task, Verdict
from ..hints.plans import cell_cost, plan_for, recipe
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
    return *recipe(moves), cell_cost(plan), say("task-moral")
