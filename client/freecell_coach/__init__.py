"""The FreeCell Coach SDK.

    with Client("127.0.0.1:50051") as coach:
        print(coach.hints(position(deal=1)).hints[0].text)

Requests and results are the protobuf messages in `freecell_coach.v1`.
"""

from .sdk.aio import AsyncClient, AsyncLiveGame
from .sdk.blocking import Client, LiveGame
from .sdk.errors import (
    CoachError,
    DeadlineExceeded,
    InvalidRequest,
    Overloaded,
    Unauthenticated,
    Unavailable,
)
from .sdk.private import PrivateServer
from .sdk.requests import position, rules

__all__ = [
    "AsyncClient",
    "AsyncLiveGame",
    "Client",
    "CoachError",
    "DeadlineExceeded",
    "InvalidRequest",
    "LiveGame",
    "Overloaded",
    "PrivateServer",
    "Unauthenticated",
    "Unavailable",
    "position",
    "rules",
]
