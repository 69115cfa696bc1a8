"""Charges one missed idea once, however many moves go by before the player sees it."""

from collections.abc import Iterable

from ...game.timeline import Turn
from ...solver.figures import LONGEST_LESSON, RISKY
from ...solver.types import Weight
from .grades import Grade
from .reviews import Review


def repeats(reviews: Iterable[Review]) -> dict[Turn, Turn]:
    """Each faulted move whose better plan is charged at another, with that other.

    The charge goes to the first move that did harm, and if none did, to the first that missed the idea.
    """
    faults = [each for each in reviews if each.grade in (Grade.INACCURACY, Grade.MISTAKE) and each.opinion]
    charges: list[tuple[Review, Turn]] = []
    for fault in sorted(faults, key=lambda each: (_fall(each) < RISKY, each.turn.number)):
        charges.append((fault, next((at for other, at in charges if _same_idea(fault, other)), fault.turn)))
    return {fault.turn: at for fault, at in charges if at is not fault.turn}


def own_part(weight: Weight, review: Review) -> Weight:
    """Only the chance that the move itself lost."""
    return weight._replace(thrown_away=min(weight.thrown_away or 0, _fall(review)), unrivalled=False)


def _fall(review: Review) -> float:
    return max(0, round(review.chances[0] - review.chances[1], 4))


def _same_idea(one: Review, other: Review) -> bool:
    """The same better move, or in moves close together, the same card to go for."""
    if not (one.opinion and other.opinion):
        return False
    moves = {move.deed for move in (one.opinion.line[0], other.opinion.line[0])}
    goal, near = one.opinion.plan.goal, abs(one.turn.number - other.turn.number) <= LONGEST_LESSON
    return len(moves) == 1 or (near and goal.card is not None and goal == other.opinion.plan.goal)
