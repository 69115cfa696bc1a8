"""Reads an exported library. Format 1 had no ids, and kept solved puzzles with their games, as text."""

import json
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from typing import Any, NamedTuple

from google.protobuf.json_format import ParseDict, ParseError

from freecell_coach.library.exports import FORMAT
from freecell_coach.v1.game_pb2 import Game, Position
from freecell_coach.v1.library_pb2 import Entry, KeptPlayer

from ...game.errors import BadInput
from ..errors import Invalid
from ..messages import strict_json
from .entries import prepared

MOST_GAMES = 500
_MALFORMED = (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError, ParseError)


class ParsedExport(NamedTuple):
    games: list[Any]  # each for `entry_from`
    solved: list[Position]
    player: KeptPlayer | None


def read(text: str) -> ParsedExport:
    fields = strict_json.load(text.encode(errors="replace"))
    number, games = fields.get("format"), fields.get("games")
    if isinstance(number, int | float) and number > FORMAT:
        raise Invalid("text", BadInput("export-newer"))
    if not (isinstance(number, int | float) and number >= 1 and isinstance(games, list)):
        raise Invalid("text", BadInput("export-damaged"))
    if len(games) > MOST_GAMES:
        raise Invalid("text", BadInput("too-many-games", limit=MOST_GAMES))
    player = None
    with suppress(*_MALFORMED):  # one that is damaged is learned again from the games
        player = ParseDict(fields["player"], KeptPlayer(), ignore_unknown_fields=True)
    return ParsedExport(games, [each for holder in (fields, *games) for each in _solved(holder)], player)


def entry_from(given: Any) -> Entry:
    """Raises Invalid. A field that is not known could be a rule if it is in the game, so there it is refused."""
    try:
        entry = ParseDict(given | {"game": None}, Entry(), ignore_unknown_fields=True)
    except _MALFORMED:
        raise Invalid("text", BadInput("not-an-entry")) from None
    entry.game.CopyFrom(strict_json.parse(given.get("game"), Game()))
    if not (entry.id or entry.started):  # so that it comes in only once
        entry.id = sha256(entry.game.SerializeToString(deterministic=True)).hexdigest()[:16]
    return prepared(entry)


def _solved(holder: Any) -> Iterator[Position]:
    """One that is damaged is passed over, and its puzzle comes back."""
    listed = holder.get("solved") if isinstance(holder, dict) else None
    for each in listed if isinstance(listed, list) else ():
        with suppress(*_MALFORMED):
            given = ParseDict(json.loads(each) if isinstance(each, str) else each, Position(), True)
            if given.board.columns:
                yield given
