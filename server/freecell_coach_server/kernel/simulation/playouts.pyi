from collections.abc import Iterable

from ..board.lines import Line
from ..board.position import PackedPosition
from ..evaluation.network import Network
from ..searches.search import Search
from .game_log import GameLog
from .skills import Skill, Style

EVEN_ODDS: int

def guessed_chance(position: PackedPosition, network: Network, skill: Skill = ...) -> float: ...
def simulated_game(start: PackedPosition, game: int, style: Style | None = None) -> Line: ...

class Playouts(Search):
    def __init__(
        self,
        root: PackedPosition,
        starts: Iterable[PackedPosition],
        network: Network,
        games: range,
        horizon: int = ...,
        skill: Skill = ...,
        log: GameLog | None = ...,
    ) -> None: ...
    @property
    def games(self) -> int: ...
    def wins(self) -> list[float]: ...
