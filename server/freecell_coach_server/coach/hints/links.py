"""Facts about a plan's steps: which later step needs each one, and why they come in their order."""

from collections import deque
from collections.abc import Iterator
from enum import Enum
from itertools import accumulate
from typing import NamedTuple

from ...game.board import Board
from ...game.cards import Card, rank_of, suit_of
from ...game.moves import HOME, NO_CARD, Zone
from ...solver.types import GoalKind
from .plans import WordedPlan

LONGEST = 24  # moves of a plan that are looked at


class Use(Enum):
    """What a step does for the plan."""

    GOAL = "goal"  # it takes cards off the goal's `card`, or sends that home
    COLUMN = "column"  # it takes cards from the column that is to be emptied
    HOST = "host"  # it digs towards a `card` that a later move builds on
    HOME = "home"  # it digs towards a `card` that a later move sends home
    FOLLOWER = "follower"  # it goes home, and a later move sends the next `card` after it
    BUILD = "build"  # it puts a `card` where a later move builds on it
    SPACE = "space"  # it helps to empty a column, which a later move fills or needs for its run
    CELL = "cell"  # it frees a cell, which a later move likewise needs


class Link(NamedTuple):
    use: Use
    step: int
    later: int | None = None  # the move that needs it
    card: Card = NO_CARD
    direct: bool = True  # no other card is left in the way


class Order(NamedTuple):
    """A later step could be made now, but the first one could then not."""

    later: int
    covers: bool  # it would cover the first one's card, or else take the room that its run needs


class Links:
    """It tells of nothing past the plan's end, since the coach keeps to that much and no more."""

    def __init__(self, board: Board, plan: WordedPlan) -> None:
        self.plan, self.moves = plan, plan.moves[:LONGEST]
        self.boards = list(accumulate(self.moves, Board.play, initial=board))  # before each move

    def chain(self) -> tuple[list[Link], bool]:
        """The fewest links from the first step to the goal, and True. Or else what that step does, if anything."""
        waiting, seen = deque([link] for link in self.of(0)), {0}
        first = waiting[0] if waiting else []
        while waiting:
            chain = waiting.popleft()
            if self._reaches_goal(chain[-1]):
                return chain, True
            if (later := chain[-1].later) is not None and later not in seen:
                seen.add(later)
                waiting += ([*chain, link] for link in self.of(later))
        return first, False

    def _reaches_goal(self, link: Link) -> bool:
        if self.plan.kind is GoalKind.FREE_CELLS:
            # To take a column for a cell is no gain by itself.
            return link.use is Use.CELL and not (link.step == 0 and self.moves[0].fills_column)
        return link.use in (Use.GOAL, Use.COLUMN)

    def of(self, step: int) -> Iterator[Link]:
        """The plainest first."""
        move, plan, after = self.moves[step], self.plan, self.boards[step + 1]
        left = after.pile(move.source) if move.source.zone is Zone.COLUMN else ()
        if plan.card is not None and (plan.card in left or (move.card, move.target) == (plan.card, HOME)):
            yield Link(Use.GOAL, step, None, plan.card, plan.card in (move.card, *left[-1:]))
        if (
            plan.kind is GoalKind.EMPTY_COLUMN
            and move.source == (Zone.COLUMN, plan.column)
            and not self._is_refilled(step)
        ):
            yield Link(Use.COLUMN, step, direct=not left)
        if move.source.zone is Zone.COLUMN:
            yield from self._beneath(step)
        yield from self._where_it_lands(step)
        if move.source.zone is Zone.CELL:
            # A card that goes from a cell to an empty column makes no room for a run.
            needs = (at for at in self._after(step) if self.moves[at].size == 1 or not move.fills_column)
            yield Link(Use.CELL, step, next(filter(self._needs_cell, needs), None))

    def _is_refilled(self, step: int) -> bool:
        """Whether the plan builds on a step's column before its goal is reached."""
        return any(move.target == self.moves[step].source for move in self.moves[step + 1 : self.plan.moves_away])

    def _after(self, step: int) -> range:
        return range(step + 1, len(self.moves))

    def _beneath(self, step: int) -> Iterator[Link]:
        source = self.moves[step].source
        left = list(pile := self.boards[step + 1].pile(source))
        for at in self._after(step):
            move, board = self.moves[at], self.boards[at]
            if not left:
                if board.pile(source):
                    break
                if move.target == source or self._needs_column(at):
                    yield Link(Use.SPACE, step, at, direct=not pile)
                    return
            elif move.onto in left and move.card != self.moves[step].card:
                yield Link(Use.HOST, step, at, move.onto, move.onto == pile[-1])
            elif move.card in left:
                if move.target == HOME:
                    yield Link(Use.HOME, step, at, move.card, move.card == pile[-1])
                del left[left.index(move.card) :]
        if not left:
            yield Link(Use.SPACE, step, direct=not pile)

    def _where_it_lands(self, step: int) -> Iterator[Link]:
        own = self.moves[step]
        # The end of a column could have been built on where it lay.
        end = own.card if own.target.zone is Zone.COLUMN and own.source.zone is not Zone.COLUMN else None
        for at in self._after(step):
            move = self.moves[at]
            if own.target == move.target == HOME and _follows(move.card, own.card):
                yield Link(Use.FOLLOWER, step, at, move.card)
            elif move.onto == end and move.target == own.target:
                yield Link(Use.BUILD, step, at, move.onto)

    def _spare_columns(self, at: int) -> int:
        return max(0, self.boards[at].spare_columns - self.moves[at].fills_column)

    def _needs_column(self, at: int) -> bool:
        board, spare = self.boards[at], self._spare_columns(at)
        return spare > 0 and self.moves[at].size > board.rules.capacity(board.free_cells, spare - 1)

    def _needs_cell(self, at: int) -> bool:
        move, board = self.moves[at], self.boards[at]
        if move.target.zone is Zone.CELL:
            return board.free_cells == 1
        return board.free_cells > 0 and move.size > board.rules.capacity(board.free_cells - 1, self._spare_columns(at))

    def is_aside(self) -> bool:
        """Whether the other steps alone would get the goal's card home."""
        board = self.boards[0]
        for move in self.moves[1:]:
            if same := board.same_move(move):
                board = board.play(same)
        return self.plan.card is not None and board.is_home(self.plan.card)

    def way_out(self) -> int | None:
        """The move that takes the first step's card out of the cell that it goes to."""
        first = self.moves[0]
        later = self._after(0) if first.target.zone is Zone.CELL else ()
        return next((at for at in later if self.moves[at].card == first.card), None)

    def order(self) -> Order | None:
        first, board = self.moves[0], self.boards[0]
        for at in self._after(0):
            if (early := board.same_move(self.moves[at])) is None or early.source == first.source:
                continue
            if board.play(early).same_move(first):
                continue
            if early.target == first.source:
                return Order(at, covers=True)
            if first.size > 1 and early.onto == NO_CARD and early.target != HOME and not first.fills_column:
                return Order(at, covers=False)
        return None


def _follows(card: Card, other: Card) -> bool:
    return (suit_of(card), rank_of(card)) == (suit_of(other), rank_of(other) + 1)
