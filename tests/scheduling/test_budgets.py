"""What a budget does to a call. The clock stands still unless a test moves it."""

import math

import pytest

from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL
from freecell_coach_server.kernel.board.position import pack
from freecell_coach_server.kernel.proofs.refutation import Refutation
from freecell_coach_server.scheduling.budget import Budget
from freecell_coach_server.scheduling.scheduler import finish
from freecell_coach_server.scheduling.spending import Spending
from freecell_coach_server.solver.types import Aim, Objective, Verdict

from ..solver.solving import run, runner_for, solvers
from ..support import LOSING_GAME, first_deal_after


class Clock:
    now = 0

    def __call__(self):
        return self.now


async def ranked(board, solver):
    ranking = await solver.rank_moves(board, 3)
    async for _ in ranking.refine(solver.runner, tuple):
        pass
    ranking.publish()
    return ranking.ranked()


@pytest.mark.parametrize(
    ("budget", "cut"),
    [
        (Budget(10, latest=30), False),
        (Budget(40, latest=30), True),
        (Budget(math.inf, 1000, timed=False, latest=30), True),
        (Budget(10, 1000, timed=False), True),
    ],
)
def test_running_out_of_time_is_a_cut_only_where_the_caller_asked_for_more(budget, cut):
    runner = runner_for(budget, clock=(clock := Clock()))
    part = runner.part(0.5)
    assert (part.over(), runner.cut_short) == (False, False)
    clock.now = 30
    assert (part.over(), runner.cut_short) == (True, cut)


@pytest.mark.parametrize(("waited", "pressed"), [(1, False), (50, True)])
def test_a_step_of_a_budget_in_positions_heeds_the_clock_only_after_a_long_wait(waited, pressed):
    runner = runner_for(Budget(100, 1000, timed=False), Spending(waited=waited), clock := Clock())
    step = runner.part(0.5)
    clock.now = 60

    assert (step.over(), runner.over(), runner.cut_short) == (pressed, False, pressed)


@pytest.mark.parametrize(("wait", "pauses", "cut"), [(50, 1, False), (100, 0, True)])
def test_a_turn_that_would_come_too_late_is_not_waited_for(wait, pauses, cut):
    runner, paused = runner_for(Budget(100), Spending(next_wait=wait), clock := Clock()), []
    clock.now = 1
    finish(runner.run(Refutation(pack(deal(11982, FREECELL))), 12_000), lambda: paused.append(1))

    assert (len(paused), runner.cut_short, runner.over()) == (pauses, cut, cut)


@pytest.mark.parametrize("aim", Aim)
def test_a_small_budget_gives_a_win_and_a_little_more_gives_a_warning(aim):
    board = first_deal_after(LOSING_GAME[:-1])
    few, more = (run(solvers(), size, lambda solver: ranked(board, solver), aim) for size in (5000, 150_000))

    assert all(board.replay(moves[0].line()).won for moves in (few, more))
    assert any(move.verdict is Verdict.UNKNOWN for move in few)
    assert any(move.verdict is Verdict.UNWINNABLE for move in more)


@pytest.mark.parametrize("aim", Aim)
def test_wherever_the_time_runs_out_the_top_move_wins_and_the_answer_says_so(aim):
    board = deal(1, FREECELL)
    for stop in (3000, 10_000, 30_000, 100_000):
        spent = Spending()
        runner = runner_for(Budget(1, 10**7, timed=False), spent, lambda: spent.positions / stop)  # noqa: B023
        with solvers().solver(runner, Objective(aim)) as solver:
            top = finish(ranked(board, solver))[0]

        assert board.replay(top.line()).won
        assert spent.cut_short
        assert spent.positions < stop + 20_000


def test_a_quarter_of_the_usual_budget_still_chooses_its_plan_by_games():
    plan = run(solvers(), 500_000, lambda solver: solver.opinion(deal(1, FREECELL), solver.runner), Aim.SAFEST)

    assert plan.chance > 0.8
