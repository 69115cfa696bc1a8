from typing_extensions import Buffer

from ..board.position import Position

SHAPE: tuple[int, int]
SCALES: tuple[int, int]

class Network:
    def __init__(self, values: Buffer) -> None: ...
    def estimate(self, position: Position) -> float: ...
