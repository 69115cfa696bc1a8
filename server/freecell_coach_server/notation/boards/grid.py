"""The ways to read some lines of cards as a tableau: each line as a column, or each as a row."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...game.cards import DECK, Card
from ...game.moves import NO_CARD
from ..text import TextLine
from .alignment import Slots, by_delimiter, placements
from .sections import CardLine, Layout, cards_on, places_on

Columns = list[list[Card]]
_FEWEST_DEALT = len(DECK) - 4
_TAB = 8


class Tableau(NamedTuple):
    columns: Columns
    layout: Layout
    marked: bool  # labels, gaps or the count of blank lines show the layout
    plausible: bool = True  # or else it only casts doubt on other readings, unless its layout is named
    flat: bool = False  # the cards were one list
    placed: bool = True  # or else the text does not show where the empty columns are


def tableaus(lines: Sequence[CardLine], count: int, ruler: TextLine | None) -> Iterator[Tableau]:
    """`lines` includes the blank ones around the cards, which may stand for empty columns."""
    filled = [each.line for each in lines if cards_on(each.line)]
    said = {each.says for each in lines if not each.blank}
    if not filled:
        yield Tableau([[] for _ in range(count)], Layout.COLUMNS, True)
        return
    if len({each.labelled for each in lines if cards_on(each.line)}) > 1:
        return  # a label on some lines only may name something else than a column
    if Layout.ROWS not in said:
        yield from _as_columns(lines, count, gaps=bool(ruler) or _has_gaps(filled))
    # A blank line among rows is nothing, but only among columns is a single line marked as empty.
    if not any(not each.blank and not cards_on(each.line) and len(each.line.words) < 2 for each in lines):
        yield from _as_rows(filled, count, ruler, labelled=Layout.ROWS in said)
    cards = [card for line in filled for card in cards_on(line)]
    if len({len(line.words) for line in filled}) == 1 and len(cards) >= _FEWEST_DEALT and not 4 < len(filled) < 13:
        dealt, remaining = [cards[slot::count] for slot in range(count)], iter(cards)
        yield Tableau(dealt, Layout.ROWS, False, False, True)
        yield Tableau([[next(remaining) for _ in column] for column in dealt], Layout.COLUMNS, False, False, True)


def could_be_rows(lines: Sequence[CardLine], count: int, heads: int) -> bool:
    """By their lengths alone, since spacing is often lost. The first `heads` lines may be something else."""
    lengths = [len(cards_on(each.line)) for each in lines if not each.blank][heads:]
    return all(upper >= lower > 0 for upper, lower in pairwise([count, *lengths]))


def _as_columns(lines: Sequence[CardLine], count: int, *, gaps: bool) -> Iterator[Tableau]:
    """Nobody leaves `gaps` in a list of a column's cards, or numbers its cards across."""
    piles, marks = [cards_on(each.line) for each in lines], [at for at, each in enumerate(lines) if not each.blank]
    if len(marks) == count:  # any blank lines are spacing
        labelled = any(each.says is Layout.COLUMNS for each in lines)
        yield Tableau([piles[at] for at in marks], Layout.COLUMNS, labelled, labelled or not gaps)
        return
    first, last = marks[0], marks[-1] + 1
    missing, after = count - (last - first), len(piles) - last
    if missing < 0 or any(each.labelled for each in lines):
        return
    before = min(first, max(0, missing - after))
    columns = (piles[first - before : last] + [[]] * count)[:count]
    # One blank line is too common to mean anything, and so are a few under a line as long as a row.
    spaced = len(lines) == count and count - len(marks) > (count // 2 if len(piles[first]) == count else 1)
    # Editors and forums strip blank lines from the end of a text, or from all of it.
    yield Tableau(columns, Layout.COLUMNS, spaced, not gaps, placed=missing <= first + after)


def _as_rows(lines: list[TextLine], count: int, ruler: TextLine | None, *, labelled: bool) -> Iterator[Tableau]:
    if not (ways := _slots(lines, count, ruler)):
        return
    likeliest, tightest = (_cards_by_slot(slots, lines) for slots in (ways[0], ways[-1]))
    if all(set(lower) <= set(upper) for upper, lower in pairwise(likeliest)):
        columns = [[row[slot] for row in likeliest if slot in row] for slot in range(count)]
        left = min(tightest[0])  # an indent may be no more than that
        marked = bool(ruler) or labelled or any(max(row) >= left + len(row) for row in tightest)
        # Short lines with no gap to show where a column is may be columns, with the empty ones left out.
        plausible = marked or left + len(lines[0].words) == count or _far_apart(lines[0])
        yield Tableau(columns, Layout.ROWS, marked, plausible, placed=len(ways) == 1)


def _cards_by_slot(slots: Slots, lines: list[TextLine]) -> list[dict[int, Card]]:
    rows = (zip(row, places_on(line), strict=True) for row, line in zip(slots, lines, strict=True))
    return [{slot: card for slot, card in row if card != NO_CARD} for row in rows]


def _far_apart(line: TextLine) -> bool:
    """Further than the cards of a list are ever indented or spaced, even by a tab."""
    spaced = (right.start - left.start for left, right in pairwise(line.words) if right.start - left.end > 3)
    return line.words[0].start - line.margin >= _TAB or max(spaced, default=0) > _TAB


def _has_gaps(lines: list[TextLine]) -> bool:
    """Whether there is room for a card between two on a line, or before the first on some lines only."""
    if any(NO_CARD in places_on(line) for line in lines):
        return True
    if delimited := [fields for line in lines if (fields := line.fields())]:
        return any(fields[-1] - min(each[0] for each in delimited) >= len(fields) for fields in delimited)
    blanks = sorted(right.start - left.end for line in lines for left, right in pairwise(line.words))
    steps = [
        min(right.start - left.start, right.end - left.end) for line in lines for left, right in pairwise(line.words)
    ]
    pitch = sorted(steps)[len(steps) // 4] if steps else 3
    indents = [line.words[0].start for line in lines]
    roomy = max(steps, default=0) >= 2 * pitch - 1 > 3 and blanks[-1] > 2
    return roomy or max(indents) - min(indents) >= max(pitch, 3)


def _slots(lines: list[TextLine], count: int, ruler: TextLine | None) -> list[Slots]:
    if any(len(line.words) > count for line in lines):
        return []
    if delimited := by_delimiter(lines, count):
        return [delimited]
    if ruler and (ruled := placements([ruler, *lines], count)):
        return [ruled[0][1:]]
    if aligned := placements(lines, count):
        return aligned
    # With no alignment to go by, only the last row may be short.
    if all(len(line.words) == count for line in lines[:-1]) and not _has_gaps(lines):
        return [[list(range(len(line.words))) for line in lines]]
    return []
