from collections.abc import Iterable

from .position import Position
from .search import Search

class Refutation(Search):
    def __init__(self, root: Position, proofs: Iterable[Refutation] = ()) -> None: ...
