"""Places, moves, and the reasons that a move can be illegal."""

from enum import Enum, IntEnum
from typing import NamedTuple

from .cards import NAMES, Card
from .errors import BadInput

# h is the foundation; i and j are skipped too, as Freecell Solver and FreeCell Pro skip them.
CELL_LETTERS = "abcdefgk"
NO_CARD: Card = -1


class Zone(IntEnum):
    COLUMN = 1
    CELL = 2
    FOUNDATION = 3


class Place(NamedTuple):
    zone: Zone
    slot: int = 0

    @property
    def label(self) -> str:
        """The place in standard notation."""
        if self.zone is Zone.FOUNDATION:
            return "h"
        if self.zone is Zone.CELL and self.slot < len(CELL_LETTERS):
            return CELL_LETTERS[self.slot]
        return str(self.slot + 1)


HOME = Place(Zone.FOUNDATION)
COLUMNS = tuple(Place(Zone.COLUMN, slot) for slot in range(10))
CELLS = tuple(Place(Zone.CELL, slot) for slot in range(len(CELL_LETTERS)))


class Move(NamedTuple):
    """`card` (the deepest one carried) and `onto` are filled in by `Board.checked`."""

    source: Place
    target: Place
    size: int = 1
    card: Card = NO_CARD
    onto: Card = NO_CARD

    @property
    def fills_column(self) -> bool:
        return self.target.zone is Zone.COLUMN and self.onto == NO_CARD

    @property
    def notation(self) -> str:
        """Standard notation, with Freecell Solver's hexadecimal count for a run into an empty column."""
        count = f"v{self.size:x}" if self.size > 1 and self.fills_column else ""
        return self.source.label + self.target.label + count


class Fault(Enum):
    NO_SUCH_COLUMN = "there is no column {place}"
    NO_SUCH_CELL = "there is no cell {place}"
    FROM_FOUNDATION = "a card never comes back from a foundation"
    COLUMN_EMPTY = "column {place} is empty"
    CELL_EMPTY = "cell {place} is empty"
    TOO_FEW_CARDS = "there are not {count} cards to move"
    SAME_PLACE = "{card} is already there"
    NOT_A_RUN = "{other} is not built on {card}, so they cannot move together"
    ONE_AT_A_TIME = "cells and foundations take one card at a time"
    CELL_TAKEN = "cell {place} already holds {other}"
    NOT_NEXT = "{card} cannot go home before {other}"
    WRONG_COLOUR_OR_RANK = "{card} cannot go on {other}: it must be one lower and of the other colour"
    WRONG_SUIT_OR_RANK = "{card} cannot go on {other}: it must be one lower and of the same suit"
    KINGS_ONLY = "only a king may fill an empty column, not {card}"
    NO_ROOM = "the run from {card} has {count} cards, and there is room to move only {room}"


class IllegalMove(BadInput):
    """Carries its facts as well as a message, so that the coach can say it in another language."""

    def __init__(
        self,
        fault: Fault,
        card: Card = NO_CARD,
        other: Card = NO_CARD,
        place: Place = HOME,
        count: int = 0,
        room: int = 0,
    ) -> None:
        self.fault, self.card, self.other = fault, card, other
        self.place, self.count, self.room = place, count, room
        super().__init__(
            fault.value.format(card=NAMES[card], other=NAMES[other], place=place.label, count=count, room=room)
        )
