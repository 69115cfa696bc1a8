"""The account of one call: what it has used, how long it has waited, and what it had to do without."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeAlias

from .load import Load

Clock: TypeAlias = Callable[[], float]  # seconds, which never go back


@dataclass(eq=False, slots=True)
class Spending:
    """Only the scheduler writes it, and the API reports it. The solver never sees it."""

    caller: str = ""  # the cores are shared evenly between callers
    analysing: bool = False
    seconds: float = 0  # in the kernel
    waited: float = 0  # for a core, or for a turn on the event loop
    last_turn: float = 0
    positions: int = 0
    cached: bool | None = None  # whether its position's verdict was known before; None if it has no one position
    load: Load = Load.CALM  # as the scheduler last found it
    had_company: bool = False  # another call was searching at the same time
    grace_until: float = 0
    forgone: set[str] = field(default_factory=set)  # the phases that were dropped, and the limits that were met

    @property
    def queue(self) -> str:
        """An analysis takes hundreds of short steps, so it does not wait behind its caller's hints for each."""
        return f"{self.caller} analysing" if self.analysing else self.caller

    @property
    def cut_short(self) -> bool:
        """Only for reports: no search turns on it."""
        return bool(self.forgone) or self.load is not Load.CALM
