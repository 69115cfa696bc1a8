"""The tuned networks, as little-endian 16-bit integers. `python -m tuning` writes them."""

import sys
from array import array
from enum import StrEnum
from functools import cache
from importlib.resources import files

from ....game.rules import Rules
from ..network import Network


class Purpose(StrEnum):
    QUICK = "quick"  # estimates the effort of finding any win
    SHORT = "short"  # estimates the moves that a short win takes
    CHANCE = "chance"  # estimates the simulated player's log-odds of a win


def file_name(rules: Rules, purpose: Purpose, *, player_count: bool = False) -> str:
    """Rules that build and fill columns alike share a network, whatever their number of cells."""
    family = rules.family
    if family == "colour" and rules.single_cards and purpose is Purpose.SHORT:
        family = "colour-single"
    # Where autoplay takes every card the player sends none home, so the two counts rank lines alike.
    if family == "colour" and player_count and not rules.autoplay_can_lose and purpose is Purpose.SHORT:
        family = "colour-player"
    return f"{family}-{purpose}.bin"


def network_for(rules: Rules, purpose: Purpose, *, player_count: bool = False) -> Network:
    return _load(file_name(rules, purpose, player_count=player_count))


@cache
def _load(name: str) -> Network:
    values = array("h", files(__name__).joinpath(name).read_bytes())
    if sys.byteorder == "big":
        values.byteswap()
    return Network(values)
