"""Cards are the numbers 0 to 51, in the order AC AD AH AS 2C ... KS."""

from collections.abc import Iterable
from typing import TypeAlias

Card: TypeAlias = int

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
ACE, KING = 1, 13
DECK = range(52)
NAMES = tuple(rank + suit for rank in RANKS for suit in SUITS)
BY_NAME = {name: card for card, name in enumerate(NAMES)}


def card_of(rank: int, suit: int) -> Card:
    return (rank - 1) * 4 + suit


def rank_of(card: Card) -> int:
    """From 1 for an ace to 13 for a king."""
    return card // 4 + 1


def suit_of(card: Card) -> int:
    """An index into SUITS."""
    return card % 4


def other_colour(suit: int) -> tuple[int, int]:
    return suit ^ 1, suit ^ 2


def twin(suit: int) -> int:
    """The other suit of the same colour."""
    return suit ^ 3


def names(cards: Iterable[Card]) -> str:
    return " ".join(NAMES[card] for card in cards)
