from collections.abc import Iterable

from ..board.position import Position
from ..evaluation.network import Network
from ..searches.search import Search

class CompleteSearch(Search):
    def __init__(self, root: Position, network: Network, proofs: Iterable[CompleteSearch] = ()) -> None: ...
