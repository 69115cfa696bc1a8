"""A game in short, and the keys that a library finds it by. `web/storage/lines.js` has the same keys."""

import re

from ..v1.game_pb2 import Game
from ..v1.library_pb2 import Entry, Outline

_FAMILY = re.compile(r"[0-9a-f]{16}|.*?(?=--|\Z)", re.DOTALL)


def line_of(game: Game) -> str:
    return " ".join(step.move.notation or f"u{step.undo}" for step in game.steps)


def start_of(game: Game) -> str:
    return str(game.start.deal or "/".join("".join(column.cards) for column in game.start.board.columns))


def family_of(game_id: str) -> str:
    """The id that a game had before it was played on differently in two libraries."""
    return _FAMILY.findall(game_id)[0]  # type: ignore[no-any-return]


def outline_of(entry: Entry) -> Outline:
    outline = Outline(entry=entry, line=line_of(entry.game))
    outline.entry.game.ClearField("steps")
    outline.entry.ClearField("read")
    return outline
