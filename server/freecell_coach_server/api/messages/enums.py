"""Pairs the server's enums with the protocol's by name, so that neither can drift from the other unseen."""

from enum import Enum
from typing import Any, Generic, TypeVar

from freecell_coach.v1 import advice_pb2, course_pb2, game_pb2, picture_pb2, practice_pb2, review_pb2, search_pb2

from ...coach.course.exercises import Form, Tone
from ...coach.hints.advice import Level
from ...coach.hints.reasons import Code
from ...coach.practice.puzzles import Difficulty
from ...coach.practice.tasks import TaskState
from ...coach.review.grades import Grade, Remark
from ...coach.review.summary import Outcome
from ...coach.warnings import Kind, Severity
from ...game.errors import BadInput
from ...game.moves import Zone
from ...game.rules import Autoplay, RunLimit, Variant
from ...game.sequels import SequelKind
from ...notation.boards.sections import Layout
from ...notation.moves.meanings import BareMove
from ...solver.types import Aim, GoalKind, Verdict

Member = TypeVar("Member", bound=Enum)


class Pairing(Generic[Member]):
    def __init__(self, ours: type[Member], theirs: Any) -> None:
        descriptor = theirs.DESCRIPTOR
        prefix = descriptor.values[0].name.removesuffix("UNSPECIFIED")
        self._name = prefix.lower().replace("_", " ").strip()
        self._numbers = {member: descriptor.values_by_name[prefix + member.name].number for member in ours}
        self._members = {number: member for member, number in self._numbers.items()}

    def write(self, member: Member | None) -> Any:
        return 0 if member is None else self._numbers[member]

    def read(self, number: int) -> Member | None:
        """None for the unspecified value."""
        if number and number not in self._members:
            raise BadInput("unknown-value", kind=self._name, number=number)
        return self._members.get(number)


AIM = Pairing(Aim, search_pb2.Aim)
AUTOPLAY = Pairing(Autoplay, game_pb2.Autoplay)
BARE_MOVE = Pairing(BareMove, game_pb2.BareMove)
DIFFICULTY = Pairing(Difficulty, practice_pb2.Difficulty)
GRADE = Pairing(Grade, review_pb2.Grade)
LAYOUT = Pairing(Layout, game_pb2.Layout)
LEVEL = Pairing(Level, advice_pb2.HintLevel)
OUTCOME = Pairing(Outcome, review_pb2.Outcome)
PLAN_KIND = Pairing(GoalKind, advice_pb2.PlanKind)
REASON_CODE = Pairing(Code, advice_pb2.ReasonCode)
REMARK = Pairing(Remark, review_pb2.Remark)
RUN_LIMIT = Pairing(RunLimit, game_pb2.RunLimit)
SEVERITY = Pairing(Severity, advice_pb2.Severity)
EXERCISE_KIND = Pairing(Form, course_pb2.ExerciseKind)
CHANGE = Pairing(SequelKind, picture_pb2.Change)
TONE = Pairing(Tone, course_pb2.Tone)
TASK_STATE = Pairing(TaskState, practice_pb2.TaskState)
VARIANT = Pairing(Variant, game_pb2.Variant)
VERDICT = Pairing(Verdict, search_pb2.Verdict)
WARNING_KIND = Pairing(Kind, advice_pb2.WarningKind)
ZONE = Pairing(Zone, game_pb2.Zone)
