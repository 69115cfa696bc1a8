"""Places, moves, and the reasons that a move can be illegal."""

from collections.abc import Iterable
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
    """`card` (the deepest one carried) and `onto` are filled in by `Board.checked`.

    A move back from a foundation must come with its card.
    """

    source: Place
    target: Place
    size: int = 1
    card: Card = NO_CARD
    onto: Card = NO_CARD
    automatic: bool = False  # in a line by the player's count, autoplay makes it

    @property
    def deed(self) -> tuple[Card, Card, Zone]:
        """What it does, whichever cells and columns it uses."""
        return self.card, self.onto, self.target.zone

    @property
    def fills_column(self) -> bool:
        return self.target.zone is Zone.COLUMN and self.onto == NO_CARD

    @property
    def notation(self) -> str:
        """Standard notation, with Freecell Solver's hexadecimal count for a run into an empty column."""
        if self.source == HOME and self.card != NO_CARD:
            return f"h{self.target.label}={NAMES[self.card]}"
        count = f"v{self.size:x}" if self.size > 1 and self.fills_column else ""
        return self.source.label + self.target.label + count


def length(moves: Iterable[Move]) -> int:
    """The moves that count."""
    return sum(not move.automatic for move in moves)


class Fault(Enum):
    NO_SUCH_COLUMN = "illegal-no-such-column"
    NO_SUCH_CELL = "illegal-no-such-cell"
    FROM_FOUNDATION = "illegal-from-foundation"
    NOT_ON_FOUNDATION = "illegal-not-on-foundation"
    NONE_COMES_BACK = "illegal-none-comes-back"
    WHICH_FOUNDATION = "illegal-which-foundation"
    COLUMN_EMPTY = "illegal-column-empty"
    CELL_EMPTY = "illegal-cell-empty"
    TOO_FEW_CARDS = "illegal-too-few-cards"
    SAME_PLACE = "illegal-same-place"
    NOT_A_RUN = "illegal-not-a-run"
    ONE_AT_A_TIME = "illegal-one-at-a-time"
    NO_FREE_CELL = "illegal-no-free-cell"
    NO_EMPTY_COLUMN = "illegal-no-empty-column"
    CELL_TAKEN = "illegal-cell-taken"
    NOT_NEXT = "illegal-not-next"
    WRONG_COLOUR_OR_RANK = "illegal-wrong-colour-or-rank"
    WRONG_SUIT_OR_RANK = "illegal-wrong-suit-or-rank"
    KINGS_ONLY = "illegal-kings-only"
    NO_ROOM = "illegal-no-room"


class IllegalMove(BadInput):
    """Keeps its cards, so that the coach can name them as a player would."""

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
        super().__init__(
            fault.value, card=NAMES[card], other=NAMES[other], place=place.label, count=str(count), room=room
        )
