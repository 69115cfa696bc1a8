"""What a command costs around its search."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from freecell_coach.library.store import Change, Library
from freecell_coach.v1.game_pb2 import Game, Move, Position, Step
from freecell_coach.v1.library_pb2 import Entry

from .common import Figure


def cold_start() -> Iterator[Figure]:
    """With compiled bytecode, as pip leaves an installed package."""
    command, seconds = [str(Path(sys.executable).with_name("freecell-coach")), "hint", "--deal", "5"], []
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}
        for _ in range(10):
            start = time.perf_counter()
            subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True)
            seconds.append(time.perf_counter() - start)
    yield Figure("`freecell-coach hint --deal 5`, median of nine", f"{median(seconds[1:]):.2f} s")


def large_library() -> Iterator[Figure]:
    command = [str(Path(sys.executable).with_name("freecell-coach")), "play", "--deal", "5"]
    steps = [Step(move=Move(notation="1a")), Step(undo=1)] * 40
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as large:
        games = (Entry(id=str(n), game=Game(start=Position(deal=n), steps=steps)) for n in range(1, 10_001))
        Library(Path(large)).put([Change(None, game) for game in games])
        seconds: dict[str, list[float]] = {empty: [], large: []}
        for folder in (empty, large) * 7:
            environment, start = os.environ | {"FREECELL_COACH_DATA": folder}, time.perf_counter()
            subprocess.run(command, input=b"quit\n", env=environment, stdout=subprocess.DEVNULL, check=True)
            seconds[folder].append(time.perf_counter() - start)
    slower = min(seconds[large]) - min(seconds[empty])
    yield Figure("What 10,000 kept games add to starting `play`, best of seven", f"{slower:+.2f} s", slower < 0.3)
