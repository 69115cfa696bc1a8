"""The lesson of a game: the few faulted moves in which it slipped away, and the plan that was there instead."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from ...game.phrases import Phrase, Words, joined, say
from ...game.rules import Autoplay
from ...game.timeline import Timeline, Turn
from ...solver.figures import HARD, LONGEST_LESSON, NEARLY_ALL, RISKY
from ...solver.types import Plan, SearchedGame
from ..hints.plans import WordedPlan, first_stage, plan_for
from ..hints.tips import WordedObstacle
from ..warnings import Kind
from ..wording.catalogues import percent
from .causes import cause_of_detour, find_cause
from .grades import FAULTS, Grade
from .reviews import Review


class Slip(NamedTuple):
    """A few moves that follow each other, and the chance on either side of them."""

    turns: Sequence[Turn]
    chance_before: float
    chance_after: float

    @property
    def fall(self) -> float:
        return self.chance_before - self.chance_after


class GameLesson(NamedTuple):
    slip: Slip
    story: Words  # what happened, and what it cost
    habit: Kind | None = None
    plan: WordedPlan | None = None  # from the board before the first of the moves

    @property
    def words(self) -> Words:
        return (*self.story, say("lesson-instead"), *self.plan.words) if self.plan else self.story


def draw_lesson(
    timeline: Timeline, search: SearchedGame, reviews: Mapping[Turn, Review], obstacles: Sequence[WordedObstacle] = ()
) -> GameLesson | None:
    """It reads the reviews and searches nothing, so it cannot disagree with them. Only a hard deal has `obstacles`."""
    if not (turns := list(takewhile(lambda turn: not search.before(turn).lost, timeline.standing))):
        return None
    end = search.after(timeline.standing[-1])
    lost, won = end.lost, end.chance == 1  # many records leave out the last cards' run home
    faults = [at for at, turn in enumerate(turns) if reviews[turn].grade in FAULTS and search.before(turn).tried]
    # A fault may take some moves to show, while the player goes on missing the same idea.
    slip = _steepest(turns, faults, [at for at, turn in enumerate(turns) if reviews[turn].repeats] + faults, search)
    opinion = slip and reviews[slip.turns[0]].opinion
    if not (slip and opinion and (lost or slip.fall >= RISKY)):
        return _without_close_call(turns, search, reviews) if won else None
    blamed = [turn for turn in slip.turns if reviews[turn].grade in FAULTS]
    since = when(blamed) if blamed[-1] is slip.turns[-1] else say("lesson-and-after", when=when(blamed))
    plan = _told_plan(blamed[0], opinion.plan, opinion.chance)
    habit, cause = find_cause(
        blamed, timeline.standing[turns.index(blamed[0]) :], plan, lost=search.after(blamed[-1]).lost
    )
    blunder = next((reviews[turn] for turn in turns if reviews[turn].grade is Grade.BLUNDER), None)
    stuck = (
        blunder.dead_end.words[:1]
        if blunder and blunder.turn in blamed and blunder.dead_end and blunder.dead_end.stuck
        else ()
    )
    # One card is enough to remember, and the stuck one says more.
    unsolved = [each.words[0] for each in obstacles if not any(map(blamed[0].before.is_home, each.cards))]
    obstacle = [] if stuck else unsolved[:1]
    at_most = percent(max(0.01, _best_chance(turns, search)))
    story = [say("lesson-hard-deal", chance=at_most), *obstacle] * was_hard(timeline, search)
    if blunder and blunder.turn in blamed:
        alone = story or len(blamed) == 1
        key, number = "lesson-lost-here" if alone else "lesson-slipped-and-lost", str(blunder.turn.number)
        story += [say(key, when=since, before=percent(slip.chance_before), number=number), cause]
        return GameLesson(slip, (*story, *(say("lesson-after-that", text=each) for each in stuck)), habit, plan)
    fall = say("fall", before=percent(slip.chance_before), after=percent(slip.chance_after))
    key = "lesson-hard-turn" if story else "lesson-close-call" if won else "lesson-lost" if lost else "lesson-setback"
    later = [say("lesson-lost-later", number=str(blunder.turn.number))] if blunder else []
    return GameLesson(slip, (*story, say(key, when=since, fall=fall), cause, *later), habit, plan)


def _best_chance(turns: Sequence[Turn], search: SearchedGame) -> float:
    return max((search.before(turn).chance for turn in turns), default=0)


def was_hard(timeline: Timeline, search: SearchedGame) -> bool:
    """Whether a lost game's chance was low all along."""
    turns = timeline.standing
    return (
        bool(turns) and search.after(turns[-1]).lost and search.first.tried and 0 < _best_chance(turns, search) < HARD
    )


def _told_plan(turn: Turn, plan: Plan, chance: float | None) -> WordedPlan:
    """No more of it than anyone could repeat to a friend."""
    whole = plan_for(turn.before, plan)._replace(chance=chance)
    return first_stage(turn.before, whole, LONGEST_LESSON, Autoplay.MICROSOFT)


def lesson_of_detour(detour: tuple[Sequence[Turn], int], search: SearchedGame) -> GameLesson | None:
    """For a player who won with no close call, and has only moves left to save."""
    turns, wasted = detour
    if not (quicker := search.before(turns[0]).planned_line()):
        return None
    slip = Slip(turns, search.before(turns[0]).chance, search.after(turns[-1]).chance)
    story = (say("lesson-detour", wasted=wasted, when=when(turns)), *cause_of_detour(turns))
    return GameLesson(slip, story, None, _told_plan(turns[0], quicker.plan, None))


def _steepest(turns: Sequence[Turn], starts: Iterable[int], ends: Iterable[int], search: SearchedGame) -> Slip | None:
    allowed = set(ends)
    slips = [
        Slip(turns[first : last + 1], search.before(turns[first]).chance, search.after(turns[last]).chance)
        for first in starts
        for last in range(first, first + LONGEST_LESSON)
        if last in allowed
    ]
    greatest = max((slip.fall for slip in slips), default=0)
    steep = (slip for slip in slips if slip.fall >= min(greatest, NEARLY_ALL * greatest))
    return min(steep, key=lambda slip: (len(slip.turns), -slip.fall), default=None)


def _without_close_call(
    turns: Sequence[Turn], search: SearchedGame, reviews: Mapping[Turn, Review]
) -> GameLesson | None:
    """Only a game that was judged throughout can be said to have had none."""
    judged = all(search.before(turn).tried and reviews[turn].grade is not Grade.UNKNOWN for turn in turns)
    if not judged or not (slip := _steepest(turns, range(len(turns)), range(len(turns)), search)):
        return None
    dipped = slip.fall >= NEARLY_ALL * RISKY
    return GameLesson(slip, (say("lesson-only-a-dip" if dipped else "lesson-no-close-call", when=when(slip.turns)),))


def when(turns: Sequence[Turn]) -> Phrase:
    """Names just these moves."""
    numbers = [str(turn.number) for turn in turns]
    if turns[-1].number - turns[0].number < len(turns):
        return say("lesson-moves", first=numbers[0], last=numbers[-1], count=len(turns))
    return say("lesson-some-moves", moves=joined([say("move-number", number=number) for number in numbers]))
