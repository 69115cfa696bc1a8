"""How good a move was, by the moves that it wasted or by the chance that it threw away."""

from enum import Enum

from ...solver.figures import INACCURACY, MISTAKE, MOST_OF_IT, NEGLIGIBLE, RECKLESS, RISKY
from ...solver.types import Reached, Verdict, Weight


class Grade(Enum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"
    ALREADY_LOST = "already-lost"
    UNKNOWN = "unknown"


class Remark(Enum):
    NONE = "none"
    ROUTINE = "routine"
    PRAISE = "praise"
    FAULT = "fault"
    DOUBT = "doubt"


FAULTS = (Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER)


def by_verdicts(before: Reached, after: Reached) -> Grade | None:
    """None for a move that is proven to keep the win."""
    if before.verdict is Verdict.UNWINNABLE:
        return Grade.ALREADY_LOST
    if Verdict.UNKNOWN in (before.verdict, after.verdict):
        return Grade.UNKNOWN
    return Grade.BLUNDER if after.verdict is Verdict.UNWINNABLE else None


def by_length(after: Reached, *, praiseworthy: bool) -> Grade:
    if not after.measured:
        return Grade.UNKNOWN
    if after.wasted >= INACCURACY:
        return Grade.MISTAKE if after.wasted >= MISTAKE else Grade.INACCURACY
    if not praiseworthy:
        return Grade.UNKNOWN
    return Grade.GOOD if after.wasted else Grade.BEST


def by_chance(weight: Weight, *, harmless: bool = False) -> Grade:
    """A `harmless` move leaves the chance as it was. It may miss a better one, but is never a mistake."""
    if weight.thrown_away is None:
        return Grade.UNKNOWN
    if weight.thrown_away >= RISKY:
        return Grade.MISTAKE if weight.thrown_away >= RECKLESS and not harmless else Grade.INACCURACY
    slight = weight.thrown_away < NEGLIGIBLE and weight.thrown_away <= MOST_OF_IT * weight.worth
    return Grade.BEST if slight and weight.unrivalled else Grade.GOOD
