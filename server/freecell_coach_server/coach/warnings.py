"""What a warning is, and how the few that are shown get chosen."""

from collections.abc import Iterable
from enum import Enum, IntEnum
from typing import NamedTuple

from ..game.board import Board
from ..game.cards import Card
from ..game.moves import Move
from .reasons import described
from .wording import Words, say

MOST_SHOWN = 4


class Kind(Enum):
    LOSING_MOVE = "losing-move"
    GAME_LOST = "game-lost"
    NO_MOVES = "no-moves"
    CELLS_RUNNING_OUT = "cells-running-out"
    CELL_AS_STORAGE = "cell-as-storage"
    EMPTY_COLUMN_WASTED = "empty-column-wasted"
    LOW_CARDS_NEGLECTED = "low-cards-neglected"
    LOW_CARD_BURIED = "low-card-buried"
    OVERLONG_RUN = "overlong-run"
    PREMATURE_FOUNDATION = "premature-foundation"
    IMPULSIVE_UNDO = "impulsive-undo"


class Severity(IntEnum):
    NOTE = 1
    CAUTION = 2
    CRITICAL = 3  # only for what is proven


class Caution(NamedTuple):
    """A warning; Python has taken that name."""

    kind: Kind
    severity: Severity
    words: Words
    cards: tuple[Card, ...] = ()  # the first is the one at stake
    move: Move | None = None

    @property
    def proven(self) -> bool:
        return self.severity is Severity.CRITICAL


def dead_end(board: Board) -> Caution:
    """For a position that is proven lost."""
    kind = Kind.GAME_LOST if board.legal_moves() else Kind.NO_MOVES
    return Caution(kind, Severity.CRITICAL, (say(kind.value),))


def losing(move: Move) -> Caution:
    """For a move that is proven to lose."""
    return Caution(Kind.LOSING_MOVE, Severity.CRITICAL, (say("would-lose", move=described(move)),), (move.card,), move)


def gravest(cautions: Iterable[Caution], most: int = MOST_SHOWN) -> list[Caution]:
    """One of each rule of thumb, and two losing moves at most: a coach that nags is switched off."""
    shown: list[Caution] = []
    for caution in sorted(cautions, key=lambda caution: -caution.severity):
        if sum(other.kind is caution.kind for other in shown) < (2 if caution.proven else 1):
            shown.append(caution)
    return shown[:most]
