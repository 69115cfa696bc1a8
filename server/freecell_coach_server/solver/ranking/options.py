"""A legal move, and what is known of the position after it."""

from dataclasses import dataclass
from functools import cached_property

from ...game.board import Board
from ...game.moves import HOME, Move, Zone
from ...kernel.board.lines import TO_HOME, Line, Moves, PackedMove, unpack_move
from ...kernel.board.placed import NO_LINE, PlacedMoves, packed_move
from ...kernel.evaluation.weights import Purpose
from ..figures import UNLIKELY
from ..knowledge.known import KnownPosition
from ..types import Verdict


@dataclass(eq=False)
class Option:
    board: Board
    before: KnownPosition
    move: Move
    after: KnownPosition
    searched: bool = False  # its line has been shortened, so its length means something
    risky: bool = False
    likelihood: float | None = None
    route: Line | None = None  # the win to show, from before the move, where that is the coach's own

    @property
    def verdict(self) -> Verdict:
        return self.after.verdict

    @property
    def chance(self) -> float:
        return self.after.chance

    @property
    def cost(self) -> int | None:
        if self.route is not None:
            return self.before.position.cost(self.route)
        rest = self.after.cost
        return None if rest is None else rest + self._own_cost

    @cached_property
    def _own_cost(self) -> int:
        return self.before.position.cost(Moves([self.packed]))

    @cached_property
    def packed(self) -> PackedMove:
        return packed_move(self.move)

    @cached_property
    def safe_home(self) -> bool:
        """A move that the player gains nothing by putting off."""
        return self.move.target.zone is Zone.FOUNDATION and self.after.position.key == self.before.position.key

    @cached_property
    def estimate(self) -> float:
        return self.after.network(Purpose.SHORT).estimate(self.after.position)

    @property
    def unlikely(self) -> bool:
        return self.likelihood is not None and self.likelihood < UNLIKELY

    @property
    def temptation(self) -> tuple[int, float]:
        """A player who is not known reaches first for the foundations, then for building, and last for a cell."""
        if self.likelihood is not None:
            return 0, -self.likelihood
        return (Zone.FOUNDATION, Zone.COLUMN, Zone.CELL).index(self.move.target.zone), self.estimate

    @cached_property
    def room(self) -> int:
        return self.board.play(self.move).capacity()

    def moves(self) -> Moves:
        if self.route is not None:
            return self.before.position.spell_out(self.route)
        return self.before.position.with_autoplay(self.packed) + self.after.moves()

    def line(self) -> PlacedMoves:
        return NO_LINE if self.cost is None else self.before.placed(self.board, self.moves()).first_to(self.move.target)

    def taken_back(self) -> bool:
        """Whether its line puts the card back, and would win without either move."""
        before, rest = self.before.position, self.after.moves()
        return before.reversal(self.packed) in rest and before.follow(rest) is not None

    def is_idle(self) -> bool:
        """Whether its card could go home now, and its line does nothing else with the card first."""
        card = self.move.card
        if self.move.target == HOME or self.move.size > 1 or not self.board.is_next(card):
            return False
        return next((move for move in map(unpack_move, self.after.moves()) if card in move), (card, TO_HOME)) == (
            card,
            TO_HOME,
        )

    def is_detour(self) -> bool:
        """Whether its line moves the card on at once, to where it could have gone straight."""
        onward = self.after.moves()[:1]
        same_card = bool(onward) and unpack_move(onward[0])[0] == self.move.card
        return same_card and onward[0] in self.before.position.moves()
