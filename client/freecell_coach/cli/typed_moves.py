"""Moves as they are typed, or pasted from what the commands print."""

import re

from ..v1.game_pb2 import Game, Move

_NUMBER = re.compile(r"[0-9]{1,4}[.:)]")


def move_words(text: str) -> list[str]:
    """Without the numbers that long lines are printed with. A last "12." is a move and a full stop."""
    words = text.replace(",", " ").split()
    return [word for word in words[:-1] if not _NUMBER.fullmatch(word)] + words[-1:]


def undone_moves(game: Game) -> list[Move]:
    """Those that can be played again, the next one last."""
    standing, undone = list[Move](), list[Move]()
    for step in game.steps:
        if step.HasField("move"):
            undone = undone[:-1] if undone[-1:] == [step.move] else []
            standing.append(step.move)
        else:
            undone += reversed(standing[-step.undo :])
            del standing[-step.undo :]
    return undone
