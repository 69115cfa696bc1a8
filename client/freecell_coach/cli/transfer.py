"""freecell-coach import and export: many games at once."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate, takewhile
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Exit, Option

from ..library import exports
from ..library.store import Library
from ..sdk.blocking import Client
from ..sdk.errors import InvalidRequest, Overloaded
from ..v1.game_pb2 import AUTOPLAY_MICROSOFT
from ..v1.library_pb2 import Entry
from ..v1.service_pb2 import Record
from . import drawing, knowing, library
from .files import Trouble, read_input, shown, write_text
from .labels import Labels
from .options import Connection, Game

LARGEST_IMPORT = 256 * 2**20
PIECE = 200_000  # characters that the server is asked to cut into records at a time
BATCH, AT_ONCE = 100, 3  # games in a transaction, and being checked


def import_games(
    game: Game,
    connection: Connection,
    files: Annotated[list[Path], Argument(metavar="FILE...", help="Exports and game records; - is standard input.")],
    mine: Annotated[bool, Option("--mine", help="The records are your own games, and count in `progress`.")] = False,
    won: Annotated[bool, Option("--won", help="The games were won, though their records may stop short.")] = False,
) -> None:
    """Add games to the library. One that is there already is not added again. Exits with 1 if any was refused."""
    say = Labels(connection.language)
    with library.opened(say) as kept, connection.open() as coach:
        importer = _Importer(coach, kept, game, say, mine=mine, won=won)
        for path in files:
            importer.take(path)
        knowing.catch_up(coach, kept, say)
    counts = importer.counts
    outcomes = [each for each in ("added", "carried-on", "had", "refused") if counts[each] or each == "added"]
    print(*(say(f"import-{each}", count=counts[each]) for each in outcomes))
    if counts["not-mine"]:
        print(say("import-not-mine"))
    if counts["refused"]:
        raise Exit(1)


def export(
    file: Annotated[Path, Argument(help="Where to write it; - is standard output.")],
    connection: Connection,
) -> None:
    """Write the whole library to one file, which `import` and the page can read."""
    say = Labels(connection.language)
    with library.opened(say) as kept:
        (entries, damaged), solved, player = kept.entries(), kept.solved(), kept.player()
    for number in damaged:
        drawing.complain(say("damaged-game", number=number))
    if str(file) != "-" and file.exists() and not (entries and _holds_export(file)):
        raise Trouble(f"{shown(file)} exists, and would be lost: choose another name")
    text = json.dumps(
        exports.document(drawing.tracked(entries, say("exporting")), solved, player), separators=(",", ":")
    )
    if str(file) == "-":
        print(text)
    else:
        write_text(file, text)
        print(say("exported", count=len(entries), file=shown(file)))


def _holds_export(path: Path) -> bool:
    with path.open(encoding="utf-8", errors="replace") as file:
        return exports.is_export(file.read(100))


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
                self._take_export(name, text)
            else:
                # A record has no date, and its file's is the nearest thing to one.
                moment = library.now() if str(path) == "-" else round(1000 * path.stat().st_mtime)
                self._take_records(name, list(self._split(text)), moment)
        except Trouble as error:
            self._refuse(str(error))
        except (InvalidRequest, Overloaded, ValueError) as error:
            self._refuse(f"{name}: {error}")

    def _refuse(self, cause: str) -> None:
        self.counts["refused"] += 1
        drawing.complain(cause)

    def _take_export(self, name: str, text: str) -> None:
        games, solved, player = exports.read(text)
        if player and not self._library.keep_player(player, None):
            knowing.keep_practice(self._library, player.practice)
        self._library.keep([], solved)
        batch, pool = list[Entry](), ThreadPoolExecutor(AT_ONCE)
        try:
            checked = pool.map(self._checked, games)
            for number, entry in zip(drawing.tracked(range(1, len(games) + 1), name), checked, strict=True):
                if isinstance(entry, str):
                    self._refuse(f"{name}: {self._say('game-refused', number=number, cause=entry)}")
                elif not entry.id:  # it has no date either, so it is told from the kept games as a record is
                    self._keep([library.prepared(self._coach, self._library, entry)])
                else:
                    batch.append(entry)
                if len(batch) == BATCH or number == len(games):
                    self._keep(batch)
                    batch = []
        finally:
            pool.shutdown(cancel_futures=True)

    def _checked(self, given: Any) -> Entry | str:
        try:
            entry = exports.entry_from(given)
            ready = self._coach.prepare_entry(entry)
        except (InvalidRequest, Overloaded, ValueError) as error:
            return str(error)
        return ready if entry.id or entry.started else entry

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
            self._keep([entry := library.prepared(self._coach, self._library, given)])
            if self._mine:
                library.count_as_own(self._library, entry)
            self.counts["not-mine"] += not entry.mine

    def _keep(self, entries: Sequence[Entry]) -> None:
        self.counts.update(kept.outcome for kept in self._library.keep(entries))
