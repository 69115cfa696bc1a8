"""A strategy is a table of phases. The table says at which loads each runs, so that no phase has to ask."""

from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from typing import NamedTuple

from .effort import Effort
from .load import Load

ALWAYS = frozenset(Load)
IF_CALM, IF_BUSY, IF_SWAMPED = (frozenset({load}) for load in (Load.CALM, Load.BUSY, Load.SWAMPED))
UNLESS_SWAMPED = IF_CALM | IF_BUSY
UNDER_LOAD = IF_BUSY | IF_SWAMPED | {Load.FLOODED}


class Phase(NamedTuple):
    name: str
    # A generator yields wherever it may have news that is worth showing before the end.
    work: Callable[[Effort], Awaitable[object] | AsyncIterator[None]]
    share: float = 1  # of what the earlier phases have left
    loads: Collection[Load] = ALWAYS
    grace: bool = False  # it matters enough to go on a little past the call's deadline


async def _news(_: Effort) -> AsyncIterator[None]:
    yield


SHOW = Phase("show what is known", _news)
