from .network import Network
from .position import Position
from .search import Search

class Dash(Search):
    def __init__(self, root: Position, network: Network) -> None: ...
