from ..board.position import PackedPosition
from .network import Network

TABLES: dict[str, tuple[int, ...]]

def features(position: PackedPosition) -> bytes: ...
def wander(start: PackedPosition, network: Network, steps: int, noise: float, seed: int) -> PackedPosition: ...
