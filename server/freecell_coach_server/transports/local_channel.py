"""What a generated stub needs of a gRPC channel, within one process. A call runs on the caller's thread."""

from collections.abc import Callable, Generator
from functools import partial
from time import monotonic
from typing import Any, Self

import grpc
from google.rpc import code_pb2 as codes

from ..api.calls import Call
from ..api.errors import Refusal
from ..api.methods import Method
from ..api.receiving import heard
from ..scheduling.scheduler import finish
from .statuses import STATUSES


class _Failure(grpc.RpcError):
    """A refusal as a gRPC caller sees it."""

    def __init__(self, refusal: Refusal) -> None:
        self._refusal = refusal

    def code(self) -> grpc.StatusCode:
        return STATUSES[self._refusal.code]

    def details(self) -> str:
        return self._refusal.message

    def trailing_metadata(self) -> Any:
        return [self._refusal.trailer()]


class _Responses:
    """One call. It searches only while its caller waits for a response, and any thread may cancel it."""

    def __init__(self, channel: "LocalChannel", method: Method, request: Any, call: Call) -> None:
        self._channel, self._cancelled = channel, False
        self._responses = self._serve(method, request, call)

    def cancel(self) -> None:
        self._cancelled = True

    def cancelled(self) -> bool:
        return self._cancelled

    def _check(self) -> None:
        if self._cancelled or self._channel.closed:
            raise Refusal(codes.CANCELLED, "the call was cancelled")

    def _serve(self, method: Method, request: Any, call: Call) -> Generator[Any, None, None]:
        if method.takes_stream or not method.gives_stream:
            method, requests = (method.opened(), request) if method.takes_stream else (method, [request])
            for each in requests:
                call.next_turn()
                yield finish(method.reply(partial(heard, each, call), call), self._check)
            return
        replies = method.replies(partial(heard, request, call), call)
        try:
            for reply in iter(lambda: finish(anext(replies, None), self._check), None):
                given = monotonic()
                yield reply
                call.spent.clock_offset -= monotonic() - given
        finally:
            finish(replies.aclose())

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Any:
        try:
            self._check()
            return next(self._responses)
        except Refusal as refusal:
            raise _Failure(refusal) from None


class LocalChannel:
    def __init__(self, methods: dict[str, Method]) -> None:
        self._methods, self.closed = methods, False

    def close(self) -> None:
        self.closed = True

    def _callable(self, path: str, **_: object) -> Callable[..., Any]:
        return partial(self._call, self._methods[path.rpartition("/")[2]])

    unary_unary = unary_stream = stream_stream = _callable

    def _call(self, method: Method, request: Any, timeout: float | None = None, **_: object) -> Any:
        if self.closed:
            raise ValueError("the client is closed")
        call = Call(method.name, "", None if timeout is None else monotonic() + timeout)
        responses = _Responses(self, method, request, call)
        return responses if method.gives_stream else next(responses)
