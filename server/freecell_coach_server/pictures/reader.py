"""Reads a picture, in errands that take turns on the cores with other callers' searches."""

import asyncio
from functools import partial
from importlib import import_module
from statistics import median

from ..game.errors import BadInput
from ..game.rules import RuleChoices
from ..scheduling.runner import Runner
from .types import Box, Followed, PictureReading

# A closer look is taken only while the reading is in doubt.
ZOOMS = (1.05, 1.4)


async def read_picture(
    runner: Runner, data: bytes, choices: RuleChoices, game: Followed | None = None
) -> PictureReading:
    """With a `game` that the picture follows on from, the reading has the steps in between."""
    await runner.errand(partial(import_module, f"{__package__}.following"))  # it takes a second, the first time
    from . import boards, following, looking, opening

    picture = await runner.errand(partial(opening.open_picture, data))
    region = await runner.errand(partial(looking.locate, picture))
    area = region.box if region else Box(0, 0, *picture.size)
    looks: list[list[looking.Sighting]] = []
    for zoom in ZOOMS:
        strips = await runner.errand(partial(looking.strips, picture, region, zoom)) if region else []
        parts = await asyncio.gather(*(runner.errand(partial(looking.sightings, strip)) for strip in strips))
        looks.append([each for part in parts for each in part])
        seen = await runner.errand(partial(looking.merged, looks))
        for follow in (following.followed, following.finished):
            if game and (joined := await runner.errand(partial(follow, seen, game, area))):
                return joined
        widths = [each.width for each in looks[-1] if each.scores is not None and each.presence > 0.5]
        if not (region and widths):
            raise BadInput("no-board-in-picture")
        region = region._replace(card_width=median(widths))
        try:
            reading = await runner.errand(partial(boards.board_from, seen, choices, area))
        except BadInput:
            if len(looks) > 1:
                raise
            continue
        if reading.sure:
            break
    return reading
