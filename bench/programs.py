"""Runs KPat and Aisleriot on a virtual screen, and plays in them with xdotool.

It needs Debian's chromium, xvfb, openbox, xdotool, dbus-x11, kpat, aisleriot, gnome-cards-data and
kdegames-card-data-kf5.
"""

import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import ImageGrab

SCREEN, BESIDE = (1200, 900), 520  # for the program, and to its right for a browser
Point = tuple[float, float]


class Program(NamedTuple):
    name: str
    command: tuple[str, ...]
    settings_file: str
    settings: str  # with a place for the deck's name
    decks: tuple[str, ...]  # none of which was trained on, but for KPat's first, which is its default
    dialog_key: str
    cells_left: float  # how far the cells lie to the left of the first columns, in card widths
    landing: float  # the seconds after a drop in which it takes no other


KPAT = Program(
    "KPat",
    ("/usr/games/kpat", "--gametype", "freecell"),
    "kpatrc",
    "[General Settings]\nCardname=svg-{}\nSolver=false\n",
    ("oxygen-air", "ancient-egyptians", "jolly-royal", "nicu-white", "penguins"),
    "ctrl+d",
    0.3,
    0.3,
)
AISLERIOT = Program(
    "Aisleriot",
    # On a session bus it starts the desktop's portal, whose mount keeps the game's folder from being removed.
    ("env", "DBUS_SESSION_BUS_ADDRESS=disabled:", "/usr/games/sol", "--variation", "freecell"),
    "gnome-games/aisleriot",
    "[Aisleriot Config]\nTheme={}.svgz\n",
    ("bellot", "plastic", "tango", "tango_nuevo"),
    "ctrl+o",
    0.0,
    0.0,
)


@contextmanager
def _running(command: tuple[str, ...], **environment: str) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(
        command, env=os.environ | environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


class Screen:
    def __init__(self, display: str) -> None:
        self.display = display

    def do(self, *words: object) -> None:
        subprocess.run(["xdotool", *map(str, words)], env=os.environ | {"DISPLAY": self.display}, check=True)

    def drag(self, start: Point, end: Point) -> None:
        """In a quarter of a second, as a quick hand does."""
        first, *path = np.linspace(start, end, 9).round().astype(int)
        steps = (word for point in path for word in ("mousemove", *point, "sleep", 0.03))
        self.do("mousemove", *first, "mousedown", 1, *steps, "mouseup", 1)

    def still_shot(self) -> bytes:
        """Once nothing has moved for a while."""
        last = None
        for _ in range(60):
            if (shot := ImageGrab.grab((0, 0, SCREEN[0], SCREEN[1] - 90), xdisplay=self.display)) == last:
                break
            last = shot
            time.sleep(0.45)
        shot.save(file := BytesIO(), "PNG", compress_level=1)
        return file.getvalue()

    @contextmanager
    def showing(self, program: Program, deck: str) -> Iterator[None]:
        """A new deal, with settings of its own."""
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
            settings = Path(home, program.settings_file)
            settings.parent.mkdir(exist_ok=True)
            settings.write_text(program.settings.format(deck))
            folders = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"), home)
            with _running(program.command, DISPLAY=self.display, **folders):
                time.sleep(3)
                self.do("getactivewindow", "windowmove", 20, 30, "windowsize", SCREEN[0] - 150, SCREEN[1] - 60)
                time.sleep(3)
                yield


@contextmanager
def virtual_screen() -> Iterator[Screen]:
    with _running(("Xvfb", "-displayfd", "1", "-screen", "0", f"{SCREEN[0] + BESIDE}x{SCREEN[1]}x24")) as server:
        display = f":{int(server.stdout.readline() if server.stdout else b'')}"
        with _running(("openbox",), DISPLAY=display):
            yield Screen(display)
