"""What a plan needs its next move for. That need is the move's reason."""

from collections.abc import Iterator
from itertools import accumulate

from ...game.board import Board
from ...game.cards import Card
from ...game.moves import HOME, Move, Zone
from ...game.phrases import Phrase, say
from ...solver.types import GoalKind
from ..wording.catalogues import named
from .plans import WordedPlan
from .reasons import NEAR, Code, Reason, destination

LONGEST = 24  # moves of a plan that are looked at


class Needs:
    """It tells of nothing past the plan's end, since the coach keeps to that much and no more."""

    def __init__(self, board: Board, plan: WordedPlan) -> None:
        self._plan, self._moves = plan, plan.moves[:LONGEST]
        self._move = self._moves[0]
        self._boards = list(accumulate(self._moves, Board.play, initial=board))  # before each move

    def reasons(self) -> list[Reason]:
        """None where the plan could do without the move."""
        if self._move.source == HOME:
            return []
        if self._move.source.zone is Zone.CELL:
            return [*filter(None, [self._cell_back(), self._takes_a_card()])]
        if self._move.target == HOME and self._move.card == self._plan.card:
            cards = (self._move.card,)
            words = say("need-reached"), say("home-early", card=named(self._move.card))
            return [Reason(Code.HOME_EARLY, phrase, cards) for phrase in words]
        main = self._goal_beneath() or self._use_beneath()
        return [main, *filter(None, [self._comes_out() or self._takes_a_card()])] if main else []

    def _later(self) -> Iterator[tuple[int, Move]]:
        return enumerate(self._moves[1:], 1)

    def _reason(self, code: Code, phrase: Phrase, cards: tuple[Card, ...], later: int = 0) -> Reason:
        column = self._move.source.slot if self._move.source.zone is Zone.COLUMN else None
        return Reason(code, phrase, cards, column, later) if later <= NEAR else Reason(Code.DIGS, phrase, cards, column)

    def _goal_beneath(self) -> Reason | None:
        plan, source, after = self._plan, self._move.source, self._boards[1]
        left = after.pile(source)
        if plan.card is not None and plan.card in left:
            phrase = say("need-goal", card=named(plan.card), depth=after.locate(plan.card)[1])
            return self._reason(Code.FREES_FOR_HOME, phrase, (plan.card,), plan.moves_away - 1)
        if plan.kind is GoalKind.EMPTY_COLUMN and plan.column == source.slot:
            phrase = say("need-column", column=source.label, left=len(left))
            return self._reason(Code.EMPTIES_COLUMN, phrase, (), plan.moves_away - 1)
        return None

    def _use_beneath(self) -> Reason | None:
        """The first thing that the plan wants from the column, past any cards that it only gets out of the way."""
        source = self._move.source
        left = list(self._boards[1].pile(source))
        direct = "yes"
        for later, move in self._later():
            if not left:
                return self._column_for(later, direct)
            if move.target == source and move.onto in left:
                phrase = say("need-host", host=named(move.onto), guest=self._carried(later), direct=direct)
                return self._reason(Code.UNCOVERS_HOST, phrase, (move.onto, move.card), later)
            if move.card in left:
                if move.target == HOME:
                    phrase = say("need-home", card=named(move.card), direct=direct)
                    return self._reason(Code.FREES_FOR_HOME, phrase, (move.card,), later)
                del left[left.index(move.card) :]
                direct = "no"
        return None if left else self._column_for(len(self._moves), direct)

    def _column_for(self, empty_at: int, direct: str) -> Reason:
        """For a column that is empty before the move numbered `empty_at`."""
        use = say("use-none")
        for later, move in list(self._later())[empty_at - 1 :]:
            board = self._boards[later]
            if move.fills_column:
                use = say("use-for-card", guest=self._carried(later))
                break
            if move.size > board.rules.capacity(board.free_cells, max(0, board.spare_columns - 1)):
                use = say("use-for-run", guest=self._carried(later))
                break
        phrase = say("need-empty", column=self._move.source.label, use=use, direct=direct)
        return self._reason(Code.EMPTIES_COLUMN, phrase, (), empty_at - 1)

    def _cell_back(self) -> Reason:
        use = say("use-none")
        for later, move in self._later():
            board = self._boards[later]
            spare = max(0, board.spare_columns - move.fills_column)
            if move.target.zone is Zone.CELL and board.free_cells == 1:
                use = say("use-for-card", guest=self._carried(later))
                break
            if move.size > 1 and move.size > board.rules.capacity(max(0, board.free_cells - 1), spare):
                use = say("use-for-run", guest=self._carried(later))
                break
        return self._reason(
            Code.FREES_CELL, say("need-cell", place=self._move.source.label, use=use), (self._move.card,)
        )

    def _takes_a_card(self) -> Reason | None:
        if self._move.target.zone is not Zone.COLUMN:
            return None
        end = self._boards[1].pile(self._move.target)[-1]
        for later, move in self._later():
            if move.onto == end and later <= NEAR:
                phrase = say("need-takes", host=named(end), guest=self._carried(later))
                return Reason(Code.MAKES_HOST, phrase, (end, move.card), self._move.target.slot, later)
        return None

    def _comes_out(self) -> Reason | None:
        card = self._move.card
        for later, move in self._later() if self._move.target.zone is Zone.CELL else ():
            if move.card == card and later <= NEAR:
                code, column = (Code.GOES_HOME, None) if move.target == HOME else (Code.MOVES_ON, move.target.slot)
                return Reason(code, say("need-out", card=named(card), target=destination(move)), (card,), column, later)
        return None

    def _carried(self, index: int) -> Phrase:
        """A later move's card, and why it has to go."""
        move, plan = self._moves[index], self._plan
        what = named(move.card) if move.size == 1 else say("run-from", card=named(move.card))
        if move.source == HOME:
            return what
        left = self._boards[index + 1].pile(move.source)
        if move.source.zone is Zone.CELL:
            return say("guest-parked", what=what)
        if plan.card is not None and plan.card in left:
            return say("guest-on-goal", what=what, card=named(plan.card))
        if plan.kind is GoalKind.EMPTY_COLUMN and plan.column == move.source.slot:
            return say("guest-in-column", what=what, column=move.source.label)
        used = (other.card if other.target == HOME else other.onto for other in self._moves[index + 1 :])
        wanted = next((card for card in used if card in left), None)
        return what if wanted is None else say("guest-on-goal", what=what, card=named(wanted))
