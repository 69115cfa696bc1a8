"""What a server does around every call, by either transport: access, admission, turns, the log line and metrics."""

import asyncio
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from random import getrandbits
from time import monotonic

from google.rpc import code_pb2 as codes
from structlog.contextvars import bind_contextvars, clear_contextvars

from ..api.calls import Call, refusing
from ..api.errors import Refusal
from ..api.methods import Method, methods
from ..pictures.types import MOST_BYTES
from ..scheduling.spending import Spending
from ..solver.solver import SolverFactory
from ..solver.types import Verdict
from .access import Access
from .admission import Admission
from .limits import MIB, usable_cpus
from .logs import open_log
from .metrics import Metrics
from .pool import Pool
from .settings import Settings
from .sharing import Shared
from .sink import Sink

REQUEST_ID = "x-request-id"
RETRY_SECONDS, RETRY_LONG_SECONDS = 0.1, 1.0  # by when places have come free: for a hint, and for the longer calls
PICTURES_FOR_A_WORKER = 2
MOST_RANGES = 4  # for a process, though one is enough to keep its cores busy
_PLAIN_ID = re.compile(r"[\w.-]{1,64}", re.ASCII)


class Gate:
    def __init__(self, settings: Settings, sink: Sink, shared: Shared) -> None:
        self.settings, self.shared, workers = settings, shared, settings.workers or usable_cpus()
        self.pool = Pool(workers, settings.search_memory * MIB, settings.total_memory * MIB, shared)
        solvers = SolverFactory(settings.cache_positions // shared.processes)
        solvers.load_networks()
        self.methods = methods(self.pool, solvers, settings.max_budget)
        self.access = Access(settings.token_file, settings.rate_limit, shared)
        self.metrics, self.log = Metrics(self.pool, solvers.cache, sink), open_log(sink, settings.log_level)
        self._calls = Admission(settings.max_calls, "calls", RETRY_SECONDS, shared)
        self.streams = Admission(settings.max_streams, "games open", RETRY_LONG_SECONDS, shared)
        # Only half of the places, so that analyses never shut out hints.
        analyses = Admission((settings.max_calls + 1) // 2, "analyses", RETRY_LONG_SECONDS, shared)
        pictures = Admission(PICTURES_FOR_A_WORKER * workers, "pictures", RETRY_LONG_SECONDS, shared)
        ranges = Admission(MOST_RANGES * shared.processes, "ranges of deals", RETRY_LONG_SECONDS, shared)
        self._kinds = {"AnalyzeGame": analyses, "GetAnalysis": analyses, "ReadPicture": pictures, "SolveDeals": ranges}
        self.metrics.admitted.set_function(lambda: self._calls.taken)
        self.metrics.streams.set_function(lambda: self.streams.taken)

    def largest_request(self, method: Method) -> int:
        """In bytes. A picture in JSON is a third larger, and one a little too large should be told its limit."""
        return max(self.settings.max_message * 1024, 2 * MOST_BYTES * (method.name == "ReadPicture"))

    def new_call(self, method: str, header: Callable[[str], str], seconds_left: float | None) -> Call:
        offered = header(REQUEST_ID)
        request_id = offered if _PLAIN_ID.fullmatch(offered) else f"{getrandbits(64):016x}"
        deadline = None if seconds_left is None else monotonic() + seconds_left
        clear_contextvars()  # a connection's next request may start from the context of its last
        bind_contextvars(request_id=request_id, method=method)
        return Call(method, request_id, deadline)

    @contextmanager
    def admit(self, call: Call, size: int) -> Iterator[None]:
        """A place. No work is done for a call before this, so a refusal costs little. `size` is its request's."""
        kind = self._kinds.get(call.method)
        with self._calls.hold(call.caller), kind.hold(call.caller) if kind else nullcontext():
            call.spent.next_size = size
            yield

    def check(self, call: Call, authorization: str, host: str) -> None:
        """Raises a Refusal, which it has recorded, unless the caller is known and within its rate."""
        try:
            call.spent.caller = self.access.identify(authorization, host)
            self.access.charge(call.caller)
        except Refusal as refusal:
            self.record(call, refusal.code)
            raise

    @contextmanager
    def attend(self, call: Call) -> Iterator[None]:
        """Whatever goes wrong inside comes out as a Refusal, or as the cancellation that it was."""
        status: int = codes.OK
        try:
            with self._refusing(call):
                yield
        except Refusal as refusal:
            status = refusal.code
            raise
        except (asyncio.CancelledError, GeneratorExit):
            expired = call.deadline is not None and monotonic() >= call.deadline
            # Hanging up with every request answered is how a live game ends.
            left = codes.OK if call.between_turns else codes.CANCELLED
            status = codes.DEADLINE_EXCEEDED if expired else left
            raise
        finally:
            self.record(call, status)

    @contextmanager
    def _refusing(self, call: Call) -> Iterator[None]:
        try:
            with refusing(call):
                yield
        except Refusal:
            raise
        except Exception:
            self.log.exception("unexpected error")
            raise Refusal(codes.INTERNAL, f"internal error in request {call.request_id}") from None

    def record(self, call: Call, status: int) -> None:
        call.recorded = True
        self.metrics.calls.labels(call.method, codes.Code.Name(status)).inc()
        if status in (codes.RESOURCE_EXHAUSTED, codes.UNAUTHENTICATED, codes.INVALID_ARGUMENT):
            self.metrics.refusals.labels(codes.Code.Name(status).lower()).inc()
        if call.between_turns:
            self.log.info("call", status=codes.Code.Name(status), caller=call.caller)
        else:
            self._report_soon("call", call, status)

    def record_turn(self, call: Call) -> None:
        """For each request on a Coach stream."""
        self._report_soon("turn", call, codes.OK)

    def _report_soon(self, event: str, call: Call, status: int) -> None:
        """After the answer has gone out, which need not wait for this."""
        facts = event, call.method, status, monotonic() - call.arrived, call.verdict, call.spent
        asyncio.get_running_loop().call_soon(self._report, *facts)

    def _report(
        self, event: str, method: str, status: int, seconds: float, verdict: Verdict | None, spent: Spending
    ) -> None:
        cut_short = status == codes.OK and spent.cut_short
        self.metrics.latency.labels(method).observe(seconds)
        if verdict:
            self.metrics.verdicts.labels(verdict.value).inc()
        self.metrics.cut_short.inc(cut_short)
        self.metrics.waiting.observe(spent.waited)
        if spent.cached is not None and status == codes.OK:
            self.metrics.cache.labels("hit" if spent.cached else "miss").inc()
        self.log.info(
            event,
            status=codes.Code.Name(status),
            milliseconds=round(seconds * 1e3, 1),
            waited_milliseconds=round(spent.waited * 1e3, 1),
            verdict=verdict and verdict.value,
            cut_short=cut_short,
            went_without=sorted(spent.forgone | {"more time"} if spent.pressed else spent.forgone),
            caller=spent.caller,
        )
