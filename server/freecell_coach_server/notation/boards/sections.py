"""Finds the lines of a board in a text, and sorts them by their labels."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from ...game.cards import DECK, Card, card_of, rank_of, suit_of
from ...game.errors import quoted
from ...game.moves import NO_CARD, Zone
from ...game.rules import MAX_CELLS
from ..cards import RANK_NAMES, SUIT_NAMES, is_card, read_card
from ..moves.sentences import names_a_move
from ..moves.steps import is_move
from ..text import TextLine

MAX_BOARD_LINES = 120
_MOST_LABELS = 16  # on a line: one for each cell and foundation, and some to spare
_MOST_WORDS = 400  # on a line: a whole deck, several times over
_ZONE_LABEL = re.compile(
    r"\b(?:(?P<home>found(?:ation)?s?(?: piles?)?|home(?: ?cells?)?|grunnbunke(?:r|ne)?)"
    r"|(?P<cells>free[ -]?cells?|fc|cells?|reserves?|(?:frie? )?celle(?:r|ne)?))\b"
    r"(?:(?P<number> ?[0-9a-k] ?:)| ?[:=])?",
    re.IGNORECASE,
)
# "Row 3", "Column 3:", ":", "cascade:", "3:", "3.", or a number in a spreadsheet's first field.
_LINE_LABEL = re.compile(
    r"""[\s"']*+(?:(?:(?P<row>row|rad)|col(?:umn)?|kolonne|stack|pile|cascade)\s*\d{1,2}\b\s*[:.)]?"""
    r"""|(?:(?P<letter>[^\W\d]{1,12})\d{1,2}|[^\W\d]{1,12})?:|(?P<number>\d{1,2}\s*[:.)](?!\d)|\d{1,2}(?=["']?[\s,;|])))""",
    re.IGNORECASE,
)
_PILE = re.compile(rf"({'|'.join(SUIT_NAMES)})(?:[-:=]+(\w{{0,5}}))?", re.IGNORECASE)
_DECORATION = re.compile(r"[-=+_*#]{3,}|^#+ |[{}]")
# A rule, a heading, the letters of the cells, or the numbers of the columns.
_HEADING = re.compile(
    r"(?=.*[-=]{2})[-=+ ]*+|[-=# ]*+(?:the )?(?:tableau|columns|cascades|piles|stacks|kolonner|board)[-=: ]*"
    r"|a b c d[ a-k♣♦♥♠]*"
    r"|(?P<numbers>(?:([^\W\d]*) ?0 )?([^\W\d]*) ?1 \3 ?2 \3 ?3(?: \3 ?\d{1,2})+)",
    re.IGNORECASE,
)


class Layout(Enum):
    COLUMNS = "columns"
    ROWS = "rows"


class CardLine(NamedTuple):
    line: TextLine  # without its label; no words if it is blank
    labelled: bool = False
    says: Layout | None = None
    under: Zone | None = None  # the label that stands alone above it, and may be this line's
    letter: str = ""  # of a label such as "C3:"

    @property
    def blank(self) -> bool:
        return not (self.labelled or self.line.words)


@dataclass
class Sections:
    labelled: dict[Zone, list[TextLine]] = field(default_factory=dict)  # what follows each label on its own line
    lines: list[CardLine] = field(default_factory=list)
    ruler: TextLine | None = None  # a label over or under each column


def _zone_labels(line: TextLine) -> list[tuple[Zone, bool, TextLine]]:
    """Each label's zone, whether it is numbered, and what follows it. Nothing unless the line starts with one."""
    line = TextLine(line.number, _DECORATION.sub(lambda match: " " * len(match[0]), line.text))
    labels = list(_ZONE_LABEL.finditer(line.text))
    if not 0 < len(labels) <= _MOST_LABELS or line.part(0, labels[0].start()).words:
        return []
    ends = [following.start() for following in labels[1:]] + [None]
    parts = [line.part(label.end(), end) for label, end in zip(labels, ends, strict=True)]
    # "Free cells are scarce" is prose, and so is "FreeCell 617".
    if ":" not in labels[0][0] and any(not _holds_cards(part) for part in parts if part.words):
        return []
    zones = (Zone.FOUNDATION if label["home"] else Zone.CELL for label in labels)
    return [(zone, bool(label["number"]), part) for zone, label, part in zip(zones, labels, parts, strict=True)]


