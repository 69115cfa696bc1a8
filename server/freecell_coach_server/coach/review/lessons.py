"""The lesson of a game: the few moves in which it slipped away, what they cost, and the plan that was there."""

from collections.abc import Sequence
from typing import NamedTuple

from ...game.board import Board
from ...game.cards import KING, rank_of
from ...game.moves import HOME, NO_CARD
from ...game.phrases import Phrase, Words, say
from ...game.timeline import Timeline, Turn
from ...scheduling.runner import Runner
from ...solver.solver import Solver
from ...solver.types import SearchedGame, Slip
from .. import habits
from ..habits.reach import has_way_out
from ..hints.plans import Plan, plans_for
from ..warnings import Kind
from ..wording.catalogues import listed, named, percent

CLOSE_CALL = 0.2  # the least fall in the chance that is worth a lesson, in a game that was not lost
SHARE_FOR_SLIP = 0.5  # the rest is for the plan


class Lesson(NamedTuple):
    slip: Slip
    story: Words  # what happened, and what it cost
    habit: Kind | None = None
    plan: Plan | None = None  # from the board before the first of the moves

    @property
    def words(self) -> Words:
        return (*self.story, say("lesson-instead"), *self.plan.words) if self.plan else self.story


async def draw_lesson(solver: Solver, timeline: Timeline, search: SearchedGame, runner: Runner) -> Lesson | None:
    if not timeline.standing or search.first.lost:
        return None
    slip = await search.find_slip(timeline.standing, runner.part(SHARE_FOR_SLIP))
    end = search.after(timeline.standing[-1])
    lost, won = end.lost, end.chance == 1  # many records leave out the last cards' run home
    if not lost and slip.chance_before - slip.chance_after < CLOSE_CALL:
        return Lesson(slip, (say("lesson-no-close-call"),)) if won else None
    first, last = slip.turns[0], slip.turns[-1]
    if first.guessed or last.guessed:  # the boards between which it slipped away may never have been on the table
        return None
    when = say("lesson-moves", first=str(first.number), last=str(last.number), count=len(slip.turns))
    fall = say(
        "fall-to-loss" if search.after(last).lost else "fall",
        before=percent(slip.chance_before),
        after=percent(slip.chance_after),
    )
    opening = say("lesson-close-call" if won else "lesson-lost" if lost else "lesson-setback", when=when, fall=fall)
    itinerary = await solver.plan(first.before, runner) if search.before(first).winnable else None
    plan = plans_for(first.before, itinerary)[0]._replace(why_not=()) if itinerary else None
    habit, cost = _cause(slip.turns, plan)
    return Lesson(slip, (opening, cost), habit, plan)


def _cause(turns: Sequence[Turn], better: Plan | None) -> tuple[Kind, Phrase]:
    """What the moves gave up, and what they got for it. A price that the better plan pays too is not blamed."""
    before, after = turns[0].before, turns[-1].after
    cells = before.free_cells - after.free_cells
    home = [move.card for turn in turns for move in (turn.move, *turn.automatic) if move.target == HOME]
    parked = [card for card in after.cells if card != NO_CARD and card not in before.cells]
    column_gained = after.empty_columns > before.empty_columns
    if filled := _column_filled(turns):
        card, column, price = filled.move.card, filled.move.target, before.free_cells - filled.before.free_cells
        key = "cause-bought-and-filled" if price > 0 and before.pile(column) else "cause-filled"
        king = "yes" if rank_of(card) == KING else "no"
        return Kind.EMPTY_COLUMN_WASTED, say(key, cells=_cells(price), column=column.label, card=named(card), king=king)
    if parked and not (home or column_gained):
        return Kind.AIMLESS_PARKING, say("cause-parked", cards=listed(parked), free=after.free_cells)
    if cells > max(0, -better.cells_gained if better else 0):
        goal = say("cause-paid-for-card", cells=_cells(cells), card=named(home[0])) if home else None
        return Kind.COSTLY_GOAL, goal or say("cause-paid-for-column", cells=_cells(cells))
    if stuck := [card for card in parked if not has_way_out(after, card)]:
        return Kind.CELL_AS_STORAGE, say("cause-stuck", cards=listed(stuck), count=len(stuck))
    if (buried := _most_buried(before, after)) is not None:
        return Kind.LOW_CARD_BURIED, say("cause-buried", card=named(buried), depth=after.locate(buried)[1])
    for caution in (caution for turn in turns for caution in habits.in_move(turn.before, turn.move)):
        if caution.kind in (Kind.PREMATURE_FOUNDATION, Kind.OVERLONG_RUN):
            return caution.kind, caution.words[0]
    if home or column_gained or cells < 0:
        return Kind.COSTLY_GOAL, say("cause-wrong-goal")
    return Kind.AIMLESS_MOVES, say("cause-no-goal")


def _cells(count: int) -> Phrase:
    return say("so-many-cells", count=count)


def _column_filled(turns: Sequence[Turn]) -> Turn | None:
    """The move that took an empty column for good, unless it emptied another."""
    end = turns[-1].after
    for turn in reversed(turns):
        if turn.move.fills_column and end.pile(turn.move.target)[:1] == (turn.move.card,):
            return turn if end.empty_columns < turn.before.empty_columns else None
    return None


def _most_buried(before: Board, after: Board) -> int | None:
    """Of the cards that the foundations need next."""
    deeper = {card: after.locate(card)[1] - before.locate(card)[1] for card in after.next_cards()}
    return max((card for card in deeper if deeper[card] > 0), key=deeper.__getitem__, default=None)
