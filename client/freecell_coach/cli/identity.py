"""Finds the kept game that a game is, so that opening it again adds no copy."""

from contextlib import suppress

from google.protobuf.json_format import MessageToDict

from ..sdk.blocking import Client
from ..sdk.errors import InvalidRequest
from ..v1.game_pb2 import Game
from . import library
from .files import Trouble
from .library import Entry, Outline


def entry_for(coach: Client, game: Game, *, mine: bool) -> Entry:
    """A kept one with the same moves, or one that this game carries on, or else a new one."""
    outline, kept = Outline.of(MessageToDict(game)), []
    with suppress(Trouble):  # the game can be played all the same, and `play` says that it is not being kept
        kept = library.entries()
    related = [entry for entry in kept if _related(coach, entry, game, outline)]
    for entry in sorted(related, key=lambda entry: -len(entry.outline.steps)):
        more = len(outline.steps) - len(entry.outline.steps)
        if more == 0 or (more > 0 and entry.outline.steps and (mine or not entry.mine or _same_times(entry, game))):
            entry.mine |= mine
            return entry
    # An earlier state of a kept game becomes a game of its own only if it is played on.
    later = next((entry for entry in related if len(entry.outline.steps) > len(outline.steps)), None)
    return Entry(outline, mine=mine or bool(later and later.mine), kept_already=later is not None)


def _related(coach: Client, entry: Entry, game: Game, outline: Outline) -> bool:
    """Whether they start alike, and the steps of one begin with all those of the other."""
    shorter, longer = sorted((entry.outline.steps, outline.steps), key=len)
    if entry.outline.deal != outline.deal or longer[: len(shorter)] != shorter or (longer and not shorter):
        return False
    try:
        return _start_of(coach, entry.game()) == _start_of(coach, game)
    except (Trouble, InvalidRequest):
        return False


def _start_of(coach: Client, game: Game) -> str:
    """One start can be stored in several ways, and the server writes them all alike."""
    return coach.write_game(Game(start=game.start, autoplay=game.autoplay, autoplay_at_start=game.autoplay_at_start))


def _same_times(entry: Entry, game: Game) -> bool:
    """Another player's game may begin with the same moves, but not with the same pauses."""
    pairs = zip(entry.game().steps, game.steps, strict=False)
    return all(
        own.HasField("think_time") and abs(own.think_time.ToMilliseconds() - other.think_time.ToMilliseconds()) <= 10
        for own, other in pairs
    )
