"""The FreeCell Coach SDK.

    with Client("127.0.0.1:50051") as coach:
        print(coach.hints(position(deal=1)).hints[0].text)

Requests and results are the protobuf messages in `freecell_coach.v1`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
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


def __getattr__(name: str) -> object:
    """On demand, so that the server and a command's first step do not wait for the SDK."""
    for module in ("requests", "errors", "private", "blocking", "aio") if name in __all__ else ():
        if found := getattr(import_module(f".sdk.{module}", __name__), name, None):
            globals()[name] = found
            return found
    if name in ("sdk", "v1"):  # so that `freecell_coach.v1.game_pb2` needs no import of its own
        import_module(".sdk.aio", __name__)
        import_module(".sdk.blocking", __name__)
        return globals()[name]
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
