"""Reads a picture, in jobs that take turns on the cores with other callers' searches."""

from contextlib import closing
from functools import partial
from importlib import import_module
from statistics import median
from typing import TYPE_CHECKING

from ..game.bridging import is_same_deal
from ..game.errors import BadInput
from ..game.phrases import Phrase, say
from ..game.rules import RuleChoices
from ..scheduling.runner import Runner
from .types import Box, Followed, PictureReading

if TYPE_CHECKING:
    from PIL.Image import Image

# Another look is taken only while the reading is in doubt.
ZOOMS = (1.05, 1.4, 1.22)


class Unable(Exception):
    """This server cannot read pictures, or cannot just now."""

    def __init__(self, phrase: Phrase, *, for_now: bool = False) -> None:
        self.phrase, self.for_now = phrase, for_now


async def read_picture(
    runner: Runner, data: bytes, choices: RuleChoices, game: Followed | None = None
) -> PictureReading:
    """With a `game` that the picture follows on from, the reading has the steps in between."""
    try:
        await runner.job(partial(import_module, f"{__package__}.following"))  # it takes a second, the first time
        from .opening import decoded, memory_for, open_picture

        # Closed at once, since a refusal's traceback would hold the pixels until the next full collection.
        with (
            closing(await runner.job(partial(open_picture, data))) as file,
            runner.holding(memory_for(file)),
            closing(await runner.job(partial(decoded, file))) as picture,
        ):
            return await _read(runner, picture, choices, game)
    except ModuleNotFoundError as error:
        raise Unable(say("no-picture-libraries", name=str(error.name))) from None
    except MemoryError:
        raise Unable(say("no-memory-for-picture"), for_now=True) from None
    except ImportError as error:
        raise Unable(say("picture-libraries-broken", cause=str(error).strip().splitlines()[-1])) from None


async def _read(runner: Runner, picture: "Image", choices: RuleChoices, game: Followed | None) -> PictureReading:
    from . import boards, following, looking

    region = await runner.job(partial(looking.locate, picture))
    area = region.box if region else Box(0, 0, *picture.size)
    looks: list[list[looking.Sighting]] = []
    for zoom in ZOOMS:
        strips = await runner.job(partial(looking.strips, picture, region, zoom)) if region else []
        parts = await runner.jobs([partial(looking.sightings, strip) for strip in strips])
        looks.append([each for part in parts for each in part])
        seen = await runner.job(partial(looking.merged, looks))
        for follow in (following.followed, following.finished):
            if game and (joined := await runner.job(partial(follow, seen, game, area))):
                return joined
        widths = [each.width for each in looks[-1] if each.scores is not None and each.presence > 0.5]
        if not (region and widths):
            raise BadInput("no-board-in-picture")
        region = region._replace(card_width=median(widths))
        try:
            reading = await runner.job(partial(boards.board_from, seen, choices, area))
            own = game and game.timeline.start.rules
            if game and own and reading.board.rules != own and is_same_deal(game.timeline, reading.board):
                reading = await runner.job(partial(boards.board_from, seen, RuleChoices.of(own), area))
        except BadInput:
            if len(looks) > 1:
                raise
            continue
        if reading.sure:
            break
    return reading
