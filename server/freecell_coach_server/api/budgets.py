"""Turns a requested budget into the effort that a call is given."""

import math
from time import monotonic

from freecell_coach.v1.search_pb2 import Budget

from ..solver.effort import Effort
from . import decoding
from .calls import Call
from .errors import blaming

HINT_SECONDS, SOLVE_SECONDS, ANALYSIS_SECONDS = 0.1, 1.0, 2.0
# What is kept back from the caller's deadline, to write the answer and get it there.
LEAST_MARGIN, MOST_MARGIN, MARGIN_SHARE = 0.015, 0.25, 0.2


def effort_for(
    budget: Budget,
    call: Call,
    default: float,
    most: float,
    *,
    background: bool = False,
    start: float | None = None,
) -> Effort:
    """The clock runs from the call's arrival, so time spent waiting counts against the budget."""
    with blaming("budget.time"):
        seconds = decoding.seconds(budget.time)
    timed = bool(seconds) or not budget.max_positions
    start = call.arrived if start is None else start
    deadline = start + min(most, (seconds or default) if timed else most)
    if call.deadline is not None:
        margin = min(max(LEAST_MARGIN, MARGIN_SHARE * (call.deadline - monotonic())), MOST_MARGIN)
        deadline = min(deadline, call.deadline - margin)
    return Effort(deadline, budget.max_positions or math.inf, timed, background, started=start)
