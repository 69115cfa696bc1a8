"""Puts the service together from its settings."""

from typing import NamedTuple

from ..coach.coach import Coach
from ..runtime.limits import MIB, usable_cpus
from ..runtime.logs import open_log
from ..runtime.metrics import Metrics
from ..runtime.settings import Settings
from ..runtime.sink import Sink
from ..scheduling.scheduler import Scheduler
from ..scheduling.sharing import Shared
from ..solver.solver import SolverFactory
from .access import Access
from .gate import Gate
from .service import Service


class Assembly(NamedTuple):
    scheduler: Scheduler
    gate: Gate
    service: Service

    def close(self) -> None:
        self.scheduler.pool.close()
        self.service.lanes.close()


def assemble(settings: Settings, sink: Sink, shared: Shared | None = None) -> Assembly:
    workers = settings.workers or usable_cpus()
    scheduler = Scheduler(workers, settings.search_memory * MIB, settings.total_memory * MIB, shared=shared)
    solvers = SolverFactory(settings.cache_positions // scheduler.shared.processes)
    access, log = Access(settings.token_file, settings.rate_limit, scheduler.shared), open_log(sink, settings.log_level)
    gate = Gate(access, Metrics(scheduler, solvers.cache, sink), log, scheduler, settings.max_calls)
    return Assembly(scheduler, gate, Service(Coach(solvers), scheduler, gate, settings))
