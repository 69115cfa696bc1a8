"""A position, and what is known about it so far."""

import asyncio
from functools import cached_property

from ...game.rules import Rules
from ...kernel.board.lines import Line, Moves, PackedMove
from ...kernel.board.placed import NO_MOVES
from ...kernel.board.position import PackedPosition
from ...kernel.evaluation.weights import Purpose, network_for
from ...kernel.simulation.playouts import guessed_chance
from ..types import Verdict
from .cache import ResultCache, Tally

GUESS_WEIGHT = 2  # in games: it orders positions where the player wins every game, or none
LEAST_CHANCE, BEST_CHANCE = 0.0001, 0.99  # short of a proven loss, and of a game that plays itself


class KnownPosition:
    """A line gets here only by being replayed, so WINNABLE is always true."""

    def __init__(self, position: PackedPosition, rules: Rules, cache: ResultCache) -> None:
        self.position, self.rules, self._cache = position, rules, cache
        self.line = Line() if position.plays_itself else None
        self.shortest = position.plays_itself
        self.cost = 0 if position.plays_itself else None
        self.lost = cache.is_lost(position)
        self.tally = Tally()
        self._stored: tuple[Line, bool] | None = None
        self._adapted: Line | None = None
        self._spelt: Moves | None = None
        self.load()

    @property
    def verdict(self) -> Verdict:
        if self.line is not None:
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if self.lost else Verdict.UNKNOWN

    @property
    def undecided(self) -> bool:
        return self.line is None and not self.lost

    @property
    def chance(self) -> float:
        """The simulated player's, to two figures: no more can be told, and length then breaks ties."""
        if self.lost or self.position.plays_itself:
            return float(not self.lost)
        chance = (self.tally.wins + GUESS_WEIGHT * self._guess) / (self.tally.games + GUESS_WEIGHT)
        return min(max(float(f"{chance:.2g}"), LEAST_CHANCE), BEST_CHANCE)

    @property
    def is_sure(self) -> bool:
        """Whether the simulated player has won every game so far, and the network expects no less."""
        return self.tally.games > 0 and self.chance >= BEST_CHANCE

    @cached_property
    def _guess(self) -> float:
        return guessed_chance(self.position, network_for(self.rules, Purpose.CHANCE))

    def moves(self) -> Moves:
        """The best win with the safe moves put in; empty without one."""
        if self._spelt is None and self.line is not None:
            self._spelt = self.position.spell_out(self.line)
        return self._spelt or NO_MOVES

    def after(self, move: PackedMove) -> "KnownPosition":
        return KnownPosition(self.position.after(move), self.rules, self._cache)

    def at(self, line: Line) -> "KnownPosition":
        """After the first moves of a line, and the safe moves among and after them."""
        return KnownPosition(self.position.along(line), self.rules, self._cache)

    def load(self) -> None:
        """Takes what the cache has learnt, perhaps from a line through another position."""
        if win := self._cache.win(self.position):
            self._take(*win)

    def store(self, *, after_answer: bool = False) -> None:
        """Puts the line in the cache. That takes as long as a first win, so lines that nobody sees stay out.

        `after_answer` is at the event loop's next turn, and so still before any call that follows from the answer.
        """
        if self.line is not None and self._stored != (self.line, self.shortest):
            self._stored = self.line, self.shortest
            if after_answer:
                asyncio.get_running_loop().call_soon(self._cache.note_win, self.position, *self._stored)
            else:
                self._cache.note_win(self.position, *self._stored)

    def note_loss(self) -> None:
        self.lost = True
        self._cache.note_loss(self.position)

    def offer(self, moves: Moves, *, shortest: bool = False) -> bool:
        """Takes moves that win more cheaply than the best line so far. Any others are ignored."""
        line = self.position.follow(moves)
        return line is not None and self._take(line, shortest)

    def offer_remainder(self, moves: Moves) -> None:
        """For a line of which an unknown part has been played."""
        for line in reversed(self.position.endings(moves)):
            self._take(line, shortest=False)

    def adapt_line_of(self, parent: "KnownPosition", move: PackedMove) -> None:
        """Tries the parent's line: without the move just made, regardless of it, and after reversing it."""
        if parent.line is not self._adapted and not self.lost:
            self._adapted, plan = parent.line, parent.moves()
            undo = Moves([parent.position.reversal(move)])
            for attempt in (plan.without(move), plan, undo + plan):
                self.offer(attempt)

    def _take(self, line: Line, shortest: bool) -> bool:
        cost = line.cost
        if self.cost is not None and (cost, not shortest) >= (self.cost, not self.shortest):
            return False
        self.line, self.cost, self.shortest = line, cost, shortest or cost == self.position.lower_bound()
        self._spelt = None
        return True
