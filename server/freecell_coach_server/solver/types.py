"""What the solver's front takes and gives. The protocols show as much of its working objects as others may use."""

from collections.abc import AsyncIterator, Callable, Collection, Sequence
from enum import Enum
from typing import NamedTuple, Protocol

from ..game.board import Board
from ..game.cards import Card
from ..game.moves import Move
from ..game.timeline import Turn
from ..kernel.board.lines import Moves
from ..kernel.board.placed import NO_LINE, PlacedMoves
from ..scheduling.effort import Effort

EASY = 0.95  # a chance above which no move can be much safer


class Aim(Enum):
    SHORTEST = "shortest"
    SAFEST = "safest"


class Verdict(Enum):
    WINNABLE = "winnable"
    UNKNOWN = "unknown"
    UNWINNABLE = "unwinnable"


class Outlook(NamedTuple):
    verdict: Verdict
    chance: float


class Solution(NamedTuple):
    verdict: Verdict
    line: PlacedMoves
    shortest: bool


class Blockage(NamedTuple):
    """Why a board is lost."""

    # For each suit that cannot be finished, the lowest card that no line gets home; the plainest case first.
    # Empty where there were too many positions to see.
    stuck: list[Card]
    blocker: Card | None  # the uppermost card that can never be got off the first of those, alone or in a run
    line: list[Move]  # as far as the blocker, or else as far as any line gets


class Narrowness(NamedTuple):
    """A position that can be won, where at least half of the moves are proven to lose."""

    losing: int
    moves: int
    exact: bool  # every other move is proven to win


class Choice(Protocol):
    """A legal move, and what is known of the position after it."""

    move: Move
    searched: bool  # its line has been shortened, so its length means something

    @property
    def verdict(self) -> Verdict: ...
    @property
    def chance(self) -> float: ...
    @property
    def played_out(self) -> bool:
        """Whether enough games were played for its chance to be compared with another's."""

    @property
    def cost(self) -> int | None:
        """The moves of its win that are not to a foundation."""

    @property
    def estimate(self) -> float:
        """Of that cost, without a search."""

    def moves(self) -> Moves: ...
    def line(self) -> PlacedMoves: ...
    def taken_back(self) -> bool: ...


class MoveRanking(Protocol):
    """A position whose verdict has been searched for."""

    @property
    def outlook(self) -> Outlook: ...
    def refine(self, doubtful: Callable[[], Collection[Move]]) -> AsyncIterator[None]:
        """Spends the rest of the budget, and pauses wherever there may be news.

        The first pause is for `publish_first`. `doubtful` moves get lengths even if they are not listed.
        """

    def publish_first(self) -> PlacedMoves: ...
    def publish(self) -> Sequence[Choice]: ...
    def ranked(self) -> Sequence[Choice]: ...
    def narrowness(self) -> Narrowness | None: ...


class Reached(Protocol):
    """A position in a game that was played."""

    board: Board
    lost: bool

    @property
    def winnable(self) -> bool: ...
    @property
    def verdict(self) -> Verdict: ...
    @property
    def chance(self) -> float: ...
    @property
    def moves_to_win(self) -> int | None: ...
    @property
    def wasted(self) -> int: ...
    @property
    def measured(self) -> bool: ...
    def line(self) -> PlacedMoves: ...


class SearchedGame(Protocol):
    @property
    def first(self) -> Reached: ...
    def before(self, turn: Turn) -> Reached: ...
    def after(self, turn: Turn) -> Reached: ...
    def praiseworthy(self, turn: Turn) -> bool: ...
    async def decide(self, effort: Effort) -> None: ...
    async def estimate_chances(self, effort: Effort) -> None: ...
    def measure(self, effort: Effort) -> AsyncIterator[None]: ...
    async def weigh(self, turn: Turn, effort: Effort) -> "Weight": ...


class Weight(NamedTuple):
    thrown_away: float | None  # None where the budget ended too soon to tell
    safest: PlacedMoves  # a win that starts with the safest move of the others
    safest_chance: float = 0
    narrowness: Narrowness | None = None  # of the position before the move


UNWEIGHED = Weight(None, NO_LINE)


class Judgement(NamedTuple):
    """Of one move."""

    game: SearchedGame
    weight: Weight | None  # with the safest aim
    blockage: Blockage | None  # where the move loses the game


class Band(NamedTuple):
    """Of the chance."""

    least: float
    most: float

    def distance(self, chance: float) -> float:
        return max(self.least - chance, chance - self.most, 0)


class Dealt(NamedTuple):
    number: int
    chance: float


class NarrowPlace(NamedTuple):
    board: Board
    winning: list[Move]  # the quickest first
    losing: list[Move]
    played: Move | None  # what the simulated player did here
