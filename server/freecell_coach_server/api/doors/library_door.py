"""Serves one player's library to their own page. `web/storage/computer.js` is the other end."""

import json
import secrets
import socket
from collections.abc import Callable, Sequence
from importlib.resources import files
from ipaddress import ip_address
from pathlib import Path
from typing import Any

from google.protobuf.json_format import MessageToDict, ParseDict, ParseError
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from freecell_coach.library.exports import document
from freecell_coach.library.store import Library, LibraryError, Outline
from freecell_coach.v1.game_pb2 import Position
from freecell_coach.v1.library_pb2 import Entry, KeptPlayer
from freecell_coach.v1.review_pb2 import Summary

LARGEST_REQUEST = 64 * 2**20


def _entry(given: dict[str, Any]) -> Entry:
    return ParseDict(given, Entry())


def _found(message: Entry | KeptPlayer | None) -> dict[str, Any] | None:
    return MessageToDict(message) if message else None


def _outline(outline: Outline) -> dict[str, Any]:
    findings = outline.findings and MessageToDict(outline.findings)
    return {"entry": MessageToDict(outline.entry), "line": outline.line, "findings": findings}


def _outlines(library: Library) -> dict[str, Any]:
    outlines, damaged = library.outlines()
    return {"outlines": list(map(_outline, outlines)), "damaged": len(damaged)}


def _keep(library: Library, entries: list[Any], solved: list[Any], sources: list[str]) -> list[dict[str, str]]:
    positions = [ParseDict(each, Position(), ignore_unknown_fields=True) for each in solved]
    return [kept._asdict() for kept in library.keep(list(map(_entry, entries)), positions, sources)]


def _keep_player(library: Library, player: dict[str, Any], instead_of: dict[str, Any] | None) -> bool:
    before = None if instead_of is None else ParseDict(instead_of, KeptPlayer())
    return library.keep_player(ParseDict(player, KeptPlayer()), before)


_METHODS: dict[str, Callable[..., Any]] = {
    "find": lambda library, game_id: _found(library.find(game_id)),
    "latest": lambda library: _found(library.latest()),
    "alike": lambda library, entry: list(map(_found, library.alike(_entry(entry)))),
    "ofDay": lambda library, entry: _found(library.of_day(_entry(entry))),
    "outlines": _outlines,
    "exported": lambda library: document(library.entries()[0], library.solved(), library.player()),
    "keep": _keep,
    "amend": lambda library, game_id, changes: library.amend(game_id, _entry(changes), changes.keys()),
    "noteResult": Library.note_result,
    "noteFindings": lambda library, game_id, line, found: library.note_findings(
        game_id, line, ParseDict(found, Summary())
    ),
    "remove": Library.remove,
    "solved": lambda library: list(map(MessageToDict, library.solved())),
    "recent": lambda library: list(map(_found, library.recent())),
    "player": lambda library: _found(library.player()),
    "keepPlayer": _keep_player,
    "unseen": Library.unseen,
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


class LibraryDoor:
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
            with Library(self._folder) as library:
                return JSONResponse(method(library, *json.loads(body)))
        except LibraryError as error:
            return _refusal(500, "data_loss", str(error))
        except (ParseError, TypeError, ValueError, AttributeError) as error:
            return _refusal(400, "invalid_argument", str(error))
