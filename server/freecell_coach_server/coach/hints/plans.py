"""A plan in words: its goal, its steps, and what it costs in cells."""

from collections.abc import Sequence
from itertools import accumulate, groupby
from math import ceil
from typing import NamedTuple

from ...game.autoplay import autoplay, is_safe
from ...game.board import Board
from ...game.cards import Card
from ...game.moves import HOME, NO_CARD, Move, Zone
from ...game.phrases import Phrase, Words, joined, say
from ...game.rules import Autoplay
from ...kernel.board.placed import NO_LINE, PlacedMoves
from ...players.player import Player
from ...solver.figures import BEGINNER, LONGEST_FOR_BEGINNER, LONGEST_STAGE
from ...solver.types import Goal, GoalKind, Plan, PlannedLine, Prospect, Verdict
from ..habits.reach import has_way_out
from ..wording.catalogues import listed, named, percent
from .reasons import brief, destination

MOST_NAMED = 4  # cards that go home together


class WordedPlan(NamedTuple):
    kind: GoalKind
    words: Words  # the goal, and then how to reach it and what that costs
    card: Card | None = None
    column: int | None = None
    moves: PlacedMoves = NO_LINE
    moves_away: int = 0  # until the goal is reached, which may be before the plan's end
    cells_needed: int = 0  # the most that it fills at once
    cells_gained: int = 0  # by its end; negative for cells that stay taken
    step: int = 0  # the next, from 1
    steps: int = 0
    chance: float | None = None  # at its end
    why_not: Words = ()  # a goal that looks nearer

    def goal_only(self) -> "WordedPlan":
        return WordedPlan(self.kind, self.words[:1], self.card, self.column, why_not=self.why_not)


def plans_for(board: Board, planned_line: PlannedLine) -> list[WordedPlan]:
    """Only the first is told in full. The coach chooses again at its end, so the others are a sketch."""
    first = plan_for(board, planned_line.plans[0])
    step = planned_line.steps and planned_line.steps_done + 1
    why_not = _why_not(board, planned_line.tempting, first, planned_line.chance) if planned_line.tempting else ()
    plans = [first._replace(step=step, steps=planned_line.steps, chance=planned_line.chance, why_not=why_not)]
    heights = [len(column) for column in board.columns]
    for number, found in enumerate(planned_line.plans):
        sketch = _sketch(found, heights)
        plans += [sketch] * (number > 0)
    return plans


def plan_for(board: Board, found: Plan) -> WordedPlan:
    plan = _sketch(found, heights := [len(column) for column in board.columns])
    if plan.kind is GoalKind.FINISH:
        return plan._replace(words=(*plan.words, say("plan-distance", moves=plan.moves.length)))
    if plan.card is not None:
        place, depth = board.locate(plan.card)
        goal = say("plan-free-card" if depth else "plan-send-home", card=named(plan.card), column=place.label)
        plan = plan._replace(words=(goal,), column=place.slot if place.zone is Zone.COLUMN else None)
    steps = _recipe_from(board, plan.moves)
    if all(move.target == HOME for move in plan.moves):
        if plan.card == plan.moves[0].card:  # which the goal has just told of
            steps = recipe(plan.moves.part(1, len(plan.moves)))
        return plan._replace(words=plan.words + steps)
    columns_gained = heights.count(0) - board.empty_columns - (plan.kind is GoalKind.EMPTY_COLUMN)
    also = [say("plan-gains-columns" if columns_gained > 0 else "plan-uses-columns", count=abs(columns_gained))]
    cost = [cell_cost(plan)] * bool(board.cells) + also * bool(columns_gained)
    if plan.cells_gained < 0 and plan.kind is not GoalKind.STAGE:
        cost += _outlook_for_cells(board.replay(plan.moves))
    return plan._replace(words=(*plan.words, *steps, *cost))


def _outlook_for_cells(end: Board) -> Words:
    """At the end of a plan that leaves cards parked."""
    homeward = autoplay(end, Autoplay.ALL)[1][:MOST_NAMED]
    if last := max((at for at, move in enumerate(homeward, 1) if move.source.zone is Zone.CELL), default=0):
        return (say("plan-parked-go-home", cards=listed(move.card for move in homeward[:last])),)
    if end.free_cells or end.empty_columns:
        return ()
    ways = (move for move in end.legal_moves() if move.source.zone is Zone.CELL and move.onto != NO_CARD)
    if way := next(ways, None):
        return (say("plan-parked-comes-out", card=named(way.card), host=named(way.onto)),)
    return (say("plan-leaves-no-room"),)


