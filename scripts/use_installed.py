"""Uses the installed package as a player would, on any system. Prints a line for each thing, and fails if one does."""

import json
import socket
import subprocess
import sys
import sysconfig
import traceback
from pathlib import Path
from urllib.request import Request, urlopen

from freecell_coach import Client, PrivateServer, Unavailable, position

COMMAND = str(Path(sysconfig.get_path("scripts"), "freecell-coach"))


def _said(*arguments: str, typed: str = "") -> str:
    return subprocess.run(
        [COMMAND, *arguments], input=typed.encode(), stdout=subprocess.PIPE, check=True
    ).stdout.decode()


def grpc() -> bool:
    with PrivateServer() as server, Client(server.address) as coach:
        return [bool(coach.solve(position(deal=deal), any_win=True, time=20).line) for deal in (1, 11982)] == [
            True,
            False,
        ]


def hint() -> bool:
    return "♠" in _said("hint", "--deal", "1")


def play() -> bool:
    return "6a 6b" in _said("play", "--deal", "1", typed="6a\n6b\n") and "#1" in _said("games")


def web() -> bool:
    with subprocess.Popen([COMMAND, "web", "--port", "0", "--no-browser"], stdout=subprocess.PIPE, text=True) as page:
        try:
            url = (page.stdout.readline() if page.stdout else "").split()[4]
            body, kind = json.dumps({"position": {"deal": 1}}).encode(), {"content-type": "application/json"}
            advice = json.load(urlopen(Request(f"{url}freecell_coach.v1.CoachService/GetHints", body, kind)))["advice"]
            return bool(advice["hints"]) and urlopen(f"{url}main.js").headers.get_content_type() == "text/javascript"
        finally:
            page.terminate()


def port_in_use() -> bool:
    with socket.create_server(("127.0.0.1", 0)) as taken:
        try:
            PrivateServer("--listen", f"127.0.0.1:{taken.getsockname()[1]}").close()
        except Unavailable as error:
            print(error)
            return "cannot listen" in str(error) and "unknown" not in str(error).lower()
    return False


def picture() -> bool:
    return "picture" in json.loads(_said("evaluate", "--json", str(Path(__file__).parent.parent / "docs/page.png")))


def main() -> None:
    failed = False
    for check in (grpc, hint, play, web, port_in_use, picture):
        try:
            worked = check()
        except Exception:
            traceback.print_exc(limit=-1)
            worked = False
        print("ok" if worked else "FAILED", check.__name__, flush=True)
        failed |= not worked
    sys.exit(failed)


if __name__ == "__main__":
    main()
