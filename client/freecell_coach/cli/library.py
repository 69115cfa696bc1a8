"""The games that were played in the terminal, a file each, in the user's data folder."""

import json
import os
import secrets
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from google.protobuf.json_format import MessageToDict, ParseDict, ParseError
from platformdirs import user_data_path

from ..v1.game_pb2 import Game, Position
from ..v1.review_pb2 import Summary
from .drawing import complain
from .files import Trouble, shown, write_text

FORMAT = 1


def folder() -> Path:
    return Path(os.environ.get("FREECELL_COACH_DATA") or user_data_path("freecell-coach", appauthor=False)) / "games"


def _new_path() -> Path:
    return folder() / f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{secrets.token_hex(2)}.json"


@dataclass
class Entry:
    game: Game
    won: bool = False
    summary: Summary | None = None  # None until the game as it stands has been analysed
    blunders: list[Position] = field(default_factory=list)  # the position before each
    solved: list[Position] = field(default_factory=list)
    path: Path = field(default_factory=_new_path)
    _on_disk: str | None = None  # what this process last saw there

    @staticmethod
    def read(path: Path) -> "Entry":
        try:
            fields = json.loads(text := path.read_text(encoding="utf-8"))
            if fields["format"] != FORMAT:
                raise Trouble(f"{shown(path)} is from a newer release")
            summary = (
                ParseDict(fields["summary"], Summary(), ignore_unknown_fields=True) if "summary" in fields else None
            )
            blunders, solved = ([ParseDict(each, Position()) for each in fields[key]] for key in ("blunders", "solved"))
            return Entry(ParseDict(fields["game"], Game()), bool(fields["won"]), summary, blunders, solved, path, text)
        except (OSError, ValueError, KeyError, TypeError, ParseError):
            raise Trouble(f"{shown(path)} cannot be read, and is left as it is") from None

    @property
    def started(self) -> datetime | None:
        try:
            return datetime.strptime(self.path.name[:15] + "Z", "%Y%m%d-%H%M%S%z").astimezone()
        except ValueError:
            return None

    def changed_elsewhere(self) -> bool:
        try:
            return self.path.read_text(encoding="utf-8") != self._on_disk
        except (OSError, ValueError):
            return self._on_disk is not None

    def keep_moves(self) -> None:
        """If another terminal has played on in the same game, this one becomes an entry of its own."""
        self.summary = None
        if self.changed_elsewhere():
            self.path = _new_path()
        self._write()

    def keep_findings(self) -> None:
        """They can be worked out again, so they are never worth overwriting another terminal's moves for."""
        if not self.changed_elsewhere():
            self._write()

    def _write(self) -> None:
        fields = {
            "format": FORMAT,
            "game": MessageToDict(self.game),
            "won": self.won,
            "blunders": [MessageToDict(each) for each in self.blunders],
            "solved": [MessageToDict(each) for each in self.solved],
        }
        text = json.dumps(fields | ({"summary": MessageToDict(self.summary)} if self.summary else {}))
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise Trouble(f"cannot make {shown(self.path.parent)}: {error.strerror}") from None
        write_text(self.path, text)
        self._on_disk = text


def entries() -> list[Entry]:
    """The oldest first. A file that cannot be read is named on standard error, and passed over."""
    found = []
    for path in sorted(folder().glob("[!.]*.json")):
        try:
            found.append(Entry.read(path))
        except Trouble as error:
            complain(str(error))
    return found


def numbered(number: int) -> Entry:
    """As `games` lists them, from 1."""
    if found := entries()[number - 1 : number]:
        return found[0]
    raise Trouble(f"there is no game {number}: see freecell-coach games")
