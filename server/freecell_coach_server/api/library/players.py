"""The player of a library: how several become one, and which games they have yet to learn from.

Of several profiles the best informed stays, and then learns from the games that only the others had seen.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from freecell_coach.v1.library_pb2 import Entry, KeptPlayer

from ...coach.practice.record import Practice
from ...game.board import Board
from ...players.player import Player
from ..calls import Call
from ..errors import Invalid
from ..messages import decoding, player_messages, profiles, record_messages
from .entries import LAST_MOMENT

MOST_LEARNED = 40  # of the latest games. Older ones would have next to no weight left.


class KeptLevel(NamedTuple):
    """A KeptPlayer without their practice."""

    player: Player = Player()
    since: float = 0
    corrected: float = 0
    answered: float = 0

    def rank(self) -> tuple[float | bytes, ...]:
        """Orders all levels, the best informed last. Learning and correcting only ever raise it."""
        player = self.player
        # Only a player who has seen what their games showed can overrule that.
        overruled = player.games > player.games_since_told
        return (
            self.since,
            self.corrected * overruled,
            player.games,
            sum(deal.turns for deal in player.deals),
            overruled,
            player.win_rate is not None,
            self.corrected,
            -self.answered,  # a backup's answer goes before that on a new device
            sum(deal.touched for deal in player.deals),
            player.win_rate or 0,
            profiles.written(player),
        )

    def after_answer(self, win_rate: float, now: float) -> "KeptLevel":
        return best([self, KeptLevel(Player().corrected(win_rate), self.since, answered=now)])

    def after_correction(self, win_rate: float, now: float) -> "KeptLevel":
        return self._replace(player=self.player.corrected(win_rate), corrected=max(now, self.corrected + 1))

    def after_reset(self, now: float) -> "KeptLevel":
        """One with nothing to forget leaves no mark, which would wipe the level of any library that it reached."""
        return self if self.player.win_rate is None else KeptLevel(since=max(now, self.since + 1))

    def wanted(self, recent: Sequence[Entry]) -> Iterator[str]:
        own = [each for each in recent if each.mine and not each.HasField("retry") and each.touched > self.since]
        for entry in own[-MOST_LEARNED:]:
            with suppress(Invalid):  # its review says what is wrong with it
                if not self.player.has_read(*sighting(entry)):
                    yield entry.id


def sighting(entry: Entry) -> tuple[Board, int]:
    """What a profile knows a library's game by."""
    return decoding.position(entry.game.start, "game.game.start").board, round(moment(entry.touched))


def moment(milliseconds: float) -> float:
    return milliseconds if 0 <= milliseconds < LAST_MOMENT else 0


def best(levels: Iterable[KeptLevel]) -> KeptLevel:
    return max(levels, key=KeptLevel.rank, default=KeptLevel())


def merged(players: Sequence[KeptPlayer], call: Call) -> tuple[KeptLevel, Practice]:
    levels = [
        KeptLevel(
            player_messages.as_far_as_known(each.player, call),
            *map(moment, (each.since, each.corrected, each.answered)),
        )
        for each in players
    ]
    records = (record for each in players for record in each.practice[-record_messages.MOST_RECORDS :])
    return best(levels), record_messages.merged(records)


def write(level: KeptLevel, practice: Practice) -> KeptPlayer | None:
    kept = KeptPlayer(
        player=None if level.player == Player() else player_messages.write(level.player),
        since=level.since,
        corrected=level.corrected,
        answered=level.answered,
        practice=filter(None, [record_messages.write(practice)]),
    )
    return kept if kept.ByteSize() else None
