"""What `analyze --out` costs for a game, and whether its memory grows with their number."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

from freecell_coach import PrivateServer
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL
from freecell_coach_server.notation.formats.writing import write_game
from tuning.players import played, random_style

from .common import Figure, cpu_seconds, fresh

COMMAND = Path(sys.executable).with_name("freecell-coach")
GAMES, A_DAY = 100, 50_000


def _analyse(server: PrivateServer, records: list[str], count: int, *options: str) -> float:
    """Returns the command's peak memory in MiB."""
    with tempfile.TemporaryDirectory() as folder:
        games, out = Path(folder, "games.jsonl"), Path(folder, "out.csv")
        with games.open("w") as file:
            file.writelines(json.dumps({"id": n, "record": records[n % len(records)]}) + "\n" for n in range(count))
        words = ["analyze", str(games), "--csv", "--out", str(out), "--server", server.address, *options]
        with subprocess.Popen([COMMAND, *words], stderr=subprocess.DEVNULL) as command:
            peak, status = 0, Path(f"/proc/{command.pid}/status")
            while not os.waitid(os.P_PID, command.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT):
                lines = status.read_text().splitlines()
                peak = next((int(line.split()[1]) for line in lines if line.startswith("VmHWM")), peak)
                time.sleep(0.2)
        if len(out.read_text().splitlines()) != count + 1:
            raise RuntimeError("rows are missing")
        return peak / 1024


def many_games() -> Iterator[Figure]:
    numbers = range(49_001, 49_001 + GAMES)
    records = [write_game(played(deal(n, FREECELL), n, random_style(Random(n)))) for n in numbers]
    for aim in ("safest", "shortest"):
        with fresh() as (server, _):
            _analyse(server, records, GAMES, "--aim", aim)
            each = cpu_seconds(server) / GAMES
        yield Figure(f"CPU for a game, {aim}", f"{each:.2f} s; {each * A_DAY / 3600:.0f} core-hours for {A_DAY:,}")
    with fresh() as (server, _):
        few, many = (_analyse(server, ["#1 1a 1b"], count, "--max-positions", "1000") for count in (1000, 10_000))
    yield Figure("The command's peak memory", f"{few:.0f} MiB for 1,000; {many:.0f} for 10,000", many < few + 20)
