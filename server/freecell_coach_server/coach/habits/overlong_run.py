"""Do not let a run grow past what can be moved while it is in the way."""

from ...game.board import Board
from ...game.cards import Card, rank_of
from ...game.moves import COLUMNS, NO_CARD, Move, Zone
from ...game.phrases import Words, say
from ..hints.tips import room_formula
from ..warnings import Caution, Kind, Severity
from ..wording.catalogues import named
from .reach import digs, gains, steps_from_home

SHORTEST_LONG_RUN = 4
HIGHEST_LOW_RUN = 9  # a run from a higher card belongs on the floor
SOON = 2  # steps from home


def _room(board: Board) -> int:
    """Past the limit on a supermove a run still moves, through the same cells and columns, one card at a time."""
    return board.rules.room(board.free_cells, board.spare_columns)


def _overlong(board: Board, column: int) -> tuple[Card, ...]:
    run = board.run(COLUMNS[column])
    return run if len(run) >= SHORTEST_LONG_RUN and len(run) > _room(board) else ()


def _covers(board: Board, column: int) -> Caution | None:
    run = _overlong(board, column)
    beneath = board.columns[column][: -len(run)] if run else ()
    needed = [card for card in beneath if steps_from_home(board, card) <= SOON and rank_of(card) < rank_of(run[0])]
    if not needed:
        return None
    words: Words = (say("run-covers", size=len(run), column=column + 1, card=named(needed[-1]), room=_room(board)),)
    if board.capacity() == _room(board) and not board.rules.single_cards:
        words += (say("room-is", formula=room_formula(board)),)
    return Caution(Kind.OVERLONG_RUN, Severity.CAUTION, words, (needed[-1], *run))


def _holds_column(board: Board, column: int) -> Caution | None:
    """Never said against a move: building on a column's floor is how games are won."""
    run = _overlong(board, column)
    if not run or run != board.columns[column] or board.empty_columns or rank_of(run[0]) > HIGHEST_LOW_RUN:
        return None
    words = (say("run-holds-column", size=len(run), column=column + 1, room=_room(board)),)
    return Caution(Kind.OVERLONG_RUN, Severity.NOTE, words, run)


def in_move(before: Board, move: Move, after: Board) -> Caution | None:
    """Only for the move that makes the run too long, and not if it frees a cell or digs for a needed card."""
    if move.onto == NO_CARD or move.source.zone is Zone.CELL or digs(before, move) or gains(before, move, after):
        return None
    return None if _covers(before, move.target.slot) else _covers(after, move.target.slot)


def in_position(board: Board) -> Caution | None:
    found = (check(board, column) for check in (_covers, _holds_column) for column in range(len(board.columns)))
    return next(filter(None, found), None)


def shared_by(before: Board, move: Move, after: Board) -> bool:
    return any(_covers(after, column) and not _covers(before, column) for column in range(len(after.columns)))
