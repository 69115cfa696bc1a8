"""How calls share the cores and the memory."""

import asyncio
from itertools import count
from threading import Event
from types import SimpleNamespace

import pytest

from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL
from freecell_coach_server.kernel.board.placed import packed
from freecell_coach_server.kernel.board.position import pack
from freecell_coach_server.kernel.proofs.astar import AStar
from freecell_coach_server.kernel.searches.search import Status
from freecell_coach_server.notation.moves.meanings import read_move
from freecell_coach_server.runtime.pool import Pool
from freecell_coach_server.runtime.sharing import Shared
from freecell_coach_server.scheduling.budget import Budget
from freecell_coach_server.scheduling.runner import Runner
from freecell_coach_server.scheduling.scheduler import Scheduler
from freecell_coach_server.scheduling.spending import Spending

from ..solver.solving import NEVER, run, runner_for, solvers
from ..support import eventually

MIB = 2**20


def test_a_caller_with_one_call_gets_as_many_turns_as_one_with_twenty():
    pool, start, turns = Pool(1, MIB, MIB, Shared()), Event(), []

    async def call(spent):
        start.wait()
        for _ in range(50):
            turns.append(spent.caller)
            await pool.pause(spent)

    async def scenario():
        tasks = [asyncio.create_task(pool.run(call(spent), spent)) for spent in map(Spending, "a" * 20 + "b")]
        await asyncio.sleep(0)
        start.set()
        await asyncio.gather(*tasks)

    asyncio.run(scenario())

    assert turns[2:62].count("b") == 30


def test_a_small_text_does_not_wait_behind_large_ones_nor_one_caller_behind_anothers():
    pool, release, order = Pool(1, MIB, MIB, Shared()), Event(), []

    async def read(caller, size):
        order.append((size < MIB or release.wait()) and caller)

    def reading(caller, size):
        return asyncio.create_task(pool.run(read(caller, size), Spending(caller, next_size=size)))

    async def scenario():
        large = [reading(caller, MIB) for caller in "aaaab"]
        await reading("small", 300)
        release.set()
        await asyncio.gather(*large)

    asyncio.run(scenario())

    assert order[0] == "small"
    assert "b" in order[1:4]


def test_a_cancelled_call_has_let_go_of_its_memory_when_its_caller_goes_on():
    pool, spent, holding = Pool(1, MIB, MIB, Shared()), Spending(), Event()

    async def endless():
        with pool.holding(1000):
            holding.set()
            while True:
                await pool.pause(spent)

    async def scenario():
        task = asyncio.create_task(pool.run(endless(), spent))
        await asyncio.to_thread(holding.wait)
        during = pool.held_elsewhere()
        task.cancel()
        with pytest.raises(asyncio.CancelledError):
            await task
        return during, pool.held_elsewhere()

    assert asyncio.run(scenario()) == (1000, 0)


def test_works_side_by_side_come_in_order_with_few_begun_ahead_and_all_end_with_their_call():
    pool, running, got, stuck = Pool(2, MIB, MIB, Shared()), set(), [], Event()

    async def work(number, spent):
        running.add(number)
        try:
            for _ in range(30 - 10 * number) if number < 3 else count():
                await pool.pause(spent)
        finally:
            running.remove(number)
        return number

    async def call():
        works = ((work(number, spent := Spending()), spent) for number in count())
        async for number in pool.side_by_side(works):
            got.append(number)
            if number == 2:
                stuck.set()

    async def scenario():
        task = asyncio.create_task(pool.run(call(), Spending()))
        await asyncio.to_thread(stuck.wait)
        await asyncio.to_thread(eventually, lambda: len(running) == 4, "four are begun")
        assert running == {3, 4, 5, 6}
        task.cancel()
        await asyncio.wait([task])

    asyncio.run(scenario())
    eventually(lambda: not running and not pool.calls, "all have ended")

    assert got == [0, 1, 2]


@pytest.mark.parametrize(("held", "allowed"), [(500, 256), (900, 16)])
def test_when_memory_runs_short_only_small_searches_may_grow(held, allowed):
    scheduler = Scheduler(256 * MIB, 1024 * MIB)
    scheduler.ledger = SimpleNamespace(limit_to=lambda _: None, held=held * MIB)

    assert scheduler.allowance() == allowed * MIB


def test_a_known_line_is_not_replayed_without_end():
    board = deal(9, FREECELL)
    win = packed(run(solvers(), 10**6, lambda solver: solver.solve(board, any_win=True)).line)
    there = board.checked(read_move(board, "8a"))
    back = board.play(there).checked(read_move(board.play(there), "a8"))

    assert 1 < len(pack(board).endings(packed([there, back] * 1000) + win)) < 200


def test_a_search_that_runs_out_of_memory_is_cut_short_and_one_that_just_ends_is_not():
    def cut_short(status):
        runner = runner_for(Budget(NEVER))
        runner.glance(SimpleNamespace(positions=0, status=status, run=lambda *_: True))
        return runner.cut_short

    assert cut_short(Status.OUT_OF_MEMORY)
    assert not cut_short(Status.GAVE_UP)


def test_memory_that_another_process_holds_counts_until_that_process_dies():
    shared = Shared(2)
    pool = Pool(1, 16 * MIB, 128 * MIB, shared)
    shared.own = 1
    shared.add(shared.counter("memory"), 128 * MIB)
    shared.own = 0

    def status():
        Runner(pool, Spending(), Budget(NEVER)).glance(search := AStar(pack(deal(1, FREECELL)), 30), 1000)
        return search.status

    assert status() == Status.OUT_OF_MEMORY
    shared.forget(1)
    assert status() == Status.RUNNING
