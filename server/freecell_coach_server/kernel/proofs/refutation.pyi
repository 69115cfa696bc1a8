from collections.abc import Iterable

from ..board.position import Position
from ..searches.search import Search

class Refutation(Search):
    def __init__(self, root: Position, proofs: Iterable[Refutation] = ()) -> None: ...
