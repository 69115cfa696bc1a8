"""One player, and what a game of theirs changes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import blake2s
from typing import NamedTuple

from ..game.rules import FREECELL, Rules
from ..game.timeline import Timeline, Turn
from .abilities import ORDINARY_ABILITY, Ability, ability_for
from .belief import Belief, Estimate, Stretch, told
from .choices import Made
from .tastes import Tastes, usual_tastes

ORDINARY_RATE = 2 / 3
MOST_REMEMBERED = 200  # games
SAME_RATE = 0.006  # so that a frontend may round the rate that it keeps to two places


class Remembered(NamedTuple):
    """A game that was learned from."""

    start: bytes  # a hash, as is `moves`
    turns: int
    moves: bytes
    estimate: Estimate  # after it


@dataclass(frozen=True)
class Player:
    win_rate: float | None = None  # None where nothing is known of it
    belief: Belief = Belief()  # noqa: RUF009 - it is immutable
    own_tastes: Tastes | None = None
    remembered: Sequence[Remembered] = ()
    games: int = 0
    games_since_told: int = 0

    def ability(self, rules: Rules) -> Ability:
        return ORDINARY_ABILITY if self.win_rate is None else ability_for(self.win_rate, rules)

    @cached_property
    def tastes(self) -> Tastes:
        return self.own_tastes or usual_tastes(ORDINARY_RATE if self.win_rate is None else self.win_rate)

    @property
    def estimate(self) -> Estimate | None:
        return None if self.win_rate is None else self.belief.estimate._replace(win_rate=self.win_rate)

    def corrected(self, win_rate: float) -> "Player":
        """What their games have shown of their level goes. How they choose stays."""
        if self.win_rate is not None and abs(win_rate - self.win_rate) < SAME_RATE:
            return self
        return replace(self, win_rate=win_rate, belief=told(win_rate), games_since_told=0)

    def unseen(self, timeline: Timeline) -> Sequence[Turn]:
        """The turns that are new. Another try at the same cards is no first try, and has none."""
        if not (seen := self._remembered(timeline)):
            return timeline.turns
        return timeline.turns[seen.turns :] if _hash_of(timeline.turns[: seen.turns]) == seen.moves else ()

    def after(self, timeline: Timeline, made: Sequence[Made], stretches: Sequence[Stretch]) -> "Player":
        """Having learned from the choices and the stretches of a game's unseen turns."""
        seen, rules = self._remembered(timeline), timeline.start.rules
        belief, tastes = (self.belief, self.tastes) if seen else (self.belief.faded(), self.tastes.faded())
        # What a move says of a player's level has been fitted for this game alone.
        if (rules.family, rules.cells, rules.columns) == (FREECELL.family, FREECELL.cells, FREECELL.columns):
            belief = belief.after_moves(made)
        belief = belief.after_results(stretches, rules)
        game = Remembered(_start_of(timeline), len(timeline.turns), _hash_of(timeline.turns), belief.estimate)
        remembered = [*(each for each in self.remembered if each is not seen), game][-MOST_REMEMBERED:]
        games, since_told = (count + (not seen) for count in (self.games, self.games_since_told))
        return Player(game.estimate.win_rate, belief, tastes.after(made), remembered, games, since_told)

    def _remembered(self, timeline: Timeline) -> Remembered | None:
        start = _start_of(timeline)
        return next((each for each in self.remembered if each.start == start), None)


def _hash(numbers: Sequence[int]) -> bytes:
    return blake2s(bytes(number % 256 for number in numbers), digest_size=4).digest()


def _start_of(timeline: Timeline) -> bytes:
    return _hash([card for column in sorted(timeline.start.columns) for card in (*column, -1)])


def _hash_of(turns: Sequence[Turn]) -> bytes:
    return _hash([card for turn in turns for card in (turn.move.card, turn.move.onto)])
