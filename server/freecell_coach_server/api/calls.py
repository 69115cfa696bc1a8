"""What happens around every call, whichever door it came through: access, errors, the log line, metrics."""

import asyncio
import re
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from time import monotonic

import structlog
from grpc import StatusCode

from ..coach.wording import DEFAULT, Language, language_for
from ..solver.effort import Spending
from ..solver.engine import Overloaded
from ..solver.known import Verdict
from .access import Access
from .errors import Invalid, Refusal, busy
from .telemetry import Metrics

REQUEST_ID = "x-request-id"
RETRY_SECONDS = 0.1  # about one default budget, by when places have come free
_PLAIN_ID = re.compile(r"[\w.-]{1,64}", re.ASCII)

log = structlog.get_logger()


@dataclass(slots=True)
class Call:
    method: str
    request_id: str
    deadline: float | None  # the caller's, on the monotonic clock
    arrived: float = field(default_factory=monotonic)
    caller: str = ""
    language: Language = field(default=language_for(DEFAULT))
    verdict: Verdict | None = None
    spent: Spending | None = None


def new_call(method: str, header: Callable[[str], str], seconds_left: float | None) -> Call:
    offered = header(REQUEST_ID)
    request_id = offered if _PLAIN_ID.fullmatch(offered) else secrets.token_hex(8)
    return Call(method, request_id, None if seconds_left is None else monotonic() + seconds_left)


@contextmanager
def refusing(call: Call) -> Iterator[None]:
    """Turns the failures that are to be expected into refusals."""
    try:
        yield
    except Invalid as error:
        raise error.refusal(call.language) from None
    except Overloaded as error:
        raise busy(str(error), RETRY_SECONDS) from None


class Gate:
    def __init__(self, access: Access, metrics: Metrics) -> None:
        self.access, self.metrics = access, metrics

    @contextmanager
    def attend(self, call: Call, authorization: str, host: str) -> Iterator[None]:
        """Whatever goes wrong inside comes out as a Refusal, or as the cancellation that it was."""
        status = StatusCode.OK
        try:
            with self._refusing(call):
                call.caller = self.access.identify(authorization, host)
                self.access.charge(call.caller)
                yield
        except Refusal as refusal:
            status = refusal.code
            raise
        except (asyncio.CancelledError, GeneratorExit):
            expired = call.deadline is not None and monotonic() >= call.deadline
            status = StatusCode.DEADLINE_EXCEEDED if expired else StatusCode.CANCELLED
            raise
        finally:
            self._record(call, status)

    @contextmanager
    def _refusing(self, call: Call) -> Iterator[None]:
        try:
            with refusing(call):
                yield
        except Refusal:
            raise
        except Exception:
            log.exception("unexpected error", request_id=call.request_id, method=call.method)
            raise Refusal(StatusCode.INTERNAL, f"internal error in request {call.request_id}") from None

    def _record(self, call: Call, status: StatusCode) -> None:
        seconds, verdict = monotonic() - call.arrived, call.verdict.value if call.verdict else None
        self.metrics.latency.labels(call.method).observe(seconds)
        self.metrics.calls.labels(call.method, status.name).inc()
        if verdict:
            self.metrics.verdicts.labels(verdict).inc()
        if call.spent and status is StatusCode.OK:
            self.metrics.cache.labels("hit" if call.spent.cached else "miss").inc()
        if status in (StatusCode.RESOURCE_EXHAUSTED, StatusCode.UNAUTHENTICATED, StatusCode.INVALID_ARGUMENT):
            self.metrics.refusals.labels(status.name.lower()).inc()
        log.info(
            "call",
            request_id=call.request_id,
            method=call.method,
            status=status.name,
            milliseconds=round(seconds * 1e3, 1),
            verdict=verdict,
            caller=call.caller,
        )