def in_stages(board: Board, plans: list[WordedPlan], longest: int) -> list[WordedPlan]:
    """With the first plan cut into even stages of at most so many steps. Only the stage at hand is told in full."""
    whole = plans[0]
    if whole.steps <= longest:
        return plans
    size = ceil(whole.steps / ceil(whole.steps / longest))
    done, earlier = (whole.step - 1) % size, (whole.step - 1) // size * size
    stage = first_stage(board, whole, size - done, board.rules.settling)
    if stage is whole:
        return [whole._replace(step=done + 1, steps=min(size, whole.steps - earlier)), *plans[1:]]
    rest = whole.moves.part(len(stage.moves), len(whole.moves))
    is_ahead = whole.card is not None and stage.kind is GoalKind.STAGE
    heights = [len(column) for column in board.replay(stage.moves).columns]
    later = _sketch(Plan(Goal(whole.kind, whole.card) if is_ahead else Goal(GoalKind.TIDY), rest), heights)
    return [stage._replace(step=done + 1, steps=size, why_not=whole.why_not), later, *plans[1:]]


def first_stage(board: Board, whole: WordedPlan, steps: int, safe: Autoplay) -> WordedPlan:
    """The plan itself if it has no more steps. A move home that the rule `safe` would make is no step."""
    here, end = board, 0
    for move in whole.moves:
        steps -= not (
            move.automatic or (move.target == HOME and not whole.moves.player_count and is_safe(here, move.card, safe))
        )
        if steps < 0:
            break
        here, end = here.play(move), end + 1
    if end == len(whole.moves):
        return whole
    moves = whole.moves.part(0, end)
    if whole.card is not None and here.is_home(whole.card):
        return plan_for(board, Plan(Goal(whole.kind, whole.card), moves))
    stage = plan_for(board, Plan(Goal(GoalKind.STAGE), moves))
    if whole.card is not None:
        goal = say("plan-stage-card", card=named(whole.card))
    elif whole.column is not None:
        goal = say("plan-stage-column", column=whole.column + 1, card=named(board.columns[whole.column][0]))
    else:
        goal = say("plan-stage", goal=goal_name(Goal(whole.kind)))
    return stage._replace(words=(goal, *stage.words[1:], say("plan-goes-on")), card=whole.card, column=whole.column)


def _sketch(found: Plan, heights: list[int]) -> WordedPlan:
    """A plan with its figures and its goal. The `heights` of the columns are brought up to its end."""
    (kind, card), moves, before = found.goal, list(found.moves), heights.copy()
    emptied_at: dict[int, int] = {}
    for away, (source, target, size, *_) in enumerate(moves, 1):
        if target.zone is Zone.COLUMN:
            heights[target.slot] += size
        if source.zone is Zone.COLUMN:
            heights[source.slot] -= size
            emptied_at[source.slot] = away
    in_use = list(accumulate((move.target.zone is Zone.CELL) - (move.source.zone is Zone.CELL) for move in moves))
    column, away, goal = None, len(moves), say(f"plan-{kind.name.lower().replace('_', '-')}", cells=-in_use[-1])
    if card is not None:
        away = next(at for at, move in enumerate(moves, 1) if move.card == card and move.target == HOME)
        goal = say("plan-later-card", card=named(card))
    elif kind is GoalKind.EMPTY_COLUMN:
        away, column = min((at, slot) for slot, at in emptied_at.items() if before[slot] and not heights[slot])
        goal = say("plan-empty-column", column=column + 1, card=named(moves[away - 1].card))
    return WordedPlan(kind, (goal,), card, column, found.moves, away, max(0, *in_use), -in_use[-1])


def _recipe_from(board: Board, moves: PlacedMoves) -> Words:
    """Cards that autoplay takes after any first move are told apart, so that the move does not get the credit."""
    unearned = (moves.player_count or board.rules.autoplay_can_lose) and moves[0].target != HOME
    waiting = [move.card for move in autoplay(board, board.rules.autoplay)[1]] if unearned else []
    if not waiting:
        return recipe(moves)
    return say("recipe-waiting", cards=listed(waiting), count=len(waiting)), *recipe(moves, waiting)


