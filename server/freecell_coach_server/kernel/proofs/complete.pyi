from collections.abc import Iterable

from ..board.position import PackedPosition
from ..evaluation.network import Network
from ..searches.search import Search

class CompleteSearch(Search):
    def __init__(self, root: PackedPosition, network: Network, proofs: Iterable[CompleteSearch] = ()) -> None: ...
