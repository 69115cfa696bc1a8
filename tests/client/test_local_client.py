import asyncio
import subprocess
import sys
import threading
from contextlib import suppress

import pytest

from freecell_coach import Client, CoachError, InvalidRequest, PrivateServer, position
from freecell_coach.v1.search_pb2 import VERDICT_WINNABLE
from freecell_coach.v1.session_pb2 import Feedback
from freecell_coach_server import LocalClient

from ..support import LOSING_GAME, QUICK, eventually


def every_reply(coach):
    start = position(deal=1)
    replies = [coach.evaluate(start), coach.solve(start, **QUICK).line, coach.hints(start, **QUICK).hints]
    replies += [snapshot.advice.hints for snapshot in coach.stream_hints(position(deal=2), **QUICK)]
    replies.append(coach.review_move(start, "1a", **QUICK))
    with coach.coach(start, **QUICK) as game:
        replies += [game.move(move) for move in ["12", *LOSING_GAME]]
        replies += [game.undo(), coach.coach_turn(game.session)]
    for reply in replies:
        if isinstance(reply, Feedback):
            reply.stats.ClearField("search_time")
    record = coach.write_game(game.game)
    replies += [record, coach.read_game(record), coach.split_records(record * 2)]
    return replies + [reply.review for reply in coach.analyze_game(record, **QUICK)]


def test_it_answers_as_a_server_does():
    with PrivateServer() as server, Client(server.address, language="nb") as remote, LocalClient(language="nb") as own:
        assert every_reply(own) == every_reply(remote)


def test_it_raises_the_sdks_errors_and_goes_on():
    with LocalClient() as coach:
        for call in (coach.solve, coach.coach, lambda start: list(coach.stream_hints(start))):
            with pytest.raises(InvalidRequest, match="no deal 0") as refusal:
                call(position(deal=0))
            assert refusal.value.field.endswith(".deal")
        assert coach.solve(position(deal=1), any_win=True).verdict == VERDICT_WINNABLE
    with pytest.raises(ValueError, match="closed"):
        coach.solve(position(deal=1))


def test_it_searches_on_the_callers_thread():
    before = set(threading.enumerate())
    with LocalClient() as coach:
        unread = coach.stream_hints(position(deal=1), time=3600)
        next(unread)
        coach.evaluate(position(text="#1"))

        assert set(threading.enumerate()) <= before


def test_it_works_inside_an_event_loop():
    async def scenario():
        with LocalClient() as coach:
            return coach.solve(position(deal=1), any_win=True).verdict

    assert asyncio.run(scenario()) == VERDICT_WINNABLE


def test_it_opens_no_port_starts_no_process_and_prints_nothing():
    script = """
import sys
from freecell_coach import position
from freecell_coach_server import LocalClient
sys.addaudithook(lambda event, _: event in ("socket.bind", "socket.connect", "subprocess.Popen") and print(event))
with LocalClient() as coach:
    coach.hints(position(deal=1))
    unfinished = coach.coach(position(deal=1))
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)

    assert result.stdout + result.stderr == ""


def test_closing_leaves_no_caller_waiting():
    def keep_calling(coach, begun):
        with suppress(ValueError, CoachError):
            while True:
                coach.evaluate(position(deal=1))
                begun.set()

    for _ in range(8):
        coach, begun = LocalClient(), threading.Event()
        callers = [threading.Thread(target=keep_calling, args=(coach, begun), daemon=True) for _ in range(4)]
        for caller in callers:
            caller.start()
        begun.wait()
        coach.close()
        eventually(lambda: not any(caller.is_alive() for caller in callers), "the callers end")  # noqa: B023


def test_it_survives_a_fork():
    script = """
import os
from freecell_coach import position
from freecell_coach_server import LocalClient
with LocalClient() as coach:
    before, child = coach.solve(position(deal=1), max_positions=300_000).line, os.fork()
    assert coach.solve(position(deal=1), max_positions=300_000).line == before
assert not (child and os.waitpid(child, 0)[1])
"""
    subprocess.run([sys.executable, "-c", script], check=True, timeout=60)
