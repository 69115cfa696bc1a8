"""Takes HTTP connections, and closes those that hold a file and ask for nothing.

Uvicorn hears of a connection only after its TLS handshake, and times it only between requests.
"""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import h11
import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

IDLE_SECONDS = 75  # between requests. Proxies keep a connection for 60, and must be the ones to close it.
PAUSE_SECONDS = 0.05  # after a failure to take a connection, as for lack of files


class Connections:
    """Each has a time in which to send a whole request. With too many, the one silent longest is closed at once."""

    def __init__(self, server: uvicorn.Server, seconds: float, most: int) -> None:
        self._server, self._seconds, self._most = server, seconds, most
        self._waiting: dict[_Connection, tuple[asyncio.TimerHandle, Callable[[], object]]] = {}  # the oldest first
        self._greeting: set[asyncio.Task[None]] = set()

    async def take_from(self, listener: socket.socket) -> None:
        """Until it is cancelled."""
        loop, state = asyncio.get_running_loop(), self._server.server_state
        listener.setblocking(False)
        listener.listen(self._server.config.backlog)
        with listener:
            while True:
                try:
                    accepted, _ = await loop.sock_accept(listener)
                except OSError:
                    await asyncio.sleep(PAUSE_SECONDS)
                    continue
                connection = _Connection(self._server.config, state, {})
                connection.all = self
                self._greeting.add(task := asyncio.create_task(self._greet(accepted, connection)))
                task.add_done_callback(self._greeting.discard)
                self.expect(connection, close=task.cancel)
                await asyncio.sleep(0)  # by when the task answers for the socket
                if self._waiting and len(state.connections) + len(self._greeting) > self._most:
                    self._close(next(iter(self._waiting)))

    async def _greet(self, accepted: socket.socket, connection: "_Connection") -> None:
        try:
            accepted.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or a reply waits 40 ms behind its headers
            loop, context = asyncio.get_running_loop(), self._server.config.ssl
            await loop.connect_accepted_socket(lambda: connection, accepted, ssl=context)
        except OSError:
            self.forget(connection)

    def expect(self, connection: "_Connection", seconds: float = 0, close: Callable[[], object] | None = None) -> None:
        self.forget(connection)
        timer = asyncio.get_running_loop().call_later(seconds or self._seconds, self._close, connection)
        self._waiting[connection] = timer, close or (lambda: self._hang_up(connection.transport))

    def forget(self, connection: "_Connection") -> None:
        with suppress(KeyError):
            self._waiting.pop(connection)[0].cancel()

    def close_silent(self) -> None:
        for connection in list(self._waiting):
            self._close(connection)

    def _close(self, connection: "_Connection") -> None:
        _, close = self._waiting[connection]
        self.forget(connection)
        close()

    def _hang_up(self, transport: asyncio.Transport) -> None:
        # The last reply may still be on its way, unless the caller has stopped reading too.
        transport.close()
        asyncio.get_running_loop().call_later(self._seconds, transport.abort)


class _Connection(H11Protocol):
    all: Connections
    _idle = False

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        if self.client:  # an IPv4 caller at a port that takes both kinds
            self.client = self.client[0].removeprefix("::ffff:"), self.client[1]
        self.all.expect(self)

    def data_received(self, data: bytes) -> None:
        if self._idle:
            self._idle = False
            self.all.expect(self)
        super().data_received(data)

    def handle_events(self) -> None:
        super().handle_events()
        # Every other state has a whole request, also one that has offered an upgrade, which is passed over.
        if self.conn.their_state not in (h11.IDLE, h11.SEND_BODY):
            self._idle = False
            self.all.forget(self)

    def _unsupported_upgrade_warning(self) -> None:
        """Java's client offers h2c with every call, which is no cause for a line in the log."""

    def on_response_complete(self) -> None:
        self._idle = self.conn.their_state is not h11.SEND_BODY
        self.all.expect(self, IDLE_SECONDS * self._idle)
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self.all.forget(self)
        super().connection_lost(exc)
