"""Says what is wrong with a request that reaches no RPC, where the libraries would answer with an empty error."""

from functools import lru_cache, partial
from urllib.parse import quote

from starlette.datastructures import Headers
from starlette.responses import JSONResponse

from ..api.methods import Method
from ..runtime.logs import Log

_FRAMED = {f"application/{kind}" for kind in ("grpc-web", "grpc-web+proto", "grpc-web+json")}
_STREAMING = _FRAMED | {"application/connect+json", "application/connect+proto"}
_UNARY = _FRAMED | {"application/json", "application/proto"}
_UNARY_TWINS = {"StreamHints": "GetHints", "AnalyzeGame": "GetAnalysis", "Coach": "CoachTurn", "SolveDeals": "Solve"}
_UNIMPLEMENTED = "12"


def mistake(method: Method | None, headers: Headers) -> JSONResponse | None:
    kind = headers.get("content-type", "").partition(";")[0].strip().lower()
    if method is None:
        return _error(404, "there is no such RPC")
    if method.takes_stream:
        return _error(404, f"{method.name} needs a two-way stream: call {_UNARY_TWINS[method.name]} over HTTP")
    if kind in (_STREAMING if method.gives_stream else _UNARY):
        return None
    if kind.startswith("application/grpc-web-text"):
        return _error(415, "gRPC-Web's text mode is not served: use its binary mode (mode=grpcweb) or a Connect client")
    if method.gives_stream and kind in _UNARY:
        twin = _UNARY_TWINS[method.name]
        return _error(
            415, f"{method.name} is a stream, and needs a Connect or gRPC-Web client: for plain JSON, call {twin}"
        )
    wanted = "application/connect+json" if method.gives_stream else "application/json"
    return _error(
        415, f"send content-type: {wanted}, or use a Connect or gRPC-Web client; gRPC itself has its own port"
    )


def _error(status: int, message: str) -> JSONResponse:
    headers = {"grpc-status": _UNIMPLEMENTED, "grpc-message": quote(message)}
    return JSONResponse({"code": "unimplemented", "message": message}, status, headers)


class Origins:
    """A browser tells the page nothing of why it was refused, so the log must, once for each origin."""

    def __init__(self, allowed: tuple[str, ...], log: Log) -> None:
        self._allowed = set(allowed)
        self._warn_once = lru_cache(maxsize=256)(partial(log.warning, "a page's origin is not in --allow-origins"))

    def note(self, headers: Headers) -> None:
        origin = headers.get("origin", "")[:200]
        if origin and not {origin, "*"} & self._allowed and origin.partition("://")[2] != headers.get("host"):
            self._warn_once(origin=origin)
