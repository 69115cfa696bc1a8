"""Puts the service together from its settings."""

from typing import NamedTuple

from ..coach.coach import Coach
from ..runtime.logs import open_log
from ..runtime.metrics import Metrics
from ..runtime.settings import Settings, usable_cpus
from ..runtime.sink import Sink
from ..scheduling.pool import Pool
from ..solver.engine import Engine
from ..solver.knowledge.cache import ResultCache
from .access import Access
from .gate import Gate
from .service import Service

MIB = 2**20


class Assembly(NamedTuple):
    engine: Engine
    gate: Gate
    service: Service

    def close(self) -> None:
        self.engine.pool.close()
        self.service.lanes.close()


def assemble(settings: Settings, sink: Sink) -> Assembly:
    pool = Pool(settings.workers or usable_cpus(), settings.search_memory * MIB, settings.total_memory * MIB)
    engine = Engine(pool, ResultCache(settings.cache_positions))
    access, log = Access(settings.token_file, settings.rate_limit), open_log(sink, settings.log_level)
    gate = Gate(access, Metrics(engine, sink), log, pool.loop_queue, settings.max_calls)
    return Assembly(engine, gate, Service(Coach(engine), gate, settings))
