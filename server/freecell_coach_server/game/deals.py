"""Microsoft's numbered deals, laid out for each variant as PySolFC lays them out."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from .board import Board
from .cards import DECK, Card
from .errors import BadInput
from .moves import NO_CARD
from .rules import Rules, Variant

LAST_DEAL = 2**33 - 1
_LAST_USUAL_DEAL = 1_000_000  # most programs offer no more
DEALT_CELLS = {Variant.EIGHT_OFF: (0, 2, 4, 6), Variant.SEAHAVEN_TOWERS: (1, 2), Variant.FORECELL: (0, 1, 2, 3)}


def shuffle(number: int) -> list[Card]:
    """The deck in dealing order."""
    if not 1 <= number <= LAST_DEAL:
        raise BadInput("no-such-deal", deal=number, last=LAST_DEAL)
    deck, order, state = list(DECK), [], number % 2**32
    while deck:
        state = (214013 * state + 2531011) % 2**32
        # The numbers past the generator's own 31 bits are FreeCell Pro's extension.
        if number < 2**31:
            drawn = state >> 16 & 0x7FFF
        elif number < 2**32:
            drawn = state >> 16 | 0x8000
        else:
            drawn = (state >> 16) + 1
        index = drawn % len(deck)
        order.append(deck[index])
        deck[index] = deck[-1]
        deck.pop()
    return order


def deal(number: int, rules: Rules) -> Board:
    return lay_out(shuffle(number), rules)


def any_number(random: Random) -> int:
    return random.randint(1, _LAST_USUAL_DEAL)


def lay_out(order: list[Card], rules: Rules) -> Board:
    """Deals a deck across the columns, and the last cards into cells where the variant does so."""
    slots = DEALT_CELLS.get(rules.variant, ())
    if len(slots) > rules.cells:
        raise BadInput("too-few-cells", variant=rules.variant.value, dealt=len(slots), cells=rules.cells)
    if slots and slots[-1] >= rules.cells:
        slots = tuple(range(len(slots)))
    dealt = len(order) - len(slots)
    in_cells = dict(zip(slots, order[dealt:], strict=True))
    columns = tuple(tuple(order[slot : dealt : rules.columns]) for slot in range(rules.columns))
    return Board(rules, columns, tuple(in_cells.get(slot, NO_CARD) for slot in range(rules.cells)))


def dealt_heights(rules: Rules) -> list[int]:
    dealt = len(DECK) - len(DEALT_CELLS.get(rules.variant, ()))
    return [len(range(slot, dealt, rules.columns)) for slot in range(rules.columns)]


def looks_dealt(board: Board) -> bool:
    return [len(column) for column in board.columns] == dealt_heights(board.rules) and not any(board.home)


def could_be_played(board: Board) -> bool:
    heights = dealt_heights(board.rules)
    return all(
        is_built_above(height, column, board.rules) for column, height in zip(board.columns, heights, strict=True)
    )


def is_built_above(as_dealt: int, column: Sequence[Card], rules: Rules) -> bool:
    """Whether each card past so many is built on the one beneath, as after any play."""
    return all(rules.fits(card, host) for host, card in pairwise(column[max(0, as_dealt - 1) :]))
