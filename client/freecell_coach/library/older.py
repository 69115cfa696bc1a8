"""Moves in what the terminal once kept: a JSON file for each game, and `solved.jsonl`. The files stay as they are."""

import json
import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import datetime
from hashlib import sha256
from pathlib import Path

from google.protobuf.json_format import ParseDict
from google.protobuf.message import DecodeError

from ..v1.game_pb2 import Board, Column, Game, Position, Rules
from ..v1.library_pb2 import Entry
from .exports import MALFORMED, positions
from .store import Library

_RESULTS = {"OUTCOME_LOST": "VERDICT_UNWINNABLE", "OUTCOME_GIVEN_UP": "VERDICT_WINNABLE"}


def move_in(library: Library, track: Callable[[Sequence[str]], Iterable[str]] = iter) -> list[str]:
    """Whatever is new or has changed, in one transaction. Returns what went wrong with the rest."""
    folder = library.path.parent
    files, faults = _files(folder)
    entries, solved, done = list[Entry](), list[Position](), list[str]()
    if waiting := library.unseen(sorted(files)):
        for source in track(waiting):
            path = Path(files[source])
            try:
                if path.suffix == ".jsonl":
                    solved += _solved(path)
                else:
                    entry, own = _game(path)
                    entries.append(entry)
                    solved += own
                done.append(source)
            except (OSError, *MALFORMED):
                faults.append(f"{path} cannot be read, and is left as it is")
    if done:
        library.keep(entries, solved, done)
    return faults


def _files(folder: Path) -> tuple[dict[str, str], list[str]]:
    """Each path, by a name that changes when the file does, since an older release may still be in use."""
    files, faults = {}, []
    for within, ending in ((folder / "games", ".json"), (folder, "solved.jsonl")):
        try:
            for each in os.scandir(within):
                if each.name.endswith(ending) and not each.name.startswith("."):
                    with suppress(FileNotFoundError):
                        files[f"{each.name!a} {each.stat().st_size}"] = each.path
        except FileNotFoundError:
            continue
        except OSError as error:
            faults.append(f"cannot read {within}: {error.strerror}")
    return files, faults


def _game(path: Path) -> tuple[Entry, list[Position]]:
    fields = json.loads(path.read_text(encoding="utf-8"))
    game, mine, touched = ParseDict(fields["game"], Game()), bool(fields.get("mine", True)), path.stat().st_mtime
    if fields["format"] != 1 or not game.HasField("start"):
        raise ValueError(path)
    started, outcome = touched, ""
    with suppress(ValueError):
        started = datetime.strptime(path.name[:22] + "Z", "%Y%m%d-%H%M%S-%f%z").timestamp()
    with suppress(*MALFORMED):
        outcome = _RESULTS[fields["summary"]["outcome"]]
    # A file's own time is that of the last copy or analysis, so it would muddle the order of the games.
    moment = round(1000 * started)
    entry = Entry(
        id=sha256(os.fsencode(path.name)).hexdigest()[:16],
        started=moment,
        touched=moment,
        game=game,
        origin="played" if mine else "opened",
        mine=mine,
        result="won" if fields["won"] else outcome,
    )
    return entry, positions(fields["solved"])


def _solved(path: Path) -> Iterable[Position]:
    for line in path.read_text(encoding="utf-8", errors="replace").splitlines():
        with suppress(DecodeError, *MALFORMED):
            packed, columns, cells = json.loads(line)
            rules = Rules.FromString(bytes.fromhex(packed))
            yield Position(
                rules=rules, board=Board(columns=[Column(cards=each.split()) for each in columns], cells=cells)
            )
