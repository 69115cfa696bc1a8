"""Reads the lines of a tableau, and tells rows from columns."""

import re
from collections.abc import Sequence
from enum import Enum
from itertools import pairwise

from ..game.cards import Card
from ..game.errors import BadInput, quoted
from ..game.rules import STANDARD, Rules
from .text import TextLine

Columns = list[list[Card]]
# For each row, its cards by column.
Rows = list[dict[int, Card]]

# ":", "3:", "3.", "Column 3:", "Row 3", or a number in a spreadsheet's first field.
_LABEL = re.compile(
    r"""[\s"']*(?:(?:(?P<row>row|rad)|(?P<column>col(?:umn)?|kolonne|stack|pile))\s*\d{1,2}\b\s*[:.)]?"""
    r"""|(?P<colon>:)|\d{1,2}\s*[:.)](?!\d)|\d{1,2}(?=["']?[\s,;|]))""",
    re.IGNORECASE,
)
_GAPS = {"-", "--", ".", "..", "_", "__", "*"}


class Layout(Enum):
    COLUMNS = "columns"
    ROWS = "rows"


def unlabelled(line: TextLine) -> tuple[TextLine, Layout | None]:
    """The line without its label, and what the label says that the line is."""
    label = _LABEL.match(line.text)
    if not label:
        return line, None
    layout = Layout.ROWS if label["row"] else Layout.COLUMNS if label["column"] or label["colon"] else None
    return line.without(label.end()), layout


def read_columns(block: Sequence[TextLine], rules: Rules, layout: Layout | None, ruler: TextLine | None) -> Columns:
    """`block` includes the blank lines around the cards, which may stand for empty columns.

    `ruler` is a line with a label over or under each column.
    """
    lines, labels = zip(*map(unlabelled, block), strict=True) if block else ((), ())
    piles = [_cards(line) for line in lines]
    filled = [pile for pile in piles if pile]
    if Layout.COLUMNS in labels and layout is not Layout.ROWS:
        return [pile for pile, label in zip(piles, labels, strict=True) if pile or label]
    if Layout.ROWS in labels:
        layout = layout or Layout.ROWS
    if not filled:
        return [[] for _ in range(rules.columns)]
    marked = [bool(line.words) for line in block]
    columns = _as_columns(piles, marked, rules.columns)
    rows = _as_rows([line for line, pile in zip(lines, piles, strict=True) if pile], rules.columns, ruler)
    across = None if rows is None else _columns_of(rows, rules.columns)
    if layout:
        chosen = columns if layout is Layout.COLUMNS else across
        return chosen or _from_flat_list(filled, rules, layout)
    # Lines that are all short, with no gap to show where a column is, may be columns with one left out.
    if rows and not ruler and len(rows[0]) < rules.columns and not _has_gaps(rows):
        across = None
    if columns and across and rows:
        return _choose(columns, across, rows)
    return columns or across or _from_flat_list(filled, rules, None)


def _cards(line: TextLine) -> list[Card]:
    for word, card in zip(line.words, line.cards, strict=True):
        if card is None and word.text not in _GAPS:
            raise line.error(f"{quoted(word.text)} is not a card")
    return [card for card in line.cards if card is not None]


def _as_columns(piles: Columns, marked: list[bool], count: int) -> Columns | None:
    first, last = marked.index(True), len(marked) - marked[::-1].index(True)
    missing, after = count - (last - first), len(piles) - last
    if missing < 0:  # blank lines as spacing
        return [pile for pile, kept in zip(piles, marked, strict=True) if kept] if sum(marked) == count else None
    if missing > first + after:
        return None
    before = max(0, missing - after)
    return piles[first - before : last + missing - before]


