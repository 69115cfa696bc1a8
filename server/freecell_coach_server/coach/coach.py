"""The coach's front: all that the API asks of it."""

from collections.abc import AsyncGenerator, Awaitable, Callable, Sequence
from contextlib import aclosing
from random import Random
from typing import NamedTuple

from ..game.board import Board
from ..game.moves import Move
from ..game.rules import Rules
from ..game.timeline import Timeline, Turn
from ..players.player import Player
from ..scheduling.runner import Runner
from ..solver.solver import Solver, SolverFactory
from ..solver.types import Aim, Dealt, History, Objective, Solution, Task
from .course.exercises import Attempt, Exercise, Form, Reply
from .course.syllabus import Setter
from .hints.advice import Advice, Adviser, Question, unsearched_warnings
from .hints.comparing import Comparison, compare
from .learning import learn
from .measures import Measures, measure
from .practice.puzzle_ratings import first_rating
from .practice.puzzles import Difficulty, Puzzle, new_deal, new_puzzle
from .practice.ratings import Rating, rate
from .practice.tasks import TaskCheck, TaskPuzzle, check_task, new_task
from .review.analysis import analyse
from .review.reviews import Review, review_move
from .review.summary import Summary
from .session import Feedback, Request, Session
from .warnings import Caution, Kind


class Evaluation(NamedTuple):
    measures: Measures
    warnings: list[Caution]


class Coach:
    def __init__(self, solvers: SolverFactory) -> None:
        self._solvers = solvers

    def evaluate(self, board: Board) -> Evaluation:
        return Evaluation(measure(board), unsearched_warnings(board))

    async def solve(self, board: Board, runner: Runner, objective: Objective, *, any_win: bool) -> Solution:
        with self._solvers.solver(runner, objective) as solver:
            return await solver.solve(board, any_win=any_win)

    async def first_wins(self, rules: Rules, deals: range, quota: int, runner: Runner) -> list[int]:
        with self._solvers.solver(runner) as solver:
            return await solver.first_wins(rules, deals, quota)

    async def advise(self, question: Question, objective: Objective, runner: Runner) -> Advice:
        with self._solvers.solver(runner, objective) as solver:
            return await Adviser(solver, question).final()

    async def stream_advice(
        self, question: Question, objective: Objective, runner: Runner
    ) -> AsyncGenerator[tuple[Advice, bool]]:
        """Ever better advice, each with whether it is the last."""
        with self._solvers.solver(runner, objective) as solver:
            async with aclosing(Adviser(solver, question).snapshots()) as snapshots:
                async for snapshot in snapshots:
                    yield snapshot

    async def review(self, board: Board, move: Move, objective: Objective, history: History, runner: Runner) -> Review:
        with self._solvers.solver(runner, objective) as solver:
            return await review_move(solver, board, move, history)

    async def compare(
        self, board: Board, tries: Sequence[Sequence[Turn]], objective: Objective, history: History, runner: Runner
    ) -> Comparison:
        with self._solvers.solver(runner, objective) as solver:
            return await compare(solver, board, tries, history)

    async def answer(self, session: Session, request: Request, runner: Runner) -> Feedback:
        with self._solvers.solver(runner, session.objective) as solver:
            return await session.answer(solver, request)

    async def learn(self, player: Player, timeline: Timeline, runner: Runner) -> Player:
        with self._solvers.solver(runner) as solver:
            return await learn(solver, player, timeline, runner)

    async def new_deal(
        self, rules: Rules, difficulty: Difficulty | None, seed: int | None, player: Player | None, runner: Runner
    ) -> Dealt:
        with self._solvers.solver(runner, Objective(player=player)) as solver:
            return await new_deal(solver, rules, difficulty, Random(seed))

    async def rate(self, start: Timeline, objective: Objective, runner: Runner, won_in: int = 0) -> Rating:
        with self._solvers.solver(runner, objective) as solver:
            return await rate(solver, start, won_in)

    async def new_puzzle(
        self, rules: Rules, habit: Kind | None, seed: int | None, player: Player | None, runner: Runner
    ) -> Puzzle:
        with self._solvers.solver(runner) as solver:
            return await new_puzzle(solver, rules, habit, first_rating(player) if player else None, Random(seed))

    async def new_task(self, rules: Rules, seed: int | None, runner: Runner) -> TaskPuzzle:
        with self._solvers.solver(runner) as solver:
            return await new_task(solver, rules, Random(seed))

    async def check_task(self, timeline: Timeline, task: Task, runner: Runner) -> TaskCheck:
        with self._solvers.solver(runner) as solver:
            return await check_task(solver, timeline, task)

    async def set_exercise(self, setter: Setter, seed: int | None, rating: float, runner: Runner) -> Exercise:
        with self._solvers.solver(runner) as solver:
            return await setter(solver, Random(seed), rating)

    async def judge_exercise(
        self,
        judge: Callable[[Solver, Attempt], Awaitable[Reply]],
        attempt: Attempt,
        player: Player | None,
        runner: Runner,
    ) -> Reply:
        aim = Aim.SHORTEST if attempt.exercise.task or attempt.exercise.form is Form.CLEAR else Aim.SAFEST
        with self._solvers.solver(runner, Objective(aim, player=player)) as solver:
            return await judge(solver, attempt)

    async def analyse(
        self, timeline: Timeline, objective: Objective, runner: Runner
    ) -> AsyncGenerator[Review | float | Summary]:
        """Reviews, again where they change; the share of the budget used, now and then; last, the summary."""
        with self._solvers.solver(runner, objective) as solver:
            async with aclosing(analyse(solver, timeline)) as results:
                async for result in results:
                    yield result
