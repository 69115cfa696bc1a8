"""Whole games in real programs, while the page watches from a background tab in Chromium.

The player is a script that follows our hints.
"""

import math
import os
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import fmean, median
from typing import Any, NamedTuple, TypeAlias

from playwright.sync_api import Page, Playwright, sync_playwright
from playwright.sync_api import TimeoutError as PageTimeout

from freecell_coach import Client, InvalidRequest
from freecell_coach.v1.game_pb2 import AUTOPLAY_SAFE, ZONE_CELL, ZONE_COLUMN, ZONE_FOUNDATION, Game, Move
from freecell_coach.v1.service_pb2 import ReadPictureResponse

from .common import Figure, fresh
from .programs import AISLERIOT, BESIDE, KPAT, SCREEN, Point, Program, Screen, virtual_screen

GAMES_IN_EACH = int(os.environ.get("WATCHED_GAMES", "5"))
MOST_MOVES, THINKING = 90, 0.5  # seconds before it looks, which would take the cores from the page
UNDOS, QUICK_MOVES = 0.06, 0.2  # shares of the moves
RUN_HOME_SECONDS = 12
IDLE_SECONDS = 12  # before the first move, after which a browser slows a hidden page
UNDO_AT, DIALOG_AT = 5, 8  # a move's number
BROWSER_OPTIONS = [
    "--auto-select-desktop-capture-source=Freecell",  # as both programs spell it in their titles, and we do not
    f"--window-position={SCREEN[0]},0",
    f"--window-size={BESIDE},{SCREEN[1]}",
    "--disable-background-networking",
    "--disable-gpu",
]
ENTRIES = """import('./storage/library.js').then(async ({ listed, find }) =>
    Promise.all((await listed()).games.map(({ id }) => find(id))))"""
NOTE_TIMES = """import('./store.js').then(({ state }) => {
    window.changes = [];
    let last = state.watch.board;
    new MutationObserver(() => {
        if (last !== state.watch.board) changes.push([Date.now() / 1000, document.hidden]);
        last = state.watch.board;
    }).observe(document.getElementById("watch-name"), { childList: true });
})"""
Connect: TypeAlias = Callable[[], AbstractContextManager[Page]]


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
        self.events = Counter[str]()

    def _grip(self, card: str) -> Point:
        box = next(each.box for each in self._seen.cards if each.card == card)
        return box.left + box.width / 2, box.top + min(box.height / 2, box.width / 8)

    def _look(self) -> ReadPictureResponse | None:
        for _ in range(6):
            doubtful = [doubt.card for doubt in self._seen.doubts]
            try:
                seen = self._coach.read_picture(self._screen.still_shot(), game=self._game, doubtful_cards=doubtful)
            except InvalidRequest:
                continue
            if seen.found:
                if seen.HasField("corrected_game"):
                    self._game = seen.corrected_game
                self._game.steps.extend(seen.steps)
                self._seen = seen
                return seen
        return None

    def _make(self, move: Move) -> None:
        start, (x, y) = self._grip(move.card), self._tops[move.target.index]
        beneath = [top for top in self._seen.position.board.foundations if top[1] == move.card[1]]
        if move.target.zone == ZONE_CELL:
            self._screen.drag(start, (x - self._program.cells_left * self._width, y - 1.65 * self._width))
        elif move.target.zone == ZONE_COLUMN:
            self._screen.drag(start, self._grip(move.onto) if move.onto else (x, y))
        elif any(each.card in beneath for each in self._seen.cards):
            self._screen.drag(start, self._grip(beneath[0]))
        else:
            self._screen.do("mousemove", *map(round, start), "click", "--repeat", 2, "--delay", 60, 1)

    def play(self) -> bool:
        """Whether it got to the win."""
        for number in range(MOST_MOVES):
            position = self._seen.position
            if not any(column.cards for column in position.board.columns):
                return True
            position.autoplay = AUTOPLAY_SAFE
            line = list(self._coach.hints(position, max_hints=1, time=0.05, counting="player-moves").hints[0].line)
            made = line[: 2 if _can_be_quick(line) and self._random.random() < QUICK_MOVES else 1]
            for move in made:
                time.sleep(self._program.landing * (move is not made[0]))
                self._make(move)
            moved_at, steps = time.time(), len(self._game.steps)
            time.sleep(THINKING)
            if not self._look():
                return False
            taken = [step.move.card for step in self._game.steps[steps:] if step.move.target.zone != ZONE_FOUNDATION]
            moved = {step.move.card for step in self._game.steps[steps:]}  # the program may have missed a drag
            self.played += [move.card for move in made if move.card in moved and move.target.zone != ZONE_FOUNDATION]
            self.events["quick pairs"] += len(made) == 2 and moved.issuperset(move.card for move in made)
            if 0 < len(self._game.steps) - steps == len(taken):  # with no cards flying home, which takes a while
                self.moved_at.append(moved_at)
                self._be_distracted(number)
        return False

    def _be_distracted(self, number: int) -> None:
        if self._random.random() < UNDOS or (number >= UNDO_AT and not self.events["undos"]):
            self._screen.do("key", "ctrl+z")
            self.played.pop()
            self.events["undos"] += 1
            time.sleep(THINKING)
            self._look()
        elif number >= DIALOG_AT and not self.events["dialogs"]:
            self.events["dialogs"] += 1
            self._screen.do("key", self._program.dialog_key, "sleep", 2, "key", "Escape", "sleep", 0.5)


