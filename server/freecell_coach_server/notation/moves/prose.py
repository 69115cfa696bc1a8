"""Tells a line of moves from a line of prose. What only looks like a move or a card is never passed over."""

import re
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from ...game.errors import BadInput, quoted
from ..cards import is_card
from ..text import WORD_START, TextLine
from .sentences import MOVE_IN_WORDS, SPELT_CARD, read_sentences
from .steps import PLACE, Written, is_move, read_step

_COMMENT = re.compile(r"(?<!\S)(?:\([^()]*\)|\{[^{}]*\}|//.*|#.*)|\([^\W\d][^()]*\)")
_NUMBER_SIGN = re.compile(r"(?<=[^\W\d]{2}) #(?=\d{1,2}\b)")  # "column #3" starts no comment
_NUMBERING = re.compile(r"\d{1,4}[.):]|(?:moves?|solution|line|trekk|løsning):", re.IGNORECASE)
_SPACED_MOVE = re.compile(rf"(?<!\S)({PLACE}) (?:->|→|>|-|to|til) ({PLACE})(?![^\s,;.])", re.IGNORECASE)
_MONTH = r"(?:jan|feb|mar|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cs])[a-z]*"
# Numbers that are plainly something else: amounts, dates, times, ordinals, and the value of a label.
_OTHER_NUMBERS = re.compile(
    rf"{WORD_START}(?:\d+(?:[.,]\d+)*[ -]?(?:positions|states|nodes|iterations|steps|[kmg]i?b|ms"
    r"|moves?|cards?|columns|(?:free ?)?cells?|tries|times|games?|sec\w*|min\w*|hours?|days?|years?"
    rf"|points?|%|trekk|kort|forsøk|sekunder|timer|dager|[ap]m|{_MONTH})(?!\w)"
    rf"|{_MONTH}\.? \d+|\d+(?:st|nd|rd|th)\b"
    r"|\d+([./-])\d+\1\d+\b|(?:19|20)\d\d\b|\d\d 0\d \d\d\b|\d+:\d\d\b"
    r"|(?:attempt|att\.|try|score|time|rank|level|numfcs|forsøk|poeng) ?[:=]? ?\d+\b)",
    re.IGNORECASE,
)
# Moves that have run together. Few words are made of these letters alone.
_JOINED_MOVES = re.compile(r"(?:[0-9a-d][0-9a-dh]){2,}", re.IGNORECASE)
_LONGEST_TOKEN = 48
_TOKEN = re.compile(r"[^\s,;|\"'\[\]()!?:]+")
# After moves, these go on to say something else. Any other word may be saying that the moves were not played.
_ASIDES = re.compile("and|then|--?|done|won|wins?|solved|finished|etc|og|så|ferdig|vunnet")


class LineReading(NamedTuple):
    steps: list[Written]
    skipped: bool = False  # some of the line was prose


def read_line(line: TextLine) -> LineReading:
    """Raises BadInput for a line that is neither."""
    line = TextLine(line.number, _NUMBER_SIGN.sub(" ", line.text))
    text = _COMMENT.sub(" ", line.text)
    commented = text != line.text and any(map(str.isalnum, line.text))
    plain = TextLine(line.number, _SPACED_MOVE.sub(r"\1-\2", text))
    words = plain.bare.split()
    # "12." at the very end is a move and a full stop, not a move's number.
    words = [word for word in words[:-1] if not _NUMBERING.fullmatch(word)] + words[-1:]
    moves = list(takewhile(is_move, words))
    rest = words[len(moves) :]
    if not rest:
        return LineReading([read_step(word) for word in moves], commented)
    # Brackets may hold a part of the move, as in "7C to column 7 (onto 8H)", or a remark.
    if text != line.text and text.strip() and (sentences := read_sentences(line)):
        return LineReading(sentences)
    if sentences := read_sentences(TextLine(line.number, text)):
        return LineReading(sentences, commented)
    if moves and _ASIDES.fullmatch(rest[0].lower().rstrip(".!")) and not suspect(" ".join(rest)):
        return LineReading([read_step(word) for word in moves], True)
    # In prose, a number after # is more likely a place's than the start of a comment.
    if word := suspect(" ".join(words)) or _lone_words(words) or (words and _place_after_sign(line.text)):
        raise line.blame(_refusal(words, rest, word))
    return LineReading([], any(map(str.isalnum, line.text)))


def _place_after_sign(text: str) -> str | None:
    return found[0] if re.search(r"#\d", text) and (found := MOVE_IN_WORDS.search(text)) else None


def _refusal(words: list[str], rest: list[str], word: str) -> BadInput:
    """Among moves, or alone, the odd word is most likely a typo."""
    if len(rest) == 1 or 2 * sum(map(is_move, words)) >= len(words) or all(len(each) <= 2 for each in rest):
        return BadInput("not-a-move", word=quoted(rest[0]))
    return BadInput("unclear-line", word=quoted(word))


def _lone_words(words: list[str]) -> str | None:
    """A line of two-letter words, or of words that are a slip away from moves, is mistyped moves and no sentence."""
    return words[0] if all(_is_nearly_move(word.strip(".!")) for word in words) else None


def _is_nearly_move(word: str) -> bool:
    if not word.isalnum() or word.lower() == "ok":
        return False
    shortened = (word[:at] + word[at + 1 :] for at in range(3))
    return len(word) <= 2 or any(is_move(each) or _JOINED_MOVES.fullmatch(each) for each in shortened)


def without_other_numbers(text: str) -> str:
    return _OTHER_NUMBERS.sub(" ", text) if any(digit in text for digit in "0123456789") else text


def suspect(text: str, *, numbers: bool = True) -> str | None:
    """The first thing in some prose that looks like a move or a card. Without `numbers`, 12 does not."""
    if found := SPELT_CARD.search(text) or MOVE_IN_WORDS.search(text):
        return found[0]
    odd = filter(_is_odd, (token.strip(".")[:_LONGEST_TOKEN] for token in _TOKEN.findall(without_other_numbers(text))))
    return next((token for token in odd if numbers or not token.isdigit()), None)


@lru_cache(maxsize=4096)
def _is_odd(token: str) -> bool:
    if token.isdigit():
        return len(token) > 1 and (len(token) != 3 or is_move(token))
    if _JOINED_MOVES.fullmatch(token):
        return True
    if token.isalpha():  # "as" and "be" are words, but "AS" and "qd" are not
        return is_card(token) and (token.isupper() or token[0].lower() in "jqk")
    digits = sum(map(str.isdigit, token))
    return is_card(token) or is_move(token) or 5 * digits >= len(token) > 1
