"""Puzzles in planning: finds a task that takes thought, and checks an attempt at one."""

from random import Random

from ...game.board import Board
from ...game.cards import Card
from ...game.deals import any_number, deal
from ...game.rules import Rules
from ...kernel.board.lines import Line
from ...kernel.board.placed import placed
from ...kernel.plans.task_search import TaskSearch
from ...kernel.searches.search import Status
from ...kernel.simulation.playouts import simulated_game
from ...scheduling.runner import Runner
from ..knowledge.known import KnownPosition
from ..planning.candidates import Candidate, find_candidates
from ..strategies.tools import Tools
from ..types import Task, TaskResult, Verdict
from .practice import PROBE_QUOTA

LATEST_STEP = 24  # of a simulated game, at which a task may be set
SEARCH_QUOTA = 300_000  # positions; a task that takes more to check is passed over
RANDOM_TRIES, MOST_LUCKY = 200, 2
SHORTEST_PLAN = 4  # moves; a shorter task is for a beginner, who should not have to look far


async def find_task(
    tools: Tools, rules: Rules, lengths: range, random: Random, runner: Runner
) -> tuple[Board, Task] | None:
    while not runner.over():
        board = deal(any_number(random), rules)
        start = tools.known(board).position
        steps = simulated_game(start, random.getrandbits(32))[: random.randint(0, LATEST_STEP)]
        board = board.replay(placed(board, start.spell_out(steps, to_win=False)))
        root = tools.known(board)
        for card, way in _thrifty_ways(await find_candidates(root, runner), lengths):
            task = Task(card, way.end.position.free_cells, way.steps.cost)
            await tools.decider.decide(way.end, runner, PROBE_QUOTA)
            if way.end.line is not None and await _takes_thought(root, task, random, runner):
                return board, task
        tools.decider.close()
        await runner.charge(PROBE_QUOTA // 4)  # for the dealing, so that a budget in positions always ends
    return None


def _thrifty_ways(candidates: list[Candidate], lengths: range) -> list[tuple[Card, Candidate]]:
    """Those that leave more cells than the quickest way to the same card, where the game has cells."""
    quickest = {each.goal: each.end.position.free_cells for each in candidates if each.nearest}
    return [
        (each.goal.card, each)
        for each in candidates
        if each.goal.card is not None
        and each.steps.cost in lengths
        and (
            each.end.position.free_cells > quickest.get(each.goal, 0)
            or not each.end.rules.cells
            or _needs_no_cell(each)
        )
    ]


def _needs_no_cell(way: Candidate) -> bool:
    return way.steps.cost < SHORTEST_PLAN and way.end.position.free_cells == way.end.rules.cells


async def _takes_thought(root: KnownPosition, task: Task, random: Random, runner: Runner) -> bool:
    """It cannot be done in fewer moves, and moves at random next to never do it."""
    search = TaskSearch(root.position, *task)
    await runner.run(search, SEARCH_QUOTA)
    if search.status != Status.RULED_OUT or search.ways()[0].cost < task.moves:
        return False
    return task.moves < SHORTEST_PLAN or sum(_is_lucky(root, task, random) for _ in range(RANDOM_TRIES)) <= MOST_LUCKY


def _is_lucky(root: KnownPosition, task: Task, random: Random) -> bool:
    here, spent = root.position.along(Line()), 0
    while spent < task.moves and (moves := here.moves()):
        step = Line([random.choice(moves)])
        here, spent = here.along(step), spent + step.cost
        if here.is_home(task.card) and here.free_cells >= task.free_cells:
            return True
    return False


async def attempt_task(tools: Tools, board: Board, task: Task, runner: Runner) -> TaskResult:
    root = tools.known(board)
    search = TaskSearch(root.position, *task)
    await runner.run(search)
    ends = [(way, root.at(way)) for way in search.ways()]
    for quota in (PROBE_QUOTA, SEARCH_QUOTA):
        for way, end in ends:
            await tools.decider.decide(end, runner, quota)
            if end.line is not None:
                return TaskResult(Verdict.WINNABLE, placed(board, root.position.spell_out(way, to_win=False)))
    all_seen = search.status == Status.RULED_OUT and search.found == len(ends)
    return TaskResult(Verdict.UNWINNABLE if all_seen and all(end.lost for _, end in ends) else Verdict.UNKNOWN)
