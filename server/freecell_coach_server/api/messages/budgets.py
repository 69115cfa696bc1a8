"""Turns a requested budget into the one that a call is given."""

import math
from time import monotonic

from freecell_coach.v1 import search_pb2

from ...game.rules import FREECELL, Rules
from ...scheduling.budget import Budget
from ...solver.types import Aim, History
from ..calls import Call
from ..errors import blaming
from . import decoding

UNNAMED = search_pb2.Budget()


def _usual(positions: int, seconds: float = math.inf) -> Budget:
    """What a call gets where it names no budget. A quiet server takes a quarter of the seconds, or less."""
    return Budget(seconds, positions, timed=False)


# Most of the safest aim's positions are in simulated games, where they take a third of the time.
HINT = {Aim.SHORTEST: _usual(500_000, 0.2), Aim.SAFEST: _usual(2_000_000, 0.2)}
# A safest review first forms the coach's opinion, as a hint does, and then tries the move.
REVIEW = {Aim.SHORTEST: HINT[Aim.SHORTEST], Aim.SAFEST: _usual(3_000_000, 0.3)}
COMPARISON = {Aim.SHORTEST: _usual(1_000_000, 0.4), Aim.SAFEST: _usual(4_000_000, 0.4)}
SOLUTION = _usual(5_000_000, 2)
EACH_DEAL = SOLUTION._replace(deadline=math.inf)  # of a range, which is in no hurry
WHOLE_CAP = Budget(math.inf, timed=False)
# The safest aim chooses a plan before every move too.
ANALYSIS = {Aim.SHORTEST: _usual(12_000_000), Aim.SAFEST: _usual(30_000_000)}
PRACTICE = _usual(5_000_000)  # a usual deal or puzzle takes a twentieth
EXERCISE = _usual(20_000_000)  # they are found by trial, and of some kinds one in ten takes over a fifth of this
RATING = _usual(2_000_000)
LEARNING = _usual(20_000_000)  # more than any game takes; a usual one takes a fiftieth
GLANCE = _usual(50_000)  # for the result of a game that joins a library
# What is kept back from the caller's deadline, to write the answer and get it there.
LEAST_MARGIN, MOST_MARGIN, MARGIN_SHARE = 0.015, 0.25, 0.2


def for_hint(aim: Aim, history: History) -> Budget:
    """A safest line that comes without its plan is reviewed before it is kept, so that no review faults the hint."""
    return REVIEW[aim] if history.known_line and not history.continuation else HINT[aim]


def for_puzzle(rules: Rules) -> Budget:
    """Other rules may have no such puzzle at all, and their player should soon be told."""
    return EXERCISE if rules == FREECELL else PRACTICE


def budget_for(asked: search_pb2.Budget, usual: Budget, call: Call, cap: float) -> Budget:
    """The clock runs from the request's arrival, so time spent waiting counts against the budget."""
    with blaming("budget.time"):
        seconds = decoding.seconds(asked.time)
    with blaming("budget.patience"):
        patience = decoding.seconds(asked.patience)
    if seconds or asked.max_positions:
        usual = Budget(seconds or math.inf, asked.max_positions or math.inf, timed=bool(seconds))
    start, latest = call.arrived, call.arrived + cap
    if call.deadline is not None:
        margin = min(max(LEAST_MARGIN, MARGIN_SHARE * (call.deadline - monotonic())), MOST_MARGIN)
        latest = min(latest, call.deadline - margin)
    return Budget(start + usual.deadline, usual.last_position, usual.timed, start, patience=patience, latest=latest)
