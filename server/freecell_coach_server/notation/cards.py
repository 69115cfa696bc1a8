"""The many spellings of a card."""

import re
from collections.abc import Iterable

from ..game.cards import RANKS, SUIT_SYMBOLS, SUITS, Card, card_of, names, rank_of, suit_of
from ..game.errors import BadInput, quoted

RANK_SPELLINGS = {
    **{letter: rank for rank, letter in enumerate(RANKS, 1)},
    **{str(rank): rank for rank in range(1, 14)},
    "0": 10,
    "E": 1,  # ess
    "KN": 11,  # knekt
}
SUIT_SPELLINGS = {spelling: suit for spellings in (SUITS, SUIT_SYMBOLS) for suit, spelling in enumerate(spellings)}
PICTURES = "\U0001f0a1-\U0001f0de"  # Unicode's playing cards, as a range in a pattern
RANK_WORDS = ["ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king"]
SUIT_WORDS = ["clubs", "diamonds", "hearts", "spades"]
_NORWEGIAN_SUITS = ["kløver", "ruter", "hjerter", "spar"]
# In capitals, with the words too.
RANK_NAMES = {
    **RANK_SPELLINGS,
    **{word.upper(): rank for rank, word in enumerate(RANK_WORDS, 1)},
    "DEUCE": 2,
    "ESS": 1,
    "KNEKT": 11,
    "DAME": 12,
    "D": 12,
    "KONGE": 13,
}
SUIT_NAMES = {
    **{word.upper(): suit for words in (SUIT_WORDS, _NORWEGIAN_SUITS) for suit, word in enumerate(words)},
    **SUIT_SPELLINGS,
}
_RANK = "|".join(sorted(RANK_NAMES.keys() - {"0"}, key=len, reverse=True))
# A card with blanks in it. Only capitals will do for a suit's letter, since "4 h" is a move and "a s" may be prose.
SPACED_CARD = (
    rf"(?:(?i:(?:{_RANK}) (?:of (?:{'|'.join(SUIT_WORDS)})|(?:of )?[{SUIT_SYMBOLS}])"
    rf"|(?:{'|'.join(_NORWEGIAN_SUITS)}|[{SUIT_SYMBOLS}]) (?:{_RANK}))|(?:10|[{RANKS}]) [{SUITS}])"
)
_SPACED_CARD = re.compile(SPACED_CARD)
_KNIGHTS = [chr(0x1F0AC + 16 * row) for row in range(4)]


def _spellings() -> dict[str, Card]:
    table = {}
    for suit_text, suit in SUIT_SPELLINGS.items():
        # D is the Norwegian queen (dame), but beside another letter it would be taken for diamonds.
        ranks = RANK_SPELLINGS | ({"D": 12} if suit_text in SUIT_SYMBOLS else {})
        for rank_text, rank in ranks.items():
            table[rank_text + suit_text] = table[suit_text + rank_text] = card_of(rank, suit)
    # Unicode has a row of sixteen for each suit, with a knight between the jack and the queen.
    for row, suit_text in enumerate("SHDC"):
        for rank in range(1, 14):
            table[chr(0x1F0A0 + 16 * row + rank + (rank > 11))] = card_of(rank, SUIT_SPELLINGS[suit_text])
    return table


_CARDS = _spellings()


def read_card(word: str) -> Card | None:
    if " " not in word:
        return _CARDS.get(word.upper())
    if not _SPACED_CARD.fullmatch(word):
        return None
    first, *_, last = word.upper().split()
    rank, suit = (first, last) if first in RANK_NAMES and last in SUIT_NAMES else (last, first)
    return card_of(RANK_NAMES[rank], SUIT_NAMES[suit])


def is_card(word: str) -> bool:
    return read_card(word) is not None


def without_knights(text: str) -> str:
    """Programs that count up from Unicode's ace draw a knight for the queen, a queen for the king, and no king."""
    if not any(knight in text for knight in _KNIGHTS) or any(chr(ord(knight) + 2) in text for knight in _KNIGHTS):
        return text
    return text.translate({ord(knight) + step: ord(knight) + step + 1 for knight in _KNIGHTS for step in (0, 1)})


def require_card(word: str) -> Card:
    card = read_card(word.strip())
    if card is None:
        raise BadInput("not-a-card", word=quoted(word))
    return card


def foundations(cards: Iterable[Card]) -> list[int]:
    """The rank that each suit has reached, from the top card of each pile or from the whole pile."""
    ranks: list[list[int]] = [[] for _ in SUITS]
    for card in cards:
        ranks[suit_of(card)].append(rank_of(card))
    for suit, pile in enumerate(ranks):
        if len(pile) > 1 and sorted(pile) != list(range(1, len(pile) + 1)):
            raise BadInput("not-a-pile", cards=names(card_of(rank, suit) for rank in pile[:14]))
    return [max(pile, default=0) for pile in ranks]
