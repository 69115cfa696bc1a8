from typing_extensions import Buffer

from ..board.position import PackedPosition

SHAPE: tuple[int, int]
SCALES: tuple[int, int]

class Network:
    def __init__(self, values: Buffer) -> None: ...
    def estimate(self, position: PackedPosition) -> float: ...
