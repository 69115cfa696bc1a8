"""Rewrites the boards that Freecell Solver draws in the labelled form that it prints with -p.

A drawing has fields of four characters: rows of four cells, the first with the foundations beside it and
each with a rule beneath; then a rule with a dash for each column; then the rows.
"""

import re
from collections.abc import Sequence

from ..text import TextLine

_FIELD = 4
_CELLS_PER_ROW = 4
_FOUNDATIONS = re.compile(r"(?:[CDHS]-\w{1,2} *){4}$")
_COLUMN_RULE = re.compile(r"(?: +--){2,10} *")
_TALLEST_HEAD = 8  # lines above the columns' rule


def _fields(text: str, count: int) -> list[str]:
    return [text[at * _FIELD : (at + 1) * _FIELD].strip() for at in range(count)]


def undrawn(lines: Sequence[TextLine]) -> list[TextLine]:
    result: list[TextLine] = []
    at = 0
    while at < len(lines):
        head = lines[at]
        home = None if ":" in head.text else _FOUNDATIONS.search(head.text)
        below = range(at + 1, min(at + _TALLEST_HEAD, len(lines))) if home else ()
        rule = next((index for index in below if _COLUMN_RULE.fullmatch(lines[index].text)), None)
        if home is None or rule is None:
            result.append(head)
            at += 1
            continue
        cell_rows = [head.text, *(line.text for line in lines[at + 2 : rule : 2])]
        cells = [field or "-" for row in cell_rows for field in _fields(row, _CELLS_PER_ROW)]
        at = rule + 1
        while at < len(lines) and lines[at].words and not lines[at].bare.startswith(("=", "-")):
            at += 1
        count = len(lines[rule].words)
        rows = [_fields(line.text, count) for line in lines[rule + 1 : at]]
        columns = [": " + " ".join(row[slot] for row in rows) for slot in range(count)]
        texts = [f"Foundations: {home[0]}", f"Freecells: {' '.join(cells)}", *columns]
        result += (TextLine(head.number, text) for text in texts)
    return result
