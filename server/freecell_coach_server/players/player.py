"""One player, and what a game of theirs changes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import blake2s
from typing import NamedTuple

from ..game.board import Board
from ..game.rules import FREECELL, Rules
from ..game.timeline import Timeline, Turn
from .abilities import ORDINARY_ABILITY, Ability, ability_for
from .belief import Belief, Estimate, Stretch, told
from .choices import Made
from .policy import Policy, usual_policy

ORDINARY_RATE = 2 / 3
MOST_DEALS = 200  # that are remembered


class Deal(NamedTuple):
    """One that the coach has seen a game of."""

    start: int  # a hash, as is `moves`
    turns: int = 0  # that were learned from
    moves: int = 0
    estimate: Estimate = Estimate(0, 0)  # after them
    touched: int = 0  # when the latest of its games that has been read from a library was last played


@dataclass(frozen=True)
class Player:
    win_rate: float | None = None  # None where nothing is known of it
    belief: Belief = Belief()  # noqa: RUF009 - it is immutable
    own_policy: Policy | None = None
    deals: Sequence[Deal] = ()  # the oldest first
    games: int = 0
    games_since_told: int = 0

    def ability(self, rules: Rules) -> Ability:
        return ORDINARY_ABILITY if self.win_rate is None else ability_for(self.win_rate, rules)

    @cached_property
    def policy(self) -> Policy:
        return self.own_policy or usual_policy(ORDINARY_RATE if self.win_rate is None else self.win_rate)

    @property
    def estimate(self) -> Estimate | None:
        return None if self.win_rate is None else self.belief.estimate._replace(win_rate=self.win_rate)

    @property
    def levels(self) -> list[Estimate]:
        """After each game that was learned from, since the level was last told."""
        return [deal.estimate for deal in self.deals if deal.turns][::-1][: self.games_since_told][::-1]

    def corrected(self, win_rate: float) -> "Player":
        """What their games have shown of their level goes. How they choose stays."""
        return replace(self, win_rate=win_rate, belief=told(win_rate), games_since_told=0)

    def unseen(self, timeline: Timeline) -> Sequence[Turn]:
        """The turns that are new. Another try at the same cards is no first try, and has none."""
        seen = self._deal(timeline.start)
        goes_on = not seen.turns or _hash_of(timeline.turns[: seen.turns]) == seen.moves
        return timeline.turns[seen.turns :] if goes_on else ()

    def after(self, timeline: Timeline, made: Sequence[Made], stretches: Sequence[Stretch]) -> "Player":
        """Having learned from the choices and the stretches of a game's unseen turns."""
        seen, rules = self._deal(timeline.start), timeline.start.rules
        belief, policy = (self.belief, self.policy) if seen.turns else (self.belief.faded(), self.policy.faded())
        # What a move says of a player's level has been fitted for this game alone.
        if (rules.family, rules.cells, rules.columns) == (FREECELL.family, FREECELL.cells, FREECELL.columns):
            belief = belief.after_moves(made)
        belief = belief.after_results(stretches, rules)
        deal = seen._replace(turns=len(timeline.turns), moves=_hash_of(timeline.turns), estimate=belief.estimate)
        deals = [*(each for each in self.deals if each is not seen), deal][-MOST_DEALS:]
        games, since_told = (count + (not seen.turns) for count in (self.games, self.games_since_told))
        return Player(deal.estimate.win_rate, belief, policy.after(made), deals, games, since_told)

    def has_read(self, start: Board, touched: int) -> bool:
        return self._deal(start).touched >= touched

    def having_read(self, start: Board, touched: int) -> "Player":
        """Also of a game that taught nothing, so that it is not asked for again."""
        seen = self._deal(start)
        deals = {each.start: each for each in (*self.deals, seen._replace(touched=max(touched, seen.touched)))}
        return replace(self, deals=list(deals.values())[-MOST_DEALS:])

    def _deal(self, board: Board) -> Deal:
        start = _hash([card for column in sorted(board.columns) for card in (*column, -1)])
        return next((each for each in self.deals if each.start == start), Deal(start))


def _hash(numbers: Sequence[int]) -> int:
    return int.from_bytes(blake2s(bytes(number % 256 for number in numbers), digest_size=4).digest(), "little")


def _hash_of(turns: Sequence[Turn]) -> int:
    return _hash([card for turn in turns for card in (turn.move.card, turn.move.onto)])
