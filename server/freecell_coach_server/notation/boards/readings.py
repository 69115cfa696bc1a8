"""Reads a board by trying every reading of its lines, and takes one only where no other is as plausible."""

from collections.abc import Sequence
from typing import NamedTuple

from ...game.board import Board, checked_board, require_no_second_deck
from ...game.cards import names
from ...game.deals import could_be_played, looks_dealt
from ...game.errors import BadInput
from ...game.moves import NO_CARD
from ...game.phrases import Phrase, say
from ...game.rules import STANDARD, Rules
from ..cards import foundations
from ..text import TextLine
from .grid import Tableau, could_be_rows, tableaus
from .partings import Parts, partings
from .sections import Layout, Sections, cards_on, sections_of


class BoardReading(NamedTuple):
    board: Board
    layout: Layout
    head: int = 0  # the number of a line that was taken for cells or foundations with no label to say so
    placed: bool = True  # or else the columns are in order, but the empty ones may be elsewhere among them
    cells_marked: int = 0

    @property
    def phrase(self) -> Phrase:
        lines = say(f"as-{self.layout.value}")
        return say("as-headed", lines=lines, line=str(self.head)) if self.head else lines

    @property
    def notes(self) -> list[Phrase]:
        notes = [say("read-board", reading=self.phrase)] + [say("read-unplaced")] * (not self.placed)
        if self.cells_marked not in (0, cells := self.board.rules.cells):
            notes.append(say("read-cells", marked=self.cells_marked, cells=cells))
        return notes


class _Candidate(NamedTuple):
    reading: BoardReading
    evidence: tuple[bool, ...]
    sure: bool


def read_board(block: Sequence[TextLine], rules: Rules, layout: Layout | None) -> BoardReading:
    sections = sections_of(block, rules.columns)
    candidates: list[_Candidate] = []
    errors: list[BadInput] = []
    for parts in partings(sections, rules):
        for tableau in tableaus(parts.lines, rules.columns, sections.ruler):
            try:
                if layout in (None, tableau.layout):
                    candidates += _candidate(sections, parts, tableau, rules, named=layout is not None)
            except BadInput as error:
                errors += [error] * (tableau.plausible or tableau.flat or layout is not None)
    if not candidates:
        raise errors[0] if errors else _shapeless(sections, rules)
    if layout:  # it says what every line is, if it can
        candidates = [candidate for candidate in candidates if not candidate.reading.head] or candidates
    best = max(candidates, key=lambda candidate: (candidate.evidence, candidate.sure))
    for other in candidates:
        if other.evidence == best.evidence and other.reading.board.key() != best.reading.board.key():
            raise _ambiguous(best.reading, other.reading)
    if not best.sure:
        first = next(each.line for each in sections.lines if not each.blank)
        raise first.error("doubtful-board", reading=best.reading.phrase)
    return best.reading


def _candidate(sections: Sections, parts: Parts, tableau: Tableau, rules: Rules, *, named: bool) -> list[_Candidate]:
    """A reading is sure only if play could lead to it, or the text or the caller says that it is meant."""
    if tableau.layout is Layout.COLUMNS and not (tableau.plausible or named or tableau.flat):
        return []
    board = checked_board(rules, tableau.columns, parts.cells, foundations(parts.home))
    fresh, played = looks_dealt(board), could_be_played(board)
    if tableau.layout is Layout.COLUMNS:
        unlabelled_zones = 0 if parts.head else 2 - len(sections.labelled)
        shown = named or tableau.marked or not could_be_rows(parts.lines, rules.columns, unlabelled_zones)
        if not (tableau.placed or shown):
            return []
        sure = (
            (named or tableau.plausible)
            and (played or named or (shown and tableau.placed))
            and (parts.set_apart or fresh)
            and (played or not any(each.under and not each.blank for each in parts.lines))
        )
    else:  # rows with nothing to mark them could be the columns of a game with fewer
        sure = named or (tableau.plausible and (tableau.marked or played))
    # A wrong reading seldom has the shape of a new deal, or only runs above the height of one.
    evidence = (tableau.marked and not (parts.head or parts.in_doubt), fresh, played)
    reading = BoardReading(board, tableau.layout, parts.head, tableau.placed, parts.cells_marked)
    return [_Candidate(reading, evidence, sure)]


def _ambiguous(one: BoardReading, other: BoardReading) -> BadInput:
    if one.board.columns != other.board.columns:
        return BadInput("ambiguous-board", one=one.phrase, other=other.phrase)
    cards = sorted({*one.board.cells} ^ {*other.board.cells})
    return BadInput("cell-or-home", cards=names(card for card in cards if card != NO_CARD)).within(
        "on-line", line=one.head or other.head
    )


def _shapeless(sections: Sections, rules: Rules) -> BadInput:
    lengths = [len(cards_on(each.line)) for each in sections.lines if not each.blank]
    require_no_second_deck(sum(lengths))
    others = [own.variant.value for own in STANDARD.values() if own.columns in (len(lengths), *lengths[:1])]
    error = BadInput(
        "shapeless-board", lines=len(lengths), lengths=", ".join(map(str, lengths[:12])), columns=rules.columns
    )
    return error.within("maybe-variant", variant=others[0]) if others and rules.variant.value not in others else error
