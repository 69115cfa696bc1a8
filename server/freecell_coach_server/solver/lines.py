"""Converts between the kernel's lines, which name cards, and the game's moves, which name places."""

from collections.abc import Iterable

from ..game.board import Board
from ..game.moves import CELLS, COLUMNS, HOME, NO_CARD, Move, Zone
from ..kernel.lines import TO_CELL, TO_FLOOR, TO_HOME, Moves, PackedMove, pack_move, unpack_move

NO_MOVES = Moves()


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
    """Legal moves, spelled out by the kernel, in the board's own columns and cells.

    This runs for every line that is served, so it tracks the cards itself instead of building boards.
    """
    columns, cells = [list(column) for column in board.columns], list(board.cells)
    where = {card: COLUMNS[slot] for slot, column in enumerate(columns) for card in column}
    where.update(zip(cells, CELLS, strict=False))
    result = []
    for card, support in map(unpack_move, moves):
        source, run, onto = where[card], [card], NO_CARD
        if support == TO_HOME:
            target = HOME
        elif support == TO_CELL:
            target = where[card] = CELLS[cells.index(NO_CARD)]
            cells[target.slot] = card
        elif support == TO_FLOOR:
            target = COLUMNS[columns.index([])]
        else:
            target, onto = where[support], support
        if source.zone is Zone.CELL:
            cells[source.slot] = NO_CARD
        else:
            column = columns[source.slot]
            level = column.index(card)
            run = column[level:]
            del column[level:]
        if target.zone is Zone.COLUMN:
            columns[target.slot] += run
            for carried in run:
                where[carried] = target
        result.append(Move(source, target, len(run), card, onto))
    return result
