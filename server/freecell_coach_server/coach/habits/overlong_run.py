"""Do not let a run grow past what can be moved while it is in the way."""

from ...game.board import Board
from ...game.cards import KING, rank_of
from ...game.moves import COLUMNS, NO_CARD, Move
from ..warnings import Caution, Kind, Severity
from ..wording import named, say
from .reach import gains, steps_from_home

SHORTEST_LONG_RUN = 4
SOON = 2  # steps from home


def _check(board: Board, column: int) -> Caution | None:
    run = board.run(COLUMNS[column])
    # Without supermoves a run still moves, through the same cells and columns, one card at a time.
    room = (board.free_cells + 1) << (0 if board.rules.kings_only else board.empty_columns)
    if len(run) < SHORTEST_LONG_RUN or len(run) <= room:
        return None
    beneath = board.columns[column][: -len(run)]
    needed = [card for card in beneath if steps_from_home(board, card) <= SOON and rank_of(card) < rank_of(run[0])]
    if needed:
        words = (say("run-covers", size=len(run), column=column + 1, card=named(needed[-1]), room=room),)
        return Caution(Kind.OVERLONG_RUN, Severity.CAUTION, words, (needed[-1], *run))
    # A run from a king belongs on the floor. A low one only occupies it.
    if not beneath and not board.empty_columns and rank_of(run[0]) <= KING - SHORTEST_LONG_RUN:
        words = (say("run-holds-column", size=len(run), column=column + 1, room=room),)
        return Caution(Kind.OVERLONG_RUN, Severity.NOTE, words, run)
    return None


def in_move(before: Board, move: Move, after: Board) -> Caution | None:
    return None if move.onto == NO_CARD or gains(before, move, after) else _check(after, move.target.slot)


def in_position(board: Board) -> Caution | None:
    found = (_check(board, column) for column in range(len(board.columns)))
    return next((caution for caution in found if caution and caution.severity is Severity.CAUTION), None)
