"""What the load does to a call. The clock stands still, so only a test's own waits count."""

import asyncio
import math
from contextlib import closing
from functools import partial

import pytest

from freecell_coach.v1.service_pb2 import StreamHintsRequest
from freecell_coach_server.api.assembly import assemble
from freecell_coach_server.api.calls import Call
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL
from freecell_coach_server.runtime.settings import Settings
from freecell_coach_server.runtime.sink import Sink
from freecell_coach_server.scheduling.budget import Budget
from freecell_coach_server.scheduling.load import Load
from freecell_coach_server.scheduling.loop_queue import SWAMPED, SWAMPED_SECONDS
from freecell_coach_server.scheduling.runner import GRACE, IF_BUSY, IF_CALM, SHOW, Phase, Runner
from freecell_coach_server.scheduling.spending import Spending
from freecell_coach_server.solver.solver import SolverFactory
from freecell_coach_server.solver.types import Aim, Objective, Verdict

from ..solver.solving import scheduler
from ..support import LOSING_GAME, first_deal_after

BUDGET = 1000  # seconds
# The seconds that a call has waited, and the steps that are ahead of it on the event loop.
CAUSES = {
    Load.CALM: (0.2 * BUDGET, SWAMPED - 1),
    Load.BUSY: (0.3 * BUDGET, 0),
    Load.SWAMPED: (0, SWAMPED),
    Load.FLOODED: (1, SWAMPED),
}


class Clock:
    now = 0

    def __call__(self):
        return self.now


TIMED = Budget(BUDGET, 2_000_000)


def queue_steps(shared, count):
    """The first is granted at once."""
    for _ in range(count + 1):
        shared.loop_queue.grant("", asyncio.get_running_loop().create_future())


def under(load, work):
    """Runs `work(runner)` where the scheduler finds that load. Returns its result, and what the call spent."""

    async def scenario(shared):
        waited, steps = CAUSES[load]
        queue_steps(shared, steps)
        with Runner.of_call(shared, TIMED, spent := Spending(had_company=True, waited=waited)) as runner:
            return await work(runner), spent

    with scheduler(clock=Clock()) as shared:
        return asyncio.run(scenario(shared))


async def ranked(board, aim, runner):
    with SolverFactory(1000).solver(runner, Objective(aim)) as solver:
        ranking = await solver.rank_moves(board, 3)
        snapshots = len([None async for _ in ranking.refine(runner, tuple)])
        ranking.publish()
        return ranking.ranked(), snapshots


@pytest.mark.parametrize("load", CAUSES)
def test_each_load_has_its_cause_and_a_stop_outranks_them_all(load):
    async def scenario(shared):
        waited, steps = CAUSES[load]
        queue_steps(shared, steps)
        with shared.attending(spent := Spending(had_company=True, waited=waited)):
            found = shared.load(TIMED, spent)
            shared.stop()
            return found, shared.load(TIMED, spent)

    with scheduler(clock=Clock()) as shared:
        assert asyncio.run(scenario(shared)) == (load, Load.STOPPING)


def test_a_swamping_is_remembered_for_a_moment_and_by_its_call_for_good_but_spares_a_budget_in_positions():
    async def scenario(shared):
        queue_steps(shared, SWAMPED)
        found = [shared.load(TIMED, first := Spending()), shared.load(Budget(BUDGET, 1000, timed=False), Spending())]
        await shared.loop_queue.take(Spending())
        found.append(shared.load(TIMED, Spending()))
        clock.now += SWAMPED_SECONDS
        return [*found, shared.load(TIMED, Spending()), shared.load(TIMED, first)]

    with scheduler(clock=(clock := Clock())) as shared:
        assert asyncio.run(scenario(shared)) == [Load.SWAMPED, Load.CALM, Load.SWAMPED, Load.CALM, Load.SWAMPED]