def recipe(moves: PlacedMoves, untold: Sequence[Card] = ()) -> Words:
    """Moves as a player would tell them: by their cards, with those that go home in sentences of their own.

    By the player's count, sending a card home by hand is a step like any other.
    """
    words: list[Phrase] = []
    told_moves = (move for move in moves if not (move.target == HOME and move.card in untold))
    for home, group in groupby(
        told_moves, key=lambda move: move.automatic if moves.player_count else move.target == HOME
    ):
        if home:
            cards = [move.card for move in group]
            named_ones = [*map(named, cards[: MOST_NAMED - 1]), say("more-cards", count=len(cards) - MOST_NAMED + 1)]
            told = listed(cards) if len(cards) <= MOST_NAMED else joined(named_ones)
            words.append(say("recipe-home", cards=told, count=len(cards)))
        else:
            words.append(say("recipe-then" if words else "sentence", text=joined(_orders(list(group)), "then")))
    return tuple(words)


def _orders(moves: list[Move]) -> list[Phrase]:
    orders: list[Phrase] = []
    for parked, group in groupby(moves, key=lambda move: move.target.zone is Zone.CELL and move.source != HOME):
        alike = list(group)
        orders += [say("order-park", cards=listed(move.card for move in alike))] if parked else map(_order, alike)
    return orders


def _order(move: Move) -> Phrase:
    if move.target == HOME:
        return say("order-home", card=named(move.card))
    if move.source == HOME:
        return say("order-back", card=named(move.card), target=destination(move))
    what = "parked" if move.source.zone is Zone.CELL else "card" if move.size == 1 else "run"
    if move.fills_column:
        return say("order-fill", what=what, card=named(move.card), column=move.target.label)
    return say("order-build", what=what, card=named(move.card), host=named(move.onto))


def cell_cost(plan: WordedPlan) -> Phrase:
    return say("plan-cost", cost=_cost(plan))


def _cost(plan: WordedPlan) -> Phrase:
    needed, gained = plan.cells_needed, plan.cells_gained
    if not needed:
        return say("cost-none", gained=gained)
    key = "cost-profit" if gained > 0 else "cost-repaid" if gained == 0 else "cost-part"
    return say(key, cells=say("so-many-cells", count=needed), needed=needed, back=needed + gained, gained=gained)


def _why_not(board: Board, tempting: Prospect, chosen: WordedPlan, chance: float | None) -> Words:
    other = _sketch(tempting.plan, [len(column) for column in board.columns])
    if other.card is None:
        return ()
    moves = joined(_orders([move for move in other.moves if move.target != HOME]) or [brief(other.moves[0])])
    rival = say("quicker-way" if other.card == chosen.card else "nearer-card", card=named(other.card), moves=moves)
    if tempting.verdict is Verdict.UNWINNABLE:
        return (say("why-not-loses", rival=rival),)
    end, own_end = board.replay(other.moves), board.replay(chosen.moves)
    parked = (card for card in end.cells if card != NO_CARD and card not in (*board.cells, *own_end.cells))
    if stuck := [card for card in parked if not has_way_out(end, card)]:
        return (say("why-not-stuck", rival=rival, cards=listed(stuck[:1])),)
    odds = [say("why-not-odds", chance=percent(tempting.chance), best=percent(chance))] if chance else []
    if other.cells_gained < min(0, chosen.cells_gained):
        return (say("why-not-cost", rival=rival, cost=_cost(other)),)
    return (say("why-not-leads-nowhere", rival=rival), *odds)


def goal_name(goal: Goal) -> Phrase:
    """To follow "towards"."""
    return say("goal-room", kind=goal.kind.name) if goal.card is None else named(goal.card)


def is_open(goal: Goal, board: Board) -> bool:
    """False once its card is home, when only what the plan repays is left."""
    return goal.card is None or not board.is_home(goal.card)


def win_rate(player: Player | None) -> float | None:
    return player.win_rate if player else None


def longest_stage(player: Player | None) -> int:
    rate = win_rate(player)
    return LONGEST_FOR_BEGINNER if rate is not None and rate < BEGINNER else LONGEST_STAGE
