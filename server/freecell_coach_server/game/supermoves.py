"""Shows how a run is really moved: one card at a time, through cells and empty columns."""

from collections.abc import Iterator

from .board import Board
from .moves import CELLS, COLUMNS, NO_CARD, Move, Place
from .rules import run_room


def single_steps(board: Board, move: Move) -> list[Move]:
    """Single-card moves that have the same effect as a legal `move`. Itself, where there are none.

    There may be too little room, or an autoplay that would take a card of the run on its way.
    """
    if move.size == 1:
        return [board.checked(move)._replace(automatic=move.automatic)]
    cells = [CELLS[slot] for slot, card in enumerate(board.cells) if card == NO_CARD]
    empty = [COLUMNS[slot] for slot, column in enumerate(board.columns) if not column]
    spare = [place for place in empty if place != move.target] if board.spare_columns else []
    whole, steps = [board.checked(move)], list[Move]()
    if move.size > run_room(len(cells), len(spare)):
        return whole
    for step in _carry(move.source, move.target, move.size, cells, spare):
        if steps and board.rules.autoplay_can_lose and any(board.is_next(card) for _, card in board.exposed()):
            return whole
        steps.append(board.checked(step))
        board = board.play(step)
    return steps


def _carry(source: Place, target: Place, size: int, cells: list[Place], spare: list[Place]) -> Iterator[Move]:
    if size <= len(cells) + 1:
        parked = cells[: size - 1]
        yield from (Move(source, cell) for cell in parked)
        yield Move(source, target)
        yield from (Move(cell, target) for cell in reversed(parked))
        return
    halfway, *others = spare
    # Cards that wait in the spare column move twice, so as few as possible go there.
    waiting = size - run_room(len(cells), len(others))
    if waiting <= 0:
        waiting = min(size - 1, len(cells) + 1, size - len(cells) - 1)
    yield from _carry(source, halfway, waiting, cells, others)
    yield from _carry(source, target, size - waiting, cells, others)
    yield from _carry(halfway, target, waiting, cells, others)
