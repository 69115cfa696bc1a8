"""Tells from where the words of some rows stand which column each is in."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from math import gcd

from ..text import TextLine

Slots = list[list[int]]  # for each word of each row, the column that it stands in
_LEAST_PITCH = 3  # a card and a space
_LEADING = 2  # blanks before a card that is aligned to the right of its field


def placements(lines: Sequence[TextLine], count: int) -> list[Slots]:
    """Words that overlap from line to line are in one column.

    Empty columns leave only blanks, which may be counted in several ways. The likeliest comes first, and the one
    with the fewest empty columns between the others comes last.
    """
    spans: list[list[int]] = []
    for _, start, end in sorted((word for line in lines for word in line.words), key=lambda word: word.start):
        if spans and start < spans[-1][1]:
            spans[-1][1] = max(spans[-1][1], end)
        else:
            spans.append([start, end])
    starts = [start for start, _ in spans]
    rows = [[bisect_right(starts, word.start) - 1 for word in line.words] for line in lines]
    if len(spans) > count or any(len(set(row)) < len(row) for row in rows):
        return []
    indent = starts[0] - max(line.margin for line in lines)
    ways = [tuple(range(count))] if len(spans) == count else dict.fromkeys(_spacings(spans, max(0, indent), count))
    return [[[slots[span] for span in row] for row in rows] for slots in ways]


def _spacings(spans: list[list[int]], indent: int, count: int) -> Iterator[tuple[int, ...]]:
    # A column with a ten in it is wider on one side, so the pitch is told from the side that is regular.
    sides = ([right[side] - left[side] for left, right in pairwise(spans)] for side in (1, 0))
    steps = min(sides, key=lambda steps: sum(step % min(steps) for step in steps))
    common = gcd(*steps) or indent or _LEAST_PITCH
    exact = [pitch for pitch in range(_LEAST_PITCH, min(common, 80) + 1) if common % pitch == 0]
    pitches = exact or [min(steps, default=_LEAST_PITCH)]
    fitting = []
    for pitch in pitches:
        slots = [round(offset / pitch) for offset in accumulate(steps, initial=0)]
        before, room = indent // pitch, count - 1 - slots[-1]
        explained = before <= room and indent % pitch <= _LEADING
        shifts = [before] if explained else range(min(before, room), -1, -1)
        fitting += [(explained, tuple(slot + shift for slot in slots)) for shift in shifts]
    yield from (slots for explained, slots in fitting if explained or not any(each for each, _ in fitting))


def by_delimiter(lines: Sequence[TextLine], count: int) -> Slots | None:
    fields = [line.fields() or ([0] if len(line.words) == 1 else []) for line in lines]
    if not all(fields) or not lines[0].fields():
        return None
    # A sheet may have a margin of empty fields.
    margin = max(0, max(map(max, fields)) + 1 - count)
    if margin > min(map(min, fields)):
        return None
    return [[field - margin for field in row] for row in fields]
