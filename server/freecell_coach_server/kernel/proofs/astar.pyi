from ..board.position import Position
from ..searches.search import Search

MAX_BOUND: int

class AStar(Search):
    def __init__(self, root: Position, bound: int) -> None: ...
