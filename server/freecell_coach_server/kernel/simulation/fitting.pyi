from collections.abc import Sequence

from .choices import Choices

def fitted(
    weights: Sequence[float], precisions: Sequence[float], made: list[tuple[Choices, int]]
) -> tuple[list[float], list[float]]: ...
