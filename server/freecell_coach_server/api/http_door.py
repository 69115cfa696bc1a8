"""The HTTP front door: Connect and gRPC-Web, a health check, and the web page."""

import asyncio
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import aclosing, contextmanager
from functools import partial
from typing import Any, NamedTuple

import uvicorn
from connectrpc.code import Code
from connectrpc.errors import ConnectError, ErrorDetail
from connectrpc.method import IdempotencyLevel, MethodInfo, StreamType
from connectrpc.request import RequestContext
from connectrpc.server import ConnectASGIApplication, Endpoint
from google.protobuf.json_format import MessageToJson
from protobuf.wkt import Any as AnyMessage
from starlette.datastructures import MutableHeaders
from starlette.middleware.cors import CORSMiddleware
from starlette.responses import PlainTextResponse
from starlette.routing import Mount, Route, Router
from starlette.staticfiles import StaticFiles
from starlette.types import Message, Receive, Scope, Send

from .calls import REQUEST_ID, Call, Gate, new_call
from .errors import Refusal
from .methods import SERVICE_NAME, Method, methods
from .receiving import from_binary, from_json
from .service import Service
from .settings import Settings

_CODES = {code.name: code for code in Code} | {"CANCELLED": Code.CANCELED}
_REQUEST_HEADERS = [
    *("authorization", "content-type", REQUEST_ID, "x-user-agent"),
    *("connect-protocol-version", "connect-timeout-ms", "grpc-timeout", "x-grpc-web"),
]
_RESPONSE_HEADERS = ["grpc-status", "grpc-message", "grpc-status-details-bin", REQUEST_ID]
_PAGE_HEADERS = {
    "content-security-policy": "default-src 'self'; base-uri 'none'; form-action 'none'",
    "x-content-type-options": "nosniff",
    "cache-control": "no-cache",
}


class _Body(NamedTuple):
    data: bytes
    is_json: bool


class _Codec(NamedTuple):
    """Leaves a request unparsed, so that its faults are found within the call, and refused and logged as such."""

    format: str

    def name(self) -> str:
        return self.format

    def encode(self, message: Any) -> bytes:
        return MessageToJson(message).encode() if self.format == "json" else bytes(message.SerializeToString())

    def decode(self, data: bytes | bytearray, message_class: Any) -> Any:
        return _Body(bytes(data), self.format == "json")


class _Rpcs(ConnectASGIApplication[Service]):
    @property
    def path(self) -> str:
        return f"/{SERVICE_NAME}"


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """The process handles signals itself, for both doors at once."""
        yield


class HttpDoor:
    def __init__(self, service: Service, gate: Gate, settings: Settings) -> None:
        self._gate, self._settings, self._serving = gate, settings, True
        self._reader = service.reader
        # HTTP/1.1 cannot carry a two-way stream; CoachTurn stands in for it.
        endpoints = {f"/{SERVICE_NAME}/{m.name}": self._endpoint(m) for m in methods(service) if not m.takes_stream}
        self._rpcs: Any = _Rpcs(
            service=service,
            endpoints=lambda _: endpoints,
            read_max_bytes=settings.max_message * 1024,
            codecs=[_Codec("proto"), _Codec("json")],
        )
        page = StaticFiles(packages=[("freecell_coach", "web")], html=True)
        self._site = Router([Route("/healthz", self._health), Mount("/", page)])
        application = CORSMiddleware(
            self._route,
            allow_origins=settings.allow_origins,
            allow_methods=["POST"],
            allow_headers=_REQUEST_HEADERS,
            expose_headers=_RESPONSE_HEADERS,
        )
        self._server = _Server(
            uvicorn.Config(
                application,
                lifespan="off",
                ws="none",
                log_config=None,
                access_log=False,
                server_header=False,
                ssl_certfile=settings.tls_cert,
                ssl_keyfile=settings.tls_key,
            )
        )

    async def open(self, listener: socket.socket) -> None:
        self._task = asyncio.create_task(self._server.serve([listener]))

    async def drain(self) -> None:
        self._serving = False

    async def close(self, grace: float) -> None:
        self._server.config.timeout_graceful_shutdown = round(grace)
        self._server.should_exit = True
        await self._task

    async def _health(self, _: object) -> PlainTextResponse:
        return PlainTextResponse("SERVING") if self._serving else PlainTextResponse("NOT_SERVING", 503)

    async def _route(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_rpc = scope["path"].startswith(self._rpcs.path)

        async def send_in_time(message: Message) -> None:
            if message["type"] == "http.response.start" and not is_rpc:
                MutableHeaders(scope=message).update(_PAGE_HEADERS)
            async with asyncio.timeout(self._settings.stall_timeout):
                await send(message)

        await (self._rpcs if is_rpc else self._site)(scope, receive, send_in_time)

    @contextmanager
    def _attending(self, method: Method, context: RequestContext[Any, Any]) -> Iterator[Call]:
        headers, timeout = context.request_headers, context.timeout_ms
        call = new_call(method.name, lambda name: headers.get(name, ""), None if timeout is None else timeout / 1e3)
        context.response_headers[REQUEST_ID] = call.request_id
        host = (context.client_address or "").rpartition(":")[0]
        try:
            with self._gate.attend(call, headers.get("authorization", ""), host):
                yield call
        except Refusal as refusal:
            details = [
                ErrorDetail(
                    AnyMessage(type_url=f"type.googleapis.com/{d.DESCRIPTOR.full_name}", value=d.SerializeToString())
                )
                for d in refusal.details
            ]
            raise ConnectError(_CODES[refusal.code.name], refusal.message, details) from None

    async def _request(self, method: Method, body: _Body, call: Call) -> Any:
        if not body.is_json:
            return from_binary(method.request, body.data, call)
        return await self._reader.request(partial(from_json, method.request, body.data, call), len(body.data))

    def _endpoint(self, method: Method) -> Any:
        async def unary(body: _Body, context: RequestContext[Any, Any]) -> Any:
            with self._attending(method, context) as call:
                return await method.serve(await self._request(method, body, call), call)

        async def stream(body: _Body, context: RequestContext[Any, Any]) -> AsyncIterator[Any]:
            with self._attending(method, context) as call:
                async with aclosing(method.serve(await self._request(method, body, call), call)) as responses:
                    async for response in responses:
                        yield response

        info = MethodInfo(
            name=method.name,
            service_name=SERVICE_NAME,
            input=method.request,
            output=method.response,
            idempotency_level=IdempotencyLevel.UNKNOWN,
            stream_type=StreamType.SERVER_STREAM if method.gives_stream else StreamType.UNARY,
        )
        return Endpoint.server_stream(info, stream) if method.gives_stream else Endpoint.unary(info, unary)
