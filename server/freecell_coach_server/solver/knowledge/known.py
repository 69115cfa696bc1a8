"""A position, and what is known about it so far."""

from functools import cached_property
from typing import NamedTuple

from ...game.board import Board
from ...game.rules import Rules
from ...kernel.board.lines import Line, Moves, PackedMove
from ...kernel.board.placed import NO_MOVES, PlacedMoves, placed
from ...kernel.board.position import PackedPosition
from ...kernel.evaluation.network import Network
from ...kernel.evaluation.weights import Purpose, network_for
from ...kernel.simulation.playouts import guessed_chance
from ...players.abilities import ORDINARY_ABILITY, Ability
from ..figures import FEW_GAMES
from ..types import Outlook, Verdict
from .cache import ResultCache

GUESS_WEIGHT = 2  # in games: it orders positions where the player wins every game, or none
LEAST_CHANCE, BEST_CHANCE = 0.0001, 0.99  # short of a proven loss, and of a game that plays itself


class Tally(NamedTuple):
    """The simulated player's games from one position."""

    games: int = 0
    wins: float = 0


class KnownPosition:
    """A line gets here only by being replayed, so WINNABLE is always true.

    No card comes back in its `line`. Where the rules allow that and the position is `ruled_out` without it, the
    `rescue` is searched next. The verdict, the cost and the moves are those of whichever is `current`.
    """

    _chance: tuple[Tally | None, float] = (None, 0)

    def __init__(
        self, position: PackedPosition, rules: Rules, cache: ResultCache, ability: Ability = ORDINARY_ABILITY
    ) -> None:
        self.position, self.rules, self._cache, self.ability = position, rules, cache, ability
        self.usual = position.usual  # what first wins, losses and chances are sought in
        self.shortest = position.plays_itself
        self.line = Line() if self.shortest else None
        self.ruled_out = cache.is_lost(self._proven_in)
        self.tally, self.first_game = Tally(), 0
        self._cost = 0 if self.shortest else None
        self._stored: tuple[Line, bool] | None = None
        self._adapted: Line | None = None
        self._spelt: Moves | None = None
        self.load()

    @property
    def _proven_in(self) -> PackedPosition:
        return self.position if self.position.cards_back else self.usual

    @cached_property
    def rescue(self) -> "KnownPosition | None":
        if not self.rules.cards_back_helps or self.position.cards_back:
            return None
        return self._other(self.position.under(self.rules, cards_back=True))

    @property
    def current(self) -> "KnownPosition":
        return (self.ruled_out and self.rescue) or self

    @property
    def cost(self) -> int | None:
        return self.current._cost

    @property
    def lost(self) -> bool:
        return self.ruled_out and self.current.ruled_out

    @property
    def undecided(self) -> bool:
        return self.cost is None and not self.lost

    @property
    def verdict(self) -> Verdict:
        if self.cost is not None:
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if self.lost else Verdict.UNKNOWN

    @property
    def chance(self) -> float:
        """The simulated player's, to two figures: no more can be told, and length then breaks ties."""
        if self.lost:
            return 0.0
        if self._chance[0] is not self.tally:  # it is asked for hundreds of times in a hint
            self._chance = self.tally, 1.0 if self.usual.plays_itself else self._reckoned()
        return self._chance[1]

    def _reckoned(self) -> float:
        chance = self.ability.lifted((self.tally.wins + GUESS_WEIGHT * self._guess) / (self.tally.games + GUESS_WEIGHT))
        return min(max(float(f"{chance:.2g}"), LEAST_CHANCE), BEST_CHANCE)

    @property
    def outlook(self) -> Outlook:
        return Outlook(self.verdict, self.chance, self.tally.games)

    @property
    def tried(self) -> bool:
        """Whether enough games were played for its chance to be compared with another's."""
        return self.tally.games >= FEW_GAMES or self.usual.plays_itself

    @property
    def measured_chance(self) -> float | None:
        return self.chance if self.tried else None

    @property
    def is_sure(self) -> bool:
        """Whether the simulated player has won every game so far, and the network expects no less."""
        return self.tally.games > 0 and self.chance >= BEST_CHANCE

    @cached_property
    def _guess(self) -> float:
        return guessed_chance(self.usual, self.network(Purpose.CHANCE), self.ability.skill)

    def network(self, purpose: Purpose) -> Network:
        return network_for(self.rules, purpose, player_count=self.position.player_count)

    def placed(self, board: Board, moves: Moves) -> PlacedMoves:
        return placed(board, moves, player_count=self.position.player_count)

    def length(self, board: Board, cost: int) -> int:
        """The moves that count, in a win from here that the search puts at this cost."""
        return cost if self.position.player_count else cost + board.cards_left

    def moves(self) -> Moves:
        """The best win with the safe moves put in; empty without one."""
        known = self.current
        if known._spelt is None and known.line is not None:
            known._spelt = known.position.spell_out(known.line)
        return known._spelt or NO_MOVES

    def _other(self, position: PackedPosition) -> "KnownPosition":
        return KnownPosition(position, self.rules, self._cache, self.ability)

    def after(self, move: PackedMove) -> "KnownPosition":
        if not self.position.cards_back:
            return self._other(self.position.after(move))
        known = self._other(self.position.after(move).under(self.rules, cards_back=False))
        if not Moves([move]).takes_back:  # or this position would have needed no rescue
            known.note_loss()
        return known

    def at(self, line: Line) -> "KnownPosition":
        """After the first moves of a line, and the safe moves among and after them."""
        return self._other(self.position.along(line))

    def afresh(self) -> "KnownPosition":
        """With its line, but with none of its games."""
        known = self._other(self.position)
        known.offer(self.moves())
        return known

    def load(self) -> None:
        """Takes what the cache has learnt, perhaps from a line through another position."""
        if win := self._cache.win(self.position):
            self._take(*win)

    def store(self) -> None:
        """Puts the line in the cache. That takes as long as a first win, so lines that nobody sees stay out."""
        known = self.current
        if known.line is not None and known._stored != (known.line, known.shortest):
            known._stored = known.line, known.shortest
            self._cache.note_win(known.position, *known._stored)

    def note_loss(self) -> None:
        """For a proof about this very `position`. Its rescue needs a proof of its own."""
        self.ruled_out = True
        self._cache.note_loss(self._proven_in)

    def recall_loss(self, cache: ResultCache) -> None:
        """From another cache than its own."""
        for known in filter(None, (self, self.rescue)):
            if cache.is_lost(known._proven_in):
                known.note_loss()

    def inherit_loss(self) -> None:
        """For a position that follows from a lost one."""
        self.ruled_out = True
        self.current.ruled_out = True

    def offer(self, moves: Moves, *, shortest: bool = False) -> bool:
        """Takes moves that win more cheaply than the best line so far. Any others are ignored."""
        known = self._for(moves)
        line = known.position.follow(moves)
        return line is not None and known._take(line, shortest)

    def prefer(self, line: Line) -> None:
        """Takes a win that is known to replay, unless the best so far is cheaper."""
        known = self._for(line)
        if known._cost == known.position.cost(line):
            known.line, known._spelt = line, None
        else:
            known._take(line, shortest=False)

    def offer_remainder(self, moves: Moves) -> None:
        """For a line of which an unknown part has been played."""
        for known in {self, self._for(moves)}:
            for line in reversed(known.position.endings(moves)):
                known._take(line, shortest=False)

    def _for(self, moves: Moves) -> "KnownPosition":
        return (self.rescue if self.rules.cards_back and moves.takes_back else None) or self

    def adapt_line_of(self, parent: "KnownPosition", move: PackedMove) -> None:
        """Tries the parent's line: without the move just made, regardless of it, and after reversing it."""
        if parent.current.line is not self._adapted and not self.lost:
            self._adapted, plan = parent.current.line, parent.moves()
            undo = Moves([parent.position.reversal(move)])
            for attempt in (plan.without(move), plan, undo + plan):
                self.offer(attempt)

    def _take(self, line: Line, shortest: bool) -> bool:
        cost = self.position.cost(line)
        if self._cost is not None and (cost, not shortest) >= (self._cost, not self.shortest):
            return False
        self.line, self._cost, self.shortest = line, cost, shortest or cost == self.position.lower_bound()
        self._spelt = None
        return True
