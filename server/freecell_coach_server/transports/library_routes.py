"""Serves one player's library to their own page. `web/storage/computer.js` is the other end."""

import json
import secrets
import socket
from collections.abc import Callable, Sequence
from importlib.resources import files
from ipaddress import ip_address
from pathlib import Path
from typing import Any, TypeVar

from google.protobuf.json_format import MessageToDict, ParseDict, ParseError
from google.protobuf.message import Message
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from freecell_coach.library.store import Change, Library, LibraryError
from freecell_coach.v1.game_pb2 import Position
from freecell_coach.v1.library_pb2 import Entry, KeptPlayer, Outline
from freecell_coach.v1.review_pb2 import Summary

Kind = TypeVar("Kind", bound=Message)

LARGEST_REQUEST = 64 * 2**20


def _given(kind: type[Kind], fields: dict[str, Any] | None) -> Kind | None:
    return None if fields is None else ParseDict(fields, kind())


def _outlines(library: Library, pick: dict[str, Any]) -> list[dict[str, Any]]:
    return list(map(MessageToDict, library.outlines(**pick)))


def _put(library: Library, given: dict[str, Any]) -> bool:
    changes = [
        Change(
            _given(Outline, each.get("before")), _given(Entry, each.get("entry")), _given(Summary, each.get("findings"))
        )
        for each in given.get("changes", ())
    ]
    player = given.get("player")
    return library.put(
        changes,
        player=player and (_given(KeptPlayer, player[0]), ParseDict(player[1], KeptPlayer())),
        solved=[ParseDict(each, Position()) for each in given.get("solved", ())],
        sources=list(map(str, given.get("sources", ()))),
    )


_METHODS: dict[str, Callable[..., Any]] = {
    "games": lambda library, ids: list(map(MessageToDict, library.games(ids))),
    "outlines": _outlines,
    "player": lambda library: (player := library.player()) and MessageToDict(player),
    "solved": lambda library: list(map(MessageToDict, library.solved())),
    "movedIn": lambda library: list(library.moved_in()),
    "setAside": lambda library: list(map(str, library.set_aside())),
    "put": _put,
}


def _refusal(status: int, code: str, message: str) -> Response:
    return JSONResponse({"code": code, "message": message}, status)


def _is_own_name(host: str) -> bool:
    """Any other name could be a stranger's, which their DNS has pointed at this computer."""
    try:
        return bool(ip_address(host))
    except ValueError:
        name = socket.gethostname().lower().removesuffix(".local")
        return host in ("localhost", name, f"{name}.local")


class LibraryRoutes:
    def __init__(self, folder: Path, keys: Sequence[str]) -> None:
        self._folder, self._token, self._tickets = folder, keys[0], set(keys[1:])
        self.routes = [
            Route("/storage/where.js", self._where),
            Route("/manifest.json", self._manifest),
            Route("/library/{method}", self._call, methods=["POST"]),
        ]

    async def _where(self, _: Request) -> Response:
        return Response("export const onComputer = true;\n", media_type="text/javascript")

    async def _manifest(self, request: Request) -> Response:
        """An iPhone gives a home-screen icon storage of its own, so the icon's address has to hold the token."""
        manifest = json.loads(files("freecell_coach").joinpath("web/manifest.json").read_bytes())
        if self._is_token(request.query_params.get("token", "")):
            manifest["start_url"] = f"./#token={self._token}"
        return JSONResponse(manifest)

    def _is_token(self, given: str) -> bool:
        return secrets.compare_digest(given.encode(errors="replace"), self._token.encode())

    async def _call(self, request: Request) -> Response:
        headers, name = request.headers, request.path_params["method"]
        own_origin = f"{request.url.scheme}://{headers.get('host')}"
        if not _is_own_name(request.url.hostname or "") or headers.get("origin", own_origin) != own_origin:
            return _refusal(403, "permission_denied", "the library is only for the coach's own page and address")
        key = headers.get("authorization", "").removeprefix("Bearer ")
        if name == "enter" and key in self._tickets:
            self._tickets.remove(key)
        elif not self._is_token(key):
            return _refusal(401, "unauthenticated", "the library needs its token")
        if name == "enter":
            return JSONResponse(self._token)
        if name not in _METHODS or int(headers.get("content-length", LARGEST_REQUEST)) >= LARGEST_REQUEST:
            return _refusal(400, "invalid_argument", "the library has no such method, or the request is too large")
        return await run_in_threadpool(self._answer, _METHODS[name], await request.body())

    def _answer(self, method: Callable[..., Any], body: bytes) -> Response:
        try:
            return JSONResponse(method(Library(self._folder), *json.loads(body)))
        except LibraryError as error:
            return _refusal(500, "data_loss", str(error))
        except (ParseError, TypeError, ValueError, AttributeError, LookupError, OverflowError) as error:
            return _refusal(400, "invalid_argument", str(error))
