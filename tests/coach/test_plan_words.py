"""What is said of plans and their steps, checked against the board over whole hinted games."""

from collections import Counter
from functools import partial
from itertools import accumulate

from freecell_coach_server.coach.hints.hint import planned_hint
from freecell_coach_server.coach.hints.plans import plans_for
from freecell_coach_server.coach.wording.catalogues import language_for
from freecell_coach_server.game.board import Board
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.moves import HOME, Zone
from freecell_coach_server.game.phrases import Phrase
from freecell_coach_server.solver.types import Aim, History

from ..solver.solving import run, solvers
from ..solver.test_safest import top_hint
from .test_sentences import CARDS, RULES, depth, facts


def guest(phrase):
    """The card that a phrase about a later move names first."""
    while phrase not in CARDS:
        phrase = next(value for _, value in phrase.values if isinstance(value, Phrase))
    return CARDS[phrase]


def spoken(value):
    return guest(value) if isinstance(value, Phrase) else value


def built_on(f, moves):
    return (spoken(f["guest"]), f["host"]) in [(move.card, move.onto) for move in moves[1:]]


def is_used(f, moves):
    return not f["use"].values or guest(f["use"]) in [move.card for move in moves[1:]]


def emptied(f, boards):
    return next(at for at, board in enumerate(boards) if not board.columns[int(f["column"]) - 1])


def cells_at(boards):
    return boards[0].free_cells - min(each.free_cells for each in boards), boards[-1].free_cells - boards[0].free_cells


# Each takes the sentence's values, the plan's moves, and the boards before and after each of them.
CLAIMS = {
    "need-goal": lambda f, m, b: (
        depth(b[0], f["card"]) > depth(b[1], f["card"]) == f["depth"] and b[-1].is_home(f["card"])
    ),
    "need-column": lambda f, m, b: len(b[1].pile(m[0].source)) == f["left"] and not b[-1].pile(m[0].source),
    "need-host": lambda f, m, b: built_on(f, m) and (depth(b[1], f["host"]) == 0) == (f["direct"] == "yes"),
    "need-home": lambda f, m, b: b[-1].is_home(f["card"]) and (depth(b[1], f["card"]) == 0) == (f["direct"] == "yes"),
    "need-empty": lambda f, m, b: (emptied(f, b) == 1) == (f["direct"] == "yes") and is_used(f, m),
    "need-cell": lambda f, m, b: (m[0].source.zone, m[0].source.label) == (Zone.CELL, f["place"]) and is_used(f, m),
    "need-takes": lambda f, m, b: built_on(f, m) and b[1].pile(m[0].target)[-1] == f["host"],
    "need-out": lambda f, m, b: any((move.card, move.source.zone) == (f["card"], Zone.CELL) for move in m),
    "need-reached": lambda f, m, b: m[0].target == HOME,
    "cost-none": lambda f, m, b: cells_at(b) == (0, f["gained"]),
    "cost-part": lambda f, m, b: cells_at(b) == (f["needed"], f["back"] - f["needed"]) and f["back"] < f["needed"],
    "cost-repaid": lambda f, m, b: cells_at(b) == (f["needed"], 0),
    "cost-profit": lambda f, m, b: cells_at(b) == (f["needed"], f["gained"]) and f["gained"] > 0,
    "plan-free-card": lambda f, m, b: f["card"] in b[0].columns[int(f["column"]) - 1][:-1] and b[-1].is_home(f["card"]),
    "plan-empty-column": lambda f, m, b: emptied(f, b) and b[-1].empty_columns > b[0].empty_columns,
    "plan-free-cells": lambda f, m, b: cells_at(b)[1] == f["cells"] > 0,
    "plan-uses-columns": lambda f, m, b: b[0].empty_columns - b[-1].empty_columns == f["count"],
}


def test_every_sentence_about_a_plan_is_true_and_nearly_every_step_is_told_by_its_need():
    seen, steps = Counter(), Counter()
    shared = solvers()
    for number, rules in enumerate(RULES, 1):
        board, history = deal(number, rules), History()
        while top := run(shared, 60_000, partial(top_hint, board, history), Aim.SAFEST):
            plan = plans_for(board, top)[0]
            hint, moves = planned_hint(board, top, plan), list(plan.moves)
            boards = list(accumulate(moves, Board.play, initial=board))
            for phrase in (*hint.words, *(dict(each.values).get("cost", each) for each in plan.words)):
                if phrase.key in CLAIMS:
                    seen[phrase.key] += 1
                    assert CLAIMS[phrase.key](facts(phrase), moves, boards), (phrase, board, moves)
            assert all(language_for(tag).text(*hint.heading, *hint.words, *plan.words) for tag in ("en", "nb"))
            steps[hint.words[1].key.startswith("need-")] += moves[0].target != HOME
            board, history = boards[1], History(continuation=top.continuation)
    assert set(seen) == set(CLAIMS)
    assert steps[True] > 0.9 * steps.total()
