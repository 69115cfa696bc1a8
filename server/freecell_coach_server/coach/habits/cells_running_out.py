"""Keep cells free: they are the scarcest thing."""

from ...game.board import Board
from ...game.moves import CELLS, NO_CARD, Move, Zone
from ...game.phrases import say
from ..warnings import Caution, Kind, Severity
from .reach import gains


def _cramped(board: Board) -> bool:
    """Two free cells are enough; one where the game has fewer than four, and three where it has eight."""
    cells = board.rules.cells
    enough = 0 if cells == 0 else 1 if cells < 4 else 2 if cells < 8 else 3
    if board.free_cells >= enough or board.spare_columns:
        return False
    return not board.legal_moves(*CELLS)


def _caution(board: Board, key: str) -> Caution:
    severity = Severity.NOTE if board.free_cells else Severity.CAUTION
    # With no limit on a run, full cells do not stop one from moving.
    words = (say(key, free=board.free_cells) if board.free_cells or board.capacity() == 1 else say("cells-full"),)
    return Caution(Kind.CELLS_RUNNING_OUT, severity, words, tuple(card for card in board.cells if card != NO_CARD))


def in_move(before: Board, move: Move, after: Board) -> Caution | None:
    if move.target.zone is not Zone.CELL or not _cramped(after) or gains(before, move, after):
        return None
    return _caution(after, "cells-left")


def in_position(board: Board) -> Caution | None:
    return _caution(board, "cells-now") if _cramped(board) else None


def shared_by(before: Board, move: Move, after: Board) -> bool:
    return move.target.zone is Zone.CELL
