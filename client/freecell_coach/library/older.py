"""Makes an export of what the terminal once kept: a JSON file for each game, and `solved.jsonl`."""

import json
import os
from collections.abc import Container, Iterator
from contextlib import suppress
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from google.protobuf.json_format import MessageToDict
from google.protobuf.message import DecodeError

from ..v1.game_pb2 import Rules
from . import exports

DONE = "the terminal's files"  # as a source
_MALFORMED = (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError, DecodeError)
_RESULTS = {"OUTCOME_LOST": "VERDICT_UNWINNABLE", "OUTCOME_GIVEN_UP": "VERDICT_WINNABLE"}


class Converted(NamedTuple):
    export: exports.Export
    sources: list[str]  # to note once it has been imported
    faults: list[str]


def is_in(folder: Path) -> bool:
    return any(os.path.lexists(folder / name) for name in ("games", "solved.jsonl"))


def converted(folder: Path, moved_in: Container[str]) -> Converted:
    """The files stay as they are. It is not `DONE` while one cannot be opened, since that may pass."""
    games, solved, sources, faults, done = [], list[Any](), [], [], True
    try:
        paths = [path for path in (folder / "games").iterdir() if path.suffix == ".json" and path.name[0] != "."]
    except FileNotFoundError:
        paths = []
    except OSError as error:
        paths, faults, done = [], [f"cannot read {folder / 'games'}: {error.strerror}"], False
    for path in sorted([*paths, *folder.glob("solved.jsonl")]):
        try:
            if (source := f"{path.name!a} {path.stat().st_size}") in moved_in:
                continue
            if path.suffix == ".jsonl":
                solved += _solved(path)
            else:
                game, own = _game(path)
                games.append(game)
                solved += own
            sources.append(source)
        except (OSError, *_MALFORMED) as error:
            faults.append(f"{path} cannot be read, and is left as it is")
            done = done and not isinstance(error, OSError)
    export = exports.of({"format": exports.FORMAT, "games": games, "solved": solved})
    return Converted(export, sources + [DONE] * done, faults)


def _game(path: Path) -> tuple[dict[str, Any], list[Any]]:
    fields = json.loads(path.read_text(encoding="utf-8"))
    if fields["format"] != 1:
        raise ValueError(path)
    mine, started, outcome = bool(fields.get("mine", True)), path.stat().st_mtime, ""
    # A file's own time is that of the last copy or analysis, so it would muddle the order of the games.
    with suppress(ValueError):
        started = datetime.strptime(path.name[:22] + "Z", "%Y%m%d-%H%M%S-%f%z").timestamp()
    with suppress(*_MALFORMED):
        outcome = _RESULTS[fields["summary"]["outcome"]]
    game = {
        "id": sha256(os.fsencode(path.name)).hexdigest()[:16],
        "started": round(1000 * started),
        "game": fields["game"],
        "origin": "played" if mine else "opened",
        "mine": mine,
        "result": outcome,
    }
    return game, [*fields["solved"]]


def _solved(path: Path) -> Iterator[dict[str, Any]]:
    for line in path.read_text(encoding="utf-8", errors="replace").splitlines():
        with suppress(*_MALFORMED):
            packed, columns, cells = json.loads(line)
            board = {"columns": [{"cards": each.split()} for each in columns], "cells": cells}
            yield {"rules": MessageToDict(Rules.FromString(bytes.fromhex(packed))), "board": board}
