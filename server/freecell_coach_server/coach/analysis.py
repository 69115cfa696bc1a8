"""Reviews every move of a game within one budget."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator

from ..game.timeline import Timeline, Turn
from ..solver.solver import Solver
from .reviews import Review, review
from .summary import Summary, summarise

# Finding the losing move matters more than measuring waste, and takes little of its share in most games.
SHARE_FOR_VERDICTS = 0.85
SHARE_FOR_LENGTHS = 0.9  # the rest is for writing the reviews
REVIEWS_BETWEEN_PAUSES = 8


async def analyse(solver: Solver, timeline: Timeline) -> AsyncGenerator[Review | float | Summary]:
    effort = solver.effort
    sent: dict[Turn, Review] = {}

    async def news() -> AsyncIterator[Review]:
        for turn in timeline.turns:
            latest = review(search, turn)
            if sent.get(turn) != latest:
                sent[turn] = latest
                yield latest
            if turn.number % REVIEWS_BETWEEN_PAUSES == 0:
                await asyncio.sleep(0)

    yield 0.0
    search = await solver.search_game(timeline.first_board, timeline.turns, effort.part(SHARE_FOR_VERDICTS))
    async for _ in search.measure(effort.part(SHARE_FOR_LENGTHS)):
        yield 1 - effort.left()
        if not sent:
            async for latest in news():
                yield latest
    await search.decide(effort.part(SHARE_FOR_LENGTHS))
    async for latest in news():
        yield latest
    yield summarise(timeline, search, sent)
