from ..board.position import PackedPosition
from ..searches.search import Search

MAX_BOUND: int

class AStar(Search):
    def __init__(self, root: PackedPosition, bound: int) -> None: ...
