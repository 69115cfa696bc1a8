"""Where a call, or a part of one, must stop."""

import math
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Budget:
    """A stretch of time, of the call's positions, or of both.

    Where `timed` is false, work is shared out by positions alone, which makes it repeatable. The deadline is then
    only a safety limit.
    """

    deadline: float
    last_position: float = math.inf
    timed: bool = True
    started: float = 0
    first_position: int = 0
    patience: float = 0  # seconds past the deadline that finding a verdict may take
    latest: float = math.inf  # the server's cap or the caller's deadline, which nothing may pass

    @property
    def seconds(self) -> float:
        return self.deadline - self.started

    @property
    def end(self) -> float:
        return min(self.deadline, self.latest)

    @property
    def capped(self) -> bool:
        """Whether its time ends sooner than the caller asked for."""
        return self.latest < self.deadline
