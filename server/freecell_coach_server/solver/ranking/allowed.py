"""Keeps the hints to the moves that a game lets its player make."""

from collections.abc import Iterable, Sequence

from ...game.moves import Move
from ...kernel.board.lines import Line, PackedMove
from ...kernel.board.placed import packed_move
from ...kernel.board.position import PackedPosition
from ...kernel.plans.cutting import plan_length
from ..planning.main_line import MainLine
from ..planning.opinion import Opinion
from .options import Option


class Allowed:
    """The searches know nothing of it, so a line may go on with a move that the next request forbids.

    No argument then rules out hints that go in a circle. They are kept from the positions that are known to be past.
    """

    def __init__(self, moves: Sequence[Move], given: MainLine, earlier: Iterable[PackedPosition]) -> None:
        self.moves: dict[PackedMove, Move] = {packed_move(move): move for move in reversed(moves)}
        self._given = given
        self._past = {position.key for position in (*earlier, *given.passed())}

    def _leads_back(self, option: Option) -> bool:
        return option.after.position.key in self._past and not option.safe_home

    def opinion(self, own: Opinion, ranked: Sequence[Option]) -> Opinion | None:
        """The coach's `own` if it may be played, or else one along the best move that may."""
        position = own.root.position
        first = position.spell_out(own.main_line.rest)[0]
        if any(option.packed == first and not self._leads_back(option) for option in ranked):
            return own
        winning = (option for option in ranked if option.cost is not None)
        best = min(winning, key=lambda option: (self._leads_back(option), option.taken_back()), default=None)
        line = position.follow(best.moves()) if best else None
        # A plan begins by sending the safe cards home, so there is none where that is forbidden.
        if not best or line is None or position.spell_out(line)[0] != best.packed:
            return None
        return Opinion(own.root, self._given.then(line, plan_length(position.along(Line()), line)))
