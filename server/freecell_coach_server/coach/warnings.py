"""What a warning is, and how the few that are shown get chosen."""

from collections.abc import Iterable
from enum import Enum, IntEnum
from typing import NamedTuple

from ..game.board import Board
from ..game.cards import Card
from ..game.moves import Move
from ..game.phrases import Phrase, Words, say
from ..solver.types import Narrowness, Trap
from .hints.reasons import described
from .wording.catalogues import percent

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
    RISKY_MOVE = "risky-move"
    NARROW_PLACE = "narrow-place"
    AIMLESS_MOVES = "aimless-moves"
    AIMLESS_PARKING = "aimless-parking"
    COSTLY_GOAL = "costly-goal"
    TEMPTING_MOVE = "tempting-move"


# What the search finds. The other kinds are habits.
FINDINGS = (Kind.LOSING_MOVE, Kind.GAME_LOST, Kind.NO_MOVES, Kind.RISKY_MOVE, Kind.NARROW_PLACE, Kind.TEMPTING_MOVE)
# Habits that show over several moves, and never in one alone.
PLANNING = (Kind.AIMLESS_MOVES, Kind.AIMLESS_PARKING, Kind.COSTLY_GOAL)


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
        return self.severity is Severity.CRITICAL or self.kind is Kind.NARROW_PLACE

    @property
    def repeats_grade(self) -> bool:
        """A grade or a verdict has said that a move is risky or loses, or that the game is lost."""
        return self.kind in FINDINGS and self.kind not in (Kind.NARROW_PLACE, Kind.TEMPTING_MOVE)


def game_over(board: Board) -> Caution:
    """For a position that is proven lost."""
    kind = Kind.GAME_LOST if board.legal_moves() else Kind.NO_MOVES
    return Caution(kind, Severity.CRITICAL, (say(kind.value),))


def losing(move: Move) -> Caution:
    """For a move that is proven to lose."""
    return Caution(Kind.LOSING_MOVE, Severity.CRITICAL, (say("would-lose", move=described(move)),), (move.card,), move)


def risky(move: Move, chance: float, best: float, *, missed: bool = False) -> Caution:
    key = "missed-chance" if missed else "risky-move"
    words = (say(key, move=described(move), chance=percent(chance), best=percent(best)),)
    return Caution(Kind.RISKY_MOVE, Severity.CAUTION, words, (move.card,), move)


def tempting(trap: Trap) -> Caution:
    move, chance, best = trap
    words = say("tempting-risk" if chance else "tempting-loss", move=described(move))
    odds = [say("tempting-odds", chance=percent(chance), best=percent(best))] if chance else []
    severity = Severity.CAUTION if chance else Severity.CRITICAL
    return Caution(Kind.TEMPTING_MOVE, severity, (words, *odds), (move.card,), move)


def narrow_place(narrowness: Narrowness) -> Caution:
    return Caution(Kind.NARROW_PLACE, Severity.CAUTION, (say("narrow-place", count=losing_moves(narrowness)),))


def losing_moves(narrowness: Narrowness) -> Phrase:
    exact = "yes" if narrowness.exact else "no"
    return say("so-many-moves", losing=narrowness.losing, moves=narrowness.moves, exact=exact)


def gravest(cautions: Iterable[Caution], most: int = MOST_SHOWN) -> list[Caution]:
    """One of each rule of thumb, and two losing moves at most: a coach that nags is switched off."""
    shown: list[Caution] = []
    for caution in sorted(cautions, key=lambda caution: -caution.severity):
        if sum(other.kind is caution.kind for other in shown) < (2 if caution.proven else 1):
            shown.append(caution)
    return shown[:most]
