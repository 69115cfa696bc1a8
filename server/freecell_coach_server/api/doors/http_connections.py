"""Closes the HTTP connections that hold a file and ask for nothing. Uvicorn times only those between requests."""

import asyncio
from typing import Any

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol


class Watch:
    """Each connection has a time in which to send a whole request. With too many, the slowest is closed at once."""

    def __init__(self, seconds: float, most: int) -> None:
        self._seconds, self._most = seconds, most
        self._waiting: dict[asyncio.Transport, asyncio.TimerHandle] = {}  # the oldest first

    def expect(self, transport: asyncio.Transport, connections: int = 0) -> None:
        self.forget(transport)
        self._waiting[transport] = asyncio.get_running_loop().call_later(self._seconds, self._close, transport)
        if connections > self._most:
            self._close(next(iter(self._waiting)))

    def forget(self, transport: asyncio.Transport) -> None:
        if timer := self._waiting.pop(transport, None):
            timer.cancel()

    def close_all(self) -> None:
        for transport in list(self._waiting):
            self._close(transport)

    def _close(self, transport: asyncio.Transport) -> None:
        self.forget(transport)
        # The last reply may still be on its way, unless the caller has stopped reading too.
        transport.close()
        asyncio.get_running_loop().call_later(self._seconds, transport.abort)


def watched_protocol(watch: Watch) -> type[H11Protocol]:
    class Watched(H11Protocol):
        def connection_made(self, transport: Any) -> None:
            super().connection_made(transport)
            watch.expect(transport, len(self.connections))

        def handle_events(self) -> None:
            super().handle_events()
            # Every other state has a whole request, also one that has offered an upgrade, which is passed over.
            if self.conn.their_state not in (h11.IDLE, h11.SEND_BODY):
                watch.forget(self.transport)

        def _unsupported_upgrade_warning(self) -> None:
            """Java's client offers h2c with every call, which is no cause for a line in the log."""

        def on_response_complete(self) -> None:
            watch.expect(self.transport)
            super().on_response_complete()

        def connection_lost(self, exc: Exception | None) -> None:
            watch.forget(self.transport)
            super().connection_lost(exc)

    return Watched
