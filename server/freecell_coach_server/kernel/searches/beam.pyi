from ..board.position import Position
from ..evaluation.network import Network
from .search import Search

WIDEST: int
LONGEST_LINE: int
BYTES_PER_WIDTH: int

class Beam(Search):
    def __init__(self, root: Position, network: Network, width: int, bound: int = ..., steps: int = ...) -> None: ...
    @property
    def overflowed(self) -> bool: ...
    def hurry(self, factor: int) -> None: ...
    def outlook(self) -> float | None: ...
