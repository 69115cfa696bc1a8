import json
import struct
import subprocess
import sys
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest

from freecell_coach import PrivateServer
from freecell_coach.v1.service_pb2 import DESCRIPTOR

from ..support import ROOT, tool

SERVICE = "freecell_coach.v1.CoachService"
EXAMPLES = ROOT / "examples"


RPCS = DESCRIPTOR.services_by_name["CoachService"].methods


def post(server, method, body, headers=None, context=None):
    data = body if isinstance(body, bytes) else json.dumps(body).encode()
    url = f"{'https' if context else 'http'}://{server.http_address}/{SERVICE}/{method}"
    try:
        return urlopen(Request(url, data, {"content-type": "application/json"} | (headers or {})), context=context)
    except HTTPError as refusal:
        return refusal


def output(*command, **options):
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True, **options).stdout


def test_http_is_off_by_default():
    with PrivateServer() as server:
        assert server.http_address is None


def test_a_missing_page_is_not_found(server):
    with pytest.raises(HTTPError, match="404"):
        urlopen(f"http://{server.http_address}/missing")


def test_errors_are_those_of_grpc(server):
    refusal = post(server, "GetHints", {"position": {"deal": 0}})
    error = json.load(refusal)

    assert (refusal.status, error["code"], error["details"][0]["type"]) == (
        400,
        "invalid_argument",
        "google.rpc.BadRequest",
    )
    assert "no deal 0" in error["message"]
    assert json.load(post(server, "GetHints", b"{oops"))["code"] == "invalid_argument"


@pytest.mark.parametrize("variant", ["bakers-game", "BAKERS_GAME", "VARIANT_BAKERS_GAME", 2])
def test_an_enum_is_understood_however_it_is_spelt_and_other_fields_are_harmless(server, variant):
    request = {"position": {"deal": 10, "rules": {"variant": variant}}, "level": "verdict", "clientVersion": 3}
    request |= {"budget": {"maxPositions": 1_000_000, "mood": 1}, "knownLine": [{"fromTheFuture": 1}]}
    advice = json.load(post(server, "GetHints", request))["advice"]

    assert (advice["verdict"], "hints" in advice) == ("VERDICT_UNWINNABLE", False)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"position": {"deal": 1, "rules": {"variant": "baker"}}}, "'baker'; the choices are VARIANT_FREECELL, "),
        ({"position": {"deal": 1, "rules": {"cells": 0}}}, "position.rules has no field 'cells'; it has variant, free"),
        ({"position": {"deal": 1, "moves": [{"notation": "12", "cards": 2}]}}, "position.moves[0] has no field"),
        ({"position": {"deal": 1}, "rules": {"freeCells": 0}}, "'rules' would be ignored here"),
        ({"position": {"deal": 1}, "level": "all"}, "no HintLevel 'all'"),
        ({"position": {"deal": 1}, "level": "all", "language": "nb"}, "finnes ikke"),
        ({"position": {"board": {"columns": [["AS"]]}}}, 'columns[0] must be written as {"cards": ["...", ...]}'),
        ({"position": {"deal": 1, "rules": {"freeCells": 1, "free_cells": 2}}}, "'free_cells' is given twice"),
        ({"position": {"deal": "ten"}}, "position.deal cannot be 'ten': it takes a whole number"),
        ({"position": {"deal": 1}, "budget": {"time": 1}}, "budget.time cannot be '1': it takes seconds in quotes"),
        ({"position": {"deal": 1, "moves": [{}, {"count": -1}]}}, "position.moves[1].count cannot be '-1'"),
        ({"position": {"deal": 1, "text": "2"}}, "only one of text, deal"),
        ({"position": {"deal": 1}, "level": "\ud800"}, "no HintLevel"),
        ({"position": {"deal": 1, "\ud800": 1}}, "position has no field"),
        ({"position": {"deal": 1, "moves": [{}] * 150_000}}, "more values than any request can hold"),
        (b'{"position": {"deal": 1, "deal": 2}}', "'deal' is given twice"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"position": {"text": "\xff"}}', "malformed"),
        (b'{"position": {"text": "\\ud800"}}', "whole Unicode characters"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_slip_in_json_is_refused_by_name(server, body, cause):
    refusal = post(server, "GetHints", body)

    assert refusal.status == 400
    assert cause in json.load(refusal)["message"]


@pytest.mark.parametrize(
    ("slip", "cause"), [({"autoPlay": "all"}, "belongs in autoplay"), ({"freeCells": 2}, "belongs in rules")]
)
def test_a_slip_beside_a_deals_number_is_refused_too(server, slip, cause):
    assert cause in json.load(post(server, "RateDeal", {"deal": 1941} | slip))["message"]


@pytest.mark.parametrize("method", [each.name for each in RPCS if each.server_streaming])
def test_plain_json_for_a_stream_is_told_what_to_call(server, method):
    assert "call " in json.load(post(server, method, {}))["message"]


def test_a_stream_ends_with_its_error(server):
    request = json.dumps({"record": "#1\n12"}).encode()
    reply = post(
        server,
        "AnalyzeGame",
        struct.pack(">BI", 0, len(request)) + request,
        {"content-type": "application/connect+json"},
    )

    assert "move 1 ('12') is illegal" in json.loads(reply.read()[5:])["error"]["message"]


@pytest.mark.parametrize(("origin", "allowed"), [("https://friend.example", True), ("https://stranger.example", False)])
def test_only_listed_origins_are_allowed(server, origin, allowed):
    reply = post(server, "Evaluate", {"position": {"deal": 1}}, {"origin": origin})

    assert (reply.headers["access-control-allow-origin"] == origin) == allowed


def test_the_page_may_load_nothing_from_elsewhere(server):
    assert "default-src 'self'" in urlopen(f"http://{server.http_address}/").headers["content-security-policy"]


def test_the_python_examples(server):
    assert "Won in" in output(sys.executable, EXAMPLES / "follow_hints.py", server.address)
    assert "6♦ cannot go on 9♣" in output(sys.executable, EXAMPLES / "live_game.py", server.address)


def test_the_curl_example(server):
    tool("curl")
    advice = json.loads(output("sh", EXAMPLES / "curl.sh", f"http://{server.http_address}"))["advice"]

    assert advice["hints"][0]["verdict"] == "VERDICT_WINNABLE"


def test_a_number_that_is_none_is_refused_and_not_echoed(server):
    habit = {"kind": "WARNING_KIND_CELL_AS_STORAGE", "times": 1, "chanceThrownAway": "NaN"}
    refusal = post(server, "GetStanding", {"games": [{"outcome": "OUTCOME_WON", "habits": [habit]}]})

    assert "chance_thrown_away must be a finite number" in json.load(refusal)["message"]
