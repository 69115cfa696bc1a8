"""Makes a game from an export, from older storage or from a record ready for a library."""

import re
import secrets
from collections.abc import Sequence
from hashlib import sha256
from time import time

from freecell_coach.v1 import search_pb2
from freecell_coach.v1.library_pb2 import Entry

from ...game.board import Board
from ...game.cards import NAMES
from ...game.deals import deal
from ...game.errors import BadInput
from ...game.timeline import Timeline
from ...kernel.board.deal_numbers import number_of
from ...solver.types import Verdict
from ..errors import Invalid
from ..messages import decoding, enums, game_messages

MOST_ALIKE = 20
LAST_MOMENT = 1e13  # milliseconds, in the year 2286
_ID = re.compile(r"[A-Za-z0-9_-]{0,200}")  # it stands in the page's address
_ORIGINS = ("played", "typed", "opened", "retry", "watched")


def prepared(given: Entry, alike: Sequence[Entry] = ()) -> Entry:
    """Its result is left empty where only a search can tell."""
    entry, timeline = Entry(), decoding.game(given.game, "entry.game")
    entry.CopyFrom(given)
    if not _ID.fullmatch(entry.id) or not all(0 <= moment < LAST_MOMENT for moment in (entry.started, entry.touched)):
        raise Invalid("entry", BadInput("bad-entry"))
    if not (entry.id or entry.started):
        if kept := next((each for each in alike[:MOST_ALIKE] if _is(each, timeline)), None):
            return kept
        entry.id, timeline.deal = new_id(), timeline.deal or _deal_of(timeline.start)
    entry.started = entry.started or entry.touched or now()
    entry.touched = max(entry.touched, entry.started)
    entry.id = entry.id or _derived_id(entry.started, timeline.start)
    entry.game.CopyFrom(game_messages.game(timeline))
    entry.origin = entry.origin if entry.origin in _ORIGINS else "opened"
    if not entry.HasField("mine"):  # the first export did not say, but every move that was played on the page is timed
        entry.mine = entry.origin != "opened" or all(step.think_time is not None for step in timeline.steps)
    known = entry.result in map(result, (Verdict.WINNABLE, Verdict.UNWINNABLE))
    entry.result = "won" if timeline.board.won else entry.result * known
    return entry


def new_id() -> str:
    return secrets.token_hex(8)


def now() -> int:
    return round(1000 * time())


def result(verdict: Verdict) -> str:
    return "" if verdict is Verdict.UNKNOWN else search_pb2.Verdict.Name(enums.VERDICT.write(verdict))


def _is(kept: Entry, timeline: Timeline) -> bool:
    try:
        return decoding.game(kept.game, "alike").is_same_game(timeline)
    except Invalid:
        return False


def _deal_of(board: Board) -> int | None:
    number = number_of(board)
    return number if number and deal(number, board.rules) == board else None


def _derived_id(started: float, start: Board) -> str:
    """It must never change, or an old export would come in a second time."""
    columns = "/".join("".join(NAMES[card] for card in column) for column in start.columns)
    return sha256(f"{round(started)} {columns}".encode()).hexdigest()[:16]
