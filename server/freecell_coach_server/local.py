"""The SDK's blocking client, served from inside the caller's own process."""

from typing import cast

import grpc

from freecell_coach import Client
from freecell_coach.v1.player_pb2 import Player

from .api.doors.local_door import LocalChannel
from .runtime.settings import Settings

LONGEST_BUDGET = 24 * 3600  # no other caller is kept waiting


class LocalClient(Client):
    """A `Client` that needs no server: it opens no port, starts no process and writes no log.

    `workers` is the number of search threads, and 0 is one for each usable CPU.
    """

    def __init__(
        self, *, language: str = "", player: Player | float | None = None, workers: int = 0, timeout: float = 30
    ) -> None:
        self._settings = Settings(workers=workers, max_budget=LONGEST_BUDGET)
        super().__init__("local", language=language, player=player, timeout=timeout)

    def _open_channel(self, credentials: grpc.ChannelCredentials | None) -> grpc.Channel:
        return cast("grpc.Channel", LocalChannel(self._settings))
