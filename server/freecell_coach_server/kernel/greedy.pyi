from .network import Network
from .position import Position
from .search import Search

class GreedySearch(Search):
    def __init__(self, root: Position, network: Network) -> None: ...
