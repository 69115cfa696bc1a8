"""Gives a winnable position its course: the one that the player is on, or else a new one."""

from functools import partial

from ...game.board import Board
from ...kernel.board.lines import Line
from ...kernel.plans.cutting import plan_length
from ...scheduling.runner import IF_BUSY, IF_CALM, Phase, Runner
from ..knowledge.course import Course, avoids
from ..knowledge.known import KnownPosition
from ..strategies import shortening
from ..strategies.chances import FEW_GAMES, GAMES
from ..strategies.tools import Tools
from ..types import EASY, Itinerary
from .bearings import Bearings
from .choosing import Candidate, best_proven, candidate_from, find_candidates, find_tempting, race
from .escape import find_escape
from .itinerary import itinerary, prospect

ENDING_WIDTH = 24
EASY_WIDTH = 32  # where any way wins, the plans are those of a short line


class Planner:
    """Following its courses wins, and never comes back to a position.

    A plan stands until its last step. The next one avoids every earlier position that could come again, and lowers
    the work left or adds to the room, which cannot go on for ever.
    """

    def __init__(self, tools: Tools, root: KnownPosition, bearings: Bearings) -> None:
        self._tools, self._root, self._abandoned = tools, root, bearings.abandoned
        self._end: KnownPosition | None = None
        course = bearings.course
        # A plan that was made in a hurry, for someone who may be gone, binds nobody before its first step.
        if course and course.at == course.first and course.in_plan and not (course.chosen or bearings.carried):
            course = course.then(course.rest, 0)
        self._given = course or Course(root.position.along(Line()), Line())
        self._avoided = bearings.earlier | {each.key: each for each in self._given.passed()}
        self._detours = {each.key: each for each in self._given.detours()}
        self._escape: Line | None = None
        self._candidates: list[Candidate] = []
        self._course = course if course and course.in_plan else None
        self._from_line: tuple[Line, Course] | None = None
        if course and not course.in_plan and not course.may_replan():
            self._course = course.then(course.rest, plan_length(course.here, course.rest))
        self._tempting: Candidate | None = None
        self.keeping = self._course is not None

    @property
    def course(self) -> Course:
        if self._course:
            return self._course
        line = self._root.line or Line()
        if not self._from_line or self._from_line[0] != line:
            self._from_line = line, self._along_best_line(line)
        return self._from_line[1]

    @property
    def end(self) -> KnownPosition:
        """Of the plan."""
        steps = self.course.line[self.course.at : self.course.last]
        if self._end is None or self._end.position.key != self._root.position.along(steps).key:
            self._end = self._root.at(steps)
        return self._end

    def publish(self, board: Board, *, whole: bool = True) -> Itinerary:
        """The course is remembered, for a caller that does not carry it."""
        self._tools.cache.note_course(self.course)
        position, estimated = self._root.position, self.end.tally.games >= FEW_GAMES and self.course.in_plan
        return itinerary(board, position, self.course, whole=whole)._replace(
            chance=self.end.chance if estimated else None,
            tempting=prospect(board, position, self._tempting) if self._tempting else None,
            abandoned=self._abandoned,
        )

    def _along_best_line(self, shortest: Line) -> Course:
        lines = [line for line in (shortest, self._escape, self._given.rest) if line]
        courses = [self._given.then_along(line) for line in lines or [shortest]]
        courses += [self._given.then(line, plan_length(self._given.here, line)) for line in lines]  # as they are
        course = next(filter(self._is_new, courses), None) or next(filter(self._is_no_circle, courses), courses[0])
        # With safe cards waiting, the plan is to send them home. The choice is made after that.
        return course if self._root.position.is_settled else self._given.then(course.rest, 0)

    def _is_no_circle(self, course: Course) -> bool:
        return avoids(course.here, course.rest, self._avoided)

    def _is_new(self, course: Course) -> bool:
        return self._is_no_circle(course) and course.position_at(course.at + 1).key not in self._detours

    async def escape(self, runner: Runner) -> None:
        if not (self.keeping or self._root.position.cards_back) and not self._is_no_circle(self.course):
            self._escape, self._from_line = await find_escape(self._tools, self._root, self._avoided, runner), None

    def phases(self) -> list[Phase]:
        if self.keeping or self._root.position.cards_back or not self._root.position.is_settled:
            return []
        return [
            Phase("a rough chance", partial(self._tools.chances.play, [self._root], FEW_GAMES), 0.1, IF_CALM),
            Phase("a short line", self._shorten, 0.15, IF_CALM),
            Phase("the plans", self._find, 0.2, IF_CALM),
            Phase("their race", partial(self._race, GAMES), 0.65, IF_CALM),
            Phase("the leader's proof", self._choose, 0.6, IF_CALM),
            # On a busy server a sound plan matters more than anything about the other moves.
            Phase("the plans", self._find, 0.3, IF_BUSY, grace=True),
            Phase("a short race", partial(self._race, FEW_GAMES), 0.6, IF_BUSY, grace=True),
            Phase("the leader's proof", self._choose, 0.6, IF_BUSY, grace=True),
        ]

    @property
    def _is_easy(self) -> bool:
        return self._root.chance >= EASY and self._root.tally.games >= FEW_GAMES

    async def _shorten(self, runner: Runner) -> None:
        if self._is_easy:
            await shortening.try_to_beat(self._root, runner, EASY_WIDTH)

    async def _find(self, runner: Runner) -> None:
        if self._is_easy or self._candidates or self._course:
            return
        avoided = [*self._avoided.values(), *self._detours.values()]
        found = await find_candidates(self._tools, self._root, runner, avoided)
        self._candidates = [each for each in found if avoids(self._root.position, each.steps, self._avoided)]
        course = self.course  # its first plan is proven already, and may be longer than any that the search finds
        if own := self._is_new(course) and candidate_from(self._root, course.line[course.at : course.last]):
            own.end.offer(course.line[course.last :])
            same = [each for each in self._candidates if each.end.position.key == own.end.position.key]
            for each in same:
                each.end = own.end
            self._candidates[:0] = [] if same else [own]

    async def _race(self, most_games: int, runner: Runner) -> None:
        if not self._course:
            await race(self._tools, self._candidates, runner, most_games)

    async def _choose(self, runner: Runner) -> None:
        if self._course:
            return
        if self._is_easy and not runner.over():
            self._course = self.course.then(self.course.rest, self.course.last - self.course.at, chosen=True)
        elif best := await best_proven(self._tools, self._candidates, runner):
            await shortening.quick_pass(best.end, runner, ENDING_WIDTH)
            chosen = best.end.tally.games >= FEW_GAMES
            line = Line(best.steps + (best.end.line or Line()))
            course = self._given.then_along(self._root.position.follow(line) or line, len(best.steps), chosen=chosen)
            if self._is_new(course):
                self._course = course
                self._tempting = await find_tempting(self._tools, self._candidates, best, runner)
