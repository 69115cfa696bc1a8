"""For each win rate at FreeCell, the simulated player who has it, and how they fare under each family of rules."""

from math import exp, log
from typing import NamedTuple

from ..game.rules import Rules
from ..kernel.simulation.skills import ORDINARY, Skill
from .fitted import FITTED

WIN_RATES = (*(twentieths / 20 for twentieths in range(1, 19)), 0.93, 0.95, 0.97, 0.98, 0.99)


def log_odds(chance: float) -> float:
    chance = min(max(chance, 1e-4), 1 - 1e-4)
    return log(chance / (1 - chance))


def chance_of(odds: float) -> float:
    return 1 / (1 + exp(-odds))


class Ability(NamedTuple):
    skill: Skill = ORDINARY
    # Added to the log-odds of that skill's games. It bridges the gaps between skills, and stands for those above the
    # highest, whose games would take too long to play.
    lift: float = 0
    # These two turn the log-odds of the ordinary player's games into this one's, roughly and with no more games.
    slope: float = 1
    shift: float = 0

    def lifted(self, chance: float) -> float:
        return chance_of(log_odds(chance) + self.lift) if self.lift else chance

    def from_ordinary(self, chance: float) -> float:
        return chance if chance in (0, 1) else chance_of(self.slope * log_odds(chance) + self.shift)


ORDINARY_ABILITY = Ability()
ABILITIES = {
    family: [Ability(Skill(*skill), *figures) for skill, *figures in rows]
    for family, rows in FITTED["abilities"].items()
}


def ability_for(win_rate: float, rules: Rules) -> Ability:
    return min(zip(WIN_RATES, ABILITIES[rules.family], strict=True), key=lambda pair: abs(pair[0] - win_rate))[1]
