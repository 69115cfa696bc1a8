"""A step as it was written, and standard notation."""

import re
from typing import NamedTuple

from ...game.cards import BY_NAME, RANKS, SUITS, Card
from ...game.errors import BadInput, quoted
from ...game.moves import CELL_LETTERS, CELLS, COLUMNS, HOME, NO_CARD, Place, Zone

_PLACES = {
    **{place.label: place for place in (*COLUMNS, *CELLS, HOME)},
    "0": COLUMNS[9],  # where every place is one character
}
PLACE = rf"10|[0-9{CELL_LETTERS}h]"
_STEP = re.compile(
    rf"(?:(?P<source>{PLACE})(?:-|->|>|→)?(?P<target>{PLACE})(?:v(?P<size>[1-9a-d]))?"
    rf"(?:=(?P<card>[{RANKS}][{SUITS}]))?|(?:u|undo)(?P<undo>[0-9]{{0,4}}))"
    r"(?P<guessed>~)?(?P<hinted>\^)?(?:@(?P<seconds>[0-9]{1,12}(?:\.[0-9]{1,9})?)s?)?"
    r"(?:\.0*)?",  # a spreadsheet may write 68 as 68.0
    re.IGNORECASE | re.ASCII,
)


class Spot(NamedTuple):
    """All that a sentence says of one end of a move."""

    zone: Zone | None = None
    number: int | None = None  # as it is written: writers count from 0, from 1, or on from other places
    slot: int | None = None  # once that is settled
    suit: int | None = None
    empty: bool = False

    def counted_from(self, column: int, cell: int) -> "Spot":
        if self.number is None or self.slot is not None or self.zone is Zone.FOUNDATION:
            return self
        return self._replace(slot=self.number - (cell if self.zone is Zone.CELL else column))


class Named(NamedTuple):
    """A move that is told in words. Any part may be missing."""

    card: Card = NO_CARD
    onto: Card = NO_CARD
    source: Spot = Spot()
    target: Spot = Spot()
    size: int | None = None

    def counted_from(self, column: int, cell: int) -> "Named":
        return self._replace(
            source=self.source.counted_from(column, cell), target=self.target.counted_from(column, cell)
        )


class Written(NamedTuple):
    """A step before it has met a board: a move whose size or places may be unknown, or an undo."""

    text: str
    source: Place = HOME
    target: Place = HOME
    size: int | None = None
    undo: int | None = None
    think_time: float | None = None
    named: Named | None = None
    guessed: bool = False
    hinted: bool = False
    card: Card = NO_CARD  # that comes back from its foundation


def is_move(word: str) -> bool:
    return bool(_STEP.fullmatch(word))


def read_step(word: str) -> Written:
    step = _STEP.fullmatch(word.strip())
    if not step:
        raise BadInput("not-a-move", word=quoted(word))
    seconds = float(step["seconds"]) if step["seconds"] else None
    if step["undo"] is not None:
        return Written(word, undo=int(step["undo"] or 1), think_time=seconds)
    source, target = _PLACES[step["source"].lower()], _PLACES[step["target"].lower()]
    size = int(step["size"], 16) if step["size"] else None
    if step["card"] and source != HOME:
        raise BadInput("not-a-move", word=quoted(word))
    card = BY_NAME[step["card"].upper()] if step["card"] else NO_CARD
    guessed, hinted = bool(step["guessed"]), bool(step["hinted"])
    return Written(word, source, target, size, think_time=seconds, guessed=guessed, hinted=hinted, card=card)
