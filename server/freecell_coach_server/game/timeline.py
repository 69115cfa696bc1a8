"""A game as it was played, undos and all."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from .autoplay import autoplay, play
from .board import Board
from .errors import BadInput
from .moves import Move
from .rules import Autoplay

MAX_STEPS = 2000
_ROUNDING = 0.06  # seconds that a thinking time may change by in a record


class Step(NamedTuple):
    action: Move | int  # a move, or the number of moves taken back
    think_time: float | None = None  # seconds
    guessed: bool = False  # the move was not seen, and the player may have got there another way
    hinted: bool = False  # the player had help with the move


class TooManyUndos(BadInput):
    def __init__(self, asked: int, played: int) -> None:
        self.played = played
        super().__init__("cannot-take-back", asked=asked, played=played)


@dataclass(eq=False, slots=True)
class Turn:
    """One of the player's moves."""

    number: int
    before: Board
    move: Move
    automatic: list[Move]
    after: Board
    previous: "Turn | None"  # the move that led to `before`
    think_time: float | None = None
    guessed: bool = False
    hinted: bool = False
    taken_back: bool = False

    def length(self, *, player_count: bool) -> int:
        return 1 if player_count else 1 + len(self.automatic)

    @property
    def changes_nothing(self) -> bool:
        return self.before.play(self.move).key() == self.before.key()

    def backwards(self) -> Iterator["Turn"]:
        """This turn, and those that led up to it."""
        turn: Turn | None = self
        while turn:
            yield turn
            turn = turn.previous


@dataclass(eq=False)
class Timeline:
    start: Board
    deal: int | None = None  # the number that `start` was dealt from
    autoplay_at_start: bool = False
    said_won: bool = False  # though its steps may stop short, since most programs finish a won game by themselves
    steps: list[Step] = field(init=False, default_factory=list)
    turns: list[Turn] = field(init=False, default_factory=list)  # every move made
    standing: list[Turn] = field(init=False, default_factory=list)  # those not taken back
    _undone: list[list[Turn]] = field(init=False, default_factory=list)  # by each undo

    def __post_init__(self) -> None:
        rule = self.start.rules.autoplay if self.autoplay_at_start else Autoplay.NONE
        self.first_board, self.opening = autoplay(self.start, rule)

    @property
    def board(self) -> Board:
        return self.standing[-1].after if self.standing else self.first_board

    @property
    def redo(self) -> Move | None:
        """The move that was taken back last. Any other move in its place ends the redoing."""
        standing, undone = list[Move](), list[Move]()
        for action in (step.action for step in self.steps):
            if isinstance(action, Move):
                undone = undone[:-1] if undone[-1:] == [action] else []
                standing.append(action)
            else:
                undone += reversed(standing[-action:])
                del standing[-action:]
        return undone[-1] if undone else None

    def is_same_game(self, other: "Timeline") -> bool:
        """Two games can have the same moves, but hardly the same pauses. A link leaves the pauses out."""
        if (self.first_board, len(self.steps)) != (other.first_board, len(other.steps)):
            return False
        pairs = list(zip(self.steps, other.steps, strict=True))
        pauses = ((one.think_time, two.think_time) for one, two in pairs)
        return all(one.action == two.action for one, two in pairs) and all(
            one is None or two is None or abs(one - two) <= _ROUNDING for one, two in pauses
        )

    def length(self, *, player_count: bool) -> int:
        """Of the moves that stand."""
        opening = 0 if player_count else len(self.opening)
        return opening + sum(turn.length(player_count=player_count) for turn in self.standing)

    def add(self, step: Step) -> None:
        """Raises BadInput, and then changes nothing."""
        if len(self.steps) >= MAX_STEPS:
            raise BadInput("too-many-steps", limit=MAX_STEPS)
        if isinstance(step.action, Move):
            before, move = self.board, self.board.checked(step.action)
            after, automatic = play(before, move)
            previous = self.standing[-1] if self.standing else None
            self.turns.append(Turn(len(self.turns) + 1, before, move, automatic, after, previous, *step[1:]))
            self.standing.append(self.turns[-1])
            step = step._replace(action=move)
        else:
            if not 0 < step.action <= len(self.standing):
                raise TooManyUndos(step.action, len(self.standing))
            self._undone.append(self.standing[-step.action :])
            del self.standing[-step.action :]
            for turn in self._undone[-1]:
                turn.taken_back = True
        self.steps.append(step)

    def mark_hinted(self) -> None:
        """The last step, which must be a move."""
        self.steps[-1], self.turns[-1].hinted = self.steps[-1]._replace(hinted=True), True

    def rewind(self, steps: int) -> None:
        """Forgets all but the first `steps` steps, as if the rest had never been taken."""
        while len(self.steps) > steps:
            action = self.steps.pop().action
            if isinstance(action, Move):
                self.turns.pop()
                self.standing.pop()
            else:
                self.standing += self._undone.pop()
                for turn in self.standing[-action:]:
                    turn.taken_back = False

    def moves(self, last: Turn | None) -> list[Move]:
        """Every move from the start up to and including a turn, autoplay too."""
        turns = reversed(list(last.backwards())) if last else ()
        return [*self.opening, *(move for turn in turns for move in (turn.move, *turn.automatic))]

    def standing_moves(self) -> list[Move]:
        return self.moves(self.standing[-1] if self.standing else None)
