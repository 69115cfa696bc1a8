from collections.abc import Iterable

from ..board.lines import Line
from ..board.position import Position
from ..evaluation.network import Network
from ..searches.search import Search

EVEN_ODDS: int
STYLES: int

def guessed_chance(position: Position, network: Network) -> float: ...
def simulated_game(start: Position, game: int) -> Line: ...

class Playouts(Search):
    def __init__(
        self, root: Position, starts: Iterable[Position], network: Network, games: range, horizon: int = ...
    ) -> None: ...
    @property
    def games(self) -> int: ...
    def wins(self) -> list[float]: ...
