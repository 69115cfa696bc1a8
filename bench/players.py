"""Whether the coach fits a player and learns who they are, judged on simulated players that it was not fitted to."""

from collections.abc import Iterator
from itertools import count
from random import Random
from statistics import fmean

from freecell_coach.v1.player_pb2 import Player
from freecell_coach_server.api.messages import game_messages
from freecell_coach_server.game.board import Board
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL, STANDARD
from freecell_coach_server.kernel.board.position import pack
from freecell_coach_server.kernel.simulation.playouts import simulated_game
from freecell_coach_server.kernel.simulation.skills import Style
from tuning.players import played, random_style

from .common import Figure, fresh
from .teaching import POSITIONS

LOOKS = (1, 25, 200, 1500)
PLAYERS, GAMES = 40, 30


def _share_won(boards: list[Board], style: Style, games: int) -> float:
    starts = map(pack, boards)
    return fmean(start.along(simulated_game(start, n, style)).plays_itself for start in starts for n in range(games))


def _win_rate(style: Style) -> float:
    return _share_won([deal(number, FREECELL) for number in range(46_001, 46_401)], style, 1)


def levels() -> Iterator[Figure]:
    """The mean chance that a player is told, and their share of wins."""
    styles = [random_style(Random(f"bench {look}"))._replace(look=look) for look in LOOKS]
    rates = list(map(_win_rate, styles))
    yield Figure("Win rate", " | ".join(f"{rate:.0%}" for rate in rates))
    with fresh() as (_, client):
        for variant, rules in STANDARD.items():
            boards, pairs = [deal(number, rules) for number in range(45_001, 45_151)], []
            for style, client.player in zip(styles, rates, strict=True):
                asked = map(game_messages.position, boards)
                told = fmean(client.hints(each, level="verdict", max_positions=POSITIONS).chance for each in asked)
                pairs.append((told, _share_won(boards, style, 6)))
            figures = " | ".join(f"{told:.0%}, {won:.0%}" for told, won in pairs)
            yield Figure(variant.value, figures, all(abs(told - won) <= 0.08 for told, won in pairs))


def learning() -> Iterator[Figure]:
    """Players who never change, so that any progress that is told of is luck."""
    errors: dict[int, list[float]] = {1: [], 5: [], GAMES: []}
    within, flattered, numbers = [], 0, count(47_001)
    with fresh() as (_, client):
        for style in (random_style(Random(f"bench player {number}")) for number in range(PLAYERS)):
            rate, client.player, changed = _win_rate(style), Player(), False
            for games, number in zip(range(1, GAMES + 1), numbers, strict=False):
                player = client.learn(game_messages.game(played(deal(number, FREECELL), number, style))).player
                errors.get(games, []).append(abs(player.win_rate - rate))
                within.append(abs(player.win_rate - rate) <= 1.3 * player.uncertainty)
                changed |= "Your level has" in client.standing([]).text
            flattered += changed
    for games, found in errors.items():
        yield Figure(f"Mean error after {games}", f"{fmean(found):.2f}", games < 5 or fmean(found) <= 0.09)
    yield Figure("Within the range that is told", f"{fmean(within):.0%}", fmean(within) >= 0.8)
    yield Figure("Players ever told of a change", f"{flattered} of {PLAYERS}", flattered <= PLAYERS / 20)


def plan_lengths() -> Iterator[Figure]:
    with fresh() as (_, client):
        for client.player in (0.25, 0.5, None, 0.95):
            asked = (game_messages.position(deal(number, FREECELL)) for number in range(48_001, 48_101))
            steps = [
                client.hints(each, max_hints=1, aim="safest", max_positions=POSITIONS).plan.steps for each in asked
            ]
            yield Figure(f"Win rate {client.player}", f"{fmean(filter(None, steps)):.1f} | {max(steps)}")
