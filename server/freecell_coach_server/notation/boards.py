"""Finds a board among lines of text, and reads its foundations and cells."""

import re
from collections.abc import Iterable, Sequence

from ..game.board import Board, checked_board
from ..game.cards import DECK, NAMES, Card, rank_of, suit_of
from ..game.errors import BadInput, quoted
from ..game.moves import NO_CARD
from ..game.rules import Rules
from .cards import RANK_SPELLINGS, SUIT_SPELLINGS, read_card
from .grid import Layout, read_columns, unlabelled
from .moves import is_move
from .text import TextLine

_FOUNDATIONS = re.compile(r"""[\s"']*(?:found(?:ation)?s?|home|grunnbunker?)\s*(?::|(?=["']?[,;\t]))""", re.I)
_CELLS = re.compile(r"""[\s"']*(?:free ?cells?|fc|cells|(?:frie )?celler)\s*(?::|(?=["']?[,;\t]))""", re.I)
_PILE = re.compile(r"([CDHS♣♦♥♠])-(\w{1,2})", re.I)
_RULER = re.compile(r"[-+ ]*--[-+ ]*|1 2 3 4 5 6 7 8(?: 9 10)?|a b c d[ a-k♣♦♥♠]*|[^\W\d]{4,}:")
_EMPTY = {"-", "--", "*", "_", "."}
_CELL_WIDTH = 4  # Freecell Solver prints an empty cell as four blanks
_MAX_BOARD_LINES = 120


def _is_labelled(line: TextLine) -> bool:
    return bool(_FOUNDATIONS.match(line.text) or _CELLS.match(line.text))


def _mostly_cards(line: TextLine) -> bool:
    rest, _ = unlabelled(line)
    named = len(rest.cards) - rest.cards.count(None)
    return 2 * named > sum(word.text not in _EMPTY for word in rest.words)


def is_board_line(line: TextLine) -> bool:
    """Whether a line can only be part of a board. "8h 2c" could as well be two moves."""
    if _is_labelled(line) or line.text.lstrip().startswith(":"):
        return True
    return _sure_cards(line) > 0 and _mostly_cards(line)


def find_board(lines: Sequence[TextLine]) -> range | None:
    """The lines that make up the first board, with the blank ones around it."""
    sure = [index for index, line in enumerate(lines[:_MAX_BOARD_LINES]) if is_board_line(line)]
    # One line with one odd word is more likely a mistyped move.
    if not sure or (len(sure) == 1 and not _is_labelled(lines[sure[0]]) and _sure_cards(lines[sure[0]]) < 4):
        return None
    start = end = sure[0]
    while start and (not lines[start - 1].words or _mostly_cards(lines[start - 1])):
        start -= 1
    cards = sum(map(_count_cards, lines[start:end]))
    labels: set[bool] = set()
    while end < len(lines):
        line = lines[end]
        if _is_labelled(line):
            if (kind := bool(_CELLS.match(line.text))) in labels:
                break
            labels.add(kind)
        elif unlabelled(line)[0].words and not is_board_line(line) and not _is_ruler(line):
            # Up to the last card, whatever lies between the cards is part of the board, if only as a typo.
            inside = any(index > end for index in sure[:14])
            if cards >= len(DECK) or line.bare.startswith(("=", "-=")) or not (_mostly_cards(line) or inside):
                break
        cards += _count_cards(line)
        end += 1
    return range(start, end)


def _sure_cards(line: TextLine) -> int:
    return sum(card is not None and not is_move(word.text) for word, card in zip(line.words, line.cards, strict=True))


def _is_ruler(line: TextLine) -> bool:
    """A dashed rule, the numbers of the columns, the letters of the cells, or a heading such as "Tableau:"."""
    return bool(_RULER.fullmatch(line.bare)) and not _is_labelled(line)


def _count_cards(line: TextLine) -> int:
    if _is_labelled(line):
        cells, home = _read_labelled(line)
        return len(cells) - cells.count(NO_CARD) + sum(home)
    return 0 if _is_ruler(line) else sum(word.text not in _EMPTY for word in unlabelled(line)[0].words)


def read_board(block: Sequence[TextLine], rules: Rules, layout: Layout | None) -> Board:
    cells: list[Card] = []
    home = [0, 0, 0, 0]
    tableau: list[TextLine] = []
    ruler = None
    for line in block:
        if _is_labelled(line):
            more_cells, more_home = _read_labelled(line)
            cells, home = cells or more_cells, home if any(home) else more_home
            if not any(other.words for other in tableau):
                tableau.clear()
        elif _is_ruler(line):
            ruler = line if len(line.words) == rules.columns else ruler
        else:
            tableau.append(line)
    return checked_board(rules, read_columns(tableau, rules, layout, ruler), cells, home)


def _read_labelled(line: TextLine) -> tuple[list[Card], list[int]]:
    if label := _FOUNDATIONS.match(line.text):
        return [], _read_foundations(line.without(label.end()))
    return _read_cells(TextLine(line.number, _CELLS.sub("", line.text, count=1))), [0, 0, 0, 0]


def _read_cells(line: TextLine) -> list[Card]:
    cards = []
    for word, card in zip(line.words, line.cards, strict=True):
        if card is None and word.text not in _EMPTY:
            raise line.error(f"{quoted(word.text)} is not a card")
        cards.append(NO_CARD if card is None else card)
    if NO_CARD in cards or not cards:
        return cards
    if fields := line.fields():
        slots = [field - min(fields[0], 1) for field in fields]
    elif all(word.end % _CELL_WIDTH == 0 for word in line.words):
        slots = [word.end // _CELL_WIDTH - 1 for word in line.words]
    else:
        return cards
    held = dict(zip(slots, cards, strict=True))
    return [held.get(slot, NO_CARD) for slot in range(slots[-1] + 1)]


def _read_foundations(line: TextLine) -> list[int]:
    tops = []
    for word in line.words:
        pile = _PILE.fullmatch(word.text)
        if word.text in _EMPTY or (pile and pile[2] == "0"):
            continue
        known = pile and pile[1].upper() in SUIT_SPELLINGS and pile[2].upper() in {*RANK_SPELLINGS, "D"}
        card = read_card(pile[2] + pile[1] if pile and known else word.text)
        if card is None:
            raise line.error(f"{quoted(word.text)} is not a foundation: write it as H-4, or H-0 if empty")
        tops.append(card)
    return foundations(tops)


def foundations(tops: Iterable[Card]) -> list[int]:
    """The rank that each suit has reached, from the top card of each pile."""
    home = [0, 0, 0, 0]
    for card in tops:
        if home[suit_of(card)]:
            raise BadInput(f"{NAMES[card]} is on a second foundation of its suit")
        home[suit_of(card)] = rank_of(card)
    return home
