"""What the coach would play from a position. Hints, questions, grades and lessons all read it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ...kernel.board.lines import Line
from ...kernel.board.position import PackedPosition
from ..figures import safety
from ..knowledge.known import KnownPosition
from ..types import Goal
from .candidates import Candidate
from .main_line import MainLine


@dataclass(eq=False)
class Opinion:
    root: KnownPosition
    main_line: MainLine  # at the root
    candidates: Sequence[Candidate] = ()  # that its plan was chosen from
    leader: Candidate | None = None  # of those
    tempting: tuple[Candidate, KnownPosition] | None = None  # a nearer goal that is clearly worse, and its end
    abandoned: Goal | None = None  # of a plan that the player has just left

    @property
    def steps(self) -> Line:
        """What is left of its plan."""
        return self.main_line.line[self.main_line.at : self.main_line.last]

    @property
    def waits(self) -> bool:
        """Whether safe cards are to go home before its plan begins."""
        main_line = self.main_line
        return main_line.at < main_line.first or (main_line.at == main_line.first and not self.root.position.is_settled)

    @cached_property
    def first(self) -> KnownPosition:
        """After the plan's next step."""
        return self.root.at(self.steps[: max(0, self.main_line.first - self.main_line.at) + 1])

    @cached_property
    def end(self) -> KnownPosition:
        return self.root.at(self.steps)

    @property
    def compared(self) -> bool:
        """Whether its plan was tried against others at all, even if with little care."""
        return self.main_line.chosen or bool(self.leader and self.leader.first.tally.games)

    @property
    def measured(self) -> bool:
        return self.root.tried and self.first.tried and self.end.tried

    @property
    def worth(self) -> float:
        """The chance that a move is held against.

        It is that after the coach's own move. A plan may dip before it pays, since the simulated player does not know
        it, and then what counts is that it keeps the chance that there was.
        """
        return min(max(self.first.chance, self.root.chance), self.end.chance)

    @property
    def safety(self) -> float:
        return safety(self.first.chance, self.end.chance)

    def has_step_to(self, position: PackedPosition) -> bool:
        """Whether a move to there keeps to the plan, in whatever order its steps are made."""
        later = self.main_line.moved_to(position) if self.steps else None
        return later is not None and self.main_line.at <= later.at <= self.main_line.last