@pytest.mark.parametrize(
    ("budget", "cut"),
    [
        (Budget(10, latest=30), False),
        (Budget(40, latest=30), True),
        (Budget(math.inf, 1000, timed=False, latest=30), True),
    ],
)
def test_running_out_of_time_is_a_cut_only_where_the_caller_asked_for_more(budget, cut):
    with scheduler(clock=(clock := Clock())) as shared, Runner.of_call(shared, budget, Spending()) as runner:
        part = runner.part(0.5)
        assert (part.over(), runner.cut_short) == (False, False)
        clock.now = 30
        assert (part.over(), runner.cut_short) == (True, cut)


@pytest.mark.parametrize(
    ("load", "expected", "forgone"),
    [
        (Load.CALM, [("any", BUDGET / 2), ("thorough", BUDGET), "news"], []),
        (Load.BUSY, [("any", BUDGET / 2), ("quick", BUDGET + GRACE)], ["thorough"]),
        (Load.SWAMPED, [("any", BUDGET / 2)], ["thorough"]),
    ],
)
def test_a_table_runs_the_phases_for_the_load_and_reports_those_that_it_drops(load, expected, forgone):
    async def follow(runner):
        done = []

        def phase(name, *settings, **more):
            async def work(part):
                done.append((name, part._budget.deadline))

            return Phase(name, work, *settings, **more)

        table = [phase("any", 0.5), phase("thorough", 1, IF_CALM), SHOW, phase("quick", 1, IF_BUSY, grace=True)]
        async for _ in runner.follow(table):
            done.append("news")  # noqa: PERF401
        return done

    done, spent = under(load, follow)

    assert (done, spent.forgone, spent.cut_short) == (expected, set(forgone), bool(forgone))


@pytest.mark.parametrize("aim", Aim)
def test_a_ranking_gets_cheaper_with_each_load_and_warns_until_the_last(aim):
    board, spent = first_deal_after(LOSING_GAME[:-1]), []
    for load in CAUSES:
        (moves, snapshots), call = under(load, partial(ranked, board, aim))
        spent.append(call.positions)

        assert board.replay(moves[0].line()).won
        assert any(move.verdict is Verdict.UNWINNABLE for move in moves) == (load is not Load.FLOODED)
        assert (snapshots > 0, not call.cut_short) == (load is Load.CALM,) * 2
    assert min(spent[:2]) > spent[2] > spent[3]


def test_a_busy_server_still_chooses_its_plan_by_games():
    async def plan(runner):
        with SolverFactory(1000).solver(runner, Objective(Aim.SAFEST)) as solver:
            return await solver.opinion(deal(1, FREECELL), runner)

    (calm, thorough), (busy, quick), (swamped, _) = (under(load, plan) for load in list(CAUSES)[:3])

    assert min(calm.chance, busy.chance) > 0.8
    assert swamped.chance is None
    assert quick.positions < thorough.positions


@pytest.mark.parametrize("aim", Aim)
def test_a_swamped_server_leaves_out_the_later_plans(aim):
    async def stages(runner):
        with SolverFactory(1000).solver(runner, Objective(aim)) as solver:
            ranking = await solver.rank_moves(deal(1, FREECELL), 1)
            async for _ in ranking.refine(runner, list):
                pass
            return len(ranking.publish()[1].stages)

    assert [under(load, stages)[0] > 1 for load in CAUSES] == [True, True, False, False]


def test_after_a_streamed_reply_a_call_does_no_work_until_it_has_a_turn():
    async def scenario(service, loop_queue):
        call = Call("StreamHints", "", None)
        replies = service.stream_hints(StreamHintsRequest(position={"deal": 1}, budget={"max_positions": 5000}), call)
        await anext(replies)
        loop_queue.grant("another caller", theirs := asyncio.get_running_loop().create_future())
        searched = []
        theirs.add_done_callback(lambda _: searched.append(call.spent.positions))
        await anext(replies)
        await theirs
        await replies.aclose()
        return searched, call.spent.positions > 0

    with closing(assemble(Settings(), Sink())) as whole:
        assert asyncio.run(scenario(whole.service, whole.scheduler.loop_queue)) == ([0], True)