def _can_be_quick(line: list[Move]) -> bool:
    """The second move can be aimed before the first is seen, if it keeps away from where that one lands."""
    if len(line) < 3 or any(move.target.zone == ZONE_FOUNDATION for move in line[:2]):
        return False
    return line[0].target not in (line[1].source, line[1].target)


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


class _Watched(NamedTuple):
    as_played: bool
    delays: list[float]
    events: Counter[str]


def _watched(browser: Connect, url: str, coach: Client, screen: Screen, program: Program, seed: int) -> _Watched:
    """Playwright lets go of the browser during the game, since it keeps every page that it holds visible."""
    with browser() as page:
        page.goto(url)
        page.locator("#watch-start").click()
        try:
            page.locator("#watch-light").wait_for()
        except PageTimeout:  # it was too unsure of the first board to begin
            return _Watched(False, [], Counter())
        page.evaluate(NOTE_TIMES)
        page.context.new_page().bring_to_front()
    time.sleep(IDLE_SECONDS)
    player = _Player(coach, screen, program, Random(seed))
    player.play()
    time.sleep(RUN_HOME_SECONDS)
    with browser() as page:
        changes, entries = page.evaluate("changes"), page.evaluate(ENTRIES)
    if not all(hidden for _, hidden in changes):
        raise RuntimeError("the page was not hidden behind the other tab")
    times = [moment for moment, _ in changes]
    delays = [min(later) - moved for moved in player.moved_at if (later := [each for each in times if each > moved])]
    return _Watched(_as_played(entries, player.played), delays, player.events)


def _figures(games: list[_Watched]) -> str:
    delays = [delay for game in games for delay in game.delays] or [math.inf]
    events = sum((game.events for game in games), Counter[str]())
    return (
        f"{sum(game.as_played for game in games)} of {len(games)} as played, with"
        f" {', '.join(f'{count} {name}' for name, count in events.items())}; the board followed in a median of"
        f" {median(delays):.2f} s, and {fmean(delay > 1 for delay in delays):.0%} took over a second"
    )


@contextmanager
def _browser(playwright: Playwright, screen: Screen) -> Iterator[Connect]:
    """Not started by Playwright, whose options would keep a hidden page's timers fast."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        own = [
            "--no-sandbox",
            "--no-first-run",
            "--remote-debugging-port=0",
            f"--user-data-dir={profile}",
            "about:blank",
        ]
        environment, port_file = {**os.environ, "DISPLAY": screen.display}, Path(profile, "DevToolsActivePort")
        with subprocess.Popen(
            ["chromium", *BROWSER_OPTIONS, *own], env=environment, stderr=subprocess.DEVNULL
        ) as process:
            try:
                while process.poll() is None and not (port_file.exists() and port_file.read_text()):
                    time.sleep(0.1)
                address = f"http://127.0.0.1:{port_file.read_text().split()[0]}"
                yield partial(_first_page, playwright, address)
            finally:
                process.terminate()


@contextmanager
def _first_page(playwright: Playwright, address: str) -> Iterator[Page]:
    with playwright.chromium.connect_over_cdp(address) as browser:
        pages = browser.contexts[0].pages or [browser.contexts[0].wait_for_event("page")]
        yield next((page for page in pages if page.url != "about:blank"), pages[0])


def real_programs() -> Iterator[Figure]:
    with fresh("--http", "127.0.0.1:0") as (server, coach), virtual_screen() as screen, sync_playwright() as playwright:
        right = 0
        for program in (KPAT, AISLERIOT):
            games = []
            for seed, deck in enumerate(islice(cycle(program.decks), GAMES_IN_EACH)):
                with screen.showing(program, deck), _browser(playwright, screen) as browser:
                    url = f"http://{server.http_address}/#/watch"
                    games.append(_watched(browser, url, coach, screen, program, seed))
            right += sum(game.as_played for game in games)
            yield Figure(f"Games watched in {program.name}", _figures(games))
        yield Figure("Watched games in all", f"{right} of {2 * GAMES_IN_EACH}", right >= 0.9 * 2 * GAMES_IN_EACH)
