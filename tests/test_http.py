import json
import struct
import subprocess
import sys
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest

from freecell_coach import PrivateServer

from .support import ROOT, lacking, tool

SERVICE = "freecell_coach.v1.CoachService"
EXAMPLES = ROOT / "examples"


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


@pytest.mark.parametrize("protocol", ["connect", "grpc-web"])
def test_the_typescript_example(server, protocol):
    folder = EXAMPLES / "typescript"
    if not (folder / "node_modules").exists():
        lacking("examples/typescript/node_modules (npm ci)")
    lines = output(tool("npm"), "start", "--silent", f"http://{server.http_address}", protocol, cwd=folder).splitlines()

    assert lines[0].startswith("so far:")
    assert lines[-1].startswith("final: Move ")
