"""Reads a board by trying every reading of its lines, and takes one only where no other is as plausible."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from ...game.board import Board, checked_board
from ...game.cards import ACE, Card, rank_of, suit_of
from ...game.deals import could_be_played, looks_dealt
from ...game.errors import BadInput
from ...game.moves import NO_CARD, Zone
from ...game.phrases import Phrase, say
from ...game.rules import STANDARD, Rules
from ..cards import foundations
from ..text import TextLine
from .grid import Tableau, by_alignment, tableaus
from .sections import CardLine, Layout, Sections, cards_on, home_cards, places_on, sections_of

_CELL_WIDTH = 4  # Freecell Solver prints an empty cell as four blanks


class BoardReading(NamedTuple):
    board: Board
    layout: Layout
    head: int = 0  # the number of a line that was taken for cells or foundations with no label to say so

    @property
    def phrase(self) -> Phrase:
        lines = say(f"as-{self.layout.value}")
        return say("as-headed", lines=lines, line=str(self.head)) if self.head else lines


class _Parts(NamedTuple):
    """One way to tell the cells and foundations from the tableau."""

    cells: list[Card]
    home: list[Card]
    lines: list[CardLine]
    head: int = 0
    set_apart: bool = True  # or else the head may be a line of the tableau that has gone astray
    in_doubt: bool = False  # a label stands alone, and the line under it may or may not be its own


class _Candidate(NamedTuple):
    reading: BoardReading
    evidence: tuple[bool, ...]
    sure: bool


def read_board(block: Sequence[TextLine], rules: Rules, layout: Layout | None) -> BoardReading:
    sections = sections_of(block, rules.columns)
    candidates: list[_Candidate] = []
    errors: list[BadInput] = []
    for parts in _partings(sections, rules):
        for tableau in tableaus(parts.lines, rules.columns, sections.ruler):
            try:
                if layout in (None, tableau.layout):
                    candidates += _candidate(parts, tableau, rules, named=layout is not None)
            except BadInput as error:
                errors += [error] * (tableau.plausible or tableau.flat or layout is not None)
    if not candidates:
        raise errors[0] if errors else _shapeless(sections, rules)
    if layout:  # it says what every line is, if it can
        candidates = [candidate for candidate in candidates if not candidate.reading.head] or candidates
    best = max(candidates, key=lambda candidate: (candidate.evidence, candidate.sure))
    for other in candidates:
        if other.evidence == best.evidence and other.reading.board.key() != best.reading.board.key():
            raise BadInput("ambiguous-board", one=best.reading.phrase, other=other.reading.phrase)
    if not best.sure:
        raise BadInput("doubtful-board", reading=best.reading.phrase)
    return best.reading


def _candidate(parts: _Parts, tableau: Tableau, rules: Rules, *, named: bool) -> list[_Candidate]:
    if tableau.layout is Layout.COLUMNS and not (tableau.plausible or named or tableau.flat):
        return []
    board = checked_board(rules, tableau.columns, parts.cells, foundations(parts.home))
    fresh, played = looks_dealt(board), could_be_played(board)
    if tableau.layout is Layout.COLUMNS:
        sure = (
            (named or tableau.plausible)
            and (parts.set_apart or fresh)
            and (played or not any(each.under and not each.blank for each in parts.lines))
        )
    else:  # rows with nothing to mark them could be the columns of a game with fewer
        sure = named or (tableau.plausible and (tableau.marked or played))
    # A wrong reading seldom has the shape of a new deal, or only runs above the height of one.
    evidence = (tableau.marked and not (parts.head or parts.in_doubt), fresh, played)
    return [_Candidate(BoardReading(board, tableau.layout, parts.head), evidence, sure)]


def _partings(sections: Sections, rules: Rules) -> Iterator[_Parts]:
    headed = [each for each in sections.lines if each.under and not each.blank]
    for choice in product((False, True), repeat=min(len(headed), 2)):
        taken = [each for each, chosen in zip(headed, choice, strict=False) if chosen]
        zones = {zone: [*sections.labelled.get(zone, ()), *(e.line for e in taken if e.under is zone)] for zone in Zone}
        cells = [card for line in zones[Zone.CELL] for card in _cells_on(line)]
        home = [card for line in zones[Zone.FOUNDATION] for card in home_cards(line)]
        lines = [each for each in sections.lines if each not in taken]
        yield _Parts(cells, home, lines, in_doubt=bool(headed))
        if not zones[Zone.CELL] and list(sections.labelled) != [Zone.CELL]:
            yield from _unlabelled_partings(lines, home, rules)
        elif Zone.FOUNDATION not in sections.labelled and (marks := [each for each in lines if not each.blank]):
            first, rest = marks[0].line, lines[lines.index(marks[0]) + 1 :]
            yield _Parts(cells, cards_on(first), rest, first.number, set_apart=False)


def _unlabelled_partings(lines: list[CardLine], home: list[Card], rules: Rules) -> Iterator[_Parts]:
    """The first line may be the cells and foundations, as on screen. The last may be the cells."""
    marks = [at for at, each in enumerate(lines) if not each.blank]
    if len(marks) < 2:
        return
    first, last = lines[marks[0]], lines[marks[-1]]
    if not first.labelled:
        rest = lines[marks[0] + 1 :]
        cells, tops = _top_row(first.line, [each.line for each in rest if each.line.words], home, rules)
        set_apart = rest[0].blank or NO_CARD in places_on(first.line) or any(each.labelled for each in rest)
        yield _Parts(cells, home + tops, rest, first.line.number, set_apart)
    if not last.labelled:
        yield _Parts(places_on(last.line), home, lines[: marks[-1]], last.line.number, False)


def _top_row(line: TextLine, below: list[TextLine], home: list[Card], rules: Rules) -> tuple[list[Card], list[Card]]:
    """The cells and the foundations. A card is on a foundation if no lower one of its suit is to be seen."""
    width = max(rules.columns, rules.cells + 4)
    aligned = line.fields() or (by_alignment([line, *below], width) or [list(range(len(line.words)))])[0]
    row = {slot: card for slot, card in zip(aligned, places_on(line), strict=True) if card != NO_CARD}
    seen = {card for each in (line, *below) for card in each.cards}
    lowest = {slot for slot, card in row.items() if not home and not seen & set(range(suit_of(card), card, 4))}
    # An ace could be in either. It is in a cell if it stands on the cells' side.
    sure_home = [slot for slot in lowest if rank_of(row[slot]) != ACE]
    in_cells = [slot for slot in row if slot not in lowest]
    home_first = min(sure_home) < min(4, rules.cells) if sure_home else min(in_cells, default=0) >= rules.cells
    cell_slots = range(width - rules.cells, width) if home_first else range(rules.cells)
    on_screen = (
        bool(sure_home or in_cells) and set(in_cells) <= set(cell_slots) and not set(sure_home) & set(cell_slots)
    )
    cells = [row.get(slot, NO_CARD) for slot in (cell_slots if on_screen else in_cells)]
    return cells, [card for card in row.values() if card not in cells]


def _cells_on(line: TextLine) -> list[Card]:
    cards = places_on(line)
    if NO_CARD in cards:
        return cards
    if fields := line.fields():
        slots = [field - min(fields[0], 1) for field in fields]
    elif all((word.end - line.margin) % _CELL_WIDTH == 0 for word in line.words):
        slots = [(word.end - line.margin) // _CELL_WIDTH - 1 for word in line.words]
    else:
        return cards
    held = dict(zip(slots, cards, strict=True))
    return [held.get(slot, NO_CARD) for slot in range(slots[-1] + 1)]


def _shapeless(sections: Sections, rules: Rules) -> BadInput:
    lengths = [len(cards_on(each.line)) for each in sections.lines if not each.blank]
    others = [own.variant.value for own in STANDARD.values() if own.columns in (len(lengths), *lengths[:1])]
    error = BadInput(
        "shapeless-board", lines=len(lengths), lengths=", ".join(map(str, lengths[:12])), columns=rules.columns
    )
    return error.within("maybe-variant", variant=others[0]) if others and rules.variant.value not in others else error
