"""Writes boards in Freecell Solver's form, and games in standard notation."""

from ...game.board import Board
from ...game.cards import NAMES, RANKS, SUITS, names
from ...game.moves import NO_CARD, Move
from ...game.timeline import Step, Timeline
from .settings import WON, write_settings

_STEPS_PER_LINE = 10


def write_board(board: Board) -> str:
    home = " ".join(f"{suit}-{('0' + RANKS)[rank]}" for suit, rank in zip(SUITS, board.home, strict=True))
    cells = " ".join("-" if card == NO_CARD else NAMES[card] for card in board.cells)
    lines = [
        f"Foundations: {home}",
        f"Freecells: {cells}",
        *(f": {names(column)}" for column in board.columns),
    ]
    return "\n".join(line.rstrip() for line in lines)


def write_game(timeline: Timeline) -> str:
    settings = write_settings(timeline)
    head = [f"#{timeline.deal}", settings] if timeline.deal else [settings, write_board(timeline.start)]
    words = [_write_step(step) for step in timeline.steps]
    rows = (" ".join(words[at : at + _STEPS_PER_LINE]) for at in range(0, len(words), _STEPS_PER_LINE))
    return "\n".join([*head, *[WON] * timeline.said_won, *rows]) + "\n"


def _write_step(step: Step) -> str:
    action = step.action
    text = action.notation if isinstance(action, Move) else "u" if action == 1 else f"u{action}"
    text += "~" * step.guessed + "^" * step.hinted
    if step.think_time is None:
        return text
    return f"{text}@{f'{step.think_time:.3f}'.rstrip('0').rstrip('.')}s"
