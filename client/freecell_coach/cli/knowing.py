"""Keeps what the coach knows of the library's player up to date."""

import sys
from collections.abc import Callable, Container, Sequence
from contextlib import suppress

from rich.console import Group, RenderableType

from ..library.exports import MOST_RECORDS
from ..library.store import Library, LibraryError
from ..sdk.blocking import Client
from ..sdk.errors import InvalidRequest
from ..v1.library_pb2 import KeptPlayer
from ..v1.player_pb2 import Player
from . import drawing, library
from .labels import Labels

MOST_LEARNED = 40  # of the latest games. Older ones would have next to no weight left.
ANSWERS = {"1": 0.25, "2": 0.6, "3": 0.93}  # the win rates for the first question


def recall(coach: Client) -> None:
    """For a command that has no other use for the library, and so must neither make one nor fail with it."""
    with suppress(LibraryError, OSError), Library(library.data_folder()) as kept:
        if coach.player is None and kept.path.exists() and (known := kept.player()):
            coach.player = known.player


def catch_up(coach: Client, kept: Library, say: Labels) -> None:
    """Learns from the player's latest games, and coaches that player from now on. Not where a win rate was named."""
    if isinstance(coach.player, float):
        return
    coach.player = Player()
    try:
        known, recent = kept.player(), kept.recent()
    except LibraryError:  # which is told where it matters more
        return
    before = known or KeptPlayer()
    own = [each for each in recent if each.mine and not each.HasField("retry") and each.touched > before.since]
    learned = {entry.id: entry.touched for entry in own[-MOST_LEARNED:]}
    waiting = [game_id for game_id, touched in learned.items() if before.learned.get(game_id) != touched]
    coach.player = before.player
    try:
        for game_id in drawing.tracked(waiting, say("learning")):
            if not _learn(coach, kept, game_id):
                del learned[game_id]
        if waiting:
            after = KeptPlayer(player=coach.player, since=before.since, learned=learned, practice=before.practice)
            kept.keep_player(after, known)
    except LibraryError as error:
        drawing.complain(say("player-not-kept", cause=error))


def _learn(coach: Client, kept: Library, game_id: str) -> bool:
    """False if it is worth another try. A game that is refused is named by its review."""
    with suppress(InvalidRequest):
        if entry := kept.find(game_id):
            reply = coach.learn(entry.game)
            if reply.player_note:
                drawing.complain(reply.player_note)
            return not reply.cut_short
    return True


def ask_once(coach: Client, kept: Library, say: Labels) -> None:
    """Only of a person, and only before their first game."""
    with suppress(LibraryError, EOFError):
        if sys.stdin.isatty() and coach.player is None and not (kept.player() or kept.recent()):
            drawing.new_console().print(drawing.text(say("first-question")))
            while (answer := input("> ").strip()) and answer not in ANSWERS:
                print(", ".join(ANSWERS), end="? ")
            kept.keep_player(KeptPlayer(player=Player(win_rate=ANSWERS.get(answer))), None)


def correct(kept: Library, win_rate: float) -> Player:
    def corrected(known: KeptPlayer) -> KeptPlayer:
        player = Player(win_rate=win_rate, profile=known.player.profile)
        return KeptPlayer(player=player, since=known.since, learned=known.learned, practice=known.practice)

    return _change(kept, corrected).player


def reset(kept: Library) -> None:
    _change(kept, lambda known: KeptPlayer(since=library.now(), practice=known.practice))


def keep_practice(kept: Library, new: Sequence[bytes], old: Container[bytes] = ()) -> list[bytes]:
    """Records that have come from elsewhere meanwhile stay, for the next exercise to merge."""

    def changed(known: KeptPlayer) -> KeptPlayer:
        records = list(dict.fromkeys([*(each for each in known.practice if each not in old), *new]))[-MOST_RECORDS:]
        after = KeptPlayer()
        after.CopyFrom(known)
        after.practice[:] = records
        return after

    return list(_change(kept, changed).practice)


def _change(kept: Library, change: Callable[[KeptPlayer], KeptPlayer]) -> KeptPlayer:
    while True:
        changed = change((known := kept.player()) or KeptPlayer())
        if kept.keep_player(changed, known):
            return changed


def whose(coach: Client, say: Labels) -> RenderableType:
    """A line that says whose the chances are, unless they are the ordinary player's."""
    player = Player(win_rate=coach.player) if isinstance(coach.player, int | float) else coach.player
    if not (player and player.HasField("win_rate")):
        return Group()
    return drawing.text(say("for-player", rate=drawing.percent(player.win_rate, say)), "dim")
