"""The core's answer depends on the request alone, and it needs no host but a loop that steps it."""

import subprocess
import sys
from time import sleep

import pytest

from freecell_coach import position, rules
from freecell_coach_server import LocalClient
from freecell_coach_server.api.messages import budgets
from freecell_coach_server.game.autoplay import autoplay
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL, Autoplay

from ..support import LOSING_GAME, as_position, replay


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


def test_the_plan_of_another_game_changes_nothing(coach):
    limits = {"aim": "safest", "max_positions": 500_000}
    coach.hints(position(deal=17000026), **limits)
    carried, fresh = (each.hints(position(deal=17000027), **limits) for each in (coach, LocalClient()))

    assert without_time(carried) == without_time(fresh)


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


@pytest.mark.parametrize(
    ("number", "aim", "choices"), [(9, "shortest", {"free_cells": 2, "cards_back": True}), (7, "safest", {})]
)
def test_a_streams_last_snapshot_is_the_unary_answer(number, aim, choices):
    place, limits = (
        position(deal=number, rules=rules(**choices)),
        {"aim": aim, "max_positions": 2_000_000 if aim == "safest" else 500_000},
    )
    *_, last = LocalClient().stream_hints(place, **limits)

    assert without_time(last.advice) == without_time(LocalClient().hints(place, **limits))


def test_the_time_that_a_local_reader_takes_is_not_the_calls(coach):
    stream = coach.stream_hints(position(deal=1), max_positions=50_000, time=1)
    next(stream)
    sleep(1)
    *_, last = stream

    assert last.advice.stats.positions > 40_000


@pytest.mark.parametrize("number", [921, 949])
def test_safest_hints_go_in_no_circle_for_a_caller_that_carries_nothing(number):
    board, seen = deal(number, FREECELL), set()
    while not board.won:
        assert board.key() not in seen
        seen.add(board.key())
        top = LocalClient().hints(as_position(board), aim="safest", max_hints=1, max_positions=2_000_000).hints[0]
        board = autoplay(replay(board, [top.move]), Autoplay.SAFE)[0]
