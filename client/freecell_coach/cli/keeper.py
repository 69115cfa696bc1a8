"""Keeps a game in the library while it is being played."""

from ..library.store import Library, LibraryError, line_of
from ..sdk.blocking import LiveGame
from ..v1.library_pb2 import Entry
from ..v1.search_pb2 import Verdict
from . import drawing, library
from .labels import Labels


class Keeper:
    def __init__(self, kept: Library, entry: Entry, say: Labels) -> None:
        self._library, self.entry, self._say = kept, entry, say
        self.is_kept = True

    def keep(self, live: LiveGame) -> None:
        """The whole game is written each time, so a write that works makes up for those that failed."""
        entry, feedback = self.entry, live.feedback
        entry.result = "won" if feedback.won else Verdict.Name(feedback.verdict)
        if len(live.game.steps) > len(entry.game.steps):
            entry.game.CopyFrom(live.game)
            entry.touched = library.now()
        try:
            ((game_id, outcome),) = self._library.keep([entry])
            if outcome == "had" and entry.result != "VERDICT_UNKNOWN":
                self._library.note_result(game_id, line_of(entry.game), entry.result)
        except LibraryError as error:
            if self.is_kept:
                drawing.complain(self._say("not-kept", cause=error))
            self.is_kept = False
            return
        if game_id != entry.id:
            drawing.complain(self._say("parted"))
        entry.id, self.is_kept = game_id, True
