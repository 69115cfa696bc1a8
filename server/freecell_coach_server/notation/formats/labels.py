"""Rewrites the rarer ways to label a board's parts as the usual ones."""

import re

from ..cards import SUIT_WORDS
from ..text import TextLine

_ZONES = r"free ?cells?|reserves?|home(?: ?cells?)?|foundations?"
_LETTERED = r"[a-h]:(\w{2,3}|[-_.]{1,3}|\w{1,2}[♣♦♥♠])(?!\S)"
_REWRITES = [
    (re.compile(pattern, re.IGNORECASE), usual)
    for pattern, usual in (
        (r"^([ \t]*)<(\d{1,2})>", r"\1\2 :"),  # <3> 7H 8S
        (r"(?<=\d) ?\(\d{1,2} cards?\)(?=:)", ""),  # Column 3 (2 cards):
        (rf"\b({'|'.join(SUIT_WORDS)}) ?\((\w{{1,2}})\)", r"\1-\2"),  # Hearts(4)
        (rf"^#+ *(?:the )?({_ZONES})(?:[,:] [a-z ]{{0,30}})?[ \t]*$", r"\1:"),  # a heading in a comment
        (rf"^[ \t]*(?:(?:free ?)?cells?:?[ \t]*)?(?=(?:{_LETTERED}[ \t]*){{2,4}}(?:$|{_ZONES}))", "Freecells: "),
        (rf"(?:(?<=^Freecells: )|(?<=\S )){_LETTERED}(?=[ \t]*(?:$|{_LETTERED}|{_ZONES}))", r"\1"),  # a:8D b:__
        (r"(?<=\] )[=:][()](?= \[)|^[ \t]*w +x(?: +y)?(?: +z)?[ \t]*$", "  "),  # a terminal game's face and cell keys
    )
]


def usual_labels(line: TextLine) -> TextLine:
    text = line.text
    for pattern, usual in _REWRITES:
        if pattern.search(text):  # far quicker than a `sub` that finds nothing
            text = pattern.sub(usual, text)
    return line if text == line.text else TextLine(line.number, text)
