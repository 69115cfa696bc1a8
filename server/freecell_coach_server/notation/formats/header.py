"""What a title says about a record: its deal, its game and its layout."""

import re
from functools import lru_cache
from itertools import dropwhile
from typing import NamedTuple

from ...game.rules import NO_CHOICES, RuleChoices, RunLimit, Variant
from ..cards import RANK_WORDS
from ..moves.prose import LineReading, read_line, suspect, without_other_numbers
from ..moves.sentences import PLACE_WORDS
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
# "#11,982" and "#11 982" must not be read as deal 11, nor "#617 100 moves" as deal 617100.
_NUMBER = r"""(?:ms ?)?(-?[0-9]{1,30}(?:[,.][0-9]{3}\b)*(?:(?: [0-9]{3}){1,3}(?=[ ,;"]*$))?)(?![\w/-]|[.:][0-9])"""
_DEAL = re.compile(
    rf"""[\s"',;|\[]*+(?:F?#\s?|(?:ms |microsoft |freecell )*{_KEYWORD}[\s,;"]*+#? ?"""
    rf"""|[^\d#]{{0,40}}\b(?:{_KEYWORD}|freecell|{"|".join(_VARIANTS.values())}) #|(?=ms)){_NUMBER}""",
    re.IGNORECASE,
)
_DEAL_IN_WORDS = re.compile(rf"(?!\s*(?:[({{]|//)).{{0,60}}?(?:\b{_KEYWORD} #?|(?<=[\w)]):? #){_NUMBER}", re.I)
_LAST_NUMBER = re.compile(rf"(?!\s*(?:[({{#]|//))[^(]*(?:(?:#|\b{_KEYWORD} )\d|\d\W*+$)", re.IGNORECASE)
_NUMBER_WORDS = ["zero", "one", *RANK_WORDS[1:10]]
_COUNT = rf"(\d{{1,2}}|no|{'|'.join(_NUMBER_WORDS)})"
_CELL_COUNT, _COLUMN_COUNT = (
    re.compile(rf"(?<![#\w]){_COUNT}[ -]{places}\b(?! ?[:=] ?\d)|\b{places} ?[:=] ?{_COUNT}(?![^\s,;)])|{short}", re.I)
    for places, short in (
        (r"(?:(?:free[ -]?)?cell|reserve)s?", r"NumFcs ?= ?(\d{1,3})|\b\d{1,2} ?[x×] ?(\d{1,2})\b"),
        (r"(?:columns|cascades|piles)", r"(?<![#\w])(\d{1,2}) ?[x×] ?\d{1,2}\b"),
    )
)
_RELAXED = re.compile(r"relaxed[ _-](?=freecell|seahaven)", re.I)
_RULES = re.compile("|".join([_RELAXED.pattern, *_VARIANTS.values(), _CELL_COUNT.pattern, _COLUMN_COUNT.pattern]), re.I)
# These are known even where a remark or a player's name could stand.
_OTHER_GAMES = (
    r"\b(?:pysol\w*|kpat\w*|aisleriot|penguin|stalactites|klondike|spider|yukon|tuxedo|castle|(?-i:Challenge)"
    r"|(?!free|fore|pur)\w+cell|(?:double|challenge|\d{3}|(?-i:[A-Z]\w*))(?= free ?cell\b)"
    r"|(?:\w+ )?decks?|(?:\w+ )?(?:same|by|in) suit)\b"
)
_GAMES, _LONGEST_TITLE = re.compile("|".join([*_VARIANTS.values(), _OTHER_GAMES]), re.I), 60
_THIS_GAME = "freecell|cell|pro|fcpro|microsoft|ms|windows|xp|solitaire|collection|classic|standard|original|normal"
# Any other word beside a deal's number may name another game, whose deal of that number is another too.
_ORDINARY = re.compile(
    rf"{_THIS_GAME}|{'|'.join(_NUMBER_WORDS)}|(?:deal|game|hand|board|number|rule|solution|record|move|step|note|win"
    r"|attempt|result|undo|hint|minute|second|hour|time)s?|free|f|no|nr|variant|program|review|try|tries|flourish|re|fwd?"
    r"|an?|the|this|that|of|for|to|in|on|at|by|from|with|without|and|but|not|is|was|here|it|i|me|my|s|so|very|real|really"
    r"|help|please|stuck|play(?:ed|ing)?|(?:un)?(?:solved|solvable|winnable|finished)|lost|won|done|again|finally|quite"
    r"|hard|hardest|easy|tough|tricky|difficult|impossible|good|best|nice|fun|long|short|shortest|favou?rite|new|old"
    r"|first|third|last|next|another|\w*day|daily|spill|utdeling|løsning|på|til|av|mitt|min|dagens|tapt|vunnet|vanskelig"
)
_HARMLESS = re.compile(
    r"^\W*\d+[.)] |\bwin(?:dows )?\d+|\b(?:a|real|daily) challenge(?! free)|\bby(?-i:(?: [A-Z]\S*)+)", re.I
)
# As the catalogues of solutions have it: "#617 Adrian Ettlinger".
_PLAYER = re.compile(r"(?:^|(?<=\)))(?: +(?!Solitaire|Free)[A-ZÀ-Þ][\w.-]*+(?!['’]s)){2,4}")
_REMARK = re.compile(r"\s*(?:#|//|(?!game|variant|rules|program)\w+:)|.*[.!?]\s*$", re.I)
_PYSOLS_LAST_SHARED = 32_000  # past which its numbers are its own, unless they start with ms
_BRACKETS = re.compile(r"\([^()]*\)")


