"""Which game `play` starts with."""

import secrets
from dataclasses import dataclass
from typing import Annotated

from typer import Option

from ..library.store import Library
from ..sdk.blocking import Client
from ..sdk.errors import InvalidRequest
from ..sdk.requests import DifficultyName, as_autoplay
from ..v1 import game_pb2
from ..v1.library_pb2 import Entry
from . import drawing, library, merging
from .files import Trouble
from .labels import Labels
from .options import Source


@dataclass
class Start(Source):
    difficulty: Annotated[DifficultyName | None, Option(help="Of a new deal, which can always be won.")] = None
    resume: Annotated[bool, Option("--resume", help="Carry on the latest game that was not won.")] = False
    game: Annotated[int | None, Option(help="Carry on this one of those that `games` lists.", min=1)] = None
    mine: Annotated[bool, Option("--mine", help="The file is a game of your own, and counts in `progress`.")] = False

    def entry(self, coach: Client, kept: Library) -> Entry:
        named = {
            "a file": self.file,
            "--deal": self.deal,
            "--difficulty": self.difficulty,
            "--resume": self.resume,
            "--game": self.game,
        }
        if len(given := [name for name, value in named.items() if value]) > 1:
            raise Trouble(f"give either {given[0]} or {given[1]}, not both")
        entry = self._kept(kept) if self.resume or self.game else self._new(coach, kept)
        if self.mine:
            library.count_as_own(kept, entry)
        return entry

    def _kept(self, kept: Library) -> Entry:
        if self.game:
            return library.numbered(kept, self.game)
        if numbers := [each.number for each in kept.outlines() if each.entry.result != "won"]:
            return library.numbered(kept, numbers[-1])
        raise Trouble("there is no game to resume: see freecell-coach games")

    def _new(self, coach: Client, kept: Library) -> Entry:
        if self.file is None and self.deal is None:
            self.deal = coach.new_deal(rules=self.rules(), difficulty=self.difficulty, autoplay=self.autoplay).deal
        game, now = self._new_game(coach), merging.now()
        if self.file is None:
            return Entry(id=secrets.token_hex(8), started=now, touched=now, game=game, origin="played", mine=True)
        origin = "opened" if game.steps else "typed"
        return library.prepared(coach, kept, Entry(game=game, origin=origin, mine=self.mine or not game.steps))

    def _new_game(self, coach: Client) -> game_pb2.Game:
        given, rule = self.given(coach, self.read()), as_autoplay(self.autoplay or "microsoft")
        drawing.new_console().print(given.picture_notes(Labels(coach.language)))
        start = given.position
        game = game_pb2.Game(start=start)
        if start.moves:
            # A hint's line spells out every move, and a game that was played here does not.
            first, second = (rule, game_pb2.AUTOPLAY_NONE) if self.autoplay else (game_pb2.AUTOPLAY_NONE, rule)
            game.start.autoplay = first
            if not _replays(coach, game.start):
                game.start.autoplay = second
        elif start.HasField("text"):
            read = coach.read_game(start.text, rules=start.rules, layout=self.layout)
            game = read.game
            drawing.new_console().print(drawing.reading(read.reading))
            if read.reading.autoplay_stated and not self.autoplay:
                return game
        if not game.steps:
            game.autoplay = rule
        return game


def _replays(coach: Client, start: game_pb2.Position) -> bool:
    try:
        coach.evaluate(start)
    except InvalidRequest:
        return False
    return True
