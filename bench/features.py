"""Each feature through each interface, on a small input and a large one. It needs `make browser`, and Chromium."""

import json
import os
import subprocess
import tempfile
import time
from base64 import b64encode
from collections.abc import Callable, Iterator
from functools import partial
from http.client import HTTPConnection
from random import Random
from statistics import median
from typing import Any, NamedTuple

from google.protobuf.json_format import MessageToDict, ParseDict

from freecell_coach import Client
from freecell_coach.v1 import service_pb2 as pb
from freecell_coach_server import LocalClient
from freecell_coach_server.api.messages import game_messages
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL
from freecell_coach_server.notation.formats.writing import write_board, write_game
from scripts.browser.hosting import hosted
from scripts.browser.paths import BUILT
from training.decks import DrawnDeck
from training.dice import Dice
from training.materials import BARE
from tuning.players import played, random_style

from .batches import COMMAND
from .common import Figure, fresh
from .in_page import empty_page
from .pictures import screenshot

DEALS = range(12_100_001, 12_100_007)  # the first only warms up
CLEAR_DECK = 4  # a seed that draws an ordinary one
STREAMED = "SolveDeals"
PROSE = "I kept a cell free for the ending, and on try {} that paid off better than I had hoped.\n"
IN_PAGE = """async ([name, request]) => {
  window.coach ??= new (await import("./freecell-coach.js")).Coach();
  const reply = coach.rpc[name[0].toLowerCase() + name.slice(1)](request);
  if (Symbol.asyncIterator in reply) for await (const each of reply);
  await reply;
}"""


class Case(NamedTuple):
    rpc: str
    request: dict[str, Any]
    command: str = ""  # that asks the same, and reads `typed`
    typed: bytes = b""


def _cases(number: int) -> dict[str, Case]:
    board, game = deal(number, FREECELL), played(deal(number, FREECELL), number, random_style(Random(number)))
    text, record, dice = write_board(board), write_game(game), Dice(CLEAR_DECK)
    picture = screenshot(board, dice, BARE, DrawnDeck(dice, BARE, 80), plain=True)
    at, safest, move = {"position": {"deal": number}}, {"aim": "AIM_SAFEST"}, {"notation": "1a"}
    as_message, any_win = MessageToDict(game_messages.game(game)), {"goal": "GOAL_ANY_WIN"}
    long = f"#{number}\n" + "1a undo " * 1000
    prose = f"#{number}\n1a 2b\n" + "".join(map(PROSE.format, range(11_000)))
    return {
        "Read a board, and list its moves": Case(
            "Evaluate", {"position": {"text": text}}, "evaluate --json", text.encode()
        ),
        "Any win": Case("Solve", at | any_win, f"solve --deal {number} --any"),
        "A short win": Case("Solve", at, f"solve --deal {number}"),
        "10,000 deals": Case(
            STREAMED,
            {"firstDeal": number, "lastDeal": number + 9999} | any_win,
            f"solve --deals {number}-{number + 9999} --any",
        ),
        "Three shortest hints": Case("GetHints", at, f"hint --deal {number}"),
        "Three safest hints": Case("GetHints", at | safest, f"hint --deal {number} --aim safest"),
        "Grade a move": Case("ReviewMove", at | {"move": move}, f"review --deal {number} --move 1a"),
        "Compare a move with the plan": Case("Compare", at | safest | {"moves": [move]}),
        "Rate a deal": Case("RateDeal", {"deal": number}, f"solve --deals {number} --any --rate"),
        "A new hard deal": Case("NewDeal", {"seed": number, "difficulty": "DIFFICULTY_HARD"}),
        "A new puzzle": Case("NewPuzzle", {"seed": number}),
        "Learn from a game": Case("LearnFromGame", {"game": as_message}),
        "Analyse a game, safest": Case(
            "GetAnalysis", {"record": record} | safest, "analyze - --aim safest --json", record.encode()
        ),
        "Analyse a game, shortest": Case("GetAnalysis", {"record": record}, "analyze - --json", record.encode()),
        "Read a game": Case("ReadGame", {"record": record}),
        "Read 2,000 steps": Case("ReadGame", {"record": long}),
        "Read 1 MB of prose": Case("ReadGame", {"record": prose}),
        "Read a screenshot": Case(
            "ReadPicture", {"picture": b64encode(picture).decode()}, "evaluate --as-read --json", picture
        ),
    }


def _by_stub(client: Client, case: Case) -> Callable[[], object]:
    call = partial(getattr(client._stub, case.rpc), ParseDict(case.request, getattr(pb, f"{case.rpc}Request")()))
    return (lambda: list(call())) if case.rpc == STREAMED else call


def _by_http(connection: HTTPConnection, case: Case) -> Callable[[], object]:
    body, kind = json.dumps(case.request).encode(), "application/json"
    if case.rpc == STREAMED:
        body, kind = len(body).to_bytes(5) + body, "application/connect+json"

    def call() -> None:
        connection.request("POST", f"/freecell_coach.v1.CoachService/{case.rpc}", body, {"content-type": kind})
        reply = connection.getresponse()
        if b'"error":' in (data := reply.read()) or reply.status != 200:
            raise RuntimeError(data[-200:])

    return call


def _by_command(folder: str, case: Case) -> Callable[[], object] | None:
    environment = os.environ | {"FREECELL_COACH_DATA": folder}
    run = partial(subprocess.run, input=case.typed, env=environment, stdout=subprocess.DEVNULL, check=True)
    return partial(run, [COMMAND, *case.command.split()]) if case.command else None


def _median(calls: list[Callable[[], object] | None]) -> str:
    milliseconds = []
    for call in filter(None, calls):
        start = time.perf_counter()
        call()
        milliseconds.append(1e3 * (time.perf_counter() - start))
    return f"{float(f'{median(milliseconds[1:]):.2g}'):,g}" if milliseconds else ""


def table() -> Iterator[Figure]:
    """Each interface has a coach of its own, so that none profits from another's cache."""
    cases = [_cases(number) for number in DEALS]
    with (
        fresh() as (_, remote),
        fresh("--http", "127.0.0.1:0") as (server, _),
        LocalClient() as local,
        tempfile.TemporaryDirectory() as folder,
        hosted(BUILT) as host,
        empty_page(host.address) as page,
    ):
        interfaces: list[Callable[[Case], Callable[[], object] | None]] = [
            partial(_by_stub, remote),
            partial(_by_http, HTTPConnection(server.http_address or "")),
            partial(_by_stub, local),
            lambda case: None if case.rpc == "ReadPicture" else partial(page.evaluate, IN_PAGE, list(case[:2])),
            partial(_by_command, folder),
        ]
        yield Figure("Milliseconds", "gRPC | HTTP | `LocalClient` | In a page | Command")
        for name in cases[0]:
            yield Figure(name, " | ".join(_median([ask(each[name]) for each in cases]) for ask in interfaces))
