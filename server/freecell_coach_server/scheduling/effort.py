"""A call's budget, and what it has spent."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import IntEnum
from time import monotonic
from typing import TypeAlias

from .load import Load

Clock: TypeAlias = Callable[[], float]  # seconds, which never go back

# A call on a quiet server waits for a few hundredths of its budget, in handing its searches to the workers.
MOST_WAITING = 0.25
GRACE = 0.1  # seconds that a call which waited longer may be given back, if its budget was no less


class Urgency(IntEnum):
    FIRST_WIN = 0
    SHORTENING = 1
    ANALYSIS = 2


@dataclass(slots=True)
class Spending:
    caller: str = ""  # the cores are shared evenly between callers
    analysing: bool = False
    seconds: float = 0  # in the kernel
    waited: float = 0  # for a core, or for a turn on the event loop
    last_turn: float = 0
    positions: int = 0
    cached: bool = False
    load: Load = Load.CALM  # as the scheduler last found it
    had_company: bool = False  # another call was searching at the same time
    forgone: list[str] = field(default_factory=list)  # what it had to do without, for other calls' sake

    @property
    def queue(self) -> str:
        """An analysis takes hundreds of short steps, so it does not wait behind its caller's hints for each."""
        return f"{self.caller} analysing" if self.analysing else self.caller


@dataclass(slots=True)
class Effort:
    """A stretch of time, of positions, or of both.

    Strategies plan by `left()`. Where `timed` is false that ignores the clock, which makes them repeatable;
    the deadline is then only the server's safety limit.
    """

    deadline: float
    last_position: float = math.inf
    timed: bool = True
    background: bool = False
    spent: Spending = field(default_factory=Spending)
    started: float = 0
    first_position: int = 0
    overtime: float = 0  # seconds past the deadline that finding a verdict may take
    latest: float = math.inf  # which neither that nor a fresh start may pass
    grace_until: float = 0
    clock: Clock = monotonic

    def positions_left(self) -> float:
        return self.last_position - self.spent.positions

    def over(self) -> bool:
        return self.spent.load is Load.STOPPING or self.positions_left() <= 0 or self.clock() >= self.deadline

    def kept_waiting(self) -> bool:
        """Whether other calls have taken much of a whole call's time. A budget in positions loses nothing by that."""
        much = self.spent.had_company and self.spent.waited > MOST_WAITING * (self.deadline - self.started)
        return much and (self.timed or self.clock() >= self.deadline)

    def cut_short(self) -> bool:
        """Whether the load dropped a phase of a whole call, or cut its time. Only for reports: nothing turns on it."""
        return bool(self.spent.forgone) or self.spent.load is Load.STOPPING or self.kept_waiting()

    def left(self) -> float:
        """The share that remains, from 1 down to 0."""
        if self.over():
            return 0
        share = (self.deadline - self.clock()) / (self.deadline - self.started) if self.timed else 1
        if self.last_position < math.inf:
            share = min(share, self.positions_left() / (self.last_position - self.first_position))
        return max(share, 0)

    def with_overtime(self) -> "Effort":
        """Overtime is in seconds, whatever the budget is in."""
        deadline = (self.deadline if self.timed else self.clock()) + self.overtime
        return Effort(min(deadline, self.latest), spent=self.spent, started=self.clock(), clock=self.clock)

    def with_grace(self) -> "Effort":
        """For what matters most, in a whole call that has spent much of its time waiting. It is granted once."""
        if not self.timed:
            return self
        self.grace_until = self.grace_until or max(self.deadline, self.clock()) + min(
            GRACE, self.deadline - self.started
        )
        return replace(self, deadline=min(self.grace_until, self.latest))

    def start_afresh(self) -> None:
        """After overtime, so that what the verdict leads on to is not left without a budget."""
        now, done = self.clock(), self.spent.positions
        self.deadline = min(now + self.deadline - self.started, self.latest)
        self.last_position += done - self.first_position
        self.started, self.first_position = now, done

    def at_most(self, positions: int) -> "Effort":
        done = self.spent.positions
        return replace(self, last_position=min(self.last_position, done + positions), first_position=done)

    def part(self, share: float) -> "Effort":
        """A share of what remains. What it spends counts here too."""
        if share == 1:
            return self
        now, done = self.clock(), self.spent.positions
        deadline = now + (self.deadline - now) * share if self.timed else self.deadline
        last = done + self.positions_left() * share
        return Effort(deadline, last, self.timed, self.background, self.spent, now, done, clock=self.clock)
