"""Simulated live players, who ask for a safest hint, think, and play it. They run on the server's own cores."""

import asyncio
import time
from collections.abc import Iterator
from itertools import count
from random import Random
from statistics import fmean

from freecell_coach import AsyncClient, position
from freecell_coach.v1.game_pb2 import AUTOPLAY_MICROSOFT, Game

from .common import Figure, cpu_seconds, fresh, p99

THINKING = (1, 2)  # seconds before each move
SECONDS = 40  # for each size of crowd
LONGEST_WAIT, MOST_CUT_SHORT = 0.25, 0.1  # at the 99th percentile, and as a share of the answers


def _new_game(number: int) -> Game:
    return Game(start=position(deal=number), autoplay=AUTOPLAY_MICROSOFT)


def hinted_games() -> Iterator[Figure]:
    moves = 0
    with fresh() as (server, client):
        before = cpu_seconds(server)
        for number in range(70_001, 70_031):
            with client.coach(_new_game(number), aim="safest") as game:
                while not game.feedback.won:
                    game.move(game.hint(max_hints=1).advice.hints[0].move)
                    moves += 1
        used = (cpu_seconds(server) - before) * 1e3
    value = f"{used / moves:.1f} ms a move; {used / 30:.0f} ms and {moves / 30:.1f} moves a game"
    yield Figure("CPU for a safest hint and its move", value)


async def _crowd(address: str, players: int, deals: Iterator[int]) -> Figure:
    waits: list[float] = []
    cut_short: list[bool] = []
    end = time.monotonic() + SECONDS

    async def play(random: Random) -> None:
        # Each starts somewhere in a game, or all would be in their costly openings at once.
        start = _new_game(next(deals))
        line = (await client.solve(start.start, any_win=True)).line
        start.start.moves.extend(line[: random.randrange(len(line) * 2 // 3)])
        await asyncio.sleep(random.uniform(0, THINKING[1]))
        while time.monotonic() < end:
            async with await client.coach(start, aim="safest") as game:
                while not game.feedback.won and time.monotonic() < end:
                    asked = time.monotonic()
                    advice = (await game.hint(max_hints=1)).advice
                    waits.append(time.monotonic() - asked)
                    await asyncio.sleep(random.uniform(*THINKING))
                    asked = time.monotonic()
                    feedback = await game.move(advice.hints[0].move)
                    waits.append(time.monotonic() - asked)
                    cut_short.extend([advice.stats.cut_short, feedback.stats.cut_short])
            start = _new_game(next(deals))

    async with AsyncClient(address) as client:
        await asyncio.gather(*(play(Random(number)) for number in range(players)))
    value = f"p99 {p99(waits) * 1e3:.0f} ms; {fmean(cut_short):.1%} of answers cut short"
    return Figure(f"{players} live players", value, p99(waits) <= LONGEST_WAIT and fmean(cut_short) <= MOST_CUT_SHORT)


def live_players() -> Iterator[Figure]:
    """Ever larger crowds, up to the first that is not served well."""
    deals = count(80_001)
    for players in count(25, 25):
        with fresh() as (server, _):
            figure = asyncio.run(_crowd(server.address, players, deals))
        yield figure._replace(met=figure.met or players > 50)
        if not figure.met:
            return
