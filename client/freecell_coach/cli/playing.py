"""freecell-coach play: a coached game in the terminal."""

import atexit
import contextlib
import os
import re
import signal
import sys
import threading
from collections.abc import Iterator
from pathlib import Path
from time import monotonic
from typing import get_args

from ..library.outlines import line_of
from ..sdk.blocking import Client, LiveGame
from ..sdk.errors import CoachError, InvalidRequest
from ..sdk.requests import LevelName
from ..v1.advice_pb2 import HINT_LEVEL_LINE
from ..v1.review_pb2 import GRADE_ALREADY_LOST, REMARK_DOUBT, REMARK_FAULT, REMARK_PRAISE
from ..v1.search_pb2 import VERDICT_WINNABLE
from ..v1.service_pb2 import CompareResponse
from ..v1.session_pb2 import Feedback
from . import drawing, library, player_level
from .files import Trouble, shown, write_text
from .keeper import Keeper
from .labels import Labels, command_for
from .options import PATIENCE, Coaching, SearchOptions
from .starting import Start
from .typed_moves import move_words

QUIET_WAIT = 0.5  # seconds past the budget before the player is told that the coach is still thinking
LEVELS: tuple[LevelName, ...] = get_args(LevelName)
_COUNTED = re.compile(r"(\D+?) ?([0-9]{0,4})")


def play(start: Start, connection: Coaching, search: SearchOptions) -> None:
    """Play a coached game: a deal, a board, a saved game, or else a new deal. Every move is kept at once."""
    if sys.stdin is None:
        raise Trouble("standard input is closed, so no move can be typed")
    _leave_on_signals()
    limits = search.limits()
    limits.update({"aim": search.aim or "safest", "patience": PATIENCE})
    say = Labels(connection.language)
    kept = library.opened(connection)
    with connection.open() as coach:
        player_level.ask_once(coach, kept, say)
        player_level.catch_up(coach, kept, say)
        entry = start.entry(coach, kept)
        with coach.coach(entry.game, **limits) as live:
            Table(coach, live, Keeper(coach, kept, entry, say), say, QUIET_WAIT + (search.time or 0)).run()
        if connection.win_rate is None:
            player_level.catch_up(coach, kept, say)


def _leave_on_signals() -> None:
    for name in ("SIGTERM", "SIGHUP"):
        if number := getattr(signal, name, None):
            signal.signal(number, lambda number, _: sys.exit(128 + number))
    # Python misses a signal that comes just before it starts to wait for input, until another one wakes it.
    if sys.platform != "win32":
        signal.signal(signal.SIGALRM, lambda *_: None)
        signal.setitimer(signal.ITIMER_REAL, 1, 1)
        atexit.register(signal.setitimer, signal.ITIMER_REAL, 0)


