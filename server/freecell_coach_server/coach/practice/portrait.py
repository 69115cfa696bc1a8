"""What the coach believes of a player, in words, and whether they have changed by more than luck."""

from collections.abc import Sequence
from math import hypot, sqrt
from statistics import fmean, variance

from ...game.phrases import Words, say
from ...players.player import Player
from ..wording.catalogues import percent

PROBABLY = 1.3  # standard deviations, which hold four cases in five
SETTLED = 8  # games after the first, or after a correction. Until then the level moves because the coach is learning.
FEWEST_BETWEEN = 10  # games between two levels that are compared
FEWEST_TO_COMPARE, FEWEST_MOVES = 5, 100
# In standard errors. A player looks at their progress again and again, so the usual two would be passed by luck.
BEYOND_LUCK = 3
LEVEL_BEYOND_LUCK = 2  # since the two levels share games, which keeps them closer than luck alone would


def beliefs(player: Player) -> Words:
    if not (estimate := player.estimate):
        return (say("belief-unknown"),)
    (rate, doubt), policy = estimate, player.policy
    low, high = percent(max(rate - PROBABLY * doubt, 0.01)), percent(min(rate + PROBABLY * doubt, 0.99))
    key = "belief-level" if player.games_since_told else "belief-told"
    words = [say(key, rate=percent(max(rate, 0.01)), low=low, high=high, games=player.games_since_told)]
    if policy.moves >= FEWEST_MOVES:
        words.append(say("belief-foreseen", share=percent(policy.foreseen / policy.moves)))
        words += (say(f"belief-{name}", own=percent(own), usual=percent(usual)) for name, own, usual in policy.traits())
    return tuple(words)


def level_change(player: Player) -> Words:
    """Since the level was first known fairly well."""
    levels = player.levels
    between = min(player.games_since_told - SETTLED, len(levels) - 1)
    if between < FEWEST_BETWEEN:
        return ()
    before, now = levels[-1 - between], levels[-1]
    if abs(now.win_rate - before.win_rate) <= LEVEL_BEYOND_LUCK * hypot(before.uncertainty, now.uncertainty):
        return (say("standing-steady"),)
    key = "standing-rose" if now.win_rate > before.win_rate else "standing-fell"
    return (say(key, before=percent(before.win_rate), now=percent(now.win_rate), games=between),)


def differ(one: Sequence[float], other: Sequence[float]) -> bool:
    """Whether the means of two sets of games are further apart than luck would explain, and by a whole point."""
    if min(len(one), len(other)) < FEWEST_TO_COMPARE:
        return False
    error = sqrt(variance(one) / len(one) + variance(other) / len(other))
    return abs(fmean(one) - fmean(other)) > max(BEYOND_LUCK * error, 1)
