"""Names the sighted cards so that they make one whole deck, and finds the namings that come close.

A cost is the negative logarithm of a likelihood. Cards that do not show must lie on the foundations, so each
way to fill those is tried, and the other cards are shared out by a least-cost assignment.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import NamedTuple, TypeAlias

import numpy as np
from scipy.optimize import linear_sum_assignment

from ..game.cards import DECK, KING, Card
from ..game.moves import NO_CARD
from .layout import CLEAR
from .looking import Scores, Sighting

CLOSE = 6.0  # a naming that costs less than so much more than the best one is a doubt
_WORST_SIGHT = 14.0  # the network is never trusted further than this
_MOST_PRESENT = 0.9995
_MISSING, _UNSEEN_TOP, _IN_CELL, _CELL_TOO_MANY, _NEVER = 10.0, 4.5, 0.3, 6.0, 1e6
_MOST_HOMES, _MOST_RETRIES = 600, 300
_RANKS, _SUITS = np.arange(len(DECK)) // 4 + 1, np.arange(len(DECK)) % 4


class Naming(NamedTuple):
    cost: float
    cards: tuple[Card, ...]  # for each sighting; NO_CARD where it is taken for none
    home: tuple[int, ...]


# The sightings of a column that play could not have left so, if there is one.
Objection: TypeAlias = Callable[[Naming], Sequence[int]]


class Namer:
    def __init__(self, in_columns: list[Sighting], outside: list[Sighting], cells: int) -> None:
        sightings = in_columns + outside
        presence = np.minimum([each.presence for each in sightings], _MOST_PRESENT)
        self._scores = np.maximum([each.scores for each in sightings if each.scores is not None], -_WORST_SIGHT)
        self._outside, self._cells = np.arange(len(sightings)) >= len(in_columns), cells
        self._clear = presence > CLEAR
        self._retries = _MOST_RETRIES
        # Reckoned from taking every sighting for nothing.
        self._costs = np.log((1 - presence) / presence)[:, None] - self._scores

    def namings(self, objection: Objection) -> list[Naming]:
        """The best one first, and then all that are close to it. If play could lead to the best, it could to each."""
        best, *others = sorted(self._best(home, self._matrix(home)) for home in self._homes())
        matrices = [(each.home, self._matrix(each.home)) for each in others if each.cost < best.cost + CLOSE]
        own = self._matrix(best.home)
        matrices += [(best.home, _without(own, row, card)) for row, card in enumerate(best.cards) if card != NO_CARD]
        objection = (lambda _: ()) if objection(best) else objection
        return [best, *sorted(each for pair in matrices for each in self._close(*pair, best.cost + CLOSE, objection))]

    def _close(self, home: tuple[int, ...], matrix: Scores, limit: float, objection: Objection) -> Iterator[Naming]:
        """A naming that play rules out may hide a dearer one, which must name one of that column's cards otherwise."""
        if (found := self._best(home, matrix)).cost >= limit:
            return
        rows = objection(found)
        self._retries -= len(rows)
        if not rows or self._retries < 0 or NO_CARD in (found.cards[row] for row in rows):
            yield found
            return
        for row in rows:
            yield from self._close(home, _without(matrix, row, found.cards[row]), limit, objection)

    def _homes(self) -> Iterator[tuple[int, ...]]:
        """The foundations' heights that agree best with the number of cards in the columns, and with which they are."""
        likely = np.exp(self._scores[self._clear & ~self._outside]).sum(0).reshape(KING, 4)
        clashes = np.vstack([np.zeros(4), np.cumsum(np.minimum(likely, 1), 0)])
        homes = np.array(list(product(*(np.flatnonzero(clashes[:, suit] < 1.5) for suit in range(4)))))
        absent = len(DECK) - (self._clear & ~self._outside).sum()
        loose = absent - homes.sum(1)  # these must lie in cells
        room = min(self._cells, (self._clear & self._outside).sum())
        misfit = clashes[homes, np.arange(4)].sum(1) + np.maximum(0, np.maximum(-loose, loose - room))
        for index in np.argsort(misfit, kind="stable")[:_MOST_HOMES]:
            if misfit[index] < misfit.min() + 2.5:
                yield tuple(homes[index].tolist())

    def _matrix(self, home: tuple[int, ...]) -> Scores:
        """A column for each card, and then one for each sighting that is no card."""
        level = np.array(home)[_SUITS]
        costs = self._costs - _MISSING + _IN_CELL * self._outside[:, None]
        costs[:, level >= _RANKS] = _NEVER
        tops = np.ix_(self._outside, level == _RANKS)
        costs[tops] = self._costs[tops] - _UNSEEN_TOP
        return np.hstack([costs, np.zeros((len(costs), len(costs)))])

    def _best(self, home: tuple[int, ...], matrix: Scores) -> Naming:
        rows, columns = linear_sum_assignment(matrix)
        cards = tuple(card if card < len(DECK) else NO_CARD for card in columns.tolist())
        in_cells = sum(
            outside and card != NO_CARD and _RANKS[card] > home[_SUITS[card]]
            for card, outside in zip(cards, self._outside.tolist(), strict=True)
        )
        cost = matrix[rows, columns].sum() + _MISSING * (len(DECK) - sum(home)) + _UNSEEN_TOP * np.count_nonzero(home)
        return Naming(float(cost + _CELL_TOO_MANY * max(0, in_cells - self._cells)), cards, home)


def _without(matrix: Scores, row: int, card: Card) -> Scores:
    copy = matrix.copy()
    copy[row, card] = _NEVER
    return copy
