"""A player to and from their protobuf message."""

from typing import Any, Protocol

from freecell_coach.v1 import player_pb2

from ...game.errors import BadInput
from ...game.phrases import say
from ...players import profile
from ...players.player import Player
from ..calls import Call
from ..errors import Invalid


class HasPlayer(Protocol):
    @property
    def player(self) -> player_pb2.Player: ...
    def HasField(self, field_name: Any) -> bool: ...  # noqa: N802 - protobuf's name


def read(request: HasPlayer, call: Call, within: str = "") -> Player | None:
    """It also tells the call whose chances it will speak of, and whether a profile was set aside."""
    call.player_note = ()
    if not request.HasField("player"):
        return None
    message, player = request.player, Player()
    if not 0 <= message.win_rate <= 1:
        raise Invalid(f"{within}player.win_rate", BadInput("not-a-win-rate", rate=f"{message.win_rate:g}"))
    if len(message.profile) > profile.LARGEST:
        raise Invalid(f"{within}player.profile", BadInput("profile-too-large", limit=profile.LARGEST // 1024))
    try:
        player = profile.read(message.profile) if message.profile else player
    except profile.Unreadable as error:
        call.player_note = (say("profile-newer" if error.newer else "profile-damaged"),)
    if message.HasField("win_rate"):
        player = player.corrected(message.win_rate)
    if player.win_rate is not None:
        call.language = call.language.personal
    return player


def write(player: Player) -> player_pb2.Player:
    win_rate, uncertainty = player.estimate or (None, 0)
    return player_pb2.Player(
        win_rate=win_rate, uncertainty=uncertainty, profile=profile.written(player), games=player.games
    )
