"""Logs and metrics."""

import logging
import sys

import structlog
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from ..solver.engine import Engine

_BUCKETS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.11, 0.25, 0.5, 1.1, 2.5, 10)


def configure_logs(level: str) -> None:
    """One JSON object a line on standard error, the libraries' lines too. JSON escapes whatever users wrote."""
    steps: list[structlog.typing.Processor] = [
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
        structlog.processors.format_exc_info,
    ]
    render = structlog.processors.JSONRenderer()
    structlog.configure(
        processors=[*steps, render],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=structlog.WriteLoggerFactory(sys.stderr),
        cache_logger_on_first_use=True,
    )
    handler = logging.StreamHandler()
    handler.setFormatter(structlog.stdlib.ProcessorFormatter(foreign_pre_chain=steps, processor=render))
    logging.basicConfig(handlers=[handler], level=logging.WARNING)


class Metrics:
    def __init__(self, engine: Engine) -> None:
        registry = self.registry = CollectorRegistry()
        ProcessCollector(registry=registry)

        def counter(name: str, text: str, *labels: str) -> Counter:
            return Counter(name, text, labels, namespace="freecell_coach", registry=registry)

        def gauge(name: str, text: str) -> Gauge:
            return Gauge(name, text, namespace="freecell_coach", registry=registry)

        self.latency = Histogram(
            "freecell_coach_call_seconds",
            "Time to a call's end",
            ["method"],
            buckets=_BUCKETS,
            registry=registry,
        )
        self.calls = counter("calls", "Calls ended", "method", "status")
        self.verdicts = counter("verdicts", "Verdicts given", "verdict")
        self.cache = counter("cache_lookups", "Whether a call's position was known", "result")
        self.refusals = counter("refusals", "Calls turned away", "reason")
        self.streams = gauge("open_streams", "Open Coach streams")
        gauge("searching_calls", "Calls searching or waiting to").set_function(lambda: engine.calls)
        gauge("queued_searches", "Searches waiting for a core").set_function(lambda: engine.pool.waiting)
        gauge("search_memory_bytes", "Memory held by searches").set_function(lambda: engine.pool.ledger.held)
        gauge("cached_positions", "Positions remembered").set_function(lambda: len(engine.cache))
