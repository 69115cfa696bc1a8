"""A board keeps the deepest cards of its deal. They often tell its number, and the number settles doubts."""

from itertools import accumulate, pairwise

import numpy as np

from ..game.cards import DECK, Card, rank_of
from ..game.deals import deal, dealt_heights, is_built_above
from ..game.errors import BadInput
from ..game.moves import NO_CARD
from ..game.rules import Rules
from ..kernel.board.deal_numbers import LAST_SEARCHED
from ..kernel.board.numbering import deals_beginning
from .layout import CLEAR
from .looking import Scores, Sighting
from .naming import Naming

_POSSIBLE = np.log(0.02)
_ROWS, _LEAST_AS_DEALT = 4, 10  # cards in those rows
# In the logarithm of odds. One of ten million deals reaches 16 by chance, and this is a million times as much.
_PROOF = 30
_ELSEWHERE = -30.0


def with_deal(columns: list[list[Sighting]], rules: Rules) -> tuple[int | None, list[list[Sighting]]]:
    """The deal, if one is proven, and the columns with the cards that cannot have moved since made certain."""
    clear = [[card for card in column if card.presence > CLEAR] for column in columns]
    scores = [np.array([card.scores for card in column]) for column in clear]
    wanted = [
        sum(1 << int(card) for card in np.flatnonzero(each[row] > _POSSIBLE)) if row < len(each) else 0
        for row in range(_ROWS)
        for each in scores
    ]
    best, number, dealt = float(_PROOF), None, None
    for candidate in deals_beginning(wanted, _LEAST_AS_DEALT, LAST_SEARCHED):
        try:
            own = deal(candidate, rules).columns
        except BadInput:  # the rules have too few cells to be dealt
            break
        if (evidence := sum(_agreement(*pair)[0] for pair in zip(scores, own, strict=True))) > best:
            best, number, dealt = evidence, candidate, own
    if dealt is None:
        return None, columns
    known: dict[int, Card] = {}
    for column, column_scores, cards in zip(clear, scores, dealt, strict=True):
        known |= zip(map(id, column), _unmoved(cards[: _agreement(column_scores, cards)[1]]), strict=False)
    return number, [
        [_certain(each, known[id(each)]) if id(each) in known else each for each in column] for column in columns
    ]


def unplayable(columns: list[list[Sighting]], rules: Rules, number: int | None, naming: Naming) -> list[int]:
    """The sightings of a column in which a card is neither as it was dealt nor built on the one beneath."""
    ends, dealt = pairwise(accumulate(map(len, columns), initial=0)), deal(number, rules).columns if number else None
    for slot, (height, (start, end)) in enumerate(zip(dealt_heights(rules), ends, strict=True)):
        rows = [row for row in range(start, end) if naming.cards[row] != NO_CARD]
        cards = [naming.cards[row] for row in rows]
        as_dealt = sum(cards[: at + 1] == [*dealt[slot][: at + 1]] for at in range(height)) if dealt else height
        if not is_built_above(as_dealt, cards, rules):
            return list(range(start, end))
    return []


def _agreement(scores: Scores, cards: tuple[Card, ...]) -> tuple[float, int]:
    """How much likelier than by chance a column begins as it was dealt, and with how many cards it does."""
    gains = np.cumsum([0, *(row[card] + np.log(len(DECK)) for row, card in zip(scores, cards, strict=False))])
    return float(gains.max()), int(gains.argmax())


def _unmoved(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """A card that continues a run, or lies alone, may have been swapped in play for one that looks like it."""
    breaks = [place for place, (host, card) in enumerate(pairwise(cards), 2) if rank_of(host) != rank_of(card) + 1]
    return cards[: max(breaks, default=0)]


def _certain(sighting: Sighting, card: Card) -> Sighting:
    return sighting._replace(presence=1.0, scores=np.where(np.arange(len(DECK)) == card, 0, _ELSEWHERE))
