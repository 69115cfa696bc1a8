"""Undo is a fair way to explore, but no substitute for looking ahead."""

from collections.abc import Sequence
from itertools import pairwise

from ...game.moves import Move
from ...game.phrases import say
from ...game.timeline import Step
from ..warnings import Caution, Kind, Severity

WINDOW = 16  # steps
QUICK = 2.0  # seconds
# A move with no thinking time may have been well considered, so it takes more of those.
QUICK_UNDOS, UNTIMED_UNDOS = 3, 5


def in_steps(steps: Sequence[Step]) -> Caution | None:
    """For a game whose last step is an undo. Several undos in a row are one change of mind."""
    recent = steps[-WINDOW:]
    if not recent or isinstance(recent[-1].action, Move):
        return None
    times = [
        step.think_time
        for step, following in pairwise(recent)
        if isinstance(step.action, Move) and not isinstance(following.action, Move)
    ]
    quick = sum(time is not None and time < QUICK for time in times)
    if quick < QUICK_UNDOS and quick + times.count(None) < UNTIMED_UNDOS:
        return None
    moves = sum(isinstance(step.action, Move) for step in recent)
    return Caution(Kind.IMPULSIVE_UNDO, Severity.NOTE, (say("impulsive-undos", undos=len(times), moves=moves),))
