"""What one caller can do to another, and what a busy server says of its answers."""

import asyncio
import json
from collections import Counter
from contextlib import ExitStack
from http.client import HTTPConnection

import pytest

from freecell_coach import AsyncClient, Client, Overloaded, PrivateServer, position
from freecell_coach.v1.advice_pb2 import WARNING_KIND_LOSING_MOVE
from freecell_coach.v1.review_pb2 import GRADE_BEST, GRADE_UNKNOWN
from freecell_coach_server.runtime.admission import Admission
from freecell_coach_server.runtime.sharing import Shared
from freecell_coach_server.scheduling.scheduler import Busy

from ..support import AMPLE, LOSING_GAME, QUICK, metric
from .test_http import SERVICE
from .test_operation import DEAL, METRICS, searching


@pytest.fixture
def tokens(tmp_path):
    (tmp_path / "tokens").write_text("greedy\nmodest\n")
    return "--token-file", str(tmp_path / "tokens")


def test_a_caller_leaves_places_for_the_next():
    places, held = Admission(128, "calls", 1, Shared()), Counter()
    with ExitStack() as stack:
        for caller in "abc":
            with pytest.raises(Busy):  # noqa: PT012
                while True:
                    stack.enter_context(places.hold(caller))
                    held[caller] += 1

    assert (held, places.taken) == ({"a": 96, "b": 24, "c": 6}, 0)


def test_one_tokens_long_calls_take_neither_every_place_nor_anothers_warnings(tokens):
    with (
        PrivateServer("--max-calls", "16", *tokens) as server,
        Client(server.address, token="greedy", retries=0) as greedy,
        Client(server.address, token="modest", retries=0) as modest,
    ):
        streams = [searching(greedy) for _ in range(12)]
        with pytest.raises(Overloaded):
            searching(greedy)
        advice = modest.hints(position(deal=1, moves=LOSING_GAME[:-1]), **AMPLE)

        assert WARNING_KIND_LOSING_MOVE in [warning.kind for warning in advice.warnings]
        assert len(streams) == 12


def test_analyses_take_at_most_half_of_the_places():
    with PrivateServer("--max-calls", "2") as server, Client(server.address, retries=0) as client:
        analysis = client.analyze_game("#1\n1a 1b", time=25)
        next(analysis)
        with pytest.raises(Overloaded, match="1 analyses"):
            next(client.analyze_game("#1\n1a"))

        assert client.hints(DEAL, **QUICK).hints


def test_the_token_is_checked_before_the_body_is_read(tokens):
    with PrivateServer("--http", "127.0.0.1:0", *tokens) as server:
        connection = HTTPConnection(server.http_address)
        connection.request(
            "POST", f"/{SERVICE}/Evaluate", b"{", {"content-type": "application/json", "content-length": "999"}
        )

        assert connection.getresponse().status == 401


def test_a_burst_is_answered_or_refused_and_all_of_it_is_counted():
    async def burst(address):
        async with AsyncClient(address, retries=0) as client:
            calls = (client.hints(position(deal=number)) for number in range(1, 1201))
            return await asyncio.gather(*calls, return_exceptions=True)

    with PrivateServer("--max-calls", "12", *METRICS) as server:
        replies = asyncio.run(burst(server.address))
        refused = [reply for reply in replies if isinstance(reply, Exception)]

        assert refused
        assert all(isinstance(error, Overloaded) and error.retry_after for error in refused)
        assert (metric(server, "calls_total"), metric(server, "refusals_total")) == (1200, len(refused))


def test_only_a_busy_server_cuts_an_answer_short_and_it_says_so(tmp_path):
    log = tmp_path / "log"
    with PrivateServer("--workers", "1", *METRICS, log_file=log) as server, Client(server.address) as client:
        assert not client.hints(DEAL).stats.cut_short
        others = [searching(client) for _ in range(8)]
        hurried = client.hints(position(deal=5), time=0.3)
        assert (hurried.stats.cut_short, bool(hurried.plan.moves), len(hurried.plans)) == (True, True, 0)
        assert not client.hints(position(deal=5), **QUICK).stats.cut_short  # it waited, but got all its positions
        for stream in others:
            stream.close()

    lines = [line for line in map(json.loads, log.read_text().splitlines()) if line.get("method") == "GetHints"]
    assert [line["cut_short"] for line in lines] == [False, True, False]
    assert lines[1]["waited_milliseconds"] > 0


def test_a_move_that_was_not_compared_with_the_others_is_not_praised(coach):
    start = position(deal=31_337)
    move = coach.solve(start, any_win=True).line[0]
    best = coach.hints(position(deal=31_338), **AMPLE).hints[0].move

    assert coach.review_move(start, move, max_positions=600).grade == GRADE_UNKNOWN
    assert coach.review_move(position(deal=31_338), best, max_positions=300_000).grade == GRADE_BEST
