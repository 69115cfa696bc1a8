"""How calls share the places and the cores."""

import asyncio
import threading
from contextlib import ExitStack

import pytest

from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL
from freecell_coach_server.solver.effort import Urgency
from freecell_coach_server.solver.engine import CALLS_PER_CORE, Overloaded
from freecell_coach_server.solver.pool import SLICE

from .solving import effort, engine


def positions_spent_beside(others):
    with engine() as shared, ExitStack() as calls:
        for _ in range(others):
            calls.enter_context(shared.solver(effort()))
        with shared.solver(effort(400_000, timed=True)) as solver:
            assert asyncio.run(solver.solve(deal(1, FREECELL), any_win=False)).line
            return solver.effort.spent.positions


def test_a_call_settles_for_less_on_a_crowded_server_and_only_there():
    assert positions_spent_beside(CALLS_PER_CORE) < 20_000 < 200_000 < positions_spent_beside(CALLS_PER_CORE - 1)


def test_analyses_take_half_the_places_and_leave_the_rest_to_hints():
    with engine(max_calls=4) as shared, ExitStack() as calls:
        for background in (True, False):
            for _ in range(2):
                calls.enter_context(shared.solver(effort(background=background)))
            with pytest.raises(Overloaded):
                calls.enter_context(shared.solver(effort(background=background)))


class Recorded:
    """A search that never ends, and notes each slice that it gets."""

    ended = False

    def __init__(self, name, slices, start):
        self.positions, self._name, self._slices, self._start = 0, name, slices, start

    def run(self, positions, memory, ledger):
        self._start.wait()
        self.positions += positions
        self._slices.append(self._name)
        return False


def test_first_wins_get_most_slices_and_nothing_starves():
    async def scenario(pool):
        slices, start = [], threading.Event()
        jobs = [
            asyncio.create_task(pool.run(Recorded(urgency, slices, start), effort(100 * SLICE), urgency))
            for urgency in Urgency
        ]
        await asyncio.sleep(0)
        start.set()
        await asyncio.gather(*jobs)
        return slices[1:61]

    with engine() as shared:
        slices = asyncio.run(scenario(shared.pool))

    assert [slices.count(urgency) for urgency in Urgency] == [40, 10, 10]
