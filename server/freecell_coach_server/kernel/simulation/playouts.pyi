from collections.abc import Iterable

from ..board.lines import Line
from ..board.position import PackedPosition
from ..evaluation.network import Network
from ..searches.search import Search

EVEN_ODDS: int
STYLES: int

def guessed_chance(position: PackedPosition, network: Network) -> float: ...
def simulated_game(start: PackedPosition, game: int) -> Line: ...

class Playouts(Search):
    def __init__(
        self,
        root: PackedPosition,
        starts: Iterable[PackedPosition],
        network: Network,
        games: range,
        horizon: int = ...,
        strong: bool = ...,
    ) -> None: ...
    @property
    def games(self) -> int: ...
    def wins(self) -> list[float]: ...
