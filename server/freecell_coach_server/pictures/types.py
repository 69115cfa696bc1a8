"""What reading a picture gives. It needs none of the slow libraries."""

from typing import NamedTuple

from ..game.board import Board
from ..game.cards import Card, rank_of
from ..game.phrases import Phrase
from ..game.timeline import Step, Timeline

MOST_BYTES, MOST_PIXELS = 12 * 2**20, 36_000_000  # room for a screen of 8K, or a phone's in 16 bits
LEAST_SIDE = 100  # pixels, in which no board could be read


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int


class Followed(NamedTuple):
    """A game that a picture may be the next of."""

    timeline: Timeline
    doubtful: frozenset[Card] = frozenset()  # its cards that may be misnamed
    touched: tuple[Card, ...] = ()  # in the order in which their places changed


class PictureReading(NamedTuple):
    board: Board
    boxes: dict[Card, Box]  # the part of each card that shows
    doubts: dict[Card, list[Card]]  # with what else each could be, the likeliest first
    cautions: list[Phrase]  # what else is in doubt
    deal: int | None
    area: Box  # which holds the whole board
    whole: bool = True  # every card was found at rest in a place of its own
    cells_placed: bool = True  # or else the cards in the cells are only in order
    steps: list[Step] | None = None  # from a game that the picture is known to follow on from
    corrected: Timeline | None = None  # that game, if the picture shows that some of its cards were misnamed

    @property
    def doubted_ranks(self) -> int:
        """The cards that are in doubt for more than their suits."""
        return sum({*map(rank_of, others)} != {rank_of(card)} for card, others in self.doubts.items())

    @property
    def sure(self) -> bool:
        return not (self.doubts or self.cautions)
