"""Estimates the simulated player's chances, spending its games on the positions that are hard to tell apart."""

from collections.abc import Iterable, Sequence
from math import sqrt

from ...kernel.evaluation.weights import Purpose, network_for
from ...kernel.simulation.playouts import Playouts
from ...scheduling.runner import Runner, Work
from ..knowledge.cache import ResultCache, Tally
from ..knowledge.known import BEST_CHANCE, KnownPosition
from ..types import EASY

HORIZON = 32  # decisions, by when nearly every game is as good as won or lost
FEW_GAMES, GAMES = 16, 64  # enough to tell good from bad; and for a chance that is shown, to about 0.06
FEWEST_GAMES = 8  # enough to tell that a move is not the best
# The rounds of a race: the games played by its end, and the most positions that take part.
ROUNDS = ((FEWEST_GAMES, 999), (FEW_GAMES, 10), (32, 6), (GAMES, 4), (128, 3), (256, 3), (512, 2))
DOUBT = 2  # standard errors by which a position may trail and stay in a race


def _reach(known: KnownPosition) -> float:
    """How high its true chance may be."""
    variance = known.chance * (1 - known.chance) + 0.02  # a few games that all end alike prove little
    return known.chance + DOUBT * sqrt(variance / max(known.tally.games, 1))


class ChanceEstimator:
    def __init__(self, cache: ResultCache) -> None:
        self._cache = cache

    async def play(self, positions: Iterable[KnownPosition], games: int, runner: Runner) -> None:
        """Until each has had `games`. Those with the fewest go first, so a budget that ends leaves them level."""
        cache = self._cache
        open_ones = [known for known in positions if not (known.lost or known.usual.plays_itself)]
        for known in open_ones:
            known.tally = max(known.tally, cache.tally(known.usual))
        while counts := sorted({known.tally.games for known in open_ones if known.tally.games < games}):
            behind = [known for known in open_ones if known.tally.games == counts[0]]
            starts = list({known.usual.key: known.usual for known in behind}.values())
            network = network_for(behind[0].rules, Purpose.CHANCE)
            playouts = Playouts(starts[0], starts, network, range(counts[0], [*counts, games][1]), HORIZON)
            await runner.run(playouts, Work.REFINEMENT)
            if not playouts.games:
                return
            wins = dict(zip((start.key for start in starts), playouts.wins(), strict=True))
            for known in dict.fromkeys(behind):
                known.tally = Tally(counts[0] + playouts.games, known.tally.wins + wins[known.usual.key])
                cache.note_tally(known.usual, known.tally)

    async def estimate(self, positions: Sequence[KnownPosition], runner: Runner, games: int = GAMES) -> None:
        """For chances that are shown. Where the player wins each of the first games, more would tell nothing new."""
        await self.play(positions, min(FEW_GAMES, games), runner)
        await self.play([known for known in positions if not known.is_sure], games, runner)

    async def of_strong_player(self, positions: Sequence[KnownPosition], games: int, runner: Runner) -> list[float]:
        """The chances of a player who looks three times as far. Empty if the budget ends before the first game."""
        if not positions:
            return []
        starts, network = [known.usual for known in positions], network_for(positions[0].rules, Purpose.CHANCE)
        playouts = Playouts(starts[0], starts, network, range(games), HORIZON, strong=True)
        await runner.run(playouts, Work.REFINEMENT)
        return [wins / playouts.games for wins in playouts.wins() if playouts.games]

    async def race(
        self, positions: Sequence[KnownPosition], runner: Runner, most_games: int, against: KnownPosition | None = None
    ) -> None:
        """Plays more and more games from those that may have the best chance, or a better one than `against`."""
        running = list(positions)
        for games, most in ROUNDS:
            if games > most_games or runner.over():
                return
            await self.play(running[:most] + ([against] if against else []), games, runner)
            best = max((known.chance for known in (*positions, against) if known), default=0)
            # From all of them, since one that dropped out comes back if the leaders fall.
            running = sorted((known for known in positions if _reach(known) >= best), key=lambda known: -known.chance)
            if against and (not running or against.chance >= EASY):
                return
            if games >= GAMES and (len(running) + bool(against) < 2 or best >= BEST_CHANCE):
                return
