"""A player to and from their protobuf message."""

from typing import Any, Protocol

from freecell_coach.v1 import player_pb2

from ...game.errors import BadInput
from ...game.phrases import say
from ...players.player import Player
from ..calls import Call
from ..errors import Invalid
from . import profiles

SAME_RATE = 0.006  # so that a frontend may round the rate that it keeps to two places


class HasPlayer(Protocol):
    @property
    def player(self) -> player_pb2.Player: ...
    def HasField(self, field_name: Any) -> bool: ...  # noqa: N802 - protobuf's name


def read(request: HasPlayer, call: Call, within: str = "") -> Player | None:
    """It also tells the call whose chances it will speak of, and whether a profile was set aside."""
    call.player_note = ()
    if not request.HasField("player"):
        return None
    message = request.player
    require_win_rate(message.win_rate, f"{within}player.win_rate")
    if len(message.profile) > profiles.LARGEST:
        raise Invalid(f"{within}player.profile", BadInput("profile-too-large", limit=profiles.LARGEST // 1024))
    return as_far_as_known(message, call)


def require_win_rate(rate: float, field: str) -> float:
    if not 0 <= rate <= 1:
        raise Invalid(field, BadInput("not-a-win-rate", rate=f"{rate:g}"))
    return rate


def as_far_as_known(message: player_pb2.Player, call: Call) -> Player:
    """What is damaged is set aside."""
    player, rate = Player(), message.win_rate
    try:
        player = profiles.read(message.profile) if message.profile else player
    except profiles.Unreadable as error:
        call.player_note = (say("profile-newer" if error.newer else "profile-damaged"),)
    is_own = player.win_rate is not None and abs(rate - player.win_rate) < SAME_RATE
    return player.corrected(rate) if message.HasField("win_rate") and 0 <= rate <= 1 and not is_own else player


def write(player: Player) -> player_pb2.Player:
    win_rate, uncertainty = player.estimate or (None, 0)
    return player_pb2.Player(
        win_rate=win_rate, uncertainty=uncertainty, profile=profiles.written(player), games=player.games
    )
