"""Moves as they are typed, or pasted from what the commands print."""

import re

from .files import Trouble

_NUMBER = re.compile(r"[0-9]{1,4}[.:)]")
_UNDO = re.compile(r"(?:u|undo)([0-9]{0,4})(?:@.*)?", re.IGNORECASE)


def move_words(text: str) -> list[str]:
    """Without the numbers that long lines are printed with. A last "12." is a move and a full stop."""
    words = text.replace(",", " ").split()
    return [word for word in words[:-1] if not _NUMBER.fullmatch(word)] + words[-1:]


def standing_moves(text: str) -> list[str]:
    """The moves that no undo among them takes back."""
    moves: list[str] = []
    for word in move_words(text):
        if not (undo := _UNDO.fullmatch(word)):
            moves.append(word)
        elif 0 < (count := int(undo[1] or 1)) <= len(moves):
            del moves[-count:]
        else:
            raise Trouble(f"--moves: {word} cannot take back {count} of the {len(moves)} moves before it")
    return moves
