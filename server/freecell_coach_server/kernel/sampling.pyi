from .network import Network
from .position import Position

TABLES: dict[str, tuple[int, ...]]

def features(position: Position) -> bytes: ...
def wander(start: Position, network: Network, steps: int, noise: float, seed: int) -> Position: ...
