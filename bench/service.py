"""The server under load, on loopback. The callers run on the same cores as the server."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import aclosing, suppress
from itertools import count
from statistics import median

from google.protobuf.duration_pb2 import Duration

from freecell_coach import AsyncClient, InvalidRequest, Overloaded, position
from freecell_coach.v1.game_pb2 import Game, Step
from freecell_coach.v1.search_pb2 import VERDICT_WINNABLE, Budget
from freecell_coach.v1.service_pb2 import SolveRequest

from .common import Figure, cpu_seconds, fresh, mebibytes, p99

CALLERS = 32


async def _crowd(callers: int, numbers: range, call: Callable[[int], Awaitable[None]]) -> None:
    remaining = iter(numbers)

    async def caller() -> None:
        for number in remaining:
            await call(number)

    await asyncio.gather(*(caller() for _ in range(callers)))


def _as_game(number: int, steps: list[Step]) -> Game:
    return Game(start=position(deal=number), steps=steps)


async def _hints(address: str, analyses: int, numbers: range) -> Figure:
    seconds: list[float] = []
    tally: Counter[str] = Counter()

    async def ask(number: int) -> None:
        start = time.perf_counter()
        with suppress(Overloaded):
            snapshots = [each async for each in client.stream_hints(position(deal=number), max_hints=1, time=0.1)]
            tally["proven"] += snapshots[-1].advice.verdict == VERDICT_WINNABLE
        seconds.append(time.perf_counter() - start)

    async def analyse(games: Iterator[int]) -> None:
        for number in games:
            line = (await client.solve(position(deal=number), any_win=True)).line
            async for reply in client.analyze_game(_as_game(number, [Step(move=move) for move in line])):
                tally["analysed"] += reply.HasField("summary")

    async with AsyncClient(address, retries=0) as client:
        games = count(numbers.stop)
        background = [asyncio.create_task(analyse(games)) for _ in range(analyses)]
        start = time.perf_counter()
        await _crowd(CALLERS, numbers, ask)
        rate, tail = tally["proven"] / (time.perf_counter() - start), p99(seconds) * 1e3
        for task in background:
            task.cancel()
    value = f"{rate:.0f} proven hints a second, p99 {tail:.0f} ms, {tally['proven']} of {len(numbers)} proven"
    if analyses:
        value += f"; {tally['analysed']} games analysed"
    met = rate >= 100 and tail < 250 and (not analyses or tally["analysed"] > 0)
    return Figure(f"{CALLERS} callers" + (f" and {analyses} analyses" if analyses else ""), value, met)


def load() -> Iterator[Figure]:
    with fresh() as (server, _):
        yield asyncio.run(_hints(server.address, 0, range(5_000_000, 5_004_000)))
        yield asyncio.run(_hints(server.address, 4, range(6_000_000, 6_004_000)))


def one_caller() -> Iterator[Figure]:
    """As the SDK's caller sees it, on an idle server."""
    calls, hints = [], []
    with fresh() as (_, client):
        for number in range(60_001, 62_001):
            start = time.perf_counter()
            client.solve(position(deal=number), any_win=True)
            calls.append(time.perf_counter() - start)
        for number in range(62_001, 62_301):
            start = time.perf_counter()
            snapshots = client.stream_hints(position(deal=number), time=0.02)
            hints.append(min(time.perf_counter() for each in snapshots if each.advice.hints) - start)
    yield Figure("A whole `Solve` call for any win, median", f"{median(calls) * 1e3:.1f} ms")
    yield Figure("The first proven hint, median", f"{median(hints) * 1e3:.1f} ms")


def cancelling() -> Iterator[Figure]:
    """All the CPU that the server uses after a cancellation, which bounds how long the search kept its core."""
    used: list[float] = []
    deals = count(1)
    with fresh() as (server, client):
        while len(used) < 50:
            call = client._stub.Solve.future(
                SolveRequest(position=position(deal=next(deals)), budget=Budget(time=Duration(seconds=20)))
            )
            time.sleep(0.2)
            before = cpu_seconds(server)
            if call.cancel():  # or it has ended with a proof
                time.sleep(0.1)
                used.append((cpu_seconds(server) - before) * 1e3)
    used.sort()
    yield Figure(
        "CPU used after a cancellation", f"median {used[25]:.1f} ms, most {used[-1]:.1f} ms of 50", used[-1] <= 10
    )


def long_game() -> Iterator[Figure]:
    """Each game is a win, played over and over with everything taken back in between."""
    used = []
    for rounds in (1, 10):
        with fresh() as (server, client):
            win = [Step(move=move) for move in client.solve(position(deal=1), any_win=True).line]
            steps = [*win[:-1], Step(undo=len(win) - 1)] * (rounds - 1) + win
            before = cpu_seconds(server)
            list(client.analyze_game(_as_game(1, steps), max_positions=5000 * len(steps)))
            used.append((len(steps), cpu_seconds(server) - before))
    value = "; ".join(f"{steps} steps {seconds:.2f} s" for steps, seconds in used)
    yield Figure("CPU for an analysis, 5,000 positions a step", value, used[1][1] <= 10 * used[0][1])


async def _mixed(address: str, numbers: range) -> None:
    async def call(number: int) -> None:
        start, kind = position(deal=number), number % 20
        if kind < 6:
            await client.evaluate(start)
        elif kind < 10:
            await client.solve(start, any_win=True)
        elif kind < 12:
            await client.hints(start, max_hints=1, time=0.01)
        elif kind < 15:
            async with aclosing(client.stream_hints(start, time=5)) as cancelled:
                await anext(cancelled)
        elif kind < 17:
            with suppress(InvalidRequest):
                await client.evaluate(position(text=f"#{number}\n11"))
        elif kind == 17:
            await client.review_move(start, "1a", time=0.005)
        elif kind == 18:
            async with await client.coach(start, time=0.005) as game:
                await game.move("1a")
        else:
            async for _ in client.analyze_game(f"#{number}\n1a 2b u", time=0.005):
                pass

    async with AsyncClient(address) as client:
        await _crowd(12, numbers, call)


def soak() -> Iterator[Figure]:
    sizes = []
    with fresh() as (server, _):
        for first in range(7_000_000, 7_100_000, 20_000):
            asyncio.run(_mixed(server.address, range(first, first + 20_000)))
            sizes.append(mebibytes(server))
    value = f"{', '.join(f'{size:.0f}' for size in sizes)} MiB after each 20,000"
    yield Figure("Memory over 100,000 mixed calls", value, sizes[-1] <= sizes[0] * 1.1)
