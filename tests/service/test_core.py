"""The core's answer depends on the request alone, and it needs no host but a loop that steps it."""

import subprocess
import sys

import pytest

from freecell_coach import position
from freecell_coach_server import LocalClient
from freecell_coach_server.api.messages import budgets

from ..support import LOSING_GAME


def without_time(reply):
    reply.stats.ClearField("search_time")
    return reply


@pytest.mark.parametrize("aim", ["shortest", "safest"])
def test_a_default_answer_is_the_same_whatever_was_asked_before(aim, monkeypatch):
    for usual in (budgets.HINT, budgets.REVIEW):  # so that a slow machine does not meet the time box
        for key, budget in usual.items():
            monkeypatch.setitem(usual, key, budget._replace(deadline=60))
    places = [position(deal=1, moves=LOSING_GAME[:count]) for count in (0, 1, 3)]

    def answers(coach, place):
        coach._known_line, coach._continuation = [], ""  # which would be part of the request
        return without_time(coach.hints(place, aim=aim)), coach.review_move(place, "8d", aim=aim)

    first = [answers(LocalClient(), place) for place in places]
    with LocalClient() as used:
        for place in places:
            used.hints(place, time=0.05, aim=aim)
        again = [answers(used, place) for place in places]

    assert again == first
    assert all(advice.hints and not advice.stats.cut_short for advice, _ in first)


def test_it_gives_a_hint_with_no_thread_socket_grpc_log_or_metrics():
    script = """
import sys, threading
for name in ("grpc", "prometheus_client", "structlog", "asyncio", "socket", "starlette"):
    sys.modules[name] = None
threading.Thread = None
from freecell_coach_server.api.calls import Call
from freecell_coach_server.api.methods import methods
from freecell_coach_server.scheduling.scheduler import Scheduler, finish
from freecell_coach_server.solver.solver import SolverFactory
hints = methods(Scheduler(2**26, 2**27), SolverFactory(1000), 30)["GetHints"]
request = hints.request(position={"deal": 1}, budget={"max_positions": 20_000})
print(len(finish(hints.reply(lambda: request, Call("GetHints", "", None))).advice.hints))
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "3\n"