def _holds_cards(line: TextLine) -> bool:
    """Whether most of its words are cards or gaps, as even with a typo among them."""
    known = sum(
        word.is_gap or card is not None or (len(word.text) > 1 and bool(_PILE.fullmatch(word.text)))
        for word, card in zip(line.words, line.cards, strict=True)
    )
    return 2 * known > len(line.words)


def _card_line(line: TextLine) -> CardLine:
    label = _LINE_LABEL.match(line.text)
    if not label or (label["number"] and line.cards[0] is not None):  # as in "9 ♥" and "2 of Clubs"
        return CardLine(line)
    says = Layout.ROWS if label["row"] else None if label["number"] else Layout.COLUMNS
    return CardLine(line.part(label.end()), True, says, letter=(label["letter"] or "").lower())


def _sure_cards(line: TextLine) -> int:
    """Not those like "8h" and "2c", which could as well be moves."""
    return sum(not is_move(word) for word in filter(is_card, (word.text for word in line.words)))


def _is_row(line: TextLine) -> bool:
    return _sure_cards(line) >= (2 if None not in line.cards and len(line.cards) >= 4 else 4)


def _is_cards(line: TextLine) -> bool:
    return _holds_cards(_card_line(line).line) and not names_a_move(line)


def is_board_line(line: TextLine) -> bool:
    """Whether a line can only be part of a board."""
    if not line.bare or len(line.words) > _MOST_WORDS:
        return False
    if line.bare.startswith(":"):
        return True
    if labels := _zone_labels(line):
        return ":" in line.text or any(part.words for _, _, part in labels)
    return _sure_cards(line) > 0 and _is_cards(line)


def _is_heading(line: TextLine) -> bool:
    return bool(_HEADING.fullmatch(line.bare))


def _may_belong(line: TextLine) -> bool:
    rest = _card_line(line)
    return not rest.line.words or _is_heading(line) or _is_cards(line) or bool(_zone_labels(line))


def find_board(lines: Sequence[TextLine]) -> range | None:
    """The lines that make up the first board, with the blank ones around it."""
    lines = lines[: 2 * MAX_BOARD_LINES]
    sure = [index for index, line in enumerate(lines[:MAX_BOARD_LINES]) if is_board_line(line)]
    # One line with one odd word is more likely a mistyped move.
    if not sure or (len(sure) == 1 and not _zone_labels(lines[sure[0]]) and not _is_row(lines[sure[0]])):
        return None
    start = sure[0]
    while start and _may_belong(lines[start - 1]):
        start -= 1
    cards, zones = 0, set[Zone]()
    for end in range(start, len(lines)):
        line, labels = lines[end], _zone_labels(lines[end])
        again = zones & {zone for zone, numbered, _ in labels if not numbered}
        zones |= {zone for zone, _, part in labels if part.words or ":" in line.text}
        # Up to the last card, whatever lies between the cards is part of the board, if only as a typo.
        inside = cards < len(DECK) and (_may_belong(line) or any(index > end for index in sure[:14]))
        empty = all(word.is_gap for word in _card_line(line).line.words)
        # "6d" could be the first move, but not under a column or beside gaps.
        placed = (line.text[:4].isspace() and lines[end - 1].words) or sum(word.is_gap for word in line.words) > 1
        aligned = placed and _is_cards(line)
        doubled = line.bare == lines[end - 1].bare
        trailing = labels or empty or aligned or doubled or _is_heading(line) or is_board_line(line)
        if again or (end > sure[0] and line.bare.startswith(("====", "-=-"))) or not (inside or trailing):
            return range(start, end)
        cards += _count_cards(line, labels)
    return range(start, len(lines))


def _count_cards(line: TextLine, labels: list[tuple[Zone, bool, TextLine]]) -> int:
    if not labels:
        return 0 if _is_heading(line) else sum(not word.is_gap for word in _card_line(line).line.words)
    tops = {
        suit_of(card): rank_of(card) for zone, _, part in labels if zone is Zone.FOUNDATION for card in home_cards(part)
    }
    return sum(tops.values()) + sum(len(cards_on(part)) for zone, _, part in labels if zone is Zone.CELL)


