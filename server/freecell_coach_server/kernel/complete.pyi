from collections.abc import Iterable

from .network import Network
from .position import Position
from .search import Search

class CompleteSearch(Search):
    def __init__(self, root: Position, network: Network, proofs: Iterable[CompleteSearch] = ()) -> None: ...
