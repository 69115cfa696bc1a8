"""What can be seen on a board without searching."""

from collections.abc import Iterable
from typing import NamedTuple

from ..game.board import Board
from ..game.cards import Card, card_of
from ..game.moves import Zone
from ..kernel.board.position import pack
from ..kernel.evaluation.weights import Purpose, network_for

HOPELESS = 60  # estimated moves, besides those to the foundations, that score 0; a new deal needs about 30


class Buried(NamedTuple):
    card: Card
    column: int
    depth: int


class Measures(NamedTuple):
    free_cells: int
    empty_columns: int
    capacity: int
    capacity_to_empty: int
    buried_aces: tuple[Buried, ...]
    buried_twos: tuple[Buried, ...]
    next_cards: tuple[Buried, ...]
    score: int


def in_columns(board: Board, cards: Iterable[Card]) -> list[Buried]:
    places = ((card, *board.locate(card)) for card in cards)
    return [Buried(card, place.slot, depth) for card, place, depth in places if place.zone is Zone.COLUMN]


def measure(board: Board) -> Measures:
    aces, twos = (
        tuple(found for found in in_columns(board, (card_of(rank, suit) for suit in range(4))) if found.depth)
        for rank in (1, 2)
    )
    estimate = network_for(board.rules, Purpose.SHORT).estimate(pack(board))
    return Measures(
        board.free_cells,
        board.empty_columns,
        board.capacity(),
        board.capacity(to_empty=True),
        aces,
        twos,
        tuple(in_columns(board, board.next_cards())),
        round(100 * max(0, 1 - estimate / HOPELESS)),
    )
