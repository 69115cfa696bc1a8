"""Whole games in real programs, while the page watches in Chromium. The player is a script that follows our hints."""

import os
import shutil
import time
from collections.abc import Iterator
from itertools import cycle, islice
from random import Random
from statistics import median
from typing import Any

from playwright.sync_api import Page, sync_playwright

from freecell_coach import Client, InvalidRequest
from freecell_coach.v1.game_pb2 import ZONE_CELL, ZONE_COLUMN, ZONE_FOUNDATION, Game, Move
from freecell_coach.v1.service_pb2 import ReadPictureResponse

from .common import Figure, fresh
from .programs import AISLERIOT, BESIDE, KPAT, SCREEN, Point, Program, Screen, virtual_screen

GAMES_IN_EACH = int(os.environ.get("WATCHED_GAMES", "5"))
UNDOS, QUICK_MOVES, DIALOG_AT = 0.06, 0.15, 8  # shares of the moves, and a move's number
BROWSER_OPTIONS = [
    "--auto-select-desktop-capture-source=Freecell",  # as both programs spell it in their titles, and we do not
    f"--window-position={SCREEN[0]},0",
    f"--window-size={BESIDE},{SCREEN[1]}",
    "--disable-background-networking",
    "--disable-gpu",
]
ENTRIES = "import('./store.js').then(({ state }) => state.entries)"
NOTE_TIMES = """import('./store.js').then(({ state }) => {
    window.changes = [];
    let last;
    setInterval(() => {
        if (last !== state.watch.board) changes.push(Date.now() / 1000);
        last = state.watch.board;
    }, 10);
})"""


class _Player:
    """It looks at the screen to find the cards, and keeps its own list of the moves that it made."""

    def __init__(self, coach: Client, screen: Screen, program: Program, random: Random) -> None:
        self._coach, self._screen, self._program, self._random = coach, screen, program, random
        self._seen = coach.read_picture(screen.still_shot())
        self._game = Game(start=self._seen.position)
        self._tops = [self._grip(column.cards[0]) for column in self._seen.position.board.columns]
        self._width = self._seen.cards[0].box.width
        self.played: list[str] = []  # the cards of the moves that stand, but those home
        self.moved_at: list[float] = []

    def _grip(self, card: str) -> Point:
        box = next(each.box for each in self._seen.cards if each.card == card)
        return box.left + box.width / 2, box.top + min(box.height / 2, box.width / 8)

    def _look(self) -> ReadPictureResponse | None:
        for _ in range(6):
            try:
                seen = self._coach.read_picture(self._screen.still_shot(), game=self._game)
            except InvalidRequest:
                continue
            if seen.found:
                self._game.steps.extend(seen.steps)
                self._seen = seen
                return seen
        return None

    def _make(self, move: Move) -> None:
        start, (x, y) = self._grip(move.card), self._tops[move.target.index]
        if move.target.zone == ZONE_FOUNDATION:
            self._screen.do("mousemove", *map(round, start), "click", "--repeat", 2, "--delay", 60, 1)
            return
        if move.target.zone == ZONE_CELL:
            x, y = x - self._program.cells_left * self._width, y - 1.65 * self._width
        self._screen.drag(start, self._grip(move.onto) if move.onto else (x, y))
        self.played.append(move.card)

    def play(self) -> bool:
        """Whether it got to the win."""
        for number in range(200):
            board = self._seen.position.board
            if not any(column.cards for column in board.columns):
                return True
            line = list(self._coach.hints(self._seen.position, max_hints=1, time=0.05).hints[0].line)
            self._make(line[0])
            if _can_be_quick(line) and self._random.random() < QUICK_MOVES:
                self._make(line[1])
            self.moved_at.append(time.time())
            steps = len(self._game.steps)
            if not self._look():
                return False
            if len(self._game.steps) == steps:  # the program did not take it
                del self.played[len(self.played) - (line[0].target.zone != ZONE_FOUNDATION) :], self.moved_at[-1]
            elif len(self._game.steps) == steps + 1 and line[0].target.zone != ZONE_FOUNDATION:
                self._be_distracted(number)
        return False

    def _be_distracted(self, number: int) -> None:
        if self._random.random() < UNDOS:
            self._screen.do("key", "ctrl+z")
            self.played.pop()
            self._look()
        elif number >= DIALOG_AT and number % 25 == DIALOG_AT:
            self._screen.do("key", self._program.dialog_key, "sleep", 2, "key", "Escape", "sleep", 0.5)


def _can_be_quick(line: list[Move]) -> bool:
    """Two moves that touch different piles, so that the second can be aimed before the first is seen."""
    piles = [(place.zone, place.index) for move in line[:3] for place in (move.source, move.target)]
    return len(line) > 3 and len(set(piles[:4])) == 4 and all(zone in (ZONE_COLUMN, ZONE_CELL) for zone, _ in piles)


def _as_played(entries: list[Any], played: list[str]) -> bool:
    """One won game with the same moves, in the same order but where it is marked as guessed."""
    if len(entries) != 1 or entries[0].get("result") != "won":
        return False
    standing: list[Any] = []
    for step in entries[0]["game"]["steps"]:
        standing = [*standing, step] if "move" in step else standing[: -step["undo"]]
    own = [step for step in standing if step["move"]["target"]["zone"] != "ZONE_FOUNDATION"]
    in_order = all(step.get("guessed") or step["move"]["card"] == card for step, card in zip(own, played, strict=False))
    return in_order and sorted(step["move"]["card"] for step in own) == sorted(played)


def _watched(page: Page, coach: Client, screen: Screen, program: Program, seed: int) -> tuple[bool, list[float]]:
    page.locator("#watch-start").click()
    page.locator("#watch-light").wait_for()
    page.evaluate(NOTE_TIMES)
    player = _Player(coach, screen, program, Random(seed))
    player.play()
    time.sleep(4)
    changes = page.evaluate("changes")
    delays = [min(later) - moved for moved in player.moved_at if (later := [each for each in changes if each > moved])]
    return _as_played(page.evaluate(ENTRIES), player.played), delays


def real_programs() -> Iterator[Figure]:
    with fresh("--http", "127.0.0.1:0") as (server, coach), virtual_screen() as screen, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            headless=False,
            args=BROWSER_OPTIONS,
            env={**os.environ, "DISPLAY": screen.display},
        )
        right = 0
        for program in (KPAT, AISLERIOT):
            results, delays = [], []
            for seed, deck in enumerate(islice(cycle(program.decks), GAMES_IN_EACH)):
                with screen.showing(program, deck), browser.new_context(no_viewport=True) as context:
                    page = context.new_page()
                    page.goto(f"http://{server.http_address}/#/watch")
                    as_played, own = _watched(page, coach, screen, program, seed)
                results.append(as_played)
                delays += own
            right += sum(results)
            late = sum(delay > 1 for delay in delays) / len(delays)
            pace = f"the board followed in a median of {median(delays):.2f} s, and {late:.0%} took over a second"
            yield Figure(f"Games watched in {program.name}", f"{sum(results)} of {len(results)} as played; {pace}")
        yield Figure("Watched games in all", f"{right} of {2 * GAMES_IN_EACH}", right >= 0.9 * 2 * GAMES_IN_EACH)
