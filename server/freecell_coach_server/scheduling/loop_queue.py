"""Shares the event loop: calls take their steps one at a time, by caller.

Left alone, the loop runs every step that is ready before it looks at the network again. Under load that round
grows long, new calls are taken in one to a round, and the rest wait in gRPC's core, where nothing can count or
refuse them. So steps go one to a round, and on a busy server they wait while new calls keep coming in.
"""

import asyncio

from .fair_queue import FairQueue
from .spending import Clock, Spending

NEXT_ARRIVAL, NEXT_IN_QUEUE = 0.0008, 0.002  # seconds, in which a call that was behind the last would have come
SWAMPED = 13  # steps, which take a good part of a usual budget
SWAMPED_SECONDS = 0.5  # since calls that do less then empty the queue for moments
A_QUEUE, QUEUE_SECONDS = 6, 0.2  # calls in a row, and for how long they show that more are waiting
LONGEST_INTAKE = 10  # calls between two steps, so that a flood of calls cannot stop those that were admitted


class LoopQueue:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._queue: FairQueue[asyncio.Future[None]] = FairQueue()
        self._turning = self._arrived = False
        self._swamped: dict[str, float] = {}
        self._listening_until = self._queue_seen = 0.0
        self._in_a_row = 0

    def expect_more(self) -> None:
        """A call has come in, and others may be waiting behind it."""
        self._arrived = True

    def swamped(self, caller: str) -> bool:
        """Whether the loop itself is what callers wait for, or was a moment ago."""
        now = self._clock()
        if self._queue.ahead_of(caller) >= SWAMPED:
            self._swamped = {other: until for other, until in self._swamped.items() if until > now}
            self._swamped[caller] = now + SWAMPED_SECONDS
        return self._swamped.get(caller, 0) > now

    async def take(self, spent: Spending, *, first: bool = False) -> None:
        """Between two steps of one call, each of which should take a few milliseconds at most."""
        turn, asked = asyncio.get_running_loop().create_future(), self._clock()
        self.grant(spent.queue, turn, first)
        await turn
        spent.last_turn = self._clock()
        spent.waited += spent.last_turn - asked

    def grant(self, caller: str, turn: asyncio.Future[None], first: bool = False) -> None:
        """Completes the future when its turn comes."""
        self._queue.push(caller, turn, first=first)
        if not self._turning:
            self._turn()

    def _turn(self) -> None:
        self._turning = self._taking_in()
        while self._queue and not self._turning:
            turn = self._queue.pop()
            if not turn.done():
                self._turning = True
                turn.set_result(None)
        if self._turning:
            asyncio.get_running_loop().call_soon(self._turn)

    def _taking_in(self) -> bool:
        now = self._clock()
        if self._arrived:
            self._in_a_row += 1
            if self._in_a_row >= A_QUEUE:
                self._queue_seen = now
            # Waiting in vain wastes the loop's time, so it waits longer only where there has been a queue.
            wait = NEXT_IN_QUEUE if self._in_a_row > 1 or now < self._queue_seen + QUEUE_SECONDS else NEXT_ARRIVAL
            self._arrived, self._listening_until = False, now + wait * (self._in_a_row < LONGEST_INTAKE)
        if now >= self._listening_until:
            self._arrived, self._in_a_row = self._in_a_row >= LONGEST_INTAKE, 0  # one step, and then on with the queue
            return False
        return True
