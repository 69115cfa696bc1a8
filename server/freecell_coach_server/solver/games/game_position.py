"""A position in a game that was played, linked to the positions before and after it."""

from dataclasses import dataclass

from ...game.board import Board
from ...kernel.board.lines import Moves, PackedMove
from ...kernel.board.placed import NO_MOVES, PlacedMoves
from ..knowledge.known import KnownPosition
from ..planning.plan_state import no_plan
from ..planning.planned_line import planned_line
from ..planning.planner import along_shortest
from ..types import Aim, PlannedLine, Verdict

SUSPECT_WASTE = 2  # a move that seems to waste this many gets a second, wider look
LARGE_WASTE = 5


@dataclass(eq=False)
class GamePosition:
    """A position in the game. Its best win is its own line, or a move that was played and what followed."""

    board: Board
    known: KnownPosition
    parent: "GamePosition | None" = None
    played: Moves = NO_MOVES  # the moves from the parent
    cost: int | None = None
    via: "GamePosition | None" = None
    lost: bool = False
    beamed: int = 0  # the width of the widest beam that has had its time here
    beam_won: bool = False  # a beam has won from here

    @property
    def verdict(self) -> Verdict:
        if self.cost is not None:
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if self.lost else Verdict.UNKNOWN

    @property
    def chance(self) -> float:
        return 0 if self.lost else self.known.chance

    @property
    def tried(self) -> bool:
        return self.lost or self.known.tried

    @property
    def winnable(self) -> bool:
        return self.cost is not None

    @property
    def moves_to_win(self) -> int | None:
        return None if self.cost is None else self.known.length(self.board, self.cost)

    @property
    def played_cost(self) -> int:
        return self.known.position.cost(self.played[:1])

    @property
    def wasted(self) -> int:
        """By the move that led here."""
        if self.parent is None or self.parent.cost is None or self.cost is None:
            return 0
        return self.played_cost + self.cost - self.parent.cost

    @property
    def measured(self) -> bool:
        """Whether `wasted` can be believed, or may only mean that no short line was looked for or found."""
        return (
            self.beam_won
            or self.known.current.shortest
            or self.wasted < (LARGE_WASTE if self.beamed else SUSPECT_WASTE)
        )

    def compared(self, width: int) -> bool:
        """Whether a move that wasted less was looked for, with a beam this wide. Praise needs that."""
        parent = self.parent
        if parent is None or parent.known.position.key == self.known.position.key:
            return True  # a safe move home
        return (
            parent.beamed >= width
            or parent.known.current.shortest
            or parent.cost == parent.known.position.lower_bound()
        )

    def _moves(self) -> Moves:
        position, moves = self, list[PackedMove]()
        while position.via:
            position = position.via
            moves += position.played
        return Moves(moves) + position.known.moves()

    def know_own_verdict(self) -> None:
        """Gives `known` what the rest of the game has shown about it."""
        if self.lost:
            self.known.inherit_loss()
        elif self.via:
            self.known.offer(self._moves())

    def line(self) -> PlacedMoves:
        return self.known.placed(self.board, self._moves())

    def planned_line(self) -> PlannedLine | None:
        """That line's first plan. None for one on which the player takes a card back needlessly."""
        root = self.known.current
        line = root.position.follow(self._moves())
        return (
            None if line is None else planned_line(self.board, along_shortest(root, no_plan(root), line), Aim.SHORTEST)
        )
