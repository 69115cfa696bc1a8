"""The games that were played in the terminal, a file each, in the user's data folder."""

import json
import os
import secrets
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from google.protobuf.json_format import MessageToDict, ParseDict, ParseError
from platformdirs import user_data_path

from ..v1.game_pb2 import Game
from ..v1.review_pb2 import Summary
from .drawing import complain
from .files import Trouble, make_folder, shown, write_text

FORMAT = 1
DAMAGE = (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError, ParseError)


def data_folder() -> Path:
    return Path(os.environ.get("FREECELL_COACH_DATA") or user_data_path("freecell-coach", appauthor=False))


def folder() -> Path:
    return data_folder() / "games"


def _new_path() -> Path:
    return folder() / f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{secrets.token_hex(2)}.json"


class Outline(NamedTuple):
    """What a list needs of a game. Parsing every game in full would take seconds in a large library."""

    deal: int
    steps: tuple[str, ...]  # in standard notation, or "u2" for an undo
    setting: str  # the start and the autoplay, as they were stored

    @staticmethod
    def of(game: dict[str, Any]) -> "Outline":
        steps = (step["move"]["notation"] if "move" in step else f"u{step['undo']}" for step in game.get("steps", ()))
        setting = json.dumps({name: value for name, value in game.items() if name != "steps"}, sort_keys=True)
        return Outline(int(game["start"].get("deal", 0)), tuple(steps), setting)

    @property
    def moves(self) -> int:
        return sum(not step.startswith("u") for step in self.steps)


@dataclass
class Entry:
    outline: Outline
    won: bool = False
    mine: bool = True  # or else it is a record that was only opened, which does not count in the progress
    path: Path = field(default_factory=_new_path)
    solved: list[Any] = field(default_factory=list)  # puzzles, which an older release kept with their game
    _text: str | None = None  # what this process last saw in the file
    kept_already: bool = False  # as the beginning of another entry

    @staticmethod
    def read(path: Path) -> "Entry":
        try:
            fields = json.loads(text := path.read_text(encoding="utf-8"))
            if fields["format"] != FORMAT:
                raise Trouble(f"{shown(path)} is from a newer release")
            outline, mine = Outline.of(fields["game"]), bool(fields.get("mine", True))
            return Entry(outline, bool(fields["won"]), mine, path, list(fields["solved"]), text)
        except DAMAGE:
            raise _damaged(path) from None

    def game(self) -> Game:
        try:
            return ParseDict(json.loads(self._text or "")["game"], Game())
        except DAMAGE:
            raise _damaged(self.path) from None

    def stored_summary(self) -> Summary | None:
        """What an older release found, and wrote beside the moves."""
        try:
            fields = json.loads(self._text or "")
            found = fields["summary"] | {"blunders": fields["blunders"]}
            summary = ParseDict(found, Summary(), ignore_unknown_fields=True)
        except DAMAGE:
            return None
        return summary if summary.outcome else None

    @property
    def started(self) -> datetime | None:
        try:
            return datetime.strptime(self.path.name[:15] + "Z", "%Y%m%d-%H%M%S%z").astimezone()
        except ValueError:
            return None

    def keep(self, game: Game, *, won: bool) -> None:
        """If another terminal has played on in the same game, this one becomes an entry of its own."""
        if self._played_on_elsewhere():
            self.path = _new_path()
        written = MessageToDict(game)
        # An older release needs "blunders", and fills it when it analyses the game.
        fields = {"format": FORMAT, "game": written, "won": won, "blunders": [], "solved": self.solved}
        make_folder(self.path.parent)
        write_text(self.path, text := json.dumps(fields | {"mine": self.mine}))
        self.outline, self.won, self._text = Outline.of(written), won, text

    def _played_on_elsewhere(self) -> bool:
        try:
            return Entry.read(self.path).outline != self.outline
        except Trouble:
            return os.path.lexists(self.path)


def _damaged(path: Path) -> Trouble:
    return Trouble(f"{shown(path)} cannot be read, and is left as it is")


def entries() -> list[Entry]:
    """The oldest first. A file that cannot be read is named on standard error, and passed over."""
    try:
        names = sorted(os.listdir(folder()))  # noqa: PTH208 - a glob would take an unreadable folder for an empty one
    except FileNotFoundError:
        return []
    except OSError as error:
        raise Trouble(f"cannot read {shown(folder())}: {error.strerror}") from None
    found, within = [], folder()
    for name in names:
        if name.endswith(".json") and not name.startswith("."):
            try:
                found.append(Entry.read(within / name))
            except Trouble as error:
                complain(str(error))
    return found


def numbered(number: int) -> Entry:
    """As `games` lists them, from 1."""
    if found := entries()[number - 1 : number]:
        return found[0]
    raise Trouble(f"there is no game {number}: see freecell-coach games")
