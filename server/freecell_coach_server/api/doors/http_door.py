"""The HTTP front door: Connect and gRPC-Web, a health check, and the web page."""

import asyncio
import json
import mimetypes
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import aclosing, asynccontextmanager, contextmanager
from contextvars import ContextVar
from functools import partial
from typing import Any, NamedTuple

import uvicorn
from connectrpc.code import Code
from connectrpc.errors import ConnectError, ErrorDetail
from connectrpc.method import IdempotencyLevel, MethodInfo, StreamType
from connectrpc.request import RequestContext
from connectrpc.server import ConnectASGIApplication, Endpoint
from google.protobuf.json_format import MessageToJson
from grpc import StatusCode
from protobuf.wkt import Any as AnyMessage
from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.exceptions import ExceptionMiddleware
from starlette.responses import PlainTextResponse
from starlette.routing import Mount, Route, Router
from starlette.staticfiles import StaticFiles
from starlette.types import Message, Receive, Scope, Send

from ...runtime.open_files import connections_for_a_door
from ...runtime.settings import Settings
from ..calls import Call
from ..errors import Refusal
from ..gate import REQUEST_ID, Gate
from ..service import Service
from .http_connections import IDLE_SECONDS, Connections
from .http_mistakes import Origins, mistake
from .library_door import LibraryDoor
from .methods import SERVICE_NAME, Method, methods
from .page_words import page_words
from .receiving import from_binary, from_json

JSON_SIZE = 8  # bytes of JSON that take as long as one byte of text
_CALL: ContextVar[Call] = ContextVar("call")
_PLAIN_FIELDS: ContextVar[dict[str, str | float]] = ContextVar("plain fields")  # of the call's refusal
_STATUSES = {code: StatusCode[code.name.replace("CANCELED", "CANCELLED")] for code in Code}
_CODES = {status: code for code, status in _STATUSES.items()}
_REQUEST_HEADERS = [
    *("authorization", "content-type", REQUEST_ID, "x-user-agent"),
    *("connect-protocol-version", "connect-timeout-ms", "grpc-timeout", "x-grpc-web"),
]
_RESPONSE_HEADERS = ["grpc-status", "grpc-message", "grpc-status-details-bin", REQUEST_ID]
_PAGE_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_PAGE_HEADERS = {
    "content-security-policy": (
        "default-src 'self'; img-src 'self' blob: data:; media-src blob:; base-uri 'none'; form-action 'none'"
    ),
    "x-content-type-options": "nosniff",
    "cache-control": "no-cache",
}


class _Body(NamedTuple):
    data: bytes
    is_json: bool


class _Codec(NamedTuple):
    """Leaves messages as bytes. They are parsed and written within the call, which has a place and a lane for it."""

    format: str

    def name(self) -> str:
        return self.format

    def encode(self, message: bytes) -> bytes:
        return message

    def decode(self, data: bytes | bytearray, message_class: Any) -> Any:
        return _Body(bytes(data), self.format == "json")


class _Doorman:
    """Checks the token and the rate before a byte of the body is read."""

    def __init__(self, gate: Gate) -> None:
        self._gate = gate

    async def on_start(self, ctx: RequestContext[Any, Any]) -> None:
        headers, timeout = ctx.request_headers, ctx.timeout_ms
        call = self._gate.new_call(
            ctx.method.name, lambda name: headers.get(name, ""), None if timeout is None else timeout / 1e3
        )
        ctx.response_headers[REQUEST_ID] = call.request_id
        with _as_connect_error():
            self._gate.check(call, headers.get("authorization", ""), (ctx.client_address or "").rpartition(":")[0])
        _CALL.set(call)

    async def on_end(self, token: None, ctx: RequestContext[Any, Any], error: Exception | None, /) -> None:
        if isinstance(error, ConnectError) and not (call := _CALL.get()).recorded:  # its body never came whole
            self._gate.record(call, _STATUSES[error.code])


