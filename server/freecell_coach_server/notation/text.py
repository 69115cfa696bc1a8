"""Undoes what editors, spreadsheets and web pages do to a text, and cuts it into words."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ..game.cards import Card
from ..game.errors import BadInput
from .cards import read_card

MAX_LINES = 50_000
MAX_LINE_LENGTH = 32_768

# Byte order marks, emoji selectors, zero-width and direction marks, and DOS's end of file.
_INVISIBLE = re.compile("[\ufeff\ufe0e\ufe0f\u200b-\u200f\u2060\u00ad\x1a]")
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_LOOKALIKES = _FULL_WIDTH | str.maketrans("♧♢♡♤–—−“”\u00a0\u202f\u3000", '♣♦♥♠---""   ')
_WORD = re.compile(r"""[^\s,;|"'\[\]]+""")
_DELIMITER = re.compile(r"[,;|\t]")


class Word(NamedTuple):
    text: str
    start: int
    end: int


@dataclass(frozen=True)
class TextLine:
    number: int  # from 1
    text: str

    @cached_property
    def words(self) -> list[Word]:
        return [Word(match[0], *match.span()) for match in _WORD.finditer(self.text)]

    @cached_property
    def cards(self) -> list[Card | None]:
        """For each word, the card that it names."""
        return [read_card(word.text) for word in self.words]

    @property
    def bare(self) -> str:
        """The words alone, one space apart."""
        return " ".join(word.text for word in self.words)

    def fields(self) -> list[int] | None:
        """For each word, the delimiters before it. None unless delimiters stand between all the words."""
        counts, position, count = [], 0, 0
        for word in self.words:
            count += len(_DELIMITER.findall(self.text, position, word.start))
            counts.append(count)
            position = word.end
        return counts if len(set(counts)) == len(counts) and _DELIMITER.search(self.text) else None

    def without(self, end: int) -> "TextLine":
        """The line with a label blanked out, so that the rest keeps its place."""
        return TextLine(self.number, " " * end + self.text[end:])

    def error(self, message: str) -> BadInput:
        return BadInput(f"line {self.number}: {message}")


def cleaned(text: str) -> str:
    return _INVISIBLE.sub("", text).translate(_LOOKALIKES)


def lines_of(text: str) -> list[TextLine]:
    texts = cleaned(text).replace("\r\r\n", "\n").splitlines()
    if len(texts) > MAX_LINES:
        raise BadInput(f"the text has {len(texts)} lines, and the limit is {MAX_LINES}")
    lines = [TextLine(number, text) for number, text in enumerate(texts, 1)]
    for line in lines:
        if len(line.text) > MAX_LINE_LENGTH:
            raise line.error(f"a line may have at most {MAX_LINE_LENGTH} characters")
    return lines
