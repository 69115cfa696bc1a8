from collections.abc import Sequence

from ..board.lines import PackedMove
from ..board.position import PackedPosition
from ..evaluation.network import Network

TRAITS: dict[str, int]

def feature_names() -> list[str]: ...

class Choices:
    def __init__(
        self,
        position: PackedPosition,
        earlier: Sequence[PackedPosition],
        chance: Network,
        length: Network,
        ways: Sequence[tuple[PackedMove, int, float]],
    ) -> None: ...
    @property
    def positions(self) -> int: ...
    @property
    def moves(self) -> list[PackedMove]: ...
    def features(self, index: int) -> list[float]: ...
    def scores(self, weights: Sequence[float]) -> list[float]: ...
    def likelihoods(self, weights: Sequence[float]) -> list[float]: ...
