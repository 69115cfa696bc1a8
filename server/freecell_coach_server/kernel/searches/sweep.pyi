from ..board.position import PackedPosition
from ..evaluation.network import Network
from .search import Search

MOST_DEALS: int

class Sweep(Search):
    def __init__(self, root: PackedPosition, network: Network, deals: range, quota: int) -> None: ...
    def lengths(self) -> list[int]: ...
