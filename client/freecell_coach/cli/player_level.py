"""Keeps what the coach knows of the library's player up to date."""

import sys
from contextlib import suppress

from rich.console import Group, RenderableType

from ..library.store import Library, LibraryError
from ..sdk.blocking import Client
from ..v1.library_pb2 import KeptPlayer
from ..v1.player_pb2 import Player
from ..v1.service_pb2 import UpdatePlayerRequest
from . import drawing, library, merging
from .labels import Labels

MOST_RECENT = 100  # games
ANSWERS = {"1": 0.25, "2": 0.6, "3": 0.93}  # the win rates for the first question


def recall(coach: Client) -> None:
    """For a command that has no other use for the library, and so must neither make one nor fail with it."""
    with suppress(LibraryError, OSError):
        kept = library.as_it_is(Labels(coach.language))
        if coach.player is None and kept.path.exists() and (known := kept.player()):
            coach.player = known.player


def catch_up(coach: Client, kept: Library, say: Labels) -> None:
    """Learns from the player's latest games, and coaches that player from now on. Not where a win rate was named."""
    if isinstance(coach.player, float):
        return
    coach.player = Player()
    try:
        known, recent = kept.player(), [each.entry for each in kept.outlines(latest=MOST_RECENT) if each.line]
    except LibraryError:  # which is told where it matters more
        return
    reply = coach.update_player(UpdatePlayerRequest(players=filter(None, [known]), recent=recent))
    if reply.player_note:
        drawing.complain(reply.player_note)
    try:
        for game_id in drawing.tracked(reply.wanted, say("learning")):
            for game in kept.games([game_id]):
                reply = coach.update_player(UpdatePlayerRequest(players=[reply.player], game=game))
        if reply.player != (known or KeptPlayer()):
            kept.put(player=(known, reply.player))  # unless it has changed, so that slow learning undoes no correction
    except LibraryError as error:
        drawing.complain(say("player-not-kept", cause=error))
    coach.player = reply.player.player


def ask_once(coach: Client, kept: Library, say: Labels) -> None:
    """Only of a person, and only before their first game."""
    with suppress(LibraryError, EOFError):
        if sys.stdin.isatty() and coach.player is None and not (kept.player() or kept.outlines(latest=1)):
            drawing.new_console().print(drawing.text(say("first-question")))
            while (answer := input("> ").strip()) and answer not in ANSWERS:
                print(", ".join(ANSWERS), end="? ")
            merging.update_player(coach, kept, first_answer=ANSWERS.get(answer))


def whose(coach: Client, say: Labels) -> RenderableType:
    """A line that says whose the chances are, unless they are the ordinary player's."""
    player = Player(win_rate=coach.player) if isinstance(coach.player, int | float) else coach.player
    if not (player and player.HasField("win_rate")):
        return Group()
    return drawing.text(say("for-player", rate=drawing.percent(player.win_rate, say)), "dim")
