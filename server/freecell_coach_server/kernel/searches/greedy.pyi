from ..board.position import Position
from ..evaluation.network import Network
from .search import Search

class GreedySearch(Search):
    def __init__(self, root: Position, network: Network) -> None: ...
