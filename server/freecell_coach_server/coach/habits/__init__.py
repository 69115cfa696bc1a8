"""The rules of thumb, a module each. To add one, write its checks and list them here.

A check names a habit. Whether the habit does harm in the position at hand is for the search to say.
"""

from collections.abc import Callable, Sequence

from ...game.autoplay import Autoplay, autoplay
from ...game.board import Board
from ...game.moves import Move
from ...game.timeline import Step, Turn
from ..warnings import Caution
from . import (
    cell_as_storage,
    cells_running_out,
    empty_column_wasted,
    impulsive_undo,
    low_card_buried,
    low_cards_neglected,
    overlong_run,
    premature_foundation,
)

# Each takes the board before the move, the move, and the board once safe cards have gone home.
_MOVE_CHECKS: tuple[Callable[[Board, Move, Board], Caution | None], ...] = (
    premature_foundation.in_move,
    low_card_buried.in_move,
    empty_column_wasted.in_move,
    cell_as_storage.in_move,
    overlong_run.in_move,
    cells_running_out.in_move,
    low_cards_neglected.in_move,
)
_POSITION_CHECKS: tuple[Callable[[Board], Caution | None], ...] = (
    cells_running_out.in_position,
    cell_as_storage.in_position,
    overlong_run.in_position,
    low_cards_neglected.in_position,
)
# Each takes the last move that stands, and may look back from it.
_PLAY_CHECKS: tuple[Callable[[Turn], Caution | None], ...] = (
    cell_as_storage.in_play,
    low_cards_neglected.in_play,
)


def in_move(board: Board, move: Move) -> list[Caution]:
    after, _ = autoplay(board.play(move), Autoplay.SAFE)
    found = () if after.won else (check(board, move, after) for check in _MOVE_CHECKS)
    return [caution._replace(move=move) for caution in found if caution]


def in_position(board: Board) -> list[Caution]:
    """Nothing while a safe card can go home: that comes first, and changes the position."""
    if board.won or autoplay(board, Autoplay.SAFE)[1]:
        return []
    return [caution for check in _POSITION_CHECKS if (caution := check(board))]


def in_play(turn: Turn) -> list[Caution]:
    return [] if turn.after.won else [caution for check in _PLAY_CHECKS if (caution := check(turn))]


def in_undos(steps: Sequence[Step]) -> list[Caution]:
    caution = impulsive_undo.in_steps(steps)
    return [caution] if caution else []
