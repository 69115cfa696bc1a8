"""Every board that a doubtful picture could be. It needs none of the slow libraries."""

from collections.abc import Iterator
from itertools import islice

from ..game.board import Board
from ..game.cards import Card
from .types import PictureReading

MOST_READINGS, MOST_DOUBTS = 16, 10
_HARMLESS = ("picture-variant", "picture-numbers")  # cautions that change no card


def renamed(board: Board, names: dict[Card, Card]) -> Board:
    cells, *columns = (tuple(names.get(card, card) for card in pile) for pile in (board.cells, *board.columns))
    return board._replace(columns=tuple(columns), cells=cells)


def readings(reading: PictureReading) -> list[Board] | None:
    """None where they are too many, or where more is in doubt than which card is which."""
    doubts, board = reading.doubts, reading.board
    if len(doubts) > MOST_DOUBTS or any(caution.key not in _HARMLESS for caution in reading.cautions):
        return None
    if any(board.is_home(card) or not others or not doubts.keys() >= {*others} for card, others in doubts.items()):
        return None
    found = [renamed(board, names) for names in islice(_namings(doubts, {}), MOST_READINGS + 1)]
    return found if len(found) <= MOST_READINGS else None


def _namings(doubts: dict[Card, list[Card]], names: dict[Card, Card]) -> Iterator[dict[Card, Card]]:
    if (card := next((card for card in doubts if card not in names), None)) is None:
        yield names
        return
    for name in (card, *doubts[card]):
        if name not in names.values():
            yield from _namings(doubts, names | {card: name})
