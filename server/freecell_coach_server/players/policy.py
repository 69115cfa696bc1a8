"""How a player chooses: a weight for each feature of a move, fitted to the moves that they have made."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from ..kernel.simulation.choices import TRAITS, feature_names
from ..kernel.simulation.fitting import fitted
from .abilities import log_odds
from .choices import Made
from .fitted import FITTED

FEATURES = feature_names()
AS_PREDICTABLE = 0.7  # a person beside a simulated player, until their own moves are known
LEAST_PRECISION = 2  # of a weight, before any move has been seen
KEPT = 0.97  # of what earlier games have shown, at each new one
CLEAR_GAP = 3.5  # standard errors. Moves come in plans, so the usual two would be passed by luck too often.


class Count(NamedTuple):
    """How often something was so of the player's move, and how often it would have been of a simulated player's."""

    own: float = 0
    usual: float = 0


class Trait(NamedTuple):
    name: str
    own: float  # shares of all moves
    usual: float


class Policy(NamedTuple):
    weights: Sequence[float]
    precisions: Sequence[float] = (LEAST_PRECISION,) * len(FEATURES)
    moves: float = 0  # that have been seen
    foreseen: float = 0  # of those, before they were learned from
    counts: Sequence[Count] = (Count(),) * len(TRAITS)

    def faded(self) -> "Policy":
        precisions = [KEPT * each + (1 - KEPT) * LEAST_PRECISION for each in self.precisions]
        counts = [Count(KEPT * own, KEPT * usual) for own, usual in self.counts]
        return Policy(self.weights, precisions, KEPT * self.moves, KEPT * self.foreseen, counts)

    def after(self, made: Sequence[Made]) -> "Policy":
        if not made:
            return self
        foreseen, counts = self.foreseen, list(self.counts)
        for choices, chosen, _ in made:
            scores, usual = choices.scores(self.weights), choices.likelihoods(FITTED["usual_weights"])
            foreseen += scores.index(max(scores)) == chosen
            rows = list(map(choices.features, range(len(scores))))
            for at, feature in enumerate(TRAITS.values()):
                expected = sum(row[feature] * likelihood for row, likelihood in zip(rows, usual, strict=True))
                counts[at] = Count(counts[at].own + rows[chosen][feature], counts[at].usual + expected)
        weights, precisions = fitted(self.weights, self.precisions, [(each.choices, each.chosen) for each in made])
        return Policy(weights, precisions, self.moves + len(made), foreseen, counts)

    def traits(self) -> list[Trait]:
        """In which the player clearly differs from simulated players in the same positions."""
        return [
            Trait(name, own / self.moves, usual / self.moves)
            for name, (own, usual) in zip(TRAITS, self.counts, strict=True)
            if abs(own - usual) > max(CLEAR_GAP * sqrt((own + usual) / 2), 0.03 * self.moves)
        ]


def usual_policy(win_rate: float) -> Policy:
    odds = min(max(log_odds(win_rate), -2), 2.5)  # as far as the simulated players go
    pairs = zip(FITTED["middling_weights"], FITTED["weights_by_level"], strict=True)
    return Policy([AS_PREDICTABLE * (weight + odds * change) for weight, change in pairs])
