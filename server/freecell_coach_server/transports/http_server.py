"""The service over HTTP: Connect and gRPC-Web, a health check, and the web page."""

import asyncio
import json
import mimetypes
import socket
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterator
from contextlib import aclosing, contextmanager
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
from google.rpc import code_pb2
from protobuf.wkt import Any as AnyMessage
from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.exceptions import ExceptionMiddleware
from starlette.responses import PlainTextResponse
from starlette.routing import Mount, Route, Router
from starlette.staticfiles import StaticFiles
from starlette.types import Message, Receive, Scope, Send

from ..api.calls import Call
from ..api.errors import Refusal
from ..api.methods import SERVICE_NAME, Method
from ..api.receiving import from_binary, from_json
from ..runtime.gate import REQUEST_ID, Gate
from ..runtime.open_files import connections_for_a_port
from ..runtime.pool import SIZES
from .http_connections import IDLE_SECONDS, Connections
from .http_mistakes import Origins, mistake
from .library_routes import LibraryRoutes
from .page_words import page_words

JSON_SIZE = 4  # bytes of JSON that take as long as one byte of text
_CALL: ContextVar[Call] = ContextVar("call")
_PLAIN_FIELDS: ContextVar[dict[str, str | float]] = ContextVar("plain fields")  # of the call's refusal
_STATUSES = {code: code_pb2.Code.Value(code.name.replace("CANCELED", "CANCELLED")) for code in Code}
_CODES: dict[int, Code] = {status: code for code, status in _STATUSES.items()}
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
    """Leaves messages as bytes. They are parsed and written within the call, which has a place and a turn for it."""

    format: str

    def name(self) -> str:
        return self.format

    def encode(self, message: bytes) -> bytes:
        return message

    def decode(self, data: bytes | bytearray, message_class: Any) -> Any:
        return _Body(bytes(data), self.format == "json")


class _AccessCheck:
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


class _Rpcs(ConnectASGIApplication[Gate]):
    @property
    def path(self) -> str:
        return f"/{SERVICE_NAME}"


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """The process handles signals itself, for both transports at once."""
        yield


class HttpServer:
    def __init__(self, gate: Gate) -> None:
        self._gate, self._settings, self._serving = gate, (settings := gate.settings), True
        self._origins = Origins(settings.allow_origins, gate.log)
        self._methods = {f"/{SERVICE_NAME}/{method.name}": method for method in gate.methods.values()}
        endpoints = {path: self._endpoint(method) for path, method in self._methods.items() if not method.takes_stream}
        # An application has one limit on the size of a request, so there is one for each limit.
        self._rpcs: dict[int, Any] = {
            limit: _Rpcs(
                service=gate,
                endpoints=lambda _: endpoints,
                interceptors=[_AccessCheck(gate)],
                read_max_bytes=limit,
                codecs=[_Codec("proto"), _Codec("json")],
            )
            for limit in {self._gate.largest_request(method) for method in self._methods.values()}
        }
        for ending, kind in _PAGE_TYPES.items():  # or on Windows the registry would decide
            mimetypes.add_type(kind, ending)
        page = StaticFiles(packages=[("freecell_coach", "web")], html=True)
        library = LibraryRoutes(settings.library, settings.library_keys).routes if settings.library else []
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
        self._connections = Connections(self._server, self._settings.request_timeout, connections_for_a_port())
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
        rpcs = self._rpcs[self._gate.largest_request(method) if method else min(self._rpcs)]
        await (refusal or (rpcs if is_rpc else self._site))(scope, receive, send_in_time)

    async def _written(self, response: Any, body: _Body, call: Call) -> bytes:
        data: bytes = response.SerializeToString()
        if body.is_json and len(data) > SIZES[0]:
            await self._gate.pool.pause(call.spent, len(data))
        return MessageToJson(response, indent=None).encode() if body.is_json else data

    @contextmanager
    def _attending(self, method: Method, body: _Body) -> Iterator[tuple[Callable[[], Any], Call]]:
        """What reads the request, and its call."""
        call, size = _CALL.get(), len(body.data) // (JSON_SIZE if body.is_json else 1)
        with _as_connect_error(), self._gate.attend(call), self._gate.admit(call, size):
            yield partial(from_json if body.is_json else from_binary, method.request, body.data, call), call

    def _endpoint(self, method: Method) -> Any:
        async def reply(body: _Body, read: Callable[[], Any], call: Call) -> bytes:
            return await self._written(await method.reply(read, call), body, call)

        async def replies(body: _Body, read: Callable[[], Any], call: Call) -> AsyncGenerator[bytes]:
            async with aclosing(method.replies(read, call)) as responses:
                async for response in responses:
                    yield await self._written(response, body, call)

        async def unary(body: _Body, context: RequestContext[Any, Any]) -> Any:
            with self._attending(method, body) as (read, call):
                return await self._gate.pool.run(reply(body, read, call), call.spent)

        async def stream(body: _Body, context: RequestContext[Any, Any]) -> AsyncIterator[Any]:
            with self._attending(method, body) as (read, call):
                async with aclosing(self._gate.pool.stream(replies(body, read, call), call.spent)) as responses:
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
