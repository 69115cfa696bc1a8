"""Random choices, in the forms that drawing needs."""

import colorsys
import math
from collections.abc import Mapping
from random import Random
from typing import TypeAlias, TypeVar

Colour: TypeAlias = tuple[int, int, int]
Range: TypeAlias = tuple[float, float]
_Item = TypeVar("_Item")


class Dice(Random):
    def chance(self, share: float) -> bool:
        return self.random() < share

    def pick(self, weights: Mapping[_Item, float]) -> _Item:
        return self.choices(list(weights), list(weights.values()))[0]

    def scale(self, least: float, most: float) -> float:
        """Even in its logarithm."""
        return math.exp(self.uniform(math.log(least), math.log(most)))

    def colour(self, hue: Range = (0, 1), saturation: Range = (0, 1), value: Range = (0, 1)) -> Colour:
        red, green, blue = colorsys.hsv_to_rgb(self.uniform(*hue) % 1, self.uniform(*saturation), self.uniform(*value))
        return round(255 * red), round(255 * green), round(255 * blue)

    def grey(self, darkest: int = 0, lightest: int = 255) -> Colour:
        level = self.randint(darkest, lightest)
        return level, level, level
