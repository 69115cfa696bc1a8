"""The door for callers in the same process: what a generated stub needs of a gRPC channel, with no network."""

import asyncio
import os
import threading
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Coroutine, Iterator
from concurrent.futures import CancelledError
from contextlib import aclosing, suppress
from functools import partial
from itertools import chain
from queue import SimpleQueue
from time import monotonic
from typing import Any, Self

import grpc

from ...runtime.settings import Settings
from ...runtime.sink import Sink
from ..assembly import assemble
from ..calls import Call, refusing
from ..errors import Refusal
from .methods import methods
from .receiving import heard


class _Failure(grpc.RpcError):
    """A refusal as a gRPC caller sees it."""

    def __init__(self, refusal: Refusal) -> None:
        self._refusal = refusal

    def code(self) -> grpc.StatusCode:
        return self._refusal.code

    def details(self) -> str:
        return self._refusal.message

    def trailing_metadata(self) -> Any:
        return [self._refusal.trailer()]


class _Responses:
    """One call. As over a network, its search goes on while the caller is busy with an earlier response."""

    def __init__(self, responses: AsyncGenerator[Any], call: Call, loop: asyncio.AbstractEventLoop) -> None:
        self._ready: SimpleQueue[Any] = SimpleQueue()
        self._serving = asyncio.run_coroutine_threadsafe(self._collect(responses, call), loop)
        self._serving.add_done_callback(lambda _: self._ready.put(None))
        self.cancel, self.cancelled = self._serving.cancel, self._serving.cancelled

    async def _collect(self, responses: AsyncGenerator[Any], call: Call) -> None:
        with refusing(call):
            async with aclosing(responses):
                async for response in responses:
                    self._ready.put(response)

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Any:
        if (response := self._ready.get()) is not None:
            return response
        self._ready.put(None)
        try:
            self._serving.result()
        except CancelledError:
            raise _Failure(Refusal(grpc.StatusCode.CANCELLED, "the call was cancelled")) from None
        except Refusal as refusal:
            raise _Failure(refusal) from None
        raise StopIteration


class LocalChannel:
    """Serves on a thread of its own, so it also works where the caller's thread runs an event loop."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._start()

    def _start(self) -> None:
        self._process = os.getpid()
        self._assembly = assemble(self._settings, Sink())  # which is never started, so nothing is logged
        self._methods = {method.name: method for method in methods(self._assembly.service)}
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        # A call that reached the loop after the others were cancelled would wait for ever.
        self._closing, self._closed = threading.Lock(), False

    def close(self) -> None:
        if self._process != os.getpid():
            self._process, self._closing, self._closed = os.getpid(), threading.Lock(), True
        with self._closing:
            if self._closed:
                return
            self._closed = True
        asyncio.run_coroutine_threadsafe(_cancel_others(), self._loop).result()
        self._assembly.close()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _callable(self, path: str, **_: object) -> Callable[..., Any]:
        return partial(self._call, path.rpartition("/")[2])

    unary_unary = unary_stream = stream_stream = _callable

    def _call(self, name: str, request: Any, timeout: float | None = None, **_: object) -> Any:
        if self._process != os.getpid() and not self._closed:  # a fork takes no thread along
            self._start()
        method = self._methods[name]
        call = Call(method.name, "", None if timeout is None else monotonic() + timeout)
        served = partial(
            method.serve, _relayed(request, call, self._loop) if method.takes_stream else heard(request, call), call
        )
        with self._closing:
            if self._closed:
                raise ValueError("the client is closed")
            responses = _Responses(served() if method.gives_stream else _once(served), call, self._loop)
        if method.gives_stream:
            return responses
        try:
            return next(responses)
        finally:
            responses.cancel()  # after Ctrl-C, the search must not go on


async def _once(serve: Callable[[], Coroutine[Any, Any, Any]]) -> AsyncGenerator[Any]:
    yield await serve()


async def _relayed(requests: Iterator[Any], call: Call, loop: asyncio.AbstractEventLoop) -> AsyncIterator[Any]:
    """A thread for each stream, as in gRPC: a shared pool of them would fill up with games that wait for a move."""
    waiting: asyncio.Queue[Any] = asyncio.Queue()

    def relay() -> None:
        with suppress(RuntimeError):  # the loop has been closed
            for request in chain(requests, [None]):
                loop.call_soon_threadsafe(waiting.put_nowait, request)

    threading.Thread(target=relay, daemon=True).start()
    while (request := await waiting.get()) is not None:
        yield heard(request, call)


async def _cancel_others() -> None:
    others = asyncio.all_tasks() - {asyncio.current_task()}
    for task in others:
        task.cancel()
    await asyncio.gather(*others, return_exceptions=True)
