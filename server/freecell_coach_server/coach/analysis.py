"""Reviews every move of a game within one budget."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator

from ..game.timeline import Timeline, Turn
from ..solver.inquiry import Inquiry
from ..solver.study import Study
from .reviews import Review, review
from .summary import Summary, summarise

# Finding the losing move matters more than measuring waste, and takes little of its share in most games.
SHARE_FOR_VERDICTS = 0.85
SHARE_FOR_LENGTHS = 0.9  # the rest is for writing the reviews
REVIEWS_BETWEEN_PAUSES = 8


async def analyse(inquiry: Inquiry, timeline: Timeline) -> AsyncGenerator[Review | float | Summary]:
    """Reviews, again where they change; the share of the budget used, now and then; last, the summary."""
    effort, study = inquiry.effort, Study(inquiry, timeline.first_board)
    sent: dict[Turn, Review] = {}

    async def news() -> AsyncIterator[Review]:
        for turn in timeline.turns:
            latest = review(study, turn)
            if sent.get(turn) != latest:
                sent[turn] = latest
                yield latest
            if turn.number % REVIEWS_BETWEEN_PAUSES == 0:
                await asyncio.sleep(0)

    yield 0.0
    await study.add(timeline.turns)
    await study.decide(effort.part(SHARE_FOR_VERDICTS))
    async for _ in study.measure(effort.part(SHARE_FOR_LENGTHS)):
        yield 1 - effort.left()
        if not sent:
            async for latest in news():
                yield latest
    await study.decide(effort.part(SHARE_FOR_LENGTHS))
    async for latest in news():
        yield latest
    yield summarise(timeline, study, sent)
