"""The ways to read some lines of cards as a tableau: each line as a column, or each as a row."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from ...game.cards import DECK, Card
from ...game.moves import NO_CARD
from ..text import TextLine
from .sections import CardLine, Layout, cards_on, places_on

Columns = list[list[Card]]
_FEWEST_DEALT = len(DECK) - 4


class Tableau(NamedTuple):
    columns: Columns
    layout: Layout
    marked: bool  # labels, gaps or the count of blank lines show the layout
    plausible: bool = True  # or else it only casts doubt on other readings, unless its layout is named
    flat: bool = False  # the cards were one list


def tableaus(lines: Sequence[CardLine], count: int, ruler: TextLine | None) -> Iterator[Tableau]:
    """`lines` includes the blank ones around the cards, which may stand for empty columns."""
    filled = [each.line for each in lines if cards_on(each.line)]
    said = {each.says for each in lines if not each.blank}
    if not filled:
        yield Tableau([[] for _ in range(count)], Layout.COLUMNS, True)
        return
    if len({each.labelled for each in lines if cards_on(each.line)}) > 1:
        return  # a label on some lines only may name something else than a column
    if Layout.ROWS not in said and (columns := _as_columns(lines, count)):
        labelled = Layout.COLUMNS in said and sum(not each.blank for each in lines) == count
        # One blank line after the cards is too common to mean anything.
        spaced = sum(not column for column in columns) > 1 and len(lines) == count
        # Nobody leaves gaps in a list of a column's cards, or numbers its cards across.
        yield Tableau(columns, Layout.COLUMNS, labelled or spaced, labelled or not (ruler or _has_gaps(filled)))
    if slots := _slots(filled, count, ruler):
        rows = [dict(zip(row, places_on(line), strict=True)) for row, line in zip(slots, filled, strict=True)]
        rows = [{slot: card for slot, card in row.items() if card != NO_CARD} for row in rows]
        if all(set(lower) <= set(upper) for upper, lower in pairwise(rows)) and _evenly_spaced(lines):
            columns = [[row[slot] for row in rows if slot in row] for slot in range(count)]
            left = min(rows[0])  # an indent may be no more than that
            marked = bool(ruler) or Layout.ROWS in said or any(max(row) >= left + len(row) for row in rows)
            # Short lines with no gap to show where a column is may be columns, with the empty ones left out.
            yield Tableau(columns, Layout.ROWS, marked, marked or left + len(filled[0].words) == count)
    cards = [card for line in filled for card in cards_on(line)]
    if len({len(line.words) for line in filled}) == 1 and len(cards) >= _FEWEST_DEALT and not 4 < len(filled) < 13:
        dealt, remaining = [cards[slot::count] for slot in range(count)], iter(cards)
        yield Tableau(dealt, Layout.ROWS, False, False, True)
        yield Tableau([[next(remaining) for _ in column] for column in dealt], Layout.COLUMNS, False, False, True)


def _as_columns(lines: Sequence[CardLine], count: int) -> Columns | None:
    piles, marks = [cards_on(each.line) for each in lines], [at for at, each in enumerate(lines) if not each.blank]
    if len(marks) == count:  # any blank lines are spacing
        return [piles[at] for at in marks]
    first, last = marks[0], marks[-1] + 1
    missing, after = count - (last - first), len(piles) - last
    if not 0 <= missing <= first + after or any(each.labelled for each in lines):
        return None
    before = max(0, missing - after)
    return piles[first - before : last + missing - before]


def _evenly_spaced(lines: Sequence[CardLine]) -> bool:
    """Rows may be double-spaced, but only among columns does a single line stand empty."""
    filled = [at for at, each in enumerate(lines) if cards_on(each.line)]
    empty = any(not each.blank and not cards_on(each.line) and len(each.line.words) < 2 for each in lines)
    return not empty and len({after - before for before, after in pairwise(filled)}) <= 1


def _has_gaps(lines: list[TextLine]) -> bool:
    """Whether there is room for a card between two on a line, or before the first on some lines only."""
    if any(NO_CARD in places_on(line) for line in lines):
        return True
    if delimited := [fields for line in lines if (fields := line.fields())]:
        return any(fields[-1] - min(each[0] for each in delimited) >= len(fields) for fields in delimited)
    steps = [
        min(right.start - left.start, right.end - left.end) for line in lines for left, right in pairwise(line.words)
    ]
    pitch = sorted(steps)[len(steps) // 4] if steps else 3
    indents = [line.words[0].start for line in lines]
    return max(steps, default=0) >= 2 * pitch - 1 > 3 or max(indents) - min(indents) >= max(pitch, 3)


def _slots(lines: list[TextLine], count: int, ruler: TextLine | None) -> list[list[int]] | None:
    """For each word of each row, the column that it stands in."""
    if any(len(line.words) > count for line in lines):
        return None
    slots = _by_delimiter(lines, count)
    if slots is None and ruler and (ruled := by_alignment([ruler, *lines], count)):
        slots = ruled[1:]
    slots = slots or by_alignment(lines, count)
    # With no alignment to go by, only the last row may be short.
    if slots is None and all(len(line.words) == count for line in lines[:-1]) and not _has_gaps(lines):
        return [list(range(len(line.words))) for line in lines]
    return slots


def _by_delimiter(lines: list[TextLine], count: int) -> list[list[int]] | None:
    fields = [line.fields() or ([0] if len(line.words) == 1 else []) for line in lines]
    if not all(fields) or not lines[0].fields():
        return None
    # A sheet may have a margin of empty fields.
    margin = max(0, max(map(max, fields)) + 1 - count)
    if margin > min(map(min, fields)):
        return None
    return [[field - margin for field in row] for row in fields]


def by_alignment(lines: Sequence[TextLine], count: int) -> list[list[int]] | None:
    """Words that overlap from line to line are in one column."""
    spans: list[list[int]] = []
    for _, start, end in sorted((word for line in lines for word in line.words), key=lambda word: word.start):
        if spans and start < spans[-1][1]:
            spans[-1][1] = max(spans[-1][1], end)
        else:
            spans.append([start, end])
    slots = list(range(len(spans)))
    if 1 < len(spans) < count:  # empty columns leave room of their own width
        # A column with a ten in it is wider on one side, so the pitch is told from the side that is regular.
        sides = ([right[side] - left[side] for left, right in pairwise(spans)] for side in (1, 0))
        steps = min(sides, key=lambda steps: sum(step % min(steps) for step in steps))
        slots = [round(offset / min(steps)) for offset in accumulate(steps, initial=0)]
        indent = min((spans[0][0] - max(line.margin for line in lines)) // min(steps), count - 1 - slots[-1])
        slots = [slot + max(0, indent) for slot in slots]
    if slots[-1] >= count:
        return None
    starts = [start for start, _ in spans]
    places = [[slots[bisect_right(starts, word.start) - 1] for word in line.words] for line in lines]
    return places if all(len(set(row)) == len(row) for row in places) else None
