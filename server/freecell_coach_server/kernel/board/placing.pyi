from collections.abc import Sequence

from .lines import Moves

def place_moves(columns: Sequence[Sequence[int]], cells: Sequence[int], moves: Moves) -> list[int]: ...
