"""Undoes what editors, terminals, spreadsheets and web pages do to a text, and cuts it into words."""

import re
from functools import cached_property
from typing import NamedTuple

from ..game.cards import Card
from ..game.errors import BadInput
from ..game.phrases import Phrase
from .cards import PICTURES, SPACED_CARD, read_card, without_knights

MAX_LINES = 50_000
MAX_LINE_LENGTH = 32_768
WORD_START = r"\b(?=\w)"  # before many alternatives, it saves trying each of them at every letter

# Byte order marks, emoji selectors, zero-width and direction marks, DOS's end of file, and a terminal's colours.
_INVISIBLE = re.compile("[\ufeff\ufe0e\ufe0f\u200b-\u200f\u2060\u00ad\x1a]|\x1b(?:\\[[0-9;]{0,40}[mK]|\\(B)")
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_LOOKALIKES = _FULL_WIDTH | str.maketrans("♧♢♡♤–—−“”\u00a0\u202f\u3000", '♣♦♥♠---""   ')
_SOME_LINES = re.compile(r"(?s:.{1,8192}).*\n?")
_LINE_BREAK = re.compile(r"\r\r\n|<br ?/?>\n?", re.IGNORECASE)
_FENCE = re.compile(r"^[ \t]*```\w*[ \t\r]*$", re.MULTILINE)
_WORD = re.compile(rf"""\[ {{0,4}}\]|[{PICTURES}]|[^\s,;|"'\[\]{PICTURES}]+""")
_CARD_WORD = re.compile(rf"""{SPACED_CARD}(?![^\s,;|"'\]}}])|{_WORD.pattern}""")
_GAP = re.compile(r"[-_.*]{1,3}|xx|\[ *\]|\(?(?:empty|none|null|tom|tomt)\)?", re.IGNORECASE)
_DELIMITER = re.compile(r"[,;|\t]")


class Word(NamedTuple):
    text: str
    start: int
    end: int

    @property
    def is_gap(self) -> bool:
        """Whether it marks an empty place."""
        return bool(_GAP.fullmatch(self.text))


class TextLine:
    def __init__(self, number: int, text: str, margin: int = 0) -> None:
        self.number, self.text = number, text  # the number is from 1
        self.margin = margin  # where a label ended

    @cached_property
    def words(self) -> list[Word]:
        return [Word(match[0], *match.span()) for match in _CARD_WORD.finditer(self.text)]

    @cached_property
    def cards(self) -> list[Card | None]:
        """For each word, the card that it names."""
        return [read_card(word.text) for word in self.words]

    @cached_property
    def bare(self) -> str:
        """The words alone, one space apart."""
        return " ".join(_WORD.findall(self.text))

    def fields(self) -> list[int] | None:
        """For each word, the delimiters before it. None unless delimiters stand between all the words."""
        counts, position, count = [], 0, 0
        for word in self.words:
            count += len(_DELIMITER.findall(self.text, position, word.start))
            counts.append(count)
            position = word.end
        return counts if len(set(counts)) == len(counts) and _DELIMITER.search(self.text) else None

    def part(self, start: int, end: int | None = None) -> "TextLine":
        """With all before `start` blanked out, so that the rest keeps its place."""
        return TextLine(self.number, " " * start + self.text[start:end], start)

    def error(self, code: str, /, **values: str | int | Phrase) -> BadInput:
        return self.blame(BadInput(code, **values))

    def blame(self, error: BadInput) -> BadInput:
        return error.within("on-line", line=self.number)


def cleaned(text: str) -> str:
    # Piece by piece, since a pattern holds the GIL for as long as it runs, and every other call would wait.
    return without_knights("".join(map(_cleaned_piece, _SOME_LINES.findall(text))))


def _cleaned_piece(text: str) -> str:
    text = _LINE_BREAK.sub("\n", _INVISIBLE.sub("", text))
    return text if text.isascii() else text.translate(_LOOKALIKES)


def unfenced(text: str) -> str:
    return _FENCE.sub("", text) if "```" in text else text


def lines_of(clean: str, first: int = 1) -> list[TextLine]:
    texts = clean.splitlines()
    if len(texts) > MAX_LINES:
        raise BadInput("too-many-lines", lines=len(texts), limit=MAX_LINES)
    lines = [TextLine(number, text) for number, text in enumerate(texts, first) if not _FENCE.fullmatch(text)]
    for line in lines:
        if len(line.text) > MAX_LINE_LENGTH:
            raise line.error("line-too-long", limit=MAX_LINE_LENGTH)
    return lines
