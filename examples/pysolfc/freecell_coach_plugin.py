"""FreeCell Coach's hints in PySolFC. Copy this file to its plugins folder, and press H or start the demo.

That folder is ~/.PySolFC/plugins, or %APPDATA%\\PySolFC\\plugins on Windows. The Flathub build must be granted the
network, and given FREECELL_COACH_URL.

It starts `freecell-coach-server` from the PATH, unless FREECELL_COACH_URL names the HTTP port of a running one.
FREECELL_COACH_TOKEN and FREECELL_COACH_LANGUAGE are heeded too. PySolFC's own Python runs this file, so it uses
the standard library alone.
"""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import threading
import tkinter
from collections.abc import Callable
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener

from pysollib.gamedb import GAME_DB

COMMAND = "freecell-coach-server"
BUDGET = {"time": "0.2s", "patience": "3s"}
TIMEOUT = 8  # seconds, during which PySolFC's window stands still
SOLVER_DIALOG = 3  # the level of a hint that is not ours to give
SCORE = 100_000
MOST_COVERED = 0.15  # of the table, by the caption
WATCH_MILLISECONDS = 200

FREECELL = {"variant": "VARIANT_FREECELL"}
KING_ONLY = {"variant": "VARIANT_KING_ONLY"}
BAKERS_GAME = {"variant": "VARIANT_BAKERS_GAME"}
SEAHAVEN = {"variant": "VARIANT_SEAHAVEN_TOWERS"}
RELAXED = {"runLimit": "RUN_LIMIT_NONE"}
# The numbers of columns and cells are taken from the table.
RULES: dict[str, dict[str, Any]] = {
    "FreeCell": FREECELL,
    "FreeCell (2 Reserves)": FREECELL,
    "FreeCell (No Reserve)": FREECELL,
    "Challenge FreeCell": FREECELL,
    "Seven by Five": FREECELL,
    "Seven by Four": FREECELL,
    "Super Challenge FreeCell": KING_ONLY,
    "ForeCell": KING_ONLY,
    "Baker's Game": BAKERS_GAME,
    "King Only Baker's Game": {**BAKERS_GAME, "kingsOnly": True},
    "Eight Off": {"variant": "VARIANT_EIGHT_OFF"},
    "Seahaven Towers": SEAHAVEN,
    "Relaxed FreeCell": {**FREECELL, **RELAXED},
    "Relaxed Seahaven Towers": {**SEAHAVEN, **RELAXED},
}


class NoHint(Exception):
    """Says why, for the player."""


class Coach:
    def __init__(self) -> None:
        self._server: subprocess.Popen[bytes] | None = None
        self._own_url = ""
        # Sent back, so that following the hints never goes in circles. An older server reads only the line.
        self._carried: dict[str, Any] = {}

    def hint(self, position: dict[str, Any]) -> dict[str, Any]:
        language = os.environ.get("FREECELL_COACH_LANGUAGE", "")
        request = {"position": position, "budget": BUDGET, "maxHints": 1, "aim": "AIM_SAFEST", "language": language}
        advice = self._post(request | self._carried)["advice"]
        top: dict[str, Any] = advice.get("hints", [{}])[0]
        if "line" not in top:
            raise NoHint(advice["text"])
        self._carried = {"knownLine": top["line"], "continuation": advice.get("continuation", "")}
        return top | {"text": f"{top['text']}\n{advice.get('plan', {}).get('text', '')}".strip()}

    def _post(self, request: dict[str, Any]) -> Any:
        url = os.environ.get("FREECELL_COACH_URL", "").rstrip("/") or self._start()
        url = url if "://" in url else f"http://{url}"
        headers = {"content-type": "application/json"}
        if token := os.environ.get("FREECELL_COACH_TOKEN"):
            headers["authorization"] = f"Bearer {token.strip()}"
        try:
            local = urlsplit(url).hostname in ("127.0.0.1", "localhost", "::1")
            post = Request(f"{url}/freecell_coach.v1.CoachService/GetHints", json.dumps(request).encode(), headers)
            with build_opener(ProxyHandler({} if local else None)).open(post, timeout=TIMEOUT) as reply:
                return json.load(reply)
        except HTTPError as error:
            raise NoHint(f"FreeCell Coach refused: {_cause(error)}.") from None
        except (OSError, ValueError, HTTPException):
            raise NoHint(f"FreeCell Coach does not answer at {url}.") from None

    def _start(self) -> str:
        """A private server stops when its standard input closes, and so with PySolFC."""
        if self._server and self._server.poll() is None:
            return self._own_url
        command = shutil.which(COMMAND)
        if command is None:
            raise NoHint(f"FreeCell Coach needs {COMMAND} on the PATH, or FREECELL_COACH_URL.")
        ports = ["--listen", "127.0.0.1:0", "--http", "127.0.0.1:0"]
        try:
            server = subprocess.Popen(
                [command, "--private", *ports], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
            )
            watchdog = threading.Timer(3 * TIMEOUT, server.kill)
            watchdog.start()
            addresses = server.stdout.readline() if server.stdout else b""
            watchdog.cancel()
            self._server, self._own_url = server, f"http://{json.loads(addresses)['http']}"
        except (OSError, ValueError):
            raise NoHint(f"{COMMAND} did not start.") from None
        return self._own_url


