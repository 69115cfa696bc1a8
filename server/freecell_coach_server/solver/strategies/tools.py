"""What one call searches with."""

from collections.abc import Sequence
from functools import partial

from ...game.board import Board
from ...kernel.board.lines import PackedMove
from ...kernel.board.position import PackedPosition, pack
from ...players.abilities import ORDINARY_ABILITY, Ability
from ...players.choices import REMEMBERED, choices_at
from ...scheduling.runner import Runner
from ..knowledge.cache import ResultCache
from ..knowledge.known import KnownPosition
from ..types import Blockage, Objective
from .chances import ChanceEstimator
from .deciding import Decider


class Tools:
    def __init__(self, cache: ResultCache, objective: Objective, runner: Runner) -> None:
        self.cache, self.objective, self._timed = cache, objective, runner.timed
        self.decider, self.chances = Decider(), ChanceEstimator(cache)
        self.blockages: dict[Board, Blockage] = {}

    def pack(self, board: Board) -> PackedPosition:
        return pack(board, player_count=self.objective.player_count)

    def known(self, board: Board, ability: Ability | None = None) -> KnownPosition:
        """By default its chance is that of the call's player."""
        player = self.objective.player
        ability = ability or (player.ability(board.rules) if player else ORDINARY_ABILITY)
        return KnownPosition(self._timed(partial(self.pack, board)), board.rules, self.cache, ability)

    async def foresee(
        self, known: KnownPosition, runner: Runner, earlier: Sequence[Board] = ()
    ) -> dict[PackedMove, float]:
        """How likely the player is to make each move. Empty for a call that has no player."""
        if not self.objective.player:
            return {}
        choices = self._timed(partial(choices_at, known.position, known.rules, list(map(pack, earlier[-REMEMBERED:]))))
        await runner.charge(choices.positions)
        return dict(zip(choices.moves, choices.likelihoods(self.objective.player.policy.weights), strict=True))
