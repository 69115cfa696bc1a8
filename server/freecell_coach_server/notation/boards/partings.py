"""The ways to tell a board's cells and foundations from its tableau, where labels do not."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import permutations, product
from typing import NamedTuple

from ...game.cards import ACE, DECK, Card, rank_of, suit_of
from ...game.deals import dealt_heights
from ...game.moves import NO_CARD, Zone
from ...game.rules import MAX_CELLS, Rules
from ..text import TextLine
from .alignment import placements
from .sections import CardLine, Sections, cards_on, home_cards, places_on

_CELL_WIDTH = 4  # Freecell Solver prints an empty cell as four blanks
_Top = tuple[list[Card], list[Card]]  # the cells and the foundations


class Parts(NamedTuple):
    cells: list[Card]
    home: list[Card]
    lines: list[CardLine]
    head: int = 0  # the number of a line that was taken for cells or foundations with no label to say so
    set_apart: bool = True  # or else the head may be a line of the tableau that has gone astray
    in_doubt: bool = False  # a label stands alone, and the lines under it may or may not be its own
    cells_marked: int = 0  # how many, where the text marks the last of them as empty


def partings(sections: Sections, rules: Rules) -> Iterator[Parts]:
    under = {zone: [each for each in sections.lines if each.under is zone and not each.blank] for zone in Zone}
    for counts in product(*(sorted({0, min(1, len(lines)), len(lines)}) for lines in under.values())):
        taken = [each for lines, count in zip(under.values(), counts, strict=True) for each in lines[:count]]
        zones = {zone: [*sections.labelled.get(zone, ()), *(e.line for e in taken if e.under is zone)] for zone in Zone}
        cells = [card for line in zones[Zone.CELL] for card in _cells_on(line)]
        home = [card for line in zones[Zone.FOUNDATION] for card in home_cards(line)]
        lines = [each for each in sections.lines if each not in taken]
        marks = [word for line in zones[Zone.CELL] for word in line.words]
        marked = len(marks) if len(marks) > 1 and marks[-1].is_gap else 0
        yield Parts(cells, home, lines, in_doubt=any(under.values()), cells_marked=marked)
        if not zones[Zone.CELL] and list(sections.labelled) != [Zone.CELL]:
            yield from _unlabelled(lines, home, rules)
        elif Zone.FOUNDATION not in sections.labelled and (filled := [each for each in lines if not each.blank]):
            first, rest = filled[0].line, lines[lines.index(filled[0]) + 1 :]
            yield Parts(cells, cards_on(first), rest, first.number, set_apart=False)
    if not sections.labelled:
        yield from _by_letter(sections.lines)
        yield from _two_top_lines(sections.lines)


def _by_letter(lines: list[CardLine]) -> Iterator[Parts]:
    """A pile on each line, under labels such as F1, O1 and C1. Writers disagree on what the letters stand for."""
    groups: dict[str, list[CardLine]] = defaultdict(list)
    for each in lines:
        groups[each.letter] += [each] * (not each.blank)
    kinds = [group for group in groups.values() if group]
    if groups[""] or not 1 < len(kinds) <= 3:
        return
    for columns, cells, home in permutations([*kinds, []][:3]):
        if columns and len(home) <= 4 and all(len(cards_on(each.line)) <= 1 for each in cells):
            held = [(cards_on(each.line) or [NO_CARD])[0] for each in cells]
            tops = [card for each in home for card in cards_on(each.line)]
            yield Parts(held, tops, columns, (cells or home)[0].line.number)


def _two_top_lines(lines: list[CardLine]) -> Iterator[Parts]:
    """One for the cells and one for the foundations, in either order."""
    marks = [at for at, each in enumerate(lines) if not each.blank]
    tops = [lines[at] for at in marks[:2] if not lines[at].labelled]
    if len(marks) > len(tops) == 2:
        second, rest = tops[1].line, lines[marks[1] + 1 :]
        set_apart = _is_set_apart(second, rest) or len(second.words) <= 4 < len(lines[marks[2]].line.words)
        for cells, home in permutations(each.line for each in tops) if set_apart else ():
            if len(home.words) <= 4 and len(cells.words) <= MAX_CELLS:
                yield Parts(places_on(cells), cards_on(home), rest, tops[0].line.number)


def _is_set_apart(line: TextLine, rest: list[CardLine]) -> bool:
    return rest[0].blank or NO_CARD in places_on(line) or _bar(line) > 0 or any(each.labelled for each in rest)


def _unlabelled(lines: list[CardLine], home: list[Card], rules: Rules) -> Iterator[Parts]:
    """The first line may be the cells and foundations, as on screen. The last may be the cells."""
    marks = [at for at, each in enumerate(lines) if not each.blank]
    if len(marks) < 2:
        return
    first, last = lines[marks[0]], lines[marks[-1]]
    if not first.labelled:
        rest = lines[marks[0] + 1 :]
        for cells, tops in _top_rows(first.line, [each.line for each in rest if each.line.words], home, rules):
            yield Parts(cells, home + tops, rest, first.line.number, _is_set_apart(first.line, rest))
    if not last.labelled:
        yield Parts(places_on(last.line), home, lines[: marks[-1]], last.line.number, False)


def _bar(line: TextLine) -> int:
    """Where a single bar parts the line in two, or -1."""
    return line.text.find("|") if line.text.count("|") == 1 else -1


def _top_rows(line: TextLine, below: list[TextLine], home: list[Card], rules: Rules) -> Iterator[_Top]:
    """A card is on a foundation if no lower one of its suit is to be seen. An ace could be in a cell as well."""
    width, places = max(rules.columns, rules.cells + 4), places_on(line)
    seen = {card for each in (line, *below) for card in each.cards}
    cards = [card for card in places if card != NO_CARD]
    lowest = {card for card in cards if not home and not seen & set(range(suit_of(card), card, 4))}
    in_order = list(range(len(places)))
    if (bar := _bar(line)) > 0:
        left = sum(word.start < bar for word in line.words)
        ways = [[*range(left), *range(width - max(len(places) - left, 4), width)][: len(places)]]
    else:
        ways = [fields] if (fields := line.fields()) else [way[0] for way in placements([line, *below], width)]
    for slots in ways or [in_order]:
        row = {slot: card for slot, card in zip(slots, places, strict=True) if card != NO_CARD}
        # A few cards side by side may be a mere list, which says nothing of their places.
        listed = slots == in_order and len(cards) == len(places) < width
        yield from _sides(row, lowest, rules, listed=listed)


def _sides(row: dict[int, Card], lowest: set[Card], rules: Rules, *, listed: bool) -> Iterator[_Top]:
    """Each side for the cells that fits the cards whose place is certain."""
    width = max(rules.columns, rules.cells + 4)
    aces = {slot for slot, card in row.items() if card in lowest and rank_of(card) == ACE}
    held = {slot for slot, card in row.items() if card not in lowest}
    at_home = set(row) - aces - held
    sides = [
        side
        for side in (range(rules.cells), range(width - rules.cells, width))
        if held <= set(side) and not at_home & set(side)
    ]
    if not (held or at_home) and sum(dealt_heights(rules)) == len(DECK):
        # Nobody parks an ace, so aces that stand together and alone are at home.
        sides = [side for side in sides if not aces & set(side)] or sides
        listed = False
    options: list[list[int] | range] = [*sides]
    if listed or not sides:
        options += [sorted(held), sorted(held | aces)]
    for slots in options:
        cells = [row.get(slot, NO_CARD) for slot in slots]
        yield cells, [card for card in row.values() if card not in cells]


def _cells_on(line: TextLine) -> list[Card]:
    cards = places_on(line)
    if NO_CARD in cards:
        return cards
    if fields := line.fields():
        slots = [field - min(fields[0], 1) for field in fields]
    elif all((word.end - line.margin) % _CELL_WIDTH == 0 and len(word.text) < _CELL_WIDTH for word in line.words):
        slots = [(word.end - line.margin) // _CELL_WIDTH - 1 for word in line.words]
    else:
        return cards
    held = dict(zip(slots, cards, strict=True))
    return [held.get(slot, NO_CARD) for slot in range(slots[-1] + 1)]
