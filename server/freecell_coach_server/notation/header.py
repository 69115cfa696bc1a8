"""What a record says about itself: its deal, its rules and its convention."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ..game.rules import RuleChoices, Variant
from .conventions import Convention
from .settings import is_settings, read_settings
from .text import TextLine

_DEAL = re.compile(
    r"(?:F?#\s?|(?:(?:ms |microsoft |freecell )*(?:deal|game|spill|utdeling)(?: no\.?| nr\.?| number)?:? ?#? ?)|ms)"
    r"(-?[0-9]{1,30})(?![\w/-]|[.:][0-9])",
    re.IGNORECASE,
)
# "#11,982" and "#11 982" must not be read as deal 11, nor "#617 100 moves" as deal 617100.
_THOUSANDS = re.compile(r"(?<=[0-9])(?:[,.](?=[0-9]{3}\b)| (?=[0-9]{3}(?: [0-9]{3}){0,2}[ ,;]*$))")
_LONGEST_START = 100  # of a line, that is searched for a deal number
_NUMBER_WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"]
_CELL_COUNT = re.compile(
    rf"NumFcs ?= ?([0-9]{{1,3}})|(?<![#\w])([0-9]{{1,2}}|no|{'|'.join(_NUMBER_WORDS)})[ -](?:free[ -]?)?cells?\b",
    re.I,
)
_VARIANTS = {
    Variant.BAKERS_GAME: r"baker[ ’]?s?[ _-]game",
    Variant.EIGHT_OFF: r"eight[ _-]off",
    Variant.SEAHAVEN_TOWERS: r"seahaven",
    Variant.KING_ONLY: r"king[ _-]?only",
}


class Header(NamedTuple):
    deal: int | None
    rules: RuleChoices
    convention: Convention


def deal_of(line: TextLine) -> int | None:
    match = _DEAL.match(TextLine(line.number, _THOUSANDS.sub("", line.text.strip()[:_LONGEST_START])).bare)
    return int(match[1]) if match else None


def read_header(lines: Iterable[TextLine]) -> Header:
    deal, rules, convention = None, RuleChoices(), Convention()
    for line in lines:
        if is_settings(line):
            own_rules, convention = _read_settings(line)
            rules = own_rules.over(rules)
        elif (number := deal_of(line)) is not None:
            if deal not in (None, number):
                raise line.error("a second record starts here; give one at a time")
            deal, rules = number, rules.over(_read_remarks(line.bare))
    return Header(deal, rules, convention)


def _read_remarks(text: str) -> RuleChoices:
    variant = next((variant for variant, name in _VARIANTS.items() if re.search(name, text, re.I)), None)
    count = _CELL_COUNT.search(text)
    if not count:
        return RuleChoices(variant)
    word = (count[1] or count[2]).lower()
    return RuleChoices(variant, int(word) if word.isdigit() else 0 if word == "no" else _NUMBER_WORDS.index(word))


def _read_settings(line: TextLine) -> tuple[RuleChoices, Convention]:
    said = read_settings(line)
    rules = {name: said.get(name) for name in RuleChoices.__slots__}
    convention = {name: said.get(name) for name in vars(Convention())}
    return RuleChoices(**rules), Convention(**convention)
