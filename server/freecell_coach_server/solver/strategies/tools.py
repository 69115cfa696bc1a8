"""What one call searches with."""

from functools import partial

from ...game.board import Board
from ...kernel.board.position import pack
from ...scheduling.runner import Runner
from ..knowledge.cache import ResultCache
from ..knowledge.known import KnownPosition
from .chances import ChanceEstimator
from .deciding import Decider


class Tools:
    def __init__(self, cache: ResultCache, runner: Runner) -> None:
        self.cache, self._timed = cache, runner.timed
        self.decider, self.chances = Decider(), ChanceEstimator(cache)

    def known(self, board: Board) -> KnownPosition:
        return KnownPosition(self._timed(partial(pack, board)), board.rules, self.cache)
