"""What happens around every call, whichever door it came through: access, admission, the log line and metrics."""

import asyncio
import re
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from random import getrandbits
from time import monotonic

from grpc import StatusCode
from structlog.contextvars import bind_contextvars, clear_contextvars

from ..runtime.logs import Log
from ..runtime.metrics import Metrics
from ..scheduling.admission import Admission
from ..scheduling.scheduler import Scheduler
from ..scheduling.spending import Spending
from ..solver.types import Verdict
from .access import Access
from .calls import Call, refusing
from .errors import Refusal

REQUEST_ID = "x-request-id"
RETRY_SECONDS = 0.1  # about one default budget, by when places have come free
BUSY = 6  # calls under way, from which more may be waiting to be taken in
_PLAIN_ID = re.compile(r"[\w.-]{1,64}", re.ASCII)


class Gate:
    def __init__(self, access: Access, metrics: Metrics, log: Log, scheduler: Scheduler, max_calls: int) -> None:
        self.access, self.metrics, self.log, self._loop_queue = access, metrics, log, scheduler.loop_queue
        self.shared = scheduler.shared
        self._admission = Admission(max_calls, "calls", RETRY_SECONDS, self.shared)
        metrics.admitted.set_function(lambda: self._admission.taken)

    def new_call(self, method: str, header: Callable[[str], str], seconds_left: float | None) -> Call:
        offered = header(REQUEST_ID)
        request_id = offered if _PLAIN_ID.fullmatch(offered) else f"{getrandbits(64):016x}"
        deadline = None if seconds_left is None else monotonic() + seconds_left
        clear_contextvars()  # a connection's next request may start from the context of its last
        bind_contextvars(request_id=request_id, method=method)
        return Call(method, request_id, deadline)

    @asynccontextmanager
    async def admit(self, call: Call) -> AsyncIterator[None]:
        """A place, and a first turn. No work is done for a call before this, so a refusal costs little."""
        with self._admission.hold(call.caller):
            call.spent.had_company = self._admission.taken > 1
            await self._loop_queue.take(call.spent)
            yield

    def check(self, call: Call, authorization: str, host: str) -> None:
        """Raises a Refusal, which it has recorded, unless the caller is known and within its rate."""
        if self._admission.taken >= BUSY:
            self._loop_queue.expect_more()
        try:
            call.spent.caller = self.access.identify(authorization, host)
            self.access.charge(call.caller)
        except Refusal as refusal:
            self.record(call, refusal.code)
            raise

    @contextmanager
    def attend(self, call: Call) -> Iterator[None]:
        """Whatever goes wrong inside comes out as a Refusal, or as the cancellation that it was."""
        status = StatusCode.OK
        try:
            with self._refusing(call):
                yield
        except Refusal as refusal:
            status = refusal.code
            raise
        except (asyncio.CancelledError, GeneratorExit):
            expired = call.deadline is not None and monotonic() >= call.deadline
            # Hanging up with every request answered is how a live game ends.
            left = StatusCode.OK if call.between_turns else StatusCode.CANCELLED
            status = StatusCode.DEADLINE_EXCEEDED if expired else left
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
            raise Refusal(StatusCode.INTERNAL, f"internal error in request {call.request_id}") from None

    def record(self, call: Call, status: StatusCode) -> None:
        call.recorded = True
        self.metrics.calls.labels(call.method, status.name).inc()
        if status in (StatusCode.RESOURCE_EXHAUSTED, StatusCode.UNAUTHENTICATED, StatusCode.INVALID_ARGUMENT):
            self.metrics.refusals.labels(status.name.lower()).inc()
        if call.between_turns:
            self.log.info("call", status=status.name, caller=call.caller)
        else:
            self._report_soon("call", call, status)

    def record_turn(self, call: Call) -> None:
        """For each request on a Coach stream."""
        self._report_soon("turn", call, StatusCode.OK)

    def _report_soon(self, event: str, call: Call, status: StatusCode) -> None:
        """After the answer has gone out, which need not wait for this."""
        facts = event, call.method, status, monotonic() - call.arrived, call.verdict, call.spent
        asyncio.get_running_loop().call_soon(self._report, *facts)

    def _report(
        self, event: str, method: str, status: StatusCode, seconds: float, verdict: Verdict | None, spent: Spending
    ) -> None:
        cut_short = status is StatusCode.OK and spent.cut_short
        self.metrics.latency.labels(method).observe(seconds)
        if verdict:
            self.metrics.verdicts.labels(verdict.value).inc()
        self.metrics.cut_short.inc(cut_short)
        self.metrics.waiting.observe(spent.waited)
        if spent.cached is not None and status is StatusCode.OK:
            self.metrics.cache.labels("hit" if spent.cached else "miss").inc()
        self.log.info(
            event,
            status=status.name,
            milliseconds=round(seconds * 1e3, 1),
            waited_milliseconds=round(spent.waited * 1e3, 1),
            verdict=verdict and verdict.value,
            cut_short=cut_short,
            load=spent.load.name.lower(),
            went_without=sorted(spent.forgone),
            caller=spent.caller,
        )