def sections_of(block: Sequence[TextLine], columns: int) -> Sections:
    sections, above = Sections(), None
    for line in _dedented(block):
        if labels := _zone_labels(line):
            for zone, _, part in labels:
                sections.labelled.setdefault(zone, []).extend([part] if part.words else [])
            above = labels[0][0] if len(labels) == 1 and not labels[0][2].words else None
            if all(each.blank for each in sections.lines):
                sections.lines.clear()
        elif above and 1 < len(line.words) != columns and all(word.is_gap for word in line.words):
            sections.labelled[above].append(line)
            above = None
        elif heading := _HEADING.fullmatch(line.bare):
            if len(line.words) == columns and (heading["numbers"] or all(word.is_gap for word in line.words)):
                sections.ruler = line
            elif line.bare == "--":  # too short for a rule: an empty column
                sections.lines.append(CardLine(line))
            above = None
        else:
            card_line = _card_line(line)
            if card_line.line.words or not (card_line.says and _is_title(line)):
                sections.lines.append(card_line._replace(under=None if card_line.labelled else above))
            # A pile may have a line to itself, up to the next blank one.
            listed = sum(each.under is above and not each.blank for each in sections.lines)
            ended = listed if card_line.blank else len(card_line.line.words) > 1 or listed >= MAX_CELLS
            above = None if ended or card_line.labelled else above
    if Zone.FOUNDATION in sections.labelled:
        sections.labelled[Zone.FOUNDATION] = [
            _without_noughts(each, sections) for each in sections.labelled[Zone.FOUNDATION]
        ]
    return sections


def _without_noughts(home: TextLine, sections: Sections) -> TextLine:
    """0♣ is a ten, unless the columns show that the clubs have not got so far: then the foundation is empty."""
    low = {
        suit_of(card) for each in sections.lines for card in each.line.cards if card is not None and rank_of(card) <= 10
    }
    text = home.text
    for word, card in zip(home.words, home.cards, strict=True):
        if card is not None and word.text.startswith("0") and suit_of(card) in low:
            text = text[: word.start] + "-" * len(word.text) + text[word.end :]
    return TextLine(home.number, text, home.margin)


def _dedented(block: Sequence[TextLine]) -> Sequence[TextLine]:
    """Where a label shows the margin, only what lies beyond it can be an empty first column."""
    margin = min(len(line.text) - len(line.text.lstrip(" ")) for line in block if line.words)
    if not margin or not any(map(_zone_labels, block)):
        return block
    return [TextLine(line.number, line.text[margin:]) for line in block]


def _is_title(line: TextLine) -> bool:
    """Such as "Position:", as opposed to the label of an empty column."""
    return bool(re.fullmatch(r"[^\W\d]+:", line.bare)) and not re.match("col|kol|stack|pile|cascade", line.bare, re.I)


def places_on(line: TextLine) -> list[Card]:
    """Its cards, with NO_CARD for each gap that is marked."""
    for word, card in zip(line.words, line.cards, strict=True):
        if card is None and not word.is_gap:
            raise line.error("not-a-card", word=quoted(word.text))
    return [NO_CARD if card is None else card for card in line.cards]


def cards_on(line: TextLine) -> list[Card]:
    return [card for card in places_on(line) if card != NO_CARD]


def home_cards(line: TextLine) -> list[Card]:
    """Written as cards, or as a suit and the rank that it has reached."""
    cards, suit = [], None
    for word in line.words:
        pile, rank = _PILE.fullmatch(word.text), word.text.upper()
        if pile:
            suit, rank = SUIT_NAMES[pile[1].upper()], (pile[2] or "").upper()
        if not rank.strip(":="):  # a suit with nothing after it has no card home
            continue
        if word.is_gap or (suit is not None and rank in ("0", "NONE")):
            card = NO_CARD
        elif suit is not None and rank in RANK_NAMES:
            card = card_of(RANK_NAMES[rank], suit)
        elif (named := read_card(word.text)) is not None and suit in (None, suit_of(named)):
            card = named
        else:
            raise line.error("not-a-foundation", word=quoted(word.text))
        cards += [card] * (card != NO_CARD)
        suit = None
    return cards
