"""What a title says about a record: its deal, its game and its layout."""

import re
from itertools import dropwhile
from typing import NamedTuple

from ...game.rules import RuleChoices, RunLimit, Variant
from ..cards import RANK_WORDS
from ..moves.prose import LineReading, read_line, suspect, without_other_numbers
from ..moves.steps import is_move
from ..text import TextLine

_VARIANTS = {
    Variant.BAKERS_GAME: r"baker[ ’']?s?[ _-]game",
    Variant.EIGHT_OFF: r"eight[ _-]?off",
    Variant.SEAHAVEN_TOWERS: r"sea ?haven(?:[ _-]towers)?",
    Variant.KING_ONLY: r"kings?[ _-]?only",
    Variant.FORECELL: r"fore[ _-]?cell",
}
_KEYWORD = r"(?:deal|game|spill|utdeling)(?: no\.?| nr\.?| number)?:?"
_DEAL = re.compile(
    rf"""[\s"',;|\[]*+(?:F?#\s?|(?:ms |microsoft |freecell )*{_KEYWORD}[\s,;"]*+#? ?"""
    rf"""|[^\d#]{{0,40}}\b(?:{_KEYWORD}|freecell|{"|".join(_VARIANTS.values())}) #|(?=ms))"""
    # "#11,982" and "#11 982" must not be read as deal 11, nor "#617 100 moves" as deal 617100.
    r"""(?:ms ?)?(-?[0-9]{1,30}(?:[,.][0-9]{3}\b)*(?:(?: [0-9]{3}){1,3}(?=[ ,;"]*$))?)(?![\w/-]|[.:][0-9])""",
    re.IGNORECASE,
)
_NUMBER_WORDS = ["zero", "one", *RANK_WORDS[1:8]]
_CELL_COUNT = re.compile(
    rf"NumFcs ?= ?(\d{{1,3}})|(?<![#\w])(\d{{1,2}}|no|{'|'.join(_NUMBER_WORDS)})[ -](?:(?:free[ -]?)?cell|reserve)s?\b"
    r"|\b\d{1,2} ?[x×] ?(\d{1,2})\b",
    re.I,
)
_COLUMN_COUNT = re.compile(r"(?<![#\w])(\d{1,2})(?:[ -](?:columns|cascades|piles)| ?[x×] ?\d{1,2})\b", re.I)
_RELAXED = re.compile(r"relaxed[ _-](?=freecell|seahaven)", re.I)
_RULES = re.compile("|".join([_RELAXED.pattern, *_VARIANTS.values(), _CELL_COUNT.pattern, _COLUMN_COUNT.pattern]), re.I)
_OTHER_GAMES = (
    r"\b(?:pysol\w*|kpat\w*|aisleriot|penguin|stalactites|klondike|spider|yukon|tuxedo|castle"
    r"|(?<!daily )challenge|(?!free|fore|pur)\w+cell|(?:double|(?-i:[A-Z]\w*))(?= free ?cell\b)|(?:\w+ )?decks)\b"
)
_GAMES, _LONGEST_TITLE = re.compile("|".join([*_VARIANTS.values(), _OTHER_GAMES]), re.I), 60
# Any other word before a deal's number may be the name of another game, whose deal of that number is another too.
_ORDINARY = re.compile(
    r"(?:freecell|free|cell|pro|fcpro|microsoft|ms|windows|xp|solitaire|collection|classic|standard|original|normal|f"
    r"|deal|game|hand|board|number|no|nr|variant|rules|solution|solved|review|record|moves|try|attempt|an?|the|this|of"
    r"|for|to|in|on|at|from|with|and|is|was|here|it|i|my|s|help|please|stuck|play(?:ed|ing)?|lost|won|hard|easy|new"
    r"|first|second|last|next|today|yesterday|\w+day|daily|spill|utdeling|løsning|på|til|mitt|min|dagens|tapt|vunnet)?"
)
_PYSOLS_LAST_SHARED = 32_000  # past which its numbers are its own, unless they start with ms
_BRACKETS = re.compile(r"\([^()]*\)")


class Header(NamedTuple):
    deal: int | None
    rules: RuleChoices
    moves: LineReading
    names: list[str]  # of other games or programs


def is_header(line: TextLine) -> bool:
    return bool(_DEAL.match(line.text))


def is_title(line: TextLine) -> bool:
    """Whether it names a game, and has no other word that is not ordinary or part of a name."""
    if len(line.text) > _LONGEST_TITLE or not _unknown(" ".join(_GAMES.findall(line.text))):
        return False
    rest = _GAMES.sub(" ", _RULES.sub(" ", line.text))
    return not any(map(str.islower, _unknown(rest))) and not suspect(rest)


def read_header(line: TextLine) -> Header | None:
    if not (match := _DEAL.match(line.text)):
        return Header(None, _rules_in(line.text), LineReading([]), _names(line.text, "")) if is_title(line) else None
    before, remarks, number = line.text[: match.start(1)], line.part(match.end()), int(re.sub("[,. ]", "", match[1]))
    shared = number <= _PYSOLS_LAST_SHARED or before.lower().endswith("ms")
    names = [name for name in _names(before, remarks.text) if not (shared and name.lower().startswith("pysol"))]
    return Header(number, _rules_in(before + remarks.text), _moves_in(remarks), names)


def _unknown(text: str) -> list[str]:
    return [word for word in re.findall(r"[^\W\d_]+", text) if not _ORDINARY.fullmatch(word.lower())]


def _names(before: str, after: str) -> list[str]:
    return _unknown(" ".join([_RULES.sub(" ", before), *re.findall(_OTHER_GAMES, _RULES.sub(" ", after), re.I)]))


def _moves_in(remarks: TextLine) -> LineReading:
    """A record may have lost its line breaks. Its moves then follow the names and counts."""
    text = without_other_numbers(_RULES.sub(" ", _BRACKETS.sub(" ", remarks.text)))
    words = TextLine(remarks.number, text).bare.lstrip(":.- ").split()
    if not (all(map(is_move, words)) or suspect(" ".join(words))):
        return LineReading([])
    # A name may hold digits, and only one that could be a move ends the remarks.
    moves = dropwhile(
        lambda word: not is_move(word) and ((len(word) > 4 and word[:3].isalpha()) or not suspect(word)), words
    )
    return read_line(TextLine(remarks.number, " ".join(moves)))


def _rules_in(text: str) -> RuleChoices:
    named = (variant for variant, name in _VARIANTS.items() if re.search(name, text, re.I))
    columns, limit = _COLUMN_COUNT.search(text), RunLimit.NONE if _RELAXED.search(text) else None
    word = "".join(count.groups("")).lower() if (count := _CELL_COUNT.search(text)) else ""
    cells = int(word) if word.isdigit() else max(0, ["no", *_NUMBER_WORDS].index(word) - 1) if word else None
    variant, kings_only = next(named, None), Variant.KING_ONLY in named or None
    return RuleChoices(variant, cells, kings_only, columns=int(columns[1]) if columns else None, run_limit=limit)
