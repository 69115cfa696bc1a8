"""One exception for each kind of failure that a caller may want to handle."""

import grpc
from google.rpc.error_details_pb2 import BadRequest, ErrorInfo, RetryInfo
from google.rpc.status_pb2 import Status


class CoachError(Exception):
    """Any failed call. `field`, `reason` and `retry_after` (seconds) are set where the server gave them.

    `reason` names the cause of an invalid request for programs, such as "NOT_A_CARD", whatever the language.
    """

    def __init__(
        self,
        message: str,
        code: grpc.StatusCode = grpc.StatusCode.UNKNOWN,
        *,
        field: str = "",
        retry_after: float | None = None,
        request_id: str = "",
        reason: str = "",
    ) -> None:
        super().__init__(message)
        self.code, self.field, self.retry_after, self.request_id = code, field, retry_after, request_id
        self.reason = reason


class InvalidRequest(CoachError):
    """The request is at fault; the message names the card, line or move."""


class Overloaded(CoachError):
    """The server is busy, the caller is past its rate limit, or the request is too large."""


class Unavailable(CoachError):
    """No server could be reached or started."""


class Unauthenticated(CoachError):
    """The token is missing or not accepted."""


class DeadlineExceeded(CoachError):
    """No answer came in time."""


_KINDS = {
    grpc.StatusCode.INVALID_ARGUMENT: InvalidRequest,
    grpc.StatusCode.RESOURCE_EXHAUSTED: Overloaded,
    grpc.StatusCode.UNAVAILABLE: Unavailable,
    grpc.StatusCode.UNAUTHENTICATED: Unauthenticated,
    grpc.StatusCode.DEADLINE_EXCEEDED: DeadlineExceeded,
}
# What gRPC says, as INTERNAL, when a proxy resets a stream because the server behind it has died.
_RESET = "RST_STREAM"


def translated(error: grpc.RpcError, address: str) -> CoachError:
    code, message = error.code(), error.details() or error.code().name
    trailers: dict[str, object] = dict(iter(error.trailing_metadata() or ()))  # type: ignore[arg-type]
    fault, retry, info = BadRequest(), RetryInfo(), ErrorInfo()
    if isinstance(details := trailers.get("grpc-status-details-bin"), bytes):
        for detail in Status.FromString(details).details:
            detail.Unpack(fault) or detail.Unpack(retry) or detail.Unpack(info)
    # A server that is stopping cancels the calls that it has not taken in yet.
    elif code in (grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.CANCELLED) or _RESET in message:
        code, message = grpc.StatusCode.UNAVAILABLE, f"cannot reach the server at {address}: {message}"
    return _KINDS.get(code, CoachError)(
        message,
        code,
        field=fault.field_violations[0].field if fault.field_violations else "",
        retry_after=retry.retry_delay.ToNanoseconds() / 1e9 if retry.HasField("retry_delay") else None,
        reason=info.reason,
        request_id=str(trailers.get("x-request-id", "")),
    )
