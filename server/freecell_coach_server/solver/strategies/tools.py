"""One call's strategies, as the ranking and the game search take them."""

from typing import NamedTuple

from .chances import ChanceEstimator
from .deciding import Decider
from .shortening import Shortener
from .workbench import Searcher


class Strategies(NamedTuple):
    searcher: Searcher
    decider: Decider
    shortener: Shortener
    chances: ChanceEstimator

    @staticmethod
    def of(searcher: Searcher) -> "Strategies":
        return Strategies(searcher, Decider(searcher), Shortener(searcher), ChanceEstimator(searcher))
