"""The account of one call: what it has used, how long it has waited, and what it had to do without."""

import math
from dataclasses import dataclass, field


@dataclass(eq=False, slots=True)
class Spending:
    caller: str = ""  # the cores are shared evenly between callers
    seconds: float = 0  # in the kernel
    positions: int = 0
    waited: float = 0  # for other calls
    most_waiting: float = math.inf  # past which its time is shared out among its steps, and it is cut short
    next_wait: float = 0  # that is expected, before its next turn
    clock_offset: float = 0  # more for a wait that it was spared, less for the time that a local reader took
    turn_ends: float = 0
    next_size: int = 0  # the bytes of text that take as long to read as its next turn will
    cached: bool | None = None  # whether its position's verdict was known before; None if it has no one position
    forgone: set[str] = field(default_factory=set)  # what it had to do without

    @property
    def pressed(self) -> bool:
        return self.waited > self.most_waiting

    @property
    def cut_short(self) -> bool:
        return bool(self.forgone) or self.pressed
