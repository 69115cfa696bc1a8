"""Keeps a game in the library while it is being played."""

from ..library.outlines import outline_of
from ..library.store import Change, Library, LibraryError
from ..sdk.blocking import Client, LiveGame
from ..sdk.errors import CoachError
from ..v1.library_pb2 import Entry
from ..v1.search_pb2 import VERDICT_UNKNOWN, Verdict
from . import drawing, merging
from .labels import Labels


class Keeper:
    def __init__(self, coach: Client, kept: Library, entry: Entry, say: Labels) -> None:
        self._coach, self._library, self.entry, self._say = coach, kept, entry, say
        self._stored = outline_of(entry)
        self.is_kept = True

    def keep(self, live: LiveGame) -> None:
        """The whole game is written each time, so a write that works makes up for those that failed."""
        entry, feedback = self.entry, live.feedback
        if len(live.game.steps) > len(entry.game.steps):
            entry.game.CopyFrom(live.game)
            entry.touched, entry.result = max(merging.now(), entry.touched + 1), ""
        if feedback.won or feedback.verdict != VERDICT_UNKNOWN:
            entry.result = "won" if feedback.won else Verdict.Name(feedback.verdict)
        try:
            if not self._library.put([Change(self._stored, entry)]):  # it is new, or has been changed elsewhere
                self._merge()
        except (LibraryError, CoachError) as error:
            if self.is_kept:
                drawing.complain(self._say("not-kept", cause=error))
            self.is_kept = False
            return
        self._stored, self.is_kept = outline_of(entry), True

    def _merge(self) -> None:
        (arrival,) = merging.merge_games(self._coach, self._library, [self.entry], playing=True)
        if arrival.outcome == "added" and arrival.id != self.entry.id:
            drawing.complain(self._say("parted"))
        self.entry.id = arrival.id
        self.entry.mine = next(self._library.games([arrival.id]), self.entry).mine
