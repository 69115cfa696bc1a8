"""A player as bytes. Callers store these, so every later release must read each format that has been written."""

import struct
from binascii import crc32
from functools import lru_cache
from itertools import islice

from .belief import Belief, Estimate
from .player import MOST_REMEMBERED, Player, Remembered
from .tastes import Count, Tastes

LARGEST = 6 * 1024
FORMAT = 1
# Format 1: the format, the games learned from, and those since the rate was told. Then the win rate, the belief with
# its 23 results, and the tastes with their 74 weights, 74 precisions and 4 counts. The games and a check sum follow.
_HEAD = struct.Struct("<BII" + "f4f23f" + "74f74f2f8f")
_GAME = struct.Struct("<4sH4sBB")  # its estimate is in 250ths
_CHECK_SUM = 4
_LARGEST_FIGURE, _LARGEST_WEIGHT = 1e7, 40


class Unreadable(ValueError):
    def __init__(self, *, newer: bool = False) -> None:
        self.newer = newer


def written(player: Player) -> bytes:
    if not player.own_tastes:
        return b""
    belief, tastes = player.belief, player.own_tastes
    figures = [player.win_rate, *belief[:-1], *belief.results, *tastes.weights, *tastes.precisions]
    figures += [tastes.moves, tastes.foreseen, *(figure for count in tastes.counts for figure in count)]
    data = _HEAD.pack(FORMAT, player.games % 2**32, player.games_since_told % 2**32, *figures)
    for game in player.remembered:
        data += _GAME.pack(*game[:-1], *(round(250 * figure) for figure in game.estimate))
    return data + crc32(data).to_bytes(_CHECK_SUM)


@lru_cache(maxsize=256)  # a player sends the same one with every move
def read(signed: bytes) -> Player:
    """Raises Unreadable."""
    data = signed[:-_CHECK_SUM]
    if not data or crc32(data).to_bytes(_CHECK_SUM) != signed[-_CHECK_SUM:]:
        raise Unreadable
    if data[0] != FORMAT:
        raise Unreadable(newer=data[0] > FORMAT)
    try:
        _, games, since_told, *figures = _HEAD.unpack_from(data)
        rows = list(_GAME.iter_unpack(data[_HEAD.size :]))
    except struct.error:
        raise Unreadable from None
    rest = iter(figures)
    (win_rate,), evidence, results, weights, precisions, seen, counts = (
        list(islice(rest, size)) for size in (1, 4, 23, 74, 74, 2, 8)
    )
    belief = Belief(evidence[0], evidence[1], evidence[2], evidence[3], results)
    tastes = Tastes(weights, precisions, seen[0], seen[1], list(map(Count, counts[::2], counts[1::2])))
    remembered = [
        Remembered(start, turns, moves, Estimate(rate / 250, sd / 250)) for start, turns, moves, rate, sd in rows
    ]
    player = Player(round(win_rate, 3), belief, tastes, remembered, games, since_told)
    if not (all(abs(figure) < _LARGEST_FIGURE for figure in figures) and _is_sound(player)):
        raise Unreadable
    return player


def _is_sound(player: Player) -> bool:
    """A check sum tells damage, but anyone can make one."""
    belief, tastes = player.belief, player.tastes
    shares = [player.win_rate or 0, belief.told, belief.told_weight]
    shares += [figure for game in player.remembered for figure in game.estimate]
    counts = [tastes.foreseen, *(figure for count in tastes.counts for figure in count)]
    return (
        all(0 <= share <= 1 for share in shares)
        and all(0 <= count <= tastes.moves for count in counts)
        and max(map(abs, tastes.weights)) < _LARGEST_WEIGHT
        and min(tastes.precisions) >= 1
        and belief.moves >= 0
        and len(player.remembered) <= MOST_REMEMBERED
    )
