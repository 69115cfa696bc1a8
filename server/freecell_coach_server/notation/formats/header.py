"""What a line says about a record: its deal, its variant and its cells."""

import re
from itertools import dropwhile
from typing import NamedTuple

from ...game.rules import RuleChoices, RunLimit, Variant
from ..moves.prose import LineReading, read_line, suspect, without_other_numbers
from ..moves.steps import is_move
from ..text import TextLine

_KEYWORD = r"(?:deal|game|spill|utdeling)(?: no\.?| nr\.?| number)?:?"
_DEAL = re.compile(
    rf"""[\s"',;|\[]*+(?:F?#\s?|(?:ms |microsoft |freecell )*{_KEYWORD}[\s,;"]*+#? ?"""
    rf"""|[^\d#]{{0,40}}\b(?:{_KEYWORD}|freecell) #|(?=ms))"""
    # "#11,982" and "#11 982" must not be read as deal 11, nor "#617 100 moves" as deal 617100.
    r"""(?:ms ?)?(-?[0-9]{1,30}(?:[,.][0-9]{3}\b)*(?:(?: [0-9]{3}){1,3}(?=[ ,;"]*$))?)(?![\w/-]|[.:][0-9])""",
    re.IGNORECASE,
)
_NUMBER_WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"]
_CELL_COUNT = re.compile(
    rf"NumFcs ?= ?([0-9]{{1,3}})|(?<![#\w])([0-9]{{1,2}}|no|{'|'.join(_NUMBER_WORDS)})[ -](?:free[ -]?)?cells?\b",
    re.I,
)
_VARIANTS = {
    Variant.BAKERS_GAME: r"baker[ ’']?s?[ _-]game",
    Variant.EIGHT_OFF: r"eight[ _-]off",
    Variant.SEAHAVEN_TOWERS: r"seahaven",
    Variant.KING_ONLY: r"king[ _-]?only",
}
_COLUMN_COUNT = re.compile(r"(?<![#\w])([0-9]{1,2})[ -]columns\b", re.I)
_RELAXED = re.compile(r"relaxed[ _-](?:freecell|seahaven)", re.I)
_DIGIT = re.compile(r"[0-9]")
_BRACKETS = re.compile(r"\([^()]*\)")


class Header(NamedTuple):
    deal: int
    rules: RuleChoices
    moves: LineReading


def is_header(line: TextLine) -> bool:
    return bool(_DIGIT.search(line.text) and _DEAL.match(line.text))


def read_header(line: TextLine) -> Header | None:
    match = _DIGIT.search(line.text) and _DEAL.match(line.text)
    if not match:
        return None
    remarks = line.part(match.end())
    return Header(
        int(re.sub("[,. ]", "", match[1])), _rules_in(line.text[: match.start(1)] + remarks.text), _moves_in(remarks)
    )


def _moves_in(remarks: TextLine) -> LineReading:
    """A record may have lost its line breaks. Its moves then follow the names and counts."""
    text = without_other_numbers(_BRACKETS.sub(" ", remarks.text))
    words = TextLine(remarks.number, text).bare.lstrip(":.- ").split()
    if not (all(map(is_move, words)) or suspect(" ".join(words))):
        return LineReading([])
    # A name may hold digits, and only one that could be a move ends the remarks.
    moves = dropwhile(
        lambda word: not is_move(word) and ((len(word) > 4 and word[:3].isalpha()) or not suspect(word)), words
    )
    return read_line(TextLine(remarks.number, " ".join(moves)))


def _rules_in(text: str) -> RuleChoices:
    variant = next((variant for variant, name in _VARIANTS.items() if re.search(name, text, re.I)), None)
    columns, limit = _COLUMN_COUNT.search(text), RunLimit.NONE if _RELAXED.search(text) else None
    return RuleChoices(variant, _cells_in(text), columns=int(columns[1]) if columns else None, run_limit=limit)


def _cells_in(text: str) -> int | None:
    count = _CELL_COUNT.search(text)
    if not count:
        return None
    word = (count[1] or count[2]).lower()
    return int(word) if word.isdigit() else 0 if word == "no" else _NUMBER_WORDS.index(word)
