"""Converts between the kernel's lines, which name cards, and the game's moves, which name places."""

from collections.abc import Iterable
from functools import lru_cache

from ..game.board import Board
from ..game.moves import CELLS, COLUMNS, HOME, NO_CARD, Move, Zone
from ..kernel.lines import TO_CELL, TO_FLOOR, TO_HOME, Moves, PackedMove, pack_move
from ..kernel.placing import place_moves

NO_MOVES = Moves()
_PLACES = (*COLUMNS, *CELLS, HOME)


def packed_move(move: Move) -> PackedMove:
    """The move needs its cards filled in."""
    return pack_move(move.card, _support(move))


def packed(moves: Iterable[Move]) -> Moves:
    return Moves(map(packed_move, moves))


def _support(move: Move) -> int:
    if move.target.zone is Zone.COLUMN:
        return TO_FLOOR if move.onto == NO_CARD else move.onto
    return TO_CELL if move.target.zone is Zone.CELL else TO_HOME


def placed(board: Board, moves: Moves) -> list[Move]:
    """Legal moves, spelled out by the kernel, in the board's own columns and cells."""
    return list(map(_placed_move, place_moves(board.columns, board.cells, moves)))


@lru_cache(maxsize=32_768)
def _placed_move(code: int) -> Move:
    source, target, size, card, support = code.to_bytes(5, "little")
    return Move(_PLACES[source], _PLACES[target], size, card, support if support < TO_FLOOR else NO_CARD)
