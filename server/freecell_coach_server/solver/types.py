"""What the solver's front takes and gives. The protocols show as much of its working objects as others may use."""

from collections.abc import AsyncIterator, Callable, Collection, Sequence
from enum import Enum
from typing import NamedTuple, Protocol

from ..game.board import Board
from ..game.cards import Card
from ..game.moves import Move, Zone
from ..game.timeline import Turn
from ..kernel.board.lines import Moves
from ..kernel.board.placed import NO_LINE, NO_MOVES, PlacedMoves
from ..players.player import Player
from ..scheduling.runner import Runner


class Aim(Enum):
    SHORTEST = "shortest"
    SAFEST = "safest"


class Objective(NamedTuple):
    """What a caller wants of a game. It travels beside the game, whose rules and autoplay it never changes."""

    aim: Aim = Aim.SHORTEST
    player_count: bool = False  # what the game's autoplay does is free, and every other move counts
    player: Player | None = None  # whose chances count, and whose moves are foreseen


DEFAULT_OBJECTIVE = Objective()


class Verdict(Enum):
    WINNABLE = "winnable"
    UNKNOWN = "unknown"
    UNWINNABLE = "unwinnable"


class Outlook(NamedTuple):
    verdict: Verdict
    chance: float
    games: int  # that the chance rests on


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


class History(NamedTuple):
    """What a caller brings along from earlier in the game. None of it is trusted before it has been replayed."""

    known_line: Moves = NO_MOVES  # a win that it was given, perhaps partly played
    continuation: bytes = b""
    earlier: Sequence[Board] = ()  # the boards that led here, in order


NO_HISTORY = History()


class GoalKind(Enum):
    """The first three have the numbers of kernel/plans/goals.pxd."""

    FREE_CARD = 1
    EMPTY_COLUMN = 2
    FREE_CELLS = 3
    FINISH = 4
    TIDY = 5  # the rest of a plan whose goal has been reached, where that gains no room
    STAGE = 6  # a part of a long plan


class Goal(NamedTuple):
    kind: GoalKind
    card: Card | None = None


class Plan(NamedTuple):
    """One plan of a line: its goal and its moves, those to the foundations too."""

    goal: Goal
    moves: PlacedMoves


class Prospect(NamedTuple):
    """A plan from the position at hand, and where it ends."""

    plan: Plan
    verdict: Verdict
    chance: float


class PlannedLine(NamedTuple):
    """A winning line, as plans."""

    line: PlacedMoves
    plans: Sequence[Plan]  # the first is what is left of the plan in progress
    goal: Goal  # of that plan as it began
    plan: Plan  # that same plan. Where it only sends safe cards home, it is joined with the plan that follows.
    steps_done: int = 0  # a step is any move but a safe one home
    steps: int = 0
    first_chance: float | None = None  # after the line's first move
    chance: float | None = None  # at the end of `plan`
    tempting: Prospect | None = None  # a nearer goal that is clearly worse
    abandoned: Goal | None = None  # of a plan that the player has just left
    continuation: bytes = b""


class RankedMove(Protocol):
    """A legal move, and what is known of the position after it."""

    move: Move
    searched: bool  # its line has been shortened, so its length means something
    risky: bool  # a review would fault it for the chance that it throws away
    likelihood: float | None  # that the player makes it, where there is one

    @property
    def verdict(self) -> Verdict: ...
    @property
    def chance(self) -> float: ...
    @property
    def cost(self) -> int | None:
        """The moves of its win that are not to a foundation."""

    @property
    def unlikely(self) -> bool: ...
    @property
    def temptation(self) -> tuple[int, float]:
        """Lowest for the move that a player reaches for first."""

    def moves(self) -> Moves: ...
    def line(self) -> PlacedMoves: ...
    def taken_back(self) -> bool: ...


class Trap(NamedTuple):
    """A move that the player is likely to make, and that a review would fault."""

    move: Move
    chance: float  # after it; 0 if it is proven to lose
    best: float = 0  # at the end of the coach's plan


class MoveRanking(Protocol):
    """A position whose verdict has been searched for."""

    @property
    def outlook(self) -> Outlook: ...
    def refine(self, runner: Runner, doubtful: Callable[[], Collection[Move]]) -> AsyncIterator[None]:
        """Spends the rest of the budget, and pauses wherever there may be news.

        The first pause is for `publish_first`. `doubtful` moves get lengths even if they are not listed.
        """

    def publish_first(self) -> PlannedLine | None: ...
    def publish(self, *, later_plans: bool = True) -> tuple[Sequence[RankedMove], PlannedLine | None]:
        """The moves to show, and the top one's line if it wins."""

    def ranked(self) -> Sequence[RankedMove]: ...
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
    @property
    def tried(self) -> bool: ...
    def line(self) -> PlacedMoves: ...
    def planned_line(self) -> PlannedLine | None: ...


class SearchedGame(Protocol):
    @property
    def first(self) -> Reached: ...
    def before(self, turn: Turn) -> Reached: ...
    def after(self, turn: Turn) -> Reached: ...
    def praiseworthy(self, turn: Turn) -> bool: ...
    async def decide(self, runner: Runner) -> None: ...
    async def estimate_chances(self, runner: Runner, games: int) -> None: ...
    def measure(self, runner: Runner) -> AsyncIterator[None]: ...
    def takes_weighing(self, turn: Turn) -> bool: ...
    async def weigh(self, turn: Turn, runner: Runner) -> "Weight": ...


class Weight(NamedTuple):
    thrown_away: float | None  # None where the budget ended too soon to tell
    worth: float = 0  # the chance that the move was held against
    towards: Goal | None = None  # the move is a step of a sound plan with this goal, and was weighed by its end
    unrivalled: bool = True  # false where the coach's plan may lead further
    as_told: bool = False  # the player had been given that plan
    narrowness: Narrowness | None = None  # of the position before the move
    opinion: PlannedLine | None = None  # what the coach would have played, where there is a word to say of that


UNWEIGHED = Weight(None)


class Judgement(NamedTuple):
    """Of one move."""

    game: SearchedGame
    weight: Weight | None  # with the safest aim
    blockage: Blockage | None  # where the move loses the game
    abandoned: Goal | None  # of the caller's plan, if the move leaves it


class Obstacle(NamedTuple):
    """With these cards on top of their columns, the chance would be so much better."""

    cards: tuple[Card, ...]
    gain: float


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
    losing: list[Move]  # the most tempting first


class Lure(NamedTuple):
    """The kind of move that a puzzle's trap should be."""

    target: tuple[Zone, bool] | None  # where it goes, and whether it fills a column
    fits: Callable[[Board, Move, Move], bool]  # given the board, the trap and the best move
    models: "Sequence[Dilemma]" = ()  # to vary, in place of looking through games


class Dilemma(NamedTuple):
    board: Board
    solutions: list[Move]  # each is proven to win and keeps most of the chance; the best first
    trap: Move
    ease: float  # how often an ordinary player finds a solution


class Task(NamedTuple):
    """Get a card home and have some cells free, in a position that can be won. Moves home are not counted."""

    card: Card
    free_cells: int
    moves: int


class TaskResult(NamedTuple):
    verdict: Verdict  # winnable if the task can be done
    way: PlacedMoves = NO_LINE  # to do it
