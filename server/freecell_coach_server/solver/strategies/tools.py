"""One call's strategies, as the ranking and the game search take them."""

from typing import NamedTuple

from .chances import ChanceEstimator
from .deciding import Decider
from .shortening import Shortener
from .workbench import Workbench


class Tools(NamedTuple):
    workbench: Workbench
    decider: Decider
    shortener: Shortener
    chances: ChanceEstimator

    @staticmethod
    def of(workbench: Workbench) -> "Tools":
        return Tools(workbench, Decider(workbench), Shortener(workbench), ChanceEstimator(workbench))