class Table:
    def __init__(self, coach: Client, live: LiveGame, keeper: Keeper, say: Labels, quiet_wait: float) -> None:
        self._coach, self._live, self._say, self._quiet_wait = coach, live, say, quiet_wait
        self._console = drawing.new_console()
        self._keeper = keeper
        self._hints_asked, self._saw_plan = 0, False
        self._may_replace: set[Path] = set()
        self._saved_steps = len(live.game.steps)

    def run(self) -> None:
        if sys.stdin.isatty():
            with contextlib.suppress(ImportError):
                import readline  # noqa: F401  (gives input() line editing)
        if deal := self._live.game.start.deal:
            self._print(f"#{deal}")
        self._print(self._say("play-help"), "dim")
        self._keeper.keep(self._live)
        self._console.print(player_level.whose(self._coach, self._say))
        if not self._keeper.entry.mine:
            self._print(self._say("not-counted"), "dim")
        self._show(self._live.feedback)
        try:
            while True:
                asked = monotonic()
                typed = input("> ").strip()
                if not self._obey(typed, monotonic() - asked if sys.stdin.isatty() else None):
                    return
        except EOFError:
            print()
        finally:
            with contextlib.suppress(OSError):  # the terminal may be gone
                if not self._keeper.is_kept:
                    self._keeper.keep(self._live)
                self._print_record()

    def _print_record(self) -> None:
        game = self._live.game
        if len(game.steps) == self._saved_steps:
            return
        try:
            record = self._coach.write_game(game, timeout=2)
        except CoachError:
            record = line_of(game)
        if self._keeper.is_kept and not self._live.feedback.won:
            self._print(self._say("resume"), "dim")
        self._print(self._say("so-far"), "dim")
        print(record.rstrip())

    def _obey(self, typed: str, think_time: float | None) -> bool:
        word, _, argument = typed.partition(" ")
        command, counted = command_for(word), _COUNTED.fullmatch(typed)
        if command == "quit":
            return False
        if command == "help":
            self._print(self._say("play-help"))
        elif command == "rules":
            self._print(" ".join(self._coach.list_lessons(rules=self._live.feedback.rules).rules))
        elif command == "hint":
            self._hint(argument.strip().lower())
        elif command == "try":
            self._try(move_words(argument))
        elif command == "why":
            self._why(move_words(argument))
        elif command == "save":
            self._save(argument.strip())
        elif command == "back":
            if self._live.feedback.take_back:
                self._show(self._live.undo(self._live.feedback.take_back))
            else:
                self._print(self._say("no-way-back"))
        elif command == "redo":
            if self._live.feedback.HasField("redo"):
                self._show(self._live.move(self._live.feedback.redo, think_time=think_time))
            else:
                self._print(self._say("no-redo"))
        elif counted and command_for(counted[1]) == "undo":
            self._show(self._live.undo(int(counted[2] or 1), think_time=think_time))
        else:
            moves = move_words(typed)
            for move in moves:
                with self._thinking():
                    feedback = self._live.move(move, think_time=think_time if len(moves) == 1 else None)
                self._show(feedback)
                if feedback.refusal:
                    break
        return True

    @contextlib.contextmanager
    def _thinking(self) -> Iterator[None]:
        notice = threading.Timer(self._quiet_wait, self._print, [self._say("thinking"), "dim"])
        notice.start()
        try:
            yield
        finally:
            notice.cancel()
            notice.join()

    def _hint(self, named: str) -> None:
        """Each hint on one position gives away a little more, starting from the idea."""
        level = next((level for level in LEVELS if level == named), None)
        shown, saw_plan = self._live.feedback.verdict, self._saw_plan
        with self._thinking():
            feedback = self._live.hint(level or "line", max_hints=1, saw_plan=saw_plan)
            if not level and (ladder := feedback.hint_ladder):
                level = LEVELS[ladder[min(self._hints_asked, len(ladder) - 1)] - 1]
                feedback = self._live.hint(level, max_hints=1, saw_plan=saw_plan)
        advice, self._hints_asked = feedback.advice, self._hints_asked + 1
        self._saw_plan = level == "line"
        # These were said with the board, and a hint on the same position need not say them again.
        if advice.verdict == shown == VERDICT_WINNABLE and level != "verdict" and not advice.won:
            advice.text = advice.tip = ""
            advice.ClearField("chance")
        if level == "line" and feedback.hint_ladder == [HINT_LEVEL_LINE]:  # the plan has been told in full
            advice.ClearField("plan")
            advice.hints[0].ClearField("line")
        self._console.print(drawing.advice(advice, self._say))

    def _try(self, moves: list[str]) -> None:
        if reply := self._compare(moves, []):
            tried = reply.paths[0]
            shown = drawing.board(tried.board, [move.card for move in tried.moves])
            self._console.print("", shown, drawing.comparison(reply, self._say), sep="\n")
            self._print(self._say("only-tried"), "dim")

    def _why(self, words: list[str]) -> None:
        """Alone it asks for the hint's reasons. One move is set against the plan, and two against each other."""
        moves = [word for word in words if command_for(word) != "not"]
        if not moves:
            self._hint("line")
        elif reply := self._compare(moves[:1] if len(moves) <= 2 else [], moves[1:]):
            self._console.print(drawing.comparison(reply, self._say))

    def _compare(self, moves: list[str], other_moves: list[str]) -> CompareResponse | None:
        if not moves:
            self._print(self._say("ask-help"))
            return None
        try:
            with self._thinking():
                return self._live.compare(moves, other_moves)
        except InvalidRequest as error:
            self._print(str(error), "red")
            return None

    def _save(self, name: str) -> None:
        game = self._live.game
        # Unlike pathlib's, these two take any name without an error.
        path = Path(os.path.expanduser((name or f"freecell-{game.start.deal or 'game'}.txt").replace("\0", "\\0")))  # noqa: PTH111
        replacing = os.path.lexists(path) and path not in self._may_replace
        self._may_replace.add(path)
        if replacing:
            self._print(self._say("exists", file=shown(path)))
            return
        try:
            write_text(path, [self._coach.write_game(game)])
        except (Trouble, CoachError) as error:
            self._print(str(error), "red")
            return
        self._saved_steps = len(game.steps)
        self._print(self._say("saved", file=shown(path)))

    def _show(self, feedback: Feedback) -> None:
        if feedback.refusal:
            self._print(feedback.refusal, "red")
            return
        if feedback.HasField("step"):
            self._keeper.keep(self._live)
        self._hints_asked = 0
        marked = [*feedback.dead_end.stuck_cards[:1], *(card for each in feedback.warnings for card in each.cards)]
        self._console.print("", drawing.board(feedback.board, marked), sep="\n")
        if feedback.automatic_moves:
            cards = " ".join(drawing.card(move.card) for move in feedback.automatic_moves)
            self._print(self._say("automatic", cards=cards), "dim")
        graded, review = feedback.HasField("review"), feedback.review
        if review.remark == REMARK_PRAISE:
            self._print(review.text, "green")
        elif review.remark in (REMARK_FAULT, REMARK_DOUBT):
            self._print(" ".join([review.text, *(reason.text for reason in review.better.reasons[:1])]))
        if feedback.plan_note:
            self._print(feedback.plan_note, "dim")
        self._console.print(drawing.warnings(feedback.warnings))
        # That the game can still be won is said at the start and after an undo, not after every move.
        if feedback.won or not graded or feedback.verdict != VERDICT_WINNABLE:
            self._print(feedback.text, drawing.VERDICT_STYLES.get(feedback.verdict, "yellow"))
        if review.grade != GRADE_ALREADY_LOST:
            self._console.print(drawing.dead_end(feedback.dead_end, self._say))
        if feedback.chance and not feedback.won:
            chance = drawing.percent(feedback.chance, self._say)
            self._print(self._say("short-chance" if feedback.HasField("step") else "chance", chance=chance), "dim")
        self._console.print(drawing.cut_short(feedback.stats.cut_short, self._say))
        if feedback.tip:
            self._print(feedback.tip)

    def _print(self, words: str, style: str = "") -> None:
        self._console.print(drawing.text(words, style))
