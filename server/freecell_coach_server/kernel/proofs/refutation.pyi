from collections.abc import Iterable

from ..board.position import PackedPosition
from ..searches.search import Search

class Refutation(Search):
    def __init__(self, root: PackedPosition, proofs: Iterable[Refutation] = ()) -> None: ...
