"""The many spellings of a card."""

from ..game.cards import RANKS, SUIT_SYMBOLS, SUITS, Card, card_of
from ..game.errors import BadInput, quoted

RANK_SPELLINGS = {
    **{letter: rank for rank, letter in enumerate(RANKS, 1)},
    **{str(rank): rank for rank in range(1, 14)},
    "0": 10,
    "E": 1,  # ess
    "KN": 11,  # knekt
}
SUIT_SPELLINGS = {spelling: suit for spellings in (SUITS, SUIT_SYMBOLS) for suit, spelling in enumerate(spellings)}


def _spellings() -> dict[str, Card]:
    table = {}
    for suit_text, suit in SUIT_SPELLINGS.items():
        # D is the Norwegian queen (dame), but beside another letter it would be taken for diamonds.
        ranks = RANK_SPELLINGS | ({"D": 12} if suit_text in SUIT_SYMBOLS else {})
        for rank_text, rank in ranks.items():
            table[rank_text + suit_text] = table[suit_text + rank_text] = card_of(rank, suit)
    return table


_CARDS = _spellings()


def read_card(word: str) -> Card | None:
    return _CARDS.get(word.upper())


def require_card(word: str) -> Card:
    card = read_card(word.strip())
    if card is None:
        raise BadInput(f"{quoted(word)} is not a card")
    return card
