"""One hint: a move, its line, and the words for it."""

from collections.abc import Sequence
from typing import NamedTuple

from ...game.autoplay import is_safe
from ...game.board import Board
from ...game.cards import Card
from ...game.moves import HOME, Move
from ...game.phrases import Words, say
from ...game.supermoves import single_steps
from ...kernel.board.placed import NO_LINE, PlacedMoves
from ...solver.figures import DIP
from ...solver.types import PlannedLine, Verdict
from .. import habits
from ..warnings import Kind
from ..wording.catalogues import named, percent
from .links import Links
from .needs import needs
from .plans import WordedPlan
from .reasons import Code, Reason, action, described, reasons, side_reasons

MOST_REASONS = 3


class Hint(NamedTuple):
    card: Card
    verdict: Verdict
    words: Words
    move: Move | None = None
    line: PlacedMoves = NO_LINE
    reasons: Sequence[Reason] = ()
    steps: Sequence[Move] = ()
    chance: float | None = None
    rough: bool = False  # no shorter line was looked for

    @property
    def gives_formula(self) -> bool:
        return any(reason.code is Code.SUPERMOVE for reason in self.reasons)

    def without_formula(self) -> "Hint":
        return self._with([reason for reason in self.reasons if reason.code is not Code.SUPERMOVE])

    def taking_back(self) -> "Hint":
        """For a move that undoes the player's last."""
        return self._with([Reason(Code.UNDOES, say("undoes"), (self.card,)), *self.reasons[: MOST_REASONS - 1]])

    def _with(self, found: Sequence[Reason]) -> "Hint":
        return self._replace(words=(self.words[0], *(reason.phrase for reason in found[:1])), reasons=found)


def dip_words(before: float, after: float, at_end: float | None) -> Words:
    """For a step of the coach's plan that lowers the chance."""
    if at_end is None or after > min(before, at_end) - DIP:
        return ()
    return (say("plan-dips", after=percent(after), chance=percent(at_end)),)


def _steps(board: Board, move: Move) -> list[Move]:
    steps = single_steps(board, move) if move.size > 1 else []
    return steps if len(steps) > 1 else []


def planned_hint(board: Board, planned_line: PlannedLine, plan: WordedPlan) -> Hint:
    """The first move of a line, with the reasons that its plan gives."""
    move = planned_line.line[0]
    found: Sequence[Reason] = [] if move.target == HOME and is_safe(board, move.card) else needs(board, plan)
    is_aside = move.target != HOME and (links := Links(board, plan)).is_aside() and not links.chain()[1]
    deed = say("do-aside", move=described(move)) if is_aside else action(move)
    found = [*found, *side_reasons(board, move)][:MOST_REASONS] if found else winning_hint(board, plan.moves).reasons
    return Hint(
        move.card, Verdict.WINNABLE, (deed, found[0].phrase), move, planned_line.line, found, _steps(board, move)
    )


def winning_hint(board: Board, line: PlacedMoves) -> Hint:
    """Where the move breaks a rule of thumb, the reasons tell what becomes of the card at stake."""
    move = line[0]
    at_stake = [
        caution.cards[0]
        for caution in habits.in_move(board, move)
        # For want of cells, the card at stake is the one just parked, whose return is always told.
        if caution.kind is not Kind.CELLS_RUNNING_OUT
    ]
    found = reasons(board, line, at_stake)
    return Hint(move.card, Verdict.WINNABLE, (action(move), found[0].phrase), move, line, found, _steps(board, move))


def taken_back_hint(board: Board, line: PlacedMoves) -> Hint:
    move = line[0]
    reason = Reason(Code.TAKEN_BACK, say("taken-back", card=named(move.card)), (move.card,))
    return Hint(move.card, Verdict.WINNABLE, (action(move), reason.phrase), move, line, [reason], _steps(board, move))


def bare_hint(board: Board, move: Move, verdict: Verdict) -> Hint:
    """The move and its verdict, and nothing of what follows."""
    words = (action(move), say(f"move-{verdict.value}"))
    return Hint(move.card, verdict, words, move, steps=_steps(board, move))
