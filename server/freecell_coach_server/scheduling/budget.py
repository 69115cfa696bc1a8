"""Where a call, or a part of one, must stop."""

import math
from typing import NamedTuple


class Budget(NamedTuple):
    """A stretch of time, of the call's positions, or of both.

    Where `timed` is false, work is shared out by positions alone, which makes it repeatable. The deadline is then
    only a cap, and a call that meets it is cut short.
    """

    deadline: float
    last_position: float = math.inf
    timed: bool = True
    started: float = 0
    first_position: int = 0
    patience: float = 0  # seconds past the deadline that finding a verdict may take
    latest: float = math.inf  # the server's cap or the caller's deadline, which nothing may pass

    @property
    def end(self) -> float:
        return min(self.deadline, self.latest)
