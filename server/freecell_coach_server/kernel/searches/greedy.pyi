from ..board.position import PackedPosition
from ..evaluation.network import Network
from .search import Search

class GreedySearch(Search):
    def __init__(self, root: PackedPosition, network: Network) -> None: ...
