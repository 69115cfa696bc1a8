"""Sorts sightings into the columns and the other places. Lengths are in card widths."""

from itertools import combinations, pairwise
from statistics import median
from typing import NamedTuple

import numpy as np

from ..game.cards import DECK
from ..game.errors import BadInput
from .looking import Sighting

CLEAR = 0.5  # the presence of a sighting that the layout may rest on
CERTAIN, _FAINT_PLACE = 0.93, 0.28
_SAME_ROW, _SAME_COLUMN = 0.3, 0.35
_NARROWEST_PITCH, _WIDEST_PITCH = 0.9, 2.6
_CLEARLY_BETTER = 5  # of one way to number the columns, against the next


class Pile(NamedTuple):
    x: float
    y: float
    cards: list[Sighting]  # none in an empty place
    presence: float

    @property
    def height(self) -> int:
        return sum(card.presence > CLEAR for card in self.cards)


class Arrangement(NamedTuple):
    columns: list[list[Sighting]]
    others: list[Pile]  # cells and foundations, from left to right
    placed: bool  # or else the columns' numbers are a guess
    width: float  # of a card, in pixels


class Piles:
    """The piles of a picture, before it is known how many columns to look for."""

    def __init__(self, sightings: list[Sighting]) -> None:
        cards = sorted((each for each in sightings if each.scores is not None), key=lambda card: card.y)
        if not (clear := [card for card in cards if card.presence > CLEAR]):
            raise BadInput("no-board-in-picture")
        self._width = median(card.width for card in clear)
        piles = self._piles(cards)
        self._piles_seen = [pile for pile in piles if pile.height]
        for each in sorted(sightings, key=lambda each: -each.presence):
            place = Pile(each.x, each.y, [], each.presence)
            if (
                each.scores is None
                and each.presence > _FAINT_PLACE
                and not any(self._hides(pile, place) for pile in piles)
            ):
                piles.append(place)
        self._all = sorted(piles, key=lambda pile: pile.x)
        if not (rows := [row for pile in self._piles_seen if (row := self._row_of(pile))]):
            raise BadInput("no-board-in-picture")
        self._row = max(rows, key=lambda row: (_stacked(row), row[0].y))

    def _piles(self, cards: list[Sighting]) -> list[Pile]:
        heaps: list[list[Sighting]] = []
        for card in cards:
            if heap := next((heap for heap in reversed(heaps) if self._lies_on(card, heap[-1])), None):
                heap.append(card)
            else:
                heaps.append([card])
        firsts = [next((card for card in heap if card.presence > CLEAR), heap[0]) for heap in heaps]
        return [
            Pile(median(card.x for card in heap), first.y, heap, first.presence)
            for heap, first in zip(heaps, firsts, strict=True)
        ]

    def _lies_on(self, card: Sighting, under: Sighting) -> bool:
        reach = 0.5 if card.first > 0.9 else 0.9 if card.first > 0.3 else 1.7
        return abs(card.x - under.x) < _SAME_COLUMN * self._width and card.y - under.y < reach * self._width

    def _hides(self, pile: Pile, place: Pile) -> bool:
        if (pile.cards and not pile.height) or abs(pile.x - place.x) > 0.85 * self._width:
            return False
        return pile.y - 0.5 * self._width < place.y < (pile.cards[-1].y if pile.cards else pile.y) + 0.6 * self._width

    def _row_of(self, pile: Pile) -> list[Pile]:
        """No column has another place beneath it, as the cells and foundations down a side have."""
        solid = [each for each in self._all if each.height or not each.cards]
        # A column begins lower down if its first card was not sighted.
        level = [
            each
            for each in solid
            if -_SAME_ROW < (each.y - pile.y) / self._width < (0.8 if each.height > 1 else _SAME_ROW)
        ]
        beneath = [each for each in solid if each.y > pile.y + self._width / 2 and each.presence > CERTAIN]
        return [
            each
            for each in level
            if each.height > 1 or not any(abs(each.x - other.x) < _SAME_COLUMN * self._width for other in beneath)
        ]

    @property
    def columns_seen(self) -> int:
        """Empty ones count only where the picture marks them."""
        return sum(pile.presence > CERTAIN for pile in self._row)

    def layout(self, columns: int) -> Arrangement:
        row, placed = self._row, _stacked(self._row) > 0
        if len(row) > columns:
            windows = [row[start : start + columns] for start in range(len(row) - columns + 1)]
            row = max(windows, key=lambda window: (_stacked(window), -self._unevenness(window)))
            left_out = [pile for pile in self._row if not any(pile is each for each in row)]
            if any(sum(card.presence > CERTAIN for card in pile.cards) > 1 for pile in left_out):
                raise BadInput("columns-in-picture", found=len(self._row), columns=columns)
            in_line = self._unevenness(self._row) < 0.2 and any(pile.presence > CERTAIN for pile in left_out)
            placed &= not in_line and (self._unevenness(row) < 0.2 or all(pile.height > 1 for pile in row))
        others = [pile for pile in self._all if not any(pile is each for each in row)]
        numbers, certain = self._numbers(row, others, columns)
        found: list[list[Sighting]] = [[] for _ in range(columns)]
        for number, pile in zip(numbers, row, strict=True):
            found[number] = pile.cards
        return Arrangement(
            [_with_gaps_filled(cards, median(pile.y for pile in row)) for cards in found],
            others,
            placed and certain,
            self._width,
        )

    def _unevenness(self, row: list[Pile]) -> float:
        return float(np.ptp(np.diff([pile.x for pile in row]))) / self._width

    def _numbers(self, row: list[Pile], others: list[Pile], columns: int) -> tuple[tuple[int, ...], bool]:
        """Columns are evenly spaced, and lie in the middle under the other places and about as wide."""
        if len(row) == columns:
            return tuple(range(columns)), self._unevenness(row) < 0.8 or all(pile.height > 1 for pile in row)
        xs = np.array([pile.x for pile in row]) / self._width
        head = [pile.x / self._width for pile in others if pile.height or not pile.cards]
        tried = []
        for numbers in combinations(range(columns), len(row)):
            pitch, start = np.polyfit(numbers, xs, 1) if len(row) > 1 else (1.15, xs[0] - 1.15 * numbers[0])
            cost = (((start + pitch * np.array(numbers) - xs) / 0.08) ** 2).sum()
            cost += 1000 * (not _NARROWEST_PITCH < pitch < _WIDEST_PITCH)
            if len(head) >= 4:
                span, middle = pitch * (columns - 1), start + pitch * (columns - 1) / 2
                cost += ((middle - (head[0] + head[-1]) / 2) / 0.35) ** 2 + ((span - head[-1] + head[0]) / 2) ** 2
            tried.append((cost, numbers))
        (least, numbers), (next_least, _), *_ = sorted(tried)
        return numbers, least < 40 and next_least > least + _CLEARLY_BETTER


def _stacked(row: list[Pile]) -> int:
    return sum(pile.height for pile in row if pile.height > 1)


def _with_gaps_filled(column: list[Sighting], top: float) -> list[Sighting]:
    """A step that is twice the usual may hold a card that was not sighted, and so may the room above the first."""
    clear = [card for card in column if card.presence > CLEAR]
    if not (step := min((lower.y - upper.y for upper, lower in pairwise(clear)), default=0)):
        return column
    any_card = column[0]._replace(presence=CLEAR, scores=np.full(len(DECK), -np.log(len(DECK))))
    levels = pairwise([top - step, *(card.y for card in column)])
    unseen = [any_card._replace(y=(upper + lower) / 2) for upper, lower in levels if lower - upper > 1.7 * step]
    return sorted(column + unseen, key=lambda card: card.y)
