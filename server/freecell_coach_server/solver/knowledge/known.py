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
    """A line gets here only by being replayed, so WINNABLE is always true.

    Where the rules let cards come back, none does until the position is proven lost without that. It is then
    `rescuing`, and `position` is replaced by one in which they may.
    """

    def __init__(self, position: PackedPosition, rules: Rules, cache: ResultCache) -> None:
        self.position = position.under(rules, cards_back=False) if position.cards_back else position
        self.usual = position.usual  # what first wins, losses and chances are sought in
        self.rules, self._cache = rules, cache
        self.shortest = self.position.plays_itself
        self.line = Line() if self.shortest else None
        self.cost = 0 if self.shortest else None
        self.lost = self.rescuing = False
        self.tally = Tally()
        self._stored: tuple[Line, bool] | None = None
        self._adapted: Line | None = None
        self._spelt: Moves | None = None
        self._set_aside: list[Moves] = []  # until cards may come back
        if cache.is_lost(self.usual):
            self.note_loss()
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
        if self.lost or self.usual.plays_itself:
            return float(not self.lost)
        chance = (self.tally.wins + GUESS_WEIGHT * self._guess) / (self.tally.games + GUESS_WEIGHT)
        return min(max(float(f"{chance:.2g}"), LEAST_CHANCE), BEST_CHANCE)

    @property
    def is_sure(self) -> bool:
        """Whether the simulated player has won every game so far, and the network expects no less."""
        return self.tally.games > 0 and self.chance >= BEST_CHANCE

    @cached_property
    def _guess(self) -> float:
        return guessed_chance(self.usual, network_for(self.rules, Purpose.CHANCE))

    def moves(self) -> Moves:
        """The best win with the safe moves put in; empty without one."""
        if self._spelt is None and self.line is not None:
            self._spelt = self.position.spell_out(self.line)
        return self._spelt or NO_MOVES

    @property
    def has_usual_win(self) -> bool:
        """One that takes no card back."""
        return self.line is not None and not self.rescuing

    def after(self, move: PackedMove) -> "KnownPosition":
        known = KnownPosition(self.position.after(move), self.rules, self._cache)
        if self.rescuing and not (known.rescuing or Moves([move]).takes_back):
            known.note_loss()
        return known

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
        """For a proof about `position` as it is now, which need not be the last word."""
        self._cache.note_loss(self.position if self.rescuing else self.usual)
        if self.rescuing or not self.rules.cards_back_helps:
            self.lost = True
            return
        self.position, self.rescuing = self.position.under(self.rules, cards_back=True), True
        self.lost = self._cache.is_lost(self.position)
        self.load()
        while self._set_aside:
            self.offer_remainder(self._set_aside.pop())

    def offer(self, moves: Moves, *, shortest: bool = False) -> bool:
        """Takes moves that win more cheaply than the best line so far. Any others are ignored."""
        self._keep_for_rescue(moves)
        line = self.position.follow(moves)
        return line is not None and self._take(line, shortest)

    def offer_remainder(self, moves: Moves) -> None:
        """For a line of which an unknown part has been played."""
        self._keep_for_rescue(moves)
        for line in reversed(self.position.endings(moves)):
            self._take(line, shortest=False)

    def _keep_for_rescue(self, moves: Moves) -> None:
        if self.rules.cards_back and self.line is None and not self.rescuing and moves.takes_back:
            self._set_aside.append(moves)

    def adapt_line_of(self, parent: "KnownPosition", move: PackedMove) -> None:
        """Tries the parent's line: without the move just made, regardless of it, and after reversing it."""
        if parent.line is not self._adapted and not self.lost:
            self._adapted, plan = parent.line, parent.moves()
            undo = Moves([parent.position.reversal(move)])
            for attempt in (plan.without(move), plan, undo + plan):
                self.offer(attempt)

    def _take(self, line: Line, shortest: bool) -> bool:
        cost = self.position.cost(line)
        if self.cost is not None and (cost, not shortest) >= (self.cost, not self.shortest):
            return False
        self.line, self.cost, self.shortest = line, cost, shortest or cost == self.position.lower_bound()
        self._spelt = None
        return True
