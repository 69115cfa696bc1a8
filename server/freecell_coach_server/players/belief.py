"""What the coach believes of a player's win rate, and how games change that.

There are three kinds of evidence: what it was told, how the player's own stretches of play came out, and how like a
stronger or a weaker simulated player's their moves were. The moves say most at first. The results win in the end.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import exp, log, sqrt
from typing import NamedTuple

from ..game.rules import Rules
from .abilities import ABILITIES, WIN_RATES, ability_for, log_odds
from .choices import Made
from .fitted import FITTED

KEPT = 0.96  # of the evidence, at each new game: it halves in 17 games
TOLD_KEPT = 0.9  # what the coach was told gives way sooner
# In log-odds:
TOLD_DOUBT = 0.6
UNLIKE_SIMULATED = 0.45  # how much further than other simulated players' a person's moves may mislead
_EDGES = [0, *((low + high) / 2 for low, high in pairwise(WIN_RATES)), 1]
_WIDTHS = [high - low for low, high in pairwise(_EDGES)]


class Estimate(NamedTuple):
    win_rate: float
    uncertainty: float  # its standard deviation


class Stretch(NamedTuple):
    """Of a player's own moves: the ordinary player's chance before the first, and after the last."""

    before: float
    after: float


class Belief(NamedTuple):
    told: float = 0
    told_weight: float = 0
    moves: float = 0  # that have been weighed
    signs: float = 0  # the sum of the log-odds that each of those points to
    results: Sequence[float] = (0,) * len(WIN_RATES)  # their log-likelihood under each win rate

    @property
    def estimate(self) -> Estimate:
        fits = [result + self._fit(log_odds(rate)) for rate, result in zip(WIN_RATES, self.results, strict=True)]
        best = max(fits)
        weights = [width * exp(fit - best) for width, fit in zip(_WIDTHS, fits, strict=True)]
        mean, square = (
            sum(weight * rate**power for weight, rate in zip(weights, WIN_RATES, strict=True)) / sum(weights)
            for power in (1, 2)
        )
        return Estimate(round(mean, 3), round(sqrt(max(square - mean**2, 1e-4)), 3))

    def _fit(self, odds: float) -> float:
        misfit = self.told_weight * ((odds - log_odds(min(max(self.told, 0.04), 0.99))) / TOLD_DOUBT) ** 2
        if self.moves:
            variance = FITTED["move_variance"] / self.moves + FITTED["player_variance"] + UNLIKE_SIMULATED**2
            misfit += (odds - self.signs / self.moves) ** 2 / variance
        return -misfit / 2

    def faded(self) -> "Belief":
        results = [KEPT * each for each in self.results]
        return Belief(self.told, TOLD_KEPT * self.told_weight, KEPT * self.moves, KEPT * self.signs, results)

    def after_moves(self, made: Iterable[Made]) -> "Belief":
        signs = [sign_of(each) for each in made if each.telling]
        return self._replace(moves=self.moves + len(signs), signs=self.signs + sum(signs))

    def after_results(self, stretches: Iterable[Stretch], rules: Rules) -> "Belief":
        """A stretch that ends undecided counts as a win and a loss, each as likely as it then was.

        The part that was not played is taken off again. So a hint or an undo that cuts a game short favours no level.
        """
        results, own = list(self.results), ability_for(self.estimate.win_rate, rules)
        for stretch in stretches:
            won = own.from_ordinary(stretch.after)
            for at, ability in enumerate(ABILITIES[rules.family]):
                before, after = map(ability.from_ordinary, stretch)
                results[at] += _log_likelihood(won, before) - _log_likelihood(won, after)
        return self._replace(results=[each - max(results) for each in results])


def told(win_rate: float) -> Belief:
    return Belief(win_rate, 1)


def sign_of(made: Made) -> float:
    """The log-odds of the win rate that one move points to. It is right only on average, over very many."""
    signs, usual = made.choices.scores(FITTED["signs"]), made.choices.likelihoods(FITTED["usual_weights"])
    expected = sum(sign * likelihood for sign, likelihood in zip(signs, usual, strict=True))
    return float(FITTED["usual_sign"] + signs[made.chosen] - expected)


def _log_likelihood(won: float, chance: float) -> float:
    return sum(share * log(max(part, 1e-3)) for share, part in ((won, chance), (1 - won, 1 - chance)))
