"""The gRPC front door, with health and reflection."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing, nullcontext
from typing import Any
from urllib.parse import unquote

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from ...runtime import ports
from ...runtime.open_files import connections_for_a_door
from ...runtime.settings import Address, Settings
from ..calls import Call
from ..errors import Refusal
from ..gate import REQUEST_ID, Gate
from ..service import Service
from .methods import SERVICE_NAME, Method, methods
from .receiving import from_binary

KEEPALIVE_MS = 60_000  # finds callers that vanished without closing their connection
MOST_PENDING = 10_000


class GrpcDoor:
    def __init__(self, service: Service, gate: Gate, settings: Settings) -> None:
        self._gate, self._settings = gate, settings
        options = [
            ("grpc.so_reuseport", int(gate.shared.processes > 1)),  # the start has checked that the port is free
            ("grpc.max_receive_message_length", max(method.largest_request(settings) for method in methods(service))),
            ("grpc.keepalive_time_ms", KEEPALIVE_MS),
            ("grpc.keepalive_permit_without_calls", 1),
            ("grpc.http2.max_pings_without_data", 0),
            ("grpc.http2.min_ping_interval_without_data_ms", 10_000),
            ("grpc.server_handshake_timeout_ms", round(1000 * settings.request_timeout)),
            ("grpc.max_allowed_incoming_connections", connections_for_a_door()),
            # Past these, the core cancels a call that has not been taken in yet, with no delay to retry after.
            ("grpc.server.max_pending_requests", MOST_PENDING),
            ("grpc.server.max_pending_requests_hard_limit", 2 * MOST_PENDING),
        ]
        handlers = {method.name: self._handler(method) for method in methods(service)}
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
        await self._server.stop(grace)

    def _handler(self, method: Method) -> "grpc.RpcMethodHandler[Any, Any]":
        async def handle(received: Any, context: "grpc.aio.ServicerContext[Any, Any]") -> Any:
            headers = {key: value for key, value in context.invocation_metadata() or () if isinstance(value, str)}
            call = self._gate.new_call(method.name, lambda name: headers.get(name, ""), context.time_remaining())
            trailers: list[tuple[str, str | bytes]] = [(REQUEST_ID, call.request_id)]
            context.set_trailing_metadata(trailers)
            host = unquote(context.peer()).partition(":")[2].rpartition(":")[0].strip("[]")
            try:
                self._gate.check(call, headers.get("authorization", ""), host)
                with self._gate.attend(call):
                    # A live game takes a place only while it is being answered.
                    async with nullcontext() if method.takes_stream else self._gate.admit(call):
                        return await self._serve(method, received, call, context)
            except Refusal as refusal:
                trailers.append(refusal.trailer())
                return await context.abort(refusal.code, refusal.message, tuple(trailers))

        if not method.gives_stream:
            return grpc.unary_unary_rpc_method_handler(handle, None, method.response.SerializeToString)
        kind = grpc.stream_stream_rpc_method_handler if method.takes_stream else grpc.unary_stream_rpc_method_handler
        return kind(handle, None, method.response.SerializeToString)

    async def _serve(
        self, method: Method, received: Any, call: Call, context: "grpc.aio.ServicerContext[Any, Any]"
    ) -> Any:
        request = (self._each_request if method.takes_stream else self._request)(method, received, call)
        if not method.gives_stream:
            return await method.serve(request, call)
        async with aclosing(method.serve(request, call)) as responses:
            async for response in responses:
                await self._write(context, response)
        return None

    async def _write(self, context: "grpc.aio.ServicerContext[Any, Any]", response: Any) -> None:
        """The search waits while a message does, so a stalled reader holds no core and no growing buffer."""
        try:
            async with asyncio.timeout(self._settings.stall_timeout):
                await context.write(response)
        except TimeoutError:
            raise Refusal(grpc.StatusCode.CANCELLED, "the caller stopped reading") from None
        except grpc.aio.InternalError:  # how a write to a caller that has just gone fails
            raise asyncio.CancelledError from None

    def _request(self, method: Method, data: bytes, call: Call) -> Any:
        """gRPC has one limit for all methods, which must let a picture in."""
        if len(data) > (limit := method.largest_request(self._settings)):
            message = f"Received message larger than max ({len(data)} vs. {limit})"
            raise Refusal(grpc.StatusCode.RESOURCE_EXHAUSTED, message)
        return from_binary(method.request, data, call)

    async def _each_request(self, method: Method, received: AsyncIterator[bytes], call: Call) -> AsyncIterator[Any]:
        async for data in received:
            yield self._request(method, data, call)
