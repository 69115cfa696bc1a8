"""The styles that the simulated player plays in, and how they are made weaker or stronger."""

from functools import cache
from typing import NamedTuple


class Style(NamedTuple):
    """As in judging.pxd, which says what each is for."""

    look: int
    whim: int
    haste: int
    home: int
    cell: int
    column: int
    untidy: int
    blocking: int
    buried: int
    stranded: int


# Together they win about two FreeCell deals in three.
STYLES = (
    Style(60, 25, 1, 35, 100, 55, 24, 10, 7, 0),  # even-handed
    Style(50, 25, 2, 45, 100, 50, 16, 6, 16, 0),  # digs for the next cards
    Style(55, 25, 1, 25, 100, 55, 42, 8, 4, 0),  # builds tidy runs
    Style(70, 20, 1, 30, 140, 60, 22, 7, 5, 6),  # hoards cells
    Style(65, 25, 1, 30, 100, 105, 24, 12, 7, 0),  # clears columns
    Style(55, 25, 2, 30, 100, 55, 15, 24, 5, 0),  # gets low cards on top
    Style(30, 40, 3, 65, 100, 45, 26, 6, 8, 0),  # hasty, and quick to send cards home
    Style(110, 15, 1, 35, 100, 55, 22, 8, 5, 0),  # patient
)


class Skill(NamedTuple):
    look: float = 1  # times that of each style
    whim: float = 1  # likewise
    # The chance networks know the ordinary player. These two turn its log-odds into those of a player with this skill.
    slope: float = 1
    shift: float = 0


ORDINARY = Skill()


@cache
def styles_with(skill: Skill) -> list[Style]:
    return [
        each._replace(look=max(1, round(each.look * skill.look)), whim=int(each.whim * skill.whim)) for each in STYLES
    ]
