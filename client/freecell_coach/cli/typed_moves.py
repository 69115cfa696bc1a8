"""Moves as they are typed, or pasted from what the commands print."""

import re

_NUMBER = re.compile(r"[0-9]{1,4}[.:)]")


def move_words(text: str) -> list[str]:
    """Without the numbers that long lines are printed with. A last "12." is a move and a full stop."""
    words = text.replace(",", " ").split()
    return [word for word in words[:-1] if not _NUMBER.fullmatch(word)] + words[-1:]
