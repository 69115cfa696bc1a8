"""One position under study, and what is known about it so far."""

from enum import Enum

from ..game.rules import Rules
from ..kernel.position import Position
from .book import Book
from .lines import cost


class Verdict(Enum):
    WINNABLE = "winnable"
    UNKNOWN = "unknown"
    UNWINNABLE = "unwinnable"


class Case:
    """A line gets here only by being replayed, so WINNABLE is always true."""

    def __init__(self, position: Position, rules: Rules, book: Book) -> None:
        self.position, self.rules, self._book = position, rules, book
        self.line: bytes | None = b"" if position.plays_itself else None
        self.shortest = position.plays_itself
        self.cost = 0 if position.plays_itself else None
        self.lost = book.is_lost(position)
        self._remembered: tuple[bytes, bool] | None = None
        self._borrowed: bytes | None = None
        self.recall()

    @property
    def verdict(self) -> Verdict:
        if self.line is not None:
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if self.lost else Verdict.UNKNOWN

    @property
    def undecided(self) -> bool:
        return self.line is None and not self.lost

    def moves(self) -> bytes:
        """The best win with the safe moves put in; empty without one."""
        return b"" if self.line is None else self.position.spell_out(self.line)

    def after(self, move: bytes) -> "Case":
        return Case(self.position.after(move), self.rules, self._book)

    def recall(self) -> None:
        """Takes what the book has learnt, perhaps from a line through another position."""
        if known := self._book.win(self.position):
            self._take(*known)

    def offer(self, moves: bytes, *, shortest: bool = False) -> bool:
        """Takes moves that win more cheaply than the best line so far. Any others are ignored."""
        line = self.position.follow(moves)
        return line is not None and self._take(line, shortest)

    def remember(self) -> None:
        """Puts the line in the book. That takes as long as a first win, so lines that nobody sees stay out."""
        if self.line is not None and self._remembered != (self.line, self.shortest):
            self._remembered = self.line, self.shortest
            self._book.note_win(self.position, self.line, self.shortest)

    def offer_any_ending(self, moves: bytes) -> None:
        """For a line of which an unknown part has been played."""
        for start in range(0, len(moves), 2):
            self.offer(moves[start:])
            if self.line is not None and len(moves) - start < len(self.line):
                break

    def borrow(self, parent: "Case", move: bytes) -> None:
        """Tries the parent's plan: without the move just made, regardless of it, and after reversing it."""
        if parent.line is not self._borrowed and not self.lost:
            self._borrowed, plan = parent.line, parent.moves()
            undo = parent.position.reversal(move)
            at = next((at for at in range(0, len(plan), 2) if plan[at : at + 2] == move), len(plan))
            for attempt in (plan[:at] + plan[at + 2 :], plan, undo + plan):
                self.offer(attempt)

    def note_loss(self) -> None:
        self.lost = True
        self._book.note_loss(self.position)

    def _take(self, line: bytes, shortest: bool) -> bool:
        moves = cost(line)
        if self.cost is not None and (moves, not shortest) >= (self.cost, not self.shortest):
            return False
        self.line, self.cost, self.shortest = line, moves, shortest or moves == self.position.lower_bound()
        return True
