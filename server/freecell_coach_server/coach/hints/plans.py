"""The next goal on a winning line."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from ...game.board import Board
from ...game.cards import Card
from ...game.moves import HOME, Move, Zone
from ...game.phrases import Words, say
from ..wording.catalogues import named


class PlanKind(Enum):
    FREE_CARD = "free-card"
    EMPTY_COLUMN = "empty-column"
    FINISH = "finish"


class Plan(NamedTuple):
    kind: PlanKind
    words: Words  # the goal, then how far off it is
    moves_away: int
    card: Card | None = None
    column: int | None = None

    def without_distance(self) -> "Plan":
        return self._replace(words=self.words[:1], moves_away=0)


def plan_for(board: Board, line: Sequence[Move]) -> Plan:
    """The first covered card that the line sends home, or the first column that it empties."""
    if any(move.target != HOME for move in line):
        heights = [len(column) for column in board.columns]
        for away, move in enumerate(line, 1):
            place, depth = board.locate(move.card)
            distance = say("plan-distance", moves=away)
            if move.target == HOME and depth:
                goal = say("plan-free-card", card=named(move.card), column=place.label)
                return Plan(PlanKind.FREE_CARD, (goal, distance), away, move.card, place.slot)
            if move.target.zone is Zone.COLUMN:
                heights[move.target.slot] += move.size
            if move.source.zone is Zone.COLUMN:
                heights[move.source.slot] -= move.size
                if not heights[move.source.slot] and board.columns[move.source.slot]:
                    goal = say("plan-empty-column", column=move.source.label)
                    return Plan(PlanKind.EMPTY_COLUMN, (goal, distance), away, None, move.source.slot)
    return Plan(PlanKind.FINISH, (say("plan-finish"), say("plan-distance", moves=len(line))), len(line))
