"""How calls share the cores, the memory and the event loop."""

import asyncio
import re
import threading
from time import monotonic
from types import SimpleNamespace

from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL
from freecell_coach_server.kernel.board.placed import packed
from freecell_coach_server.kernel.board.position import pack
from freecell_coach_server.kernel.proofs.astar import AStar
from freecell_coach_server.kernel.searches.search import Status
from freecell_coach_server.notation.moves.meanings import read_move
from freecell_coach_server.scheduling.loop_queue import LoopQueue
from freecell_coach_server.scheduling.pool import EARLY_SECONDS, SLICE, SMALL_SEARCH, Pool, Urgency
from freecell_coach_server.scheduling.sharing import Shared
from freecell_coach_server.scheduling.spending import Spending

from ..solver.solving import NEVER, run, scheduler, solvers


class Recorded:
    """A search that never ends, and notes each slice that it gets."""

    ended, status = False, Status.RUNNING

    def __init__(self, name, slices, start):
        self.positions, self._name, self._slices, self._start = 0, name, slices, start

    def run(self, positions, memory, ledger):
        self._start.wait()
        self.positions += positions
        self._slices.append(self._name)
        return False


def slices_of(jobs):
    """Who gets the first slices, of jobs that are each a name, a caller, an urgency and the seconds spent so far."""

    async def scenario(pool):
        slices, start, tasks = [], threading.Event(), []
        for name, caller, urgency, seconds in jobs:
            search, spent = Recorded(name, slices, start), Spending(caller, seconds=seconds)
            tasks.append(asyncio.create_task(pool.run(search, spent, urgency, 100 * SLICE, NEVER)))
        await asyncio.sleep(0)
        start.set()
        await asyncio.gather(*tasks)
        return slices[1:61]

    with scheduler() as shared:
        return asyncio.run(scenario(shared.pool))


def test_first_wins_get_most_slices_and_nothing_starves():
    slices = slices_of([(urgency, "", urgency, EARLY_SECONDS) for urgency in Urgency])

    assert [slices.count(urgency) for urgency in Urgency] == [40, 10, 10]


def test_a_caller_with_one_search_gets_as_much_as_one_with_twenty():
    slices = slices_of([*[("many", "a", Urgency.FIRST_WIN, 1)] * 20, ("one", "b", Urgency.SHORTENING, 1)])

    assert slices.count("one") == 30


def test_callers_take_turns_on_the_event_loop_with_a_round_of_the_loop_between_steps():
    async def scenario():
        turns, order = LoopQueue(monotonic), []

        async def step(caller):
            await turns.take(Spending(caller))
            order.append(caller)

        async def network():
            for _ in range(8):
                await asyncio.sleep(0)
                order.append(".")

        await asyncio.gather(network(), *map(step, "aaaabb"))
        return "".join(order)

    assert re.fullmatch(r"\.*a\.+a\.b\.a\.b\.a\.*", asyncio.run(scenario()))


def test_when_memory_runs_short_only_small_searches_may_grow():
    class Asking:
        positions, status = 0, None

        def run(self, positions, memory, ledger):
            self.allowed = memory
            return False

    pool, search = Pool(0, 2 * SMALL_SEARCH, 8 * SMALL_SEARCH, LoopQueue(monotonic), monotonic, Shared()), Asking()
    for held, allowed in ((5, 2), (7, 1)):
        pool.ledger = SimpleNamespace(limit_to=lambda _: None, held=held * SMALL_SEARCH)
        pool.run_here(search, Spending(), 1)
        assert search.allowed == allowed * SMALL_SEARCH


def test_a_known_line_is_not_replayed_without_end():
    board = deal(9, FREECELL)
    with solvers() as shared:
        win = packed(run(shared, 10**6, lambda solver: solver.solve(board, any_win=True)).line)
    there = board.checked(read_move(board, "8a"))
    back = board.play(there).checked(read_move(board.play(there), "a8"))

    assert 1 < len(pack(board).endings(packed([there, back] * 1000) + win)) < 200


def test_a_search_that_runs_out_of_memory_is_cut_short_and_one_that_just_ends_is_not():
    def cut_short(status):
        pool, spent = Pool(0, SMALL_SEARCH, SMALL_SEARCH, LoopQueue(monotonic), monotonic, Shared()), Spending()
        pool.run_here(SimpleNamespace(positions=0, status=status, run=lambda *_: True), spent, 1)
        return spent.cut_short

    assert cut_short(Status.OUT_OF_MEMORY)
    assert not cut_short(Status.GAVE_UP)


def test_memory_that_another_process_holds_counts_until_that_process_dies():
    shared = Shared(2)
    pool = Pool(0, SMALL_SEARCH, 8 * SMALL_SEARCH, LoopQueue(monotonic), monotonic, shared)
    shared.own = 1
    shared.add(shared.counter("memory"), 8 * SMALL_SEARCH)
    shared.own = 0

    def status():
        pool.run_here(search := AStar(pack(deal(1, FREECELL)), 30), Spending(), 1000)
        return search.status

    assert status() == Status.OUT_OF_MEMORY
    shared.forget(1)
    assert status() == Status.RUNNING