@contextmanager
def _as_connect_error() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        _PLAIN_FIELDS.get().update(refusal.plain_fields())
        details = [
            ErrorDetail(
                AnyMessage(type_url=f"type.googleapis.com/{d.DESCRIPTOR.full_name}", value=d.SerializeToString())
            )
            for d in refusal.details
        ]
        raise ConnectError(_CODES[refusal.code], refusal.message, details) from None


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
        self._lanes = service.lanes
        self._origins = Origins(settings.allow_origins, gate.log)
        self._methods = {f"/{SERVICE_NAME}/{method.name}": method for method in methods(service)}
        endpoints = {path: self._endpoint(method) for path, method in self._methods.items() if not method.takes_stream}
        # An application has one limit on the size of a request, so there is one for each limit.
        self._rpcs: dict[int, Any] = {
            limit: _Rpcs(
                service=service,
                endpoints=lambda _: endpoints,
                interceptors=[_Doorman(gate)],
                read_max_bytes=limit,
                codecs=[_Codec("proto"), _Codec("json")],
            )
            for limit in {method.largest_request(settings) for method in self._methods.values()}
        }
        for ending, kind in _PAGE_TYPES.items():  # or on Windows the registry would decide
            mimetypes.add_type(kind, ending)
        page = StaticFiles(packages=[("freecell_coach", "web")], html=True)
        library = LibraryDoor(settings.library, settings.library_keys).routes if settings.library else []
        made = Route("/healthz", self._health), Route("/catalogues.js", page_words)
        self._site = Router([*made, *library, Mount("/", ExceptionMiddleware(page))])
        self._cors = CORSMiddleware(
            self._route,
            allow_origins=settings.allow_origins,
            allow_methods=["POST"],
            allow_headers=_REQUEST_HEADERS,
            expose_headers=_RESPONSE_HEADERS,
        )
        self._server = _Server(
            uvicorn.Config(
                self._receive,
                interface="asgi3",
                http="h11",
                timeout_keep_alive=IDLE_SECONDS,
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
        self._server.config.load()
        self._connections = Connections(self._server, self._settings.request_timeout, connections_for_a_door())
        self._task = asyncio.create_task(self._server.serve(sockets=[]))
        self._taking = asyncio.create_task(self._connections.take_from(listener))

    async def drain(self) -> None:
        self._serving = False

    async def close(self, grace: float) -> None:
        self._server.config.timeout_graceful_shutdown = round(grace)
        self._server.should_exit = True
        self._taking.cancel()
        self._connections.close_silent()
        await self._task

    async def _health(self, _: object) -> PlainTextResponse:
        return PlainTextResponse("SERVING") if self._serving else PlainTextResponse("NOT_SERVING", 503)

    async def _receive(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._origins.note(Headers(scope=scope))
        await self._cors(scope, receive, send)

    async def _route(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_rpc, method = scope["path"].startswith(f"/{SERVICE_NAME}"), self._methods.get(scope["path"])

        plain: dict[str, str | float] = {}
        _PLAIN_FIELDS.set(plain)
        failed = False

        async def send_in_time(message: Message) -> None:
            # Connect's own form of an error has these only in base64. Its clients pass over what they do not know.
            nonlocal failed
            if failed:
                message["body"] = json.dumps(json.loads(message["body"]) | plain).encode()
            elif failed := bool(plain) and message.get("status", 200) != 200:
                del MutableHeaders(scope=message)["content-length"]
            if message["type"] == "http.response.start" and not is_rpc:
                MutableHeaders(scope=message).update(_PAGE_HEADERS)
            async with asyncio.timeout(self._settings.stall_timeout):
                await send(message)

        refusal = is_rpc and scope["method"] == "POST" and mistake(method, Headers(scope=scope))
        rpcs = self._rpcs[method.largest_request(self._settings) if method else min(self._rpcs)]
        await (refusal or (rpcs if is_rpc else self._site))(scope, receive, send_in_time)

    async def _request(self, method: Method, body: _Body, call: Call) -> Any:
        if not body.is_json:
            return from_binary(method.request, body.data, call)
        return await self._lanes.run(
            partial(from_json, method.request, body.data, call), len(body.data) // JSON_SIZE, call.spent
        )

    async def _written(self, response: Any, body: _Body, call: Call) -> bytes:
        data: bytes = response.SerializeToString()
        return (
            await self._lanes.run(lambda: MessageToJson(response, indent=None).encode(), len(data), call.spent)
            if body.is_json
            else data
        )

    @asynccontextmanager
    async def _attending(self) -> AsyncIterator[Call]:
        call = _CALL.get()
        with _as_connect_error(), self._gate.attend(call):
            async with self._gate.admit(call):
                yield call

    def _endpoint(self, method: Method) -> Any:
        async def unary(body: _Body, context: RequestContext[Any, Any]) -> Any:
            async with self._attending() as call:
                return await self._written(
                    await method.serve(await self._request(method, body, call), call), body, call
                )

        async def stream(body: _Body, context: RequestContext[Any, Any]) -> AsyncIterator[Any]:
            async with self._attending() as call:
                request = await self._request(method, body, call)
                async with aclosing(method.serve(request, call)) as responses:
                    async for response in responses:
                        yield await self._written(response, body, call)

        info = MethodInfo(
            name=method.name,
            service_name=SERVICE_NAME,
            input=method.request,
            output=method.response,
            idempotency_level=IdempotencyLevel.UNKNOWN,
            stream_type=StreamType.SERVER_STREAM if method.gives_stream else StreamType.UNARY,
        )
        return Endpoint.server_stream(info, stream) if method.gives_stream else Endpoint.unary(info, unary)