class Header(NamedTuple):
    deal: int | None
    rules: RuleChoices
    moves: LineReading
    names: list[str]  # of other games, programs or rules


def deal_in(line: TextLine, current: int | None = None) -> int | None:
    """Words that only repeat the `current` deal's number, as in "I won game 617!", are a remark."""
    if not (match := _deal_match(line.text)):
        return None
    number = int(re.sub("[,. ]", "", match[1]))
    repeats = number == current and match.re is _DEAL_IN_WORDS
    return None if repeats and not (_RULES.search(line.text) or _moves_in(line.text[match.end() :])) else number


@lru_cache(maxsize=1)  # several questions are asked of each line in turn
def _deal_match(text: str) -> re.Match[str] | None:
    if (match := _DEAL.match(text)) or not (match := _DEAL_IN_WORDS.match(text)):
        return match
    before = text[: match.start(1)]
    words = re.findall(r"\w+", before.lower()) or ["move"]
    # In "attempt #2" and "column #3" the number is no deal's.
    counts = _ORDINARY.fullmatch(words[-1]) or re.fullmatch(f"{PLACE_WORDS}|row|turn|trekk", words[-1])
    if counts and not re.search(rf"\b(?:{_KEYWORD}|{_THIS_GAME})(?<!\bcell)\W*$", before, re.I):
        return None
    return match if _is_name(before) and not any(map(is_move, words)) else None


def is_header(line: TextLine) -> bool:
    return bool(_deal_match(line.text))


def may_be_header(line: TextLine) -> bool:
    """Whether some prose has a number where a title has its deal's."""
    return bool(_LAST_NUMBER.match(without_other_numbers(line.text)))


def is_title(line: TextLine) -> bool:
    """Whether it names a game that is known, and has no other word that is not ordinary or part of a name."""
    return len(line.text) <= _LONGEST_TITLE and bool(_games_in(line.text)) and _is_name(line.text)


def _is_name(text: str) -> bool:
    rest = _GAMES.sub(" ", _RULES.sub(" ", text))
    return not any(map(str.islower, _unknown(rest))) and not suspect(_HARMLESS.sub(" ", rest))


def read_header(line: TextLine, current: int | None = None) -> Header | None:
    if (number := deal_in(line, current)) is None or not (match := _deal_match(line.text)):
        return Header(None, _rules_in(line.text), LineReading([]), _unknown(line.text)) if is_title(line) else None
    before, after = line.text[: match.start(1)], line.text[match.end() :]
    moves = _moves_in(after)
    title = re.split(rf"(?<!\w){re.escape(moves[0])}", after)[0] if moves else after
    title, players = _PLAYER.subn(" ", _RULES.sub(" ", title)) if before.strip() == "#" else (title, 0)
    names = [*_unknown(before), *_games_in(_RULES.sub(" ", after)), *_unknown(title)]
    if number <= _PYSOLS_LAST_SHARED or before.lower().endswith("ms"):
        names = [name for name in names if not name.lower().startswith("pysol")]
    steps, skipped = read_line(TextLine(line.number, " ".join(moves)))
    return Header(number, _rules_in(before + after), LineReading(steps, skipped or bool(players)), names)


def read_heading(line: TextLine) -> Header | None:
    """Between a deal's number and its moves, or above it, any name may be a game's, and any count a rule."""
    rules = _rules_in(line.text)
    is_name = _is_name(line.text) and not _REMARK.match(line.text)
    if len(line.text) > _LONGEST_TITLE or line.bare.startswith(("#", "//")) or (rules == NO_CHOICES and not is_name):
        return None
    names = _unknown(re.sub(r"\w+['’]s(?= games| solutions)", " ", line.text))
    return Header(None, rules, LineReading([]), names) if names or rules != NO_CHOICES else None


def _unknown(text: str) -> list[str]:
    text = without_other_numbers(_RULES.sub(" ", _HARMLESS.sub(" ", text)))
    return [word for word in re.findall(r"[^\W_]+", text) if not _ORDINARY.fullmatch(word.lower())]


def _games_in(text: str) -> list[str]:
    found = _GAMES.findall(_HARMLESS.sub(" ", text))
    return [name for name in found if not _ORDINARY.fullmatch(name.lower())]


def _moves_in(remarks: str) -> list[str]:
    """A record may have lost its line breaks. Its moves then follow the names and counts."""
    text = without_other_numbers(_RULES.sub(" ", _BRACKETS.sub(" ", remarks)))
    words = TextLine(0, text).bare.lstrip(":.- ").split()
    if not (all(map(is_move, words)) or suspect(" ".join(words))):
        return []
    # A name may hold digits, and only one that could be a move ends the remarks.
    moves = dropwhile(
        lambda word: not is_move(word) and ((len(word) > 4 and word[:3].isalpha()) or not suspect(word)), words
    )
    return list(moves)


def _count(pattern: re.Pattern[str], text: str) -> int | None:
    word = "".join(count.groups("")).lower() if (count := pattern.search(text)) else ""
    return (
        int(word) if word.isdecimal() else _NUMBER_WORDS.index(word) if word in _NUMBER_WORDS else 0 if word else None
    )


def _rules_in(text: str) -> RuleChoices:
    named = (variant for variant, name in _VARIANTS.items() if re.search(name, text, re.I))
    cells, columns = _count(_CELL_COUNT, text), _count(_COLUMN_COUNT, text)
    variant, kings_only = next(named, None), Variant.KING_ONLY in named or None
    limit = RunLimit.NONE if _RELAXED.search(text) else None
    return RuleChoices(variant, cells, kings_only, columns=columns, run_limit=limit)