def _as_rows(lines: list[TextLine], count: int, ruler: TextLine | None) -> Rows | None:
    if any(len(line.words) > count for line in lines):
        return None
    places = _by_delimiter(lines, count)
    if places is None and ruler and (ruled := _by_alignment([ruler, *lines], count)):
        places = ruled[1:]
    places = places or _by_alignment(lines, count)
    if places is None:
        places = [list(range(len(line.words))) for line in lines]
        # With no alignment to go by, only the last row may be short.
        if any(len(line.words) < count for line in lines[:-1]):
            return None
    rows = [
        {slot: card for slot, card in zip(slots, line.cards, strict=True) if card is not None}
        for slots, line in zip(places, lines, strict=True)
    ]
    hanging = all(set(lower) <= set(upper) for upper, lower in pairwise(rows))
    return rows if hanging else None


def _by_delimiter(lines: list[TextLine], count: int) -> list[list[int]] | None:
    fields = [line.fields() or ([0] if len(line.words) == 1 else []) for line in lines]
    if not all(fields) or not lines[0].fields():
        return None
    # A sheet may have a margin of empty fields.
    margin = max(0, max(map(max, fields)) + 1 - count)
    if margin > min(map(min, fields)):
        return None
    return [[field - margin for field in row] for row in fields]


def _by_alignment(lines: list[TextLine], count: int) -> list[list[int]] | None:
    """Words that overlap from line to line are in one column."""
    spans: list[list[int]] = []
    for _, start, end in sorted((word for line in lines for word in line.words), key=lambda word: word.start):
        if spans and start < spans[-1][1]:
            spans[-1][1] = max(spans[-1][1], end)
        else:
            spans.append([start, end])
    slots = list(range(len(spans)))
    if 1 < len(spans) < count:  # empty columns leave room of their own width
        pitch = min(right[1] - left[1] for left, right in pairwise(spans))
        slots = [round((end - spans[0][1]) / pitch) for _, end in spans]
        indent = min(spans[0][0] // pitch, count - 1 - slots[-1])
        slots = [slot + indent for slot in slots]
    if slots[0] < 0 or slots[-1] >= count:
        return None
    slot_at = {at: slot for slot, (start, end) in zip(slots, spans, strict=True) for at in range(start, end)}
    places = [[slot_at[word.start] for word in line.words] for line in lines]
    return places if all(len(set(row)) == len(row) for row in places) else None


def _columns_of(rows: Rows, count: int) -> Columns:
    return [[row[slot] for row in rows if slot in row] for slot in range(count)]


def _is_fresh(columns: Columns) -> bool:
    """Whether the columns have the shape of a new deal."""
    heights = [len(column) for column in columns]
    return sum(heights) >= 48 and heights == sorted(heights, reverse=True) and heights[0] - heights[-1] <= 1


def _has_gaps(rows: Rows) -> bool:
    """Nobody leaves gaps in a list of a column's cards."""
    return any(max(row) >= len(row) for row in rows)


def _choose(columns: Columns, across: Columns, rows: Rows) -> Columns:
    if _is_fresh(columns) != _is_fresh(across):
        return columns if _is_fresh(columns) else across
    if _has_gaps(rows):
        return across
    raise BadInput("the board can be read as rows or as columns: set the layout to rows or columns")


def _from_flat_list(piles: Columns, rules: Rules, layout: Layout | None) -> Columns:
    cards, count = [card for pile in piles for card in pile], rules.columns
    if len({len(pile) for pile in piles}) > 1 or len(cards) < 48 or 4 < len(piles) < 13:
        others = [own.variant.value for own in STANDARD.values() if own.columns in (len(piles), len(piles[0]))]
        advice = f" (is it {others[0]}?)" if others and rules.variant.value not in others else ""
        raise BadInput(
            f"{len(piles)} lines of {', '.join(str(len(pile)) for pile in piles[:12])} cards are neither "
            f"{count} columns nor rows that line up under {count}{advice}; "
            "write ':' for an empty column, or set the layout"
        )
    if layout is None:
        raise BadInput(
            f"a flat list of {len(cards)} cards can be read as rows (in dealing order) or as columns: "
            "set the layout to rows or columns"
        )
    dealt = [cards[slot::count] for slot in range(count)]
    if layout is Layout.ROWS:
        return dealt
    remaining = iter(cards)
    return [[next(remaining) for _ in column] for column in dealt]
