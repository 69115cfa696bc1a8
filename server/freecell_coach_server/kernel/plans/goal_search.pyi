from collections.abc import Iterable

from ..board.lines import Line
from ..board.position import PackedPosition
from ..evaluation.network import Network
from ..searches.search import Search

class GoalSearch(Search):
    def __init__(
        self,
        root: PackedPosition,
        chance: Network,
        length: Network,
        avoided: Iterable[PackedPosition] = (),
    ) -> None: ...
    def ways(self) -> list[list[tuple[Line, int, float]]]: ...
