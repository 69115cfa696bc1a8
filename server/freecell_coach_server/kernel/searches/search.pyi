from enum import IntEnum

from ..board.lines import Line
from ..board.position import PackedPosition

class Status(IntEnum):
    RUNNING = 0
    FOUND = 1
    RULED_OUT = 2
    GAVE_UP = 3
    OUT_OF_MEMORY = 4

class Ledger:
    def __init__(self, limit: int) -> None: ...
    @property
    def held(self) -> int: ...

class Search:
    @property
    def root(self) -> PackedPosition: ...
    @property
    def status(self) -> Status: ...
    @property
    def ended(self) -> bool: ...
    @property
    def memory(self) -> int: ...
    @property
    def positions(self) -> int: ...
    @property
    def line(self) -> Line | None: ...
    def run(self, positions: int, memory: int, ledger: Ledger | None = None) -> bool: ...
