"""What one call searches with."""

from functools import partial

from ...game.board import Board
from ...kernel.board.position import PackedPosition, pack
from ...scheduling.runner import Runner
from ..knowledge.cache import ResultCache
from ..knowledge.known import KnownPosition
from ..types import Objective
from .chances import ChanceEstimator
from .deciding import Decider


class Tools:
    def __init__(self, cache: ResultCache, objective: Objective, runner: Runner) -> None:
        self.cache, self.objective, self._timed = cache, objective, runner.timed
        self.decider, self.chances = Decider(), ChanceEstimator(cache)

    def pack(self, board: Board) -> PackedPosition:
        return pack(board, player_count=self.objective.player_count)

    def known(self, board: Board) -> KnownPosition:
        return KnownPosition(self._timed(partial(self.pack, board)), board.rules, self.cache)
