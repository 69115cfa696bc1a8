"""freecell-coach import: many games at once."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, takewhile
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from ..library import exports
from ..library.store import Library
from ..sdk.blocking import Client
from ..sdk.errors import InvalidRequest, Overloaded
from ..v1.game_pb2 import AUTOPLAY_MICROSOFT
from ..v1.library_pb2 import Entry
from ..v1.service_pb2 import Record
from . import drawing, library, merging, player_level
from .files import Trouble, read_input, shown
from .labels import Labels
from .options import Connection, Game

LARGEST_IMPORT = 256 * 2**20
PIECE = 200_000  # characters that the server is asked to cut into records at a time


def import_games(
    game: Game,
    connection: Connection,
    files: Annotated[list[Path], Argument(metavar="FILE...", help="Exports and game records; - is standard input.")],
    mine: Annotated[bool, Option("--mine", help="The records are your own games, and count in `progress`.")] = False,
    won: Annotated[bool, Option("--won", help="The games were won, though their records may stop short.")] = False,
) -> None:
    """Add games to the library. One that is there already is not added again. Exits with 1 if any was refused."""
    say = Labels(connection.language)
    kept = library.opened(connection)
    with connection.open() as coach:
        importer = _Importer(coach, kept, game, say, mine=mine, won=won)
        before = _level(kept, say)
        for path in files:
            importer.take(path)
        after = _level(kept, say)
        if mine:
            player_level.catch_up(coach, kept, say)
    counts = importer.counts
    outcomes = [each for each in ("added", "carried-on", "had", "refused") if counts[each] or each == "added"]
    print(*(say(f"import-{each}", count=counts[each]) for each in outcomes))
    if after != before:
        print(say("import-level", rate=after) if after else say("import-level-forgotten"))
    if counts["not-mine"]:
        print(say("import-not-mine"))
    if counts["refused"]:
        raise Exit(1)


def _level(kept: Library, say: Labels) -> str | None:
    known = kept.player()
    return drawing.percent(known.player.win_rate, say) if known and known.player.HasField("win_rate") else None


class _Importer:
    def __init__(self, coach: Client, kept: Library, game: Game, say: Labels, *, mine: bool, won: bool) -> None:
        self._coach, self._library, self._game, self._say, self._mine = coach, kept, game, say, mine
        self._won, self.counts = won, Counter[str]()

    def take(self, path: Path) -> None:
        name = shown(path)
        try:
            if isinstance(text := read_input(path, LARGEST_IMPORT), bytes):
                raise Trouble(f"{name} is a picture: open it with `play` or `analyze`")
            if exports.is_export(text):
                export = exports.read(text)
                self.counts += merging.take_export(
                    self._coach, self._library, export, name, lambda cause: self._refuse(f"{name}: {cause}")
                )
            else:
                # A record has no date, and its file's is the nearest thing to one.
                moment = merging.now() if str(path) == "-" else round(1000 * path.stat().st_mtime)
                self._take_records(name, list(self._split(text)), moment)
        except Trouble as error:
            self._refuse(str(error))
        except (InvalidRequest, Overloaded, ValueError) as error:
            self._refuse(f"{name}: {error}")

    def _refuse(self, cause: str) -> None:
        self.counts["refused"] += 1
        drawing.complain(cause)

    def _split(self, text: str) -> Iterator[Record]:
        """A piece's last record may be cut short, so the next piece starts with it."""
        lines, first = re.split(r"\r\n?|\n", text), 0
        while True:
            sizes = accumulate(len(lines[at]) + 1 for at in range(first, len(lines)))
            end = first + 1 + sum(1 for _ in takewhile(lambda size: size < PIECE, sizes))
            records = self._coach.split_records("\n".join(lines[first:end]))
            whole = records if end >= len(lines) else records[:-1]
            yield from (Record(text=each.text, line=first + each.line) for each in whole)
            if end >= len(lines):
                return
            if not whole:
                raise ValueError(f"the record from line {first + 1} is longer than {PIECE:,} characters")
            first += records[-1].line - 1

    def _take_records(self, name: str, records: Sequence[Record], moment: int) -> None:
        if not records:
            raise ValueError("it holds no game")
        for number, record in enumerate(drawing.tracked(records, name)):
            where = f"{name}:{record.line}" if len(records) > 1 else name
            try:
                read = self._coach.read_game(record, rules=self._game.rules(), layout=self._game.layout)
            except (InvalidRequest, Overloaded) as error:
                self._refuse(f"{where}: {error}")
                continue
            read.game.won |= self._won
            if not (read.game.steps or read.reading.autoplay_stated):
                read.game.autoplay = AUTOPLAY_MICROSOFT
            if read.reading.ambiguous:
                drawing.complain(f"{where}: {' '.join(read.reading.notes)}")
            mine, touched = self._mine or not read.game.steps, max(1, moment - len(records) + number)
            given = Entry(game=read.game, touched=touched, origin="opened", mine=mine, notes=read.reading.notes)
            entry = library.prepared(self._coach, self._library, given)
            self.counts.update(each.outcome for each in merging.merge_games(self._coach, self._library, [entry]))
            if self._mine:
                library.count_as_own(self._library, entry)
            self.counts["not-mine"] += not entry.mine
