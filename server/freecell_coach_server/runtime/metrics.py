"""What Prometheus is told."""

from collections.abc import Sized

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from .pool import Pool
from .sink import Sink

_BUCKETS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.11, 0.25, 0.5, 1.1, 2.5, 10)


class Metrics:
    def __init__(self, pool: Pool, cache: Sized, sink: Sink) -> None:
        registry = self.registry = CollectorRegistry()
        ProcessCollector(registry=registry)

        def counter(name: str, text: str, *labels: str) -> Counter:
            return Counter(name, text, labels, namespace="freecell_coach", registry=registry)

        def gauge(name: str, text: str) -> Gauge:
            return Gauge(name, text, namespace="freecell_coach", registry=registry)

        def histogram(name: str, text: str, *labels: str) -> Histogram:
            return Histogram(name, text, labels, namespace="freecell_coach", buckets=_BUCKETS, registry=registry)

        self.latency = histogram("call_seconds", "Time to a call's end", "method")
        self.waiting = histogram("wait_seconds", "The part of it spent waiting for other calls")
        self.cut_short = counter("cut_short", "Answers that got less search than their budget allows")
        self.admitted = gauge("admitted_calls", "Calls that hold a place")
        gauge("dropped_log_lines", "Lines that could not be written").set_function(lambda: sink.dropped)
        self.calls = counter("calls", "Calls ended", "method", "status")
        self.verdicts = counter("verdicts", "Verdicts given", "verdict")
        self.cache = counter("cache_lookups", "Whether a call's position was known", "result")
        self.refusals = counter("refusals", "Calls turned away", "reason")
        self.streams = gauge("open_streams", "Open Coach streams")
        gauge("searching_calls", "Calls searching or waiting to").set_function(lambda: pool.calls)
        gauge("queued_searches", "Calls waiting for a core").set_function(lambda: pool.waiting)
        gauge("search_memory_bytes", "Memory held by searches").set_function(lambda: pool.ledger.held)
        gauge("cached_positions", "Positions remembered").set_function(lambda: len(cache))
