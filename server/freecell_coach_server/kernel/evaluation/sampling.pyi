from ..board.position import Position
from .network import Network

TABLES: dict[str, tuple[int, ...]]

def features(position: Position) -> bytes: ...
def wander(start: Position, network: Network, steps: int, noise: float, seed: int) -> Position: ...
