"""The service over gRPC, with health and reflection."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing
from functools import partial
from typing import Any, TypeAlias
from urllib.parse import unquote

import grpc
from google.rpc import code_pb2 as codes
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from ..api.calls import Call
from ..api.errors import Refusal
from ..api.methods import SERVICE_NAME, Method
from ..api.receiving import from_binary
from ..runtime import ports
from ..runtime.gate import REQUEST_ID, Gate
from ..runtime.open_files import connections_for_a_port
from ..runtime.settings import Address
from .statuses import STATUSES

KEEPALIVE_MS = 60_000  # finds callers that vanished without closing their connection
MOST_PENDING = 10_000
RpcContext: TypeAlias = "grpc.aio.ServicerContext[Any, Any]"


class GrpcServer:
    def __init__(self, gate: Gate) -> None:
        self._gate, self._settings = gate, (settings := gate.settings)
        self._waits, self._closing = set[asyncio.Timeout](), False
        options = [
            ("grpc.so_reuseport", int(gate.shared.processes > 1)),  # the start has checked that the port is free
            ("grpc.max_receive_message_length", max(gate.largest_request(method) for method in gate.methods.values())),
            ("grpc.keepalive_time_ms", KEEPALIVE_MS),
            ("grpc.keepalive_permit_without_calls", 1),
            ("grpc.http2.max_pings_without_data", 0),
            ("grpc.http2.min_ping_interval_without_data_ms", 10_000),
            ("grpc.server_handshake_timeout_ms", round(1000 * settings.request_timeout)),
            ("grpc.max_allowed_incoming_connections", connections_for_a_port()),
            # Past these, the core cancels a call that has not been taken in yet, with no delay to retry after.
            ("grpc.server.max_pending_requests", MOST_PENDING),
            ("grpc.server.max_pending_requests_hard_limit", 2 * MOST_PENDING),
        ]
        handlers = {method.name: self._handler(method) for method in gate.methods.values()}
        self._server = grpc.aio.server(
            handlers=[grpc.method_handlers_generic_handler(SERVICE_NAME, handlers)], options=options
        )
        self._health = health.aio.HealthServicer()
        health_pb2_grpc.add_HealthServicer_to_server(self._health, self._server)
        reflection.enable_server_reflection([SERVICE_NAME, health.SERVICE_NAME, reflection.SERVICE_NAME], self._server)

    async def open(self) -> Address:
        address, cert, key = self._settings.listen, self._settings.tls_cert, self._settings.tls_key
        try:
            if cert and key:
                credentials = grpc.ssl_server_credentials([(key.read_bytes(), cert.read_bytes())])
                port = self._server.add_secure_port(str(address), credentials)
            else:
                port = self._server.add_insecure_port(str(address))
        except RuntimeError:  # another program has taken it since the start
            ports.refuse(address)
        await self._health.set(SERVICE_NAME, health_pb2.HealthCheckResponse.SERVING)
        await self._server.start()
        return address._replace(port=port)

    async def drain(self) -> None:
        await self._health.enter_graceful_shutdown()

    async def close(self, grace: float) -> None:
        """A live game ends once its current request is answered, so that its caller moves elsewhere."""
        self._closing = True
        for wait in self._waits:
            if not wait.expired():
                wait.reschedule(0)
        await self._server.stop(grace)

    def _handler(self, method: Method) -> "grpc.RpcMethodHandler[Any, Any]":
        async def handle(received: Any, context: RpcContext) -> Any:
            headers = {key: value for key, value in context.invocation_metadata() or () if isinstance(value, str)}
            call = self._gate.new_call(method.name, lambda name: headers.get(name, ""), context.time_remaining())
            trailers: list[tuple[str, str | bytes]] = [(REQUEST_ID, call.request_id)]
            context.set_trailing_metadata(trailers)
            host = unquote(context.peer()).partition(":")[2].rpartition(":")[0].strip("[]")
            try:
                self._gate.check(call, headers.get("authorization", ""), host)
                with self._gate.attend(call):
                    return await (self._play if method.takes_stream else self._serve)(method, received, call, context)
            except Refusal as refusal:
                trailers.append(refusal.trailer())
                return await context.abort(STATUSES[refusal.code], refusal.message, tuple(trailers))

        if not method.gives_stream:
            return grpc.unary_unary_rpc_method_handler(handle, None, method.response.SerializeToString)
        kind = grpc.stream_stream_rpc_method_handler if method.takes_stream else grpc.unary_stream_rpc_method_handler
        return kind(handle, None, method.response.SerializeToString)

    async def _serve(self, method: Method, data: bytes, call: Call, context: RpcContext) -> Any:
        # gRPC has one limit for all methods, which must let a picture in.
        if len(data) > (limit := self._gate.largest_request(method)):
            raise Refusal(codes.RESOURCE_EXHAUSTED, f"Received message larger than max ({len(data)} vs. {limit})")
        pool, read = self._gate.pool, partial(from_binary, method.request, data, call)
        with self._gate.admit(call, len(data)):
            if not method.gives_stream:
                return await pool.run(method.reply(read, call), call.spent)
            async with aclosing(pool.stream(method.replies(read, call), call.spent)) as responses:
                async for response in responses:
                    await self._write(context, response)
        return None

    async def _play(self, method: Method, received: AsyncIterator[bytes], call: Call, context: RpcContext) -> None:
        """A live game takes a place only while it is being answered."""
        game = method.opened()
        with self._gate.streams.hold(call.caller):
            while (data := await self._next(received)) is not None:
                is_later, call.between_turns = call.between_turns, False
                if is_later:  # the first request was paid for with the call
                    await self._gate.access.pace(call.caller)
                call.next_turn()
                response = await self._serve(game, data, call, context)
                self._gate.record_turn(call)
                call.between_turns = True
                await self._write(context, response)

    async def _next(self, received: AsyncIterator[bytes]) -> bytes | None:
        try:
            async with asyncio.timeout(0 if self._closing else self._settings.idle_timeout) as wait:
                self._waits.add(wait)
                try:
                    return await anext(received, None)
                finally:
                    self._waits.remove(wait)
        except TimeoutError:
            cause = "the server is stopping" if self._closing else "the stream was idle for too long"
            raise Refusal(codes.UNAVAILABLE, f"{cause}; start again with the game so far") from None

    async def _write(self, context: RpcContext, response: Any) -> None:
        """The search waits while a message does, so a stalled reader holds no core and no growing buffer."""
        try:
            async with asyncio.timeout(self._settings.stall_timeout):
                await context.write(response)
        except TimeoutError:
            raise Refusal(codes.UNAVAILABLE, "the caller stopped reading") from None
        except grpc.aio.InternalError:  # how a write to a caller that has just gone fails
            raise asyncio.CancelledError from None
