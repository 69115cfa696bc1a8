"""What a lesson says of some moves, checked against the boards of many generated games by the plain rules alone."""

from collections import Counter
from itertools import takewhile
from random import Random

from freecell_coach_server.coach.hints.plans import plan_for
from freecell_coach_server.coach.review.causes import find_cause
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.moves import HOME, NO_CARD, Zone
from freecell_coach_server.game.timeline import Step, Timeline
from freecell_coach_server.kernel.board.placed import placed
from freecell_coach_server.kernel.board.position import pack
from freecell_coach_server.kernel.simulation.playouts import simulated_game
from freecell_coach_server.solver.types import Goal, GoalKind, Plan

from .test_sentences import CARDS, RULES, depth, facts, stuck_in_cell


def cards_in(phrase):
    if isinstance(phrase, int):
        return [phrase]
    if phrase in CARDS:
        return [CARDS[phrase]]
    return [card for _, value in phrase.values for card in cards_in(value)]


def count_in(phrase):
    return dict(phrase.values)["count"]


def beneath(blamed):
    moves = [turn for turn in blamed if turn.move.source.zone is Zone.COLUMN]
    return {card for turn in moves for card in turn.before.pile(turn.move.source)[: -turn.move.size]}


def is_free(board, card):
    return board.is_home(card) or any((move.card, move.target) == (card, HOME) for move in board.legal_moves())


def is_playable(board, moves):
    for move in moves:
        if not (same := [each for each in board.legal_moves() if each.deed == move.deed]):
            return False
        board = board.play(same[0])
    return True


def parks(moves):
    return {move.card for move in moves if move.target.zone is Zone.CELL}


def cells_taken(start, board):
    return sum(card != NO_CARD for card in board.cells) - sum(card != NO_CARD for card in start.cells)


def filled(f, blamed, soon, plan):
    moves = [turn.move for turn in blamed if turn.move.fills_column]
    return (f["card"], f["column"]) in [(move.card, move.target.label) for move in moves] and not any(
        move.fills_column and move.card == f["card"] for move in plan.moves
    )


def parked(f, blamed, plan):
    cards = set(cards_in(f["cards"]))
    return cards <= parks(turn.move for turn in blamed) - parks(plan.moves) and cards <= set(blamed[-1].after.cells)


# Each takes the sentence's values, the blamed turns, the boards after them and the next six moves, and the better plan.
CLAIMS = {
    "cause-host-gone": lambda f, blamed, soon, plan: (
        blamed[0].after.is_home(f["card"])
        and (f["guest"], f["card"]) in [(move.card, move.onto) for move in plan.moves]
    ),
    "cause-wrong-order": lambda f, blamed, soon, plan: (
        cards_in(f["move"])[0] == blamed[0].move.card
        and cards_in(f["first"])[0]
        in [move.card for move in takewhile(lambda move: move.deed != blamed[0].move.deed, plan.moves)]
        and not is_playable(blamed[0].after, [move for move in plan.moves if move.deed != blamed[0].move.deed])
    ),
    "cause-filled": filled,
    "cause-bought-and-filled": lambda f, blamed, soon, plan: (
        filled(f, blamed, soon, plan)
        and blamed[0].before.columns[int(f["column"]) - 1]
        and any(cells_taken(blamed[0].before, turn.before) == count_in(f["cells"]) for turn in blamed)
    ),
    "cause-paid-for-card": lambda f, blamed, soon, plan: (
        f["card"] in beneath(blamed)
        and count_in(f["cells"]) > -plan.cells_gained
        and any(
            is_free(each, f["card"]) and cells_taken(blamed[0].before, each) >= count_in(f["cells"]) for each in soon
        )
    ),
    "cause-paid-for-column": lambda f, blamed, soon, plan: any(
        not each.pile(turn.move.source) and cells_taken(blamed[0].before, each) >= count_in(f["cells"])
        for turn in blamed
        for each in soon
    ),
    "cause-parked": lambda f, blamed, soon, plan: (
        parked(f, blamed, plan)
        and f["free"] == blamed[-1].after.free_cells
        and not any(is_free(each, card) for each in soon[-7:] for card in beneath(blamed))
    ),
    "cause-stuck": lambda f, blamed, soon, plan: (
        parked(f, blamed, plan) and all(stuck_in_cell(blamed[-1].after, card) for card in cards_in(f["cards"]))
    ),
    "cause-buried": lambda f, blamed, soon, plan: (
        blamed[-1].after.is_next(f["card"])
        and f["depth"] == depth(blamed[-1].after, f["card"]) > depth(blamed[0].before, f["card"])
        and f["depth"] > depth(blamed[0].before.replay(plan.moves), f["card"])
    ),
    "cause-wrong-way": lambda f, blamed, soon, plan: (
        f["card"] in beneath(blamed) and any(is_free(each, f["card"]) for each in soon)
    ),
    "cause-wrong-goal": lambda f, blamed, soon, plan: (
        any(not each.pile(turn.move.source) for turn in blamed for each in soon)
        or any(turn.move.target == HOME for turn in blamed)
    ),
    "cause-no-goal": lambda f, blamed, soon, plan: all(
        turn.after.cards_left == turn.before.cards_left
        and turn.after.free_cells <= turn.before.free_cells
        and turn.after.empty_columns <= turn.before.empty_columns
        for turn in blamed
    ),
}


def opening(board, game):
    position = pack(board)
    return placed(board, position.spell_out(simulated_game(position, game), to_win=False))


def test_every_cause_is_true_of_the_blamed_moves_and_is_not_what_the_better_plan_does():
    random, seen = Random(6), Counter()
    for number in range(1, 241):
        timeline = Timeline(deal(number, RULES[number % len(RULES)]))
        for move in opening(timeline.board, number)[:40]:
            timeline.add(Step(move))
        for first in range(len(timeline.turns)):
            onward = timeline.turns[first:]
            blamed = [onward[0], *(turn for turn in onward[1:6] if random.random() < 0.3)]
            if random.random() < 0.3 and (other := opening(onward[0].before, number + 1).part(0, 4)):
                plan = plan_for(onward[0].before, Plan(Goal(GoalKind.TIDY), other))
                phrase = find_cause(blamed, onward, plan, lost=False)[1]
                soon = [turn.after for turn in onward[: onward.index(blamed[-1]) + 7]]
                if phrase.key in CLAIMS:  # the others are rules of thumb, which test_sentences checks
                    seen[phrase.key] += 1
                    assert CLAIMS[phrase.key](facts(phrase), blamed, soon, plan), (number, first, phrase)
    assert set(seen) == set(CLAIMS)
