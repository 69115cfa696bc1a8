"""A coached game with asyncio. Run it as: python live_game.py HOST:PORT"""

import asyncio
import sys

from freecell_coach import AsyncClient, position


async def main() -> None:
    async with AsyncClient(sys.argv[1]) as coach, await coach.coach(position(deal=1)) as game:
        for move in ("1a", "12"):
            feedback = await game.move(move)
            print(feedback.refusal or feedback.review.text)
        print((await game.hint("idea")).advice.plan.text)


asyncio.run(main())
