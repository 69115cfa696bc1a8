"""Turns a requested budget into the effort that a call is given."""

import math
from time import monotonic

from freecell_coach.v1.search_pb2 import Budget

from ...scheduling.effort import Effort
from ...solver.types import Aim
from ..calls import Call
from ..errors import blaming
from . import decoding

HINT_SECONDS, COMPARE_SECONDS, SOLVE_SECONDS = 0.1, 0.3, 1.0
# Two and four seconds' worth, but the same on every run. The safest aim plays games from every move's rivals too.
ANALYSIS_POSITIONS = {Aim.SHORTEST: 12_000_000, Aim.SAFEST: 24_000_000}
PRACTICE_POSITIONS = 5_000_000  # the most for a new deal or puzzle; a usual one takes a twentieth
RATING_POSITIONS = 2_000_000
# What is kept back from the caller's deadline, to write the answer and get it there.
LEAST_MARGIN, MOST_MARGIN, MARGIN_SHARE = 0.015, 0.25, 0.2


def effort_for(
    budget: Budget,
    call: Call,
    default: float | Aim,
    most: float,
    *,
    start: float | None = None,
) -> Effort:
    """The clock runs from the call's arrival, so time spent waiting counts against the budget.

    The `default` is in seconds, or else it is the aim of an analysis.
    """
    with blaming("budget.time"):
        seconds = decoding.seconds(budget.time)
    with blaming("budget.patience"):
        patience = decoding.seconds(budget.patience)
    analysing = isinstance(default, Aim)
    usual_seconds, usual_positions = (
        (most, ANALYSIS_POSITIONS[default]) if isinstance(default, Aim) else (default, math.inf)
    )
    positions = budget.max_positions or (math.inf if seconds else usual_positions)
    timed = bool(seconds) or positions == math.inf
    start = call.arrived if start is None else start
    latest = start + most
    if call.deadline is not None:
        margin = min(max(LEAST_MARGIN, MARGIN_SHARE * (call.deadline - monotonic())), MOST_MARGIN)
        latest = min(latest, call.deadline - margin)
    deadline = min(latest, start + (seconds or usual_seconds)) if timed else latest
    call.spent.analysing = analysing
    call.effort = Effort(deadline, positions, timed, analysing, call.spent, start, overtime=patience, latest=latest)
    return call.effort