class Caption:
    """The coach's words along the foot of the table, until the next move. The status line has no room for them."""

    def __init__(self) -> None:
        self._label: tkinter.Label | None = None

    def show(self, game: Any, text: str) -> None:
        if self._label:
            self._label.destroy()
        label = self._label = tkinter.Label(
            game.canvas, text=text, justify="left", anchor="w", padx=8, pady=4, bg="#fffbe6", fg="black"
        )
        label.place(relx=0, rely=1, relwidth=1, anchor="sw")
        label.configure(wraplength=game.canvas.winfo_width() - 20)
        short = text
        while ". " in short and label.winfo_reqheight() > MOST_COVERED * game.canvas.winfo_height():
            short = short.rpartition(". ")[0]
            label.configure(text=f"{short}. (Click for more.)")
        # The next click takes it away, since it may lie over a long column.
        label.bind("<Button-1>", lambda _: label.destroy() if label["text"] == text else label.configure(text=text))
        self._watch(game, label, _position(game))

    def _watch(self, game: Any, label: tkinter.Label, position: dict[str, Any]) -> None:
        """Moves, undos and new deals have no one hook in common, so it looks at the cards."""
        if not label.winfo_exists():
            return
        try:
            moved = _position(game) != position
        except (AttributeError, TypeError):  # another game has been chosen, and this one is taken apart
            moved = True
        if moved:
            label.destroy()
        else:
            label.configure(wraplength=game.canvas.winfo_width() - 20)
            label.winfo_toplevel().after(WATCH_MILLISECONDS, self._watch, game, label, position)


def _cause(error: HTTPError) -> str:
    try:
        return str(json.load(error)["message"])
    except (OSError, ValueError, KeyError, TypeError):
        return f"HTTP {error.code}"


def _names(stack: Any) -> list[str]:
    return ["A23456789TJQK"[card.rank] + "CSHD"[card.suit] for card in stack.cards]


def _position(game: Any) -> dict[str, Any]:
    stacks = game.s
    table = {"columns": len(stacks.rows), "freeCells": len(stacks.reserves), "cardsBack": True}
    return {
        "rules": RULES[game.gameinfo.name] | table,
        "board": {
            "columns": [{"cards": _names(row)} for row in stacks.rows],
            "cells": ["".join(_names(cell)) for cell in stacks.reserves],
            "foundations": [name for pile in stacks.foundations for name in _names(pile)[-1:]],
        },
    }


def _stack(game: Any, place: dict[str, Any], card: str) -> Any:
    if place["zone"] == "ZONE_FOUNDATION":
        return game.s.foundations["CSHD".index(card[1])]
    return (game.s.rows if place["zone"] == "ZONE_COLUMN" else game.s.reserves)[place.get("index", 0)]


def _coached(own_hints: Callable[..., Any], coach: Coach, caption: Caption) -> Callable[..., Any]:
    def get_hints(game: Any, level: int, taken_hint: Any = None) -> Any:
        # Games with other rules inherit from these classes too.
        if level == SOLVER_DIALOG or game.gameinfo.name not in RULES:
            return own_hints(game, level, taken_hint)
        try:
            hint = coach.hint(_position(game))
        except NoHint as cause:
            caption.show(game, f"{cause} Any hint is PySolFC's own.")
            return own_hints(game, level, taken_hint)
        move = hint["move"]
        caption.show(game, hint["text"])
        source, target = (_stack(game, move[end], move["card"]) for end in ("source", "target"))
        return [(SCORE, 0, move["count"], source, target, "black", None)]

    return get_hints


def _install() -> None:
    ids = (GAME_DB.getGameByName(name) for name in RULES)
    classes = {GAME_DB.get(number).gameclass for number in ids if number is not None}
    # All are looked up before any is replaced, or a subclass would fall back on its parent's coached hints.
    own_hints, coach, caption = {each: each.getHints for each in classes}, Coach(), Caption()
    for each in classes:
        each.getHints = _coached(own_hints[each], coach, caption)


_install()
