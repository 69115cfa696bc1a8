"""The SDK's blocking client, served from inside the caller's own process."""

from typing import cast

import grpc

from freecell_coach import Client
from freecell_coach.v1.player_pb2 import Player
from freecell_coach.v1.service_pb2_grpc import CoachServiceStub

from .api.methods import methods
from .runtime.limits import MIB
from .runtime.settings import Settings
from .scheduling.scheduler import Scheduler
from .solver.solver import SolverFactory
from .transports.local_channel import LocalChannel

LONGEST_BUDGET = 24 * 3600  # no other caller is kept waiting


class LocalClient(Client):
    """A `Client` that needs no server: it opens no port, starts no process, and writes no log.

    Each call searches on the thread that makes it, so `workers` changes nothing.
    """

    def __init__(
        self, *, language: str = "", player: Player | float | None = None, workers: int = 0, timeout: float = 30
    ) -> None:
        super().__init__("local", language=language, player=player, timeout=timeout)

    def _connect(self, credentials: grpc.ChannelCredentials | None) -> None:
        usual = Settings()
        scheduler = Scheduler(usual.search_memory * MIB, usual.total_memory * MIB)
        served = methods(scheduler, SolverFactory(usual.cache_positions), LONGEST_BUDGET)
        self._channel = cast("grpc.Channel", LocalChannel(served))
        self._stub = CoachServiceStub(self._channel)
