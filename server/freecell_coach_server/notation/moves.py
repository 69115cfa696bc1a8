"""Moves as they are written, and what they mean on a board."""

import re
from enum import Enum
from typing import NamedTuple

from ..game.board import Board
from ..game.errors import BadInput, quoted
from ..game.moves import CELL_LETTERS, CELLS, COLUMNS, HOME, Move, Place, Zone
from .text import TextLine

_PLACES = {
    **{place.label: place for place in (*COLUMNS, *CELLS, HOME)},
    "0": COLUMNS[9],  # one web game's tenth column
}
_PLACE = rf"10|[0-9{CELL_LETTERS}h]"
_STEP = re.compile(
    rf"(?:(?P<source>{_PLACE})(?:-|->|>|→)?(?P<target>{_PLACE})(?:v(?P<size>[1-9a-d]))?|(?:u|undo)(?P<undo>[0-9]{{0,4}}))"
    r"(?:@(?P<seconds>[0-9]{1,12}(?:\.[0-9]{1,9})?)s?)?(?:\.0*)?",  # a spreadsheet may write 68 as 68.0
    re.IGNORECASE | re.ASCII,
)
_PROSE = re.compile(
    r"Move (a|\d{1,2}) cards? from (stack|freecell) (\d) to (?:(stack|freecell) (\d)|the foundations)\.?",
    re.IGNORECASE | re.ASCII,
)
_NUMBERING = re.compile(r"\d{1,4}[.):]|moves?:|trekk:", re.IGNORECASE)
_MOST_MOVES_IN_PROSE = 3
_COMMENT = re.compile(r"\([^()]*\)|\{[^{}]*\}|//.*|\s#.*")


class BareMove(Enum):
    """What a move to an empty column carries when no count is written."""

    BY_CELLS = "by-cells"
    ONE_CARD = "one-card"
    LARGEST = "largest"
    VARYING = "varying"


class Written(NamedTuple):
    """A step before it has met a board: a move whose size may be unknown, or an undo."""

    text: str
    source: Place = HOME
    target: Place = HOME
    size: int | None = None
    undo: int | None = None
    think_time: float | None = None


def is_move(word: str) -> bool:
    return bool(_STEP.fullmatch(word))


def read_step(word: str) -> Written:
    step = _STEP.fullmatch(word.strip())
    if not step:
        raise BadInput(f"{quoted(word)} is not a move: write its source and target, as in 3a, 18 or 5h")
    seconds = float(step["seconds"]) if step["seconds"] else None
    if step["undo"] is not None:
        return Written(word, undo=int(step["undo"] or 1), think_time=seconds)
    source, target = _PLACES[step["source"].lower()], _PLACES[step["target"].lower()]
    return Written(word, source, target, int(step["size"], 16) if step["size"] else None, think_time=seconds)


def read_steps(line: TextLine) -> list[Written]:
    """The steps on a line. A line of prose has none, but a stray word among moves is an error."""
    if prose := _PROSE.fullmatch(line.bare):
        size, source_zone, source, target_zone, target = prose.groups()
        places = [
            Place(Zone.COLUMN if zone.lower() == "stack" else Zone.CELL, int(slot)) if zone else HOME
            for zone, slot in ((source_zone, source), (target_zone, target))
        ]
        return [Written(line.bare, places[0], places[1], int(size) if size.isdigit() else 1)]
    if re.match(r"Move (a|\d+) cards? ", line.bare):
        raise line.error(f"{quoted(line.bare)} is not a move that Freecell Solver writes")
    words = [word.text for word in TextLine(line.number, _COMMENT.sub(" ", line.text)).words]
    # "12." at the very end is a move and a full stop, not a move's number.
    words = [word for word in words[:-1] if not _NUMBERING.fullmatch(word)] + words[-1:]
    if _is_prose(words):
        return []
    try:
        return [read_step(word) for word in words]
    except BadInput as error:
        raise line.error(str(error)) from None


def _is_prose(words: list[str]) -> bool:
    """Passing over a line of mistyped moves would change the game, so a line must look like words."""
    others = [word for word in words if not is_move(word)]
    moves = len(words) - len(others)
    if moves > len(others) or moves > _MOST_MOVES_IN_PROSE:
        return False
    if moves:
        return any(len(word) > 3 for word in others)
    return not all(len(word) <= 4 and word.isalnum() and not word.isalpha() for word in words)


def sizes(board: Board, written: Written, bare: BareMove) -> list[int]:
    """How many cards a written move may carry, the likeliest first. Raises IllegalMove for a bad place."""
    if written.size is not None:
        return [written.size]
    if written.source.zone is not Zone.COLUMN or written.target.zone is not Zone.COLUMN:
        return [1]
    run, column = board.run(written.source)[::-1], board.pile(written.target)
    if column:
        return [next((size for size, card in enumerate(run, 1) if board.rules.fits(card, column[-1])), 1)]
    if not board.rules.any_card_fills:
        return [len(run) if run and board.rules.may_fill(run[-1]) else 1]
    largest = max(1, min(len(run), board.capacity(to_empty=True)))
    by_cells = min(largest, board.free_cells + 1)
    if bare is BareMove.VARYING:
        return list(dict.fromkeys([by_cells, 1, *range(largest, 1, -1)]))
    return [{BareMove.BY_CELLS: by_cells, BareMove.ONE_CARD: 1, BareMove.LARGEST: largest}[bare]]


def read_move(board: Board, text: str) -> Move:
    """One move as replies write it: without a count, one card goes to an empty column."""
    written = read_step(text)
    if written.undo is not None:
        raise BadInput(f"{quoted(text)} is an undo, not a move")
    return Move(written.source, written.target, sizes(board, written, BareMove.ONE_CARD)[0])


def move_between(before: Board, after: Board) -> Written:
    """The one move that turns a board into the next, for records that hold only boards."""
    places = [*COLUMNS[: len(before.columns)], *CELLS[: len(before.cells)]]
    growth = {place: len(after.pile(place)) - len(before.pile(place)) for place in places}
    source = min(places, key=growth.__getitem__)
    move = Move(source, next((place for place in places if growth[place] > 0), HOME), -growth[source])
    if not move.size or before.play(move) != after:
        raise BadInput("it is not one move on from the board before")
    return Written(before.checked(move).notation, move.source, move.target, move.size)
