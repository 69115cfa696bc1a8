"""Estimates the simulated player's chances, spending its games on the positions that are hard to tell apart."""

from collections.abc import Iterable, Sequence
from math import sqrt

from ...kernel.board.position import PositionKey
from ...kernel.evaluation.weights import Purpose
from ...kernel.simulation.playouts import Playouts
from ...kernel.simulation.skills import Skill
from ...scheduling.runner import Runner
from ..figures import FEW_GAMES, FEWEST_GAMES, GAMES
from ..knowledge.cache import ResultCache
from ..knowledge.known import BEST_CHANCE, KnownPosition, Tally

# The rounds of a race: the games played by its end, and the most positions that take part.
ROUNDS = ((FEWEST_GAMES, 999), (FEW_GAMES, 10), (32, 6), (GAMES, 4), (2 * GAMES, 3))
RIVAL_ROUNDS = ((FEWEST_GAMES, 99), (FEW_GAMES, 1))  # likewise, but with how many more take part than there are places
RIVAL_GAMES = 2 * FEW_GAMES  # for the chance of a hint that is not the top one, which is then good to about 0.09
STRONG = Skill(look=3, whim=0.5)
DOUBT = 2  # standard errors by which a position may trail and stay in a race


def _reach(known: KnownPosition) -> float:
    """How high its true chance may be."""
    variance = known.chance * (1 - known.chance) + 0.02  # a few games that all end alike prove little
    return known.chance + DOUBT * sqrt(variance / max(known.tally.games, 1))


class ChanceEstimator:
    def __init__(self, cache: ResultCache) -> None:
        self._cache = cache
        self._paid: dict[tuple[PositionKey, Skill, int, int], float] = {}  # the wins that this call has seen

    async def play(self, positions: Iterable[KnownPosition], games: int, runner: Runner) -> None:
        """Until each has had `games`. Those with the fewest go first, so a budget that ends leaves them level.

        They must all be for one ability.
        """
        open_ones = [known for known in positions if not (known.lost or known.usual.plays_itself)]
        for known in open_ones:
            self._recall(known, games)
        while counts := sorted({known.tally.games for known in open_ones if known.tally.games < games}):
            first_game = next(known.first_game for known in open_ones if known.tally.games == counts[0])
            behind = [known for known in open_ones if (known.tally.games, known.first_game) == (counts[0], first_game)]
            starts = list({known.usual.key: known.usual for known in behind}.values())
            numbers = range(first_game + counts[0], first_game + [*counts, games][1])
            skill = behind[0].ability.skill
            network = behind[0].network(Purpose.CHANCE)
            playouts = Playouts(starts[0], starts, network, numbers, skill=skill, log=self._cache.log)
            await runner.run(playouts)
            if not playouts.games:
                return
            won = dict(zip((start.key for start in starts), playouts.wins(), strict=True))
            for known in dict.fromkeys(behind):
                known.tally = Tally(counts[0] + playouts.games, known.tally.wins + won[known.usual.key])
                self._paid[known.usual.key, skill, first_game, known.tally.games] = known.tally.wins

    def _recall(self, known: KnownPosition, games: int) -> None:
        """Never more games than were asked for, so that a chance does not depend on the order of a call's steps."""
        while games > known.tally.games:
            if (wins := self._paid.get((known.usual.key, known.ability.skill, known.first_game, games))) is not None:
                known.tally = Tally(games, wins)
            games //= 2

    async def estimate(self, positions: Sequence[KnownPosition], runner: Runner, games: int = GAMES) -> None:
        """For chances that are shown. Where the player wins each of the first games, more would tell nothing new."""
        await self.play(positions, min(FEW_GAMES, games), runner)
        await self.play([known for known in positions if not known.is_sure], games, runner)

    async def of_strong_player(self, positions: Sequence[KnownPosition], games: int, runner: Runner) -> list[float]:
        """The chances of a strong player, whoever is asking. Empty if the budget ends before the first game."""
        if not positions:
            return []
        starts, network = [known.usual for known in positions], positions[0].network(Purpose.CHANCE)
        playouts = Playouts(starts[0], starts, network, range(games), skill=STRONG, log=self._cache.log)
        await runner.run(playouts)
        return [wins / playouts.games for wins in playouts.wins() if playouts.games]

    async def race(self, positions: Sequence[KnownPosition], runner: Runner, most_games: int) -> None:
        """Plays more and more games from those that may have the best chance."""
        running = list(positions)
        for games, most in ROUNDS:
            if games > most_games or runner.over():
                return
            await self.play(running[:most], games, runner)
            best = max((known.chance for known in positions), default=0)
            # From all of them, since one that dropped out comes back if the leaders fall.
            running = sorted((known for known in positions if _reach(known) >= best), key=lambda known: -known.chance)
            if games >= GAMES and (len(running) < 2 or best >= BEST_CHANCE):
                return

    async def race_for_places(self, positions: Sequence[KnownPosition], runner: Runner, places: int) -> None:
        """A short race, for the few positions that are shown beside the best."""
        running = list(positions)
        for games, spare in RIVAL_ROUNDS:
            await self.play(running[: places + spare], games, runner)
            if not running or runner.over():
                return
            running.sort(key=lambda known: -known.chance)
            last = running[:places][-1].chance
            running = [known for known in running if _reach(known) >= last]
        await self.estimate(running[:places], runner, RIVAL_GAMES)
