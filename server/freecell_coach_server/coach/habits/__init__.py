"""The rules of thumb, a module each. To add one, write its checks and list them here.

A check names a habit. Whether the habit does harm in the position at hand is for the search to say.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol

from ...game.autoplay import autoplay
from ...game.board import Board
from ...game.moves import HOME, Move
from ...game.timeline import Step, Turn
from ..warnings import Caution, Kind
from . import (
    aimless_moves,
    cell_as_storage,
    cells_running_out,
    empty_column_wasted,
    impulsive_undo,
    low_card_buried,
    low_cards_neglected,
    overlong_run,
    premature_foundation,
)


class _MoveRule(Protocol):
    """Each takes the board before the move, the move, and the board once safe cards have gone home."""

    def in_move(self, before: Board, move: Move, after: Board) -> Caution | None: ...

    def shared_by(self, before: Board, move: Move, after: Board) -> bool:
        """Whether a move does the thing at all, even where `in_move` would excuse it."""


_MOVE_RULES: dict[Kind, _MoveRule] = {
    Kind.PREMATURE_FOUNDATION: premature_foundation,
    Kind.LOW_CARD_BURIED: low_card_buried,
    Kind.EMPTY_COLUMN_WASTED: empty_column_wasted,
    Kind.CELL_AS_STORAGE: cell_as_storage,
    Kind.OVERLONG_RUN: overlong_run,
    Kind.CELLS_RUNNING_OUT: cells_running_out,
    Kind.LOW_CARDS_NEGLECTED: low_cards_neglected,
}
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
    after, _ = autoplay(board.play(move), board.rules.settling)
    found = (
        () if after.won or move.source == HOME else (rule.in_move(board, move, after) for rule in _MOVE_RULES.values())
    )
    return [caution._replace(move=move) for caution in found if caution]


def separating(cautions: Iterable[Caution], board: Board, better: Move) -> list[Caution]:
    """A fault that the better move has too is no reason to prefer it."""
    after, _ = autoplay(board.play(better), board.rules.settling)
    return [caution for caution in cautions if not _MOVE_RULES[caution.kind].shared_by(board, better, after)]


def shows(kind: Kind, board: Board, move: Move, better: Move) -> bool:
    """Whether a move breaks one rule, and a better move does not."""
    caution = _MOVE_RULES[kind].in_move(board, move, autoplay(board.play(move), board.rules.settling)[0])
    return bool(caution and separating([caution], board, better))


def in_position(board: Board) -> list[Caution]:
    """Nothing while a safe card can go home: that comes first, and changes the position."""
    if board.won or autoplay(board, board.rules.settling)[1]:
        return []
    return [caution for check in _POSITION_CHECKS if (caution := check(board))]


def in_play(turn: Turn) -> list[Caution]:
    return [] if turn.after.won else [caution for check in _PLAY_CHECKS if (caution := check(turn))]


def in_harmless_play(turn: Turn) -> Caution | None:
    """Unlike the others, this holds even where every move was as good as any."""
    return aimless_moves.in_play(turn)


def in_undos(steps: Sequence[Step]) -> list[Caution]:
    caution = impulsive_undo.in_steps(steps)
    return [caution] if caution else []
