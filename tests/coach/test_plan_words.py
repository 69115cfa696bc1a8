"""What is said of plans and their steps, checked against the board over whole hinted games."""

from collections import Counter
from functools import cache, partial
from itertools import accumulate

from freecell_coach_server.coach.hints.hint import planned_hint
from freecell_coach_server.coach.hints.links import Links, Use
from freecell_coach_server.coach.hints.plans import in_stages, plans_for
from freecell_coach_server.coach.wording.catalogues import language_for
from freecell_coach_server.game.autoplay import autoplay
from freecell_coach_server.game.board import Board
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.moves import HOME, Zone
from freecell_coach_server.game.rules import Autoplay
from freecell_coach_server.solver.types import Aim, History

from ..solver.solving import run, solvers
from ..solver.test_safest import top_hint
from .test_causes import cards_in
from .test_sentences import RULES, depth, facts


def emptied(f, boards):
    return next(at for at, board in enumerate(boards) if not board.columns[int(f["column"]) - 1])


def cells_at(boards):
    return boards[0].free_cells - min(each.free_cells for each in boards), boards[-1].free_cells - boards[0].free_cells


# Each takes the sentence's values, the plan's moves, and the boards before and after each of them.
CLAIMS = {
    "cost-none": lambda f, m, b: cells_at(b) == (0, f["gained"]),
    "cost-part": lambda f, m, b: cells_at(b) == (f["needed"], f["back"] - f["needed"]) and f["back"] < f["needed"],
    "cost-repaid": lambda f, m, b: cells_at(b) == (f["needed"], 0),
    "cost-profit": lambda f, m, b: cells_at(b) == (f["needed"], f["gained"]) and f["gained"] > 0,
    "plan-free-card": lambda f, m, b: f["card"] in b[0].columns[int(f["column"]) - 1][:-1] and b[-1].is_home(f["card"]),
    "plan-empty-column": lambda f, m, b: emptied(f, b) and b[-1].empty_columns > b[0].empty_columns,
    "plan-free-cells": lambda f, m, b: cells_at(b)[1] == f["cells"] > 0,
    "plan-leaves-no-room": lambda f, m, b: b[-1].free_cells == b[-1].empty_columns == 0,
    "plan-parked-go-home": lambda f, m, b: (
        cards_in(f["cards"])[-1] in b[-1].cells
        and all(map(autoplay(b[-1], Autoplay.ALL)[0].is_home, cards_in(f["cards"])))
    ),
    "plan-parked-comes-out": lambda f, m, b: (
        not b[-1].free_cells
        and f["card"] in b[-1].cells
        and (f["card"], f["host"]) in [(each.card, each.onto) for each in b[-1].legal_moves()]
    ),
    "plan-uses-columns": lambda f, m, b: b[0].empty_columns - b[-1].empty_columns == f["count"],
}


def is_beneath(card, move, board):
    return card in board.pile(move.source)[: -move.size]


def is_legal_with(board, move, *, cells=0, columns=0):
    """With so many of the free cells and empty columns taken away."""
    if move.target.zone is Zone.CELL:
        return board.free_cells > cells
    return move.size <= board.rules.capacity(
        board.free_cells - cells, board.spare_columns - move.fills_column - columns
    )


# Each takes the link, its move, the board before that, the later move that needs it, and the board before that one.
LINKS = {
    Use.GOAL: lambda link, move, board, *_: (
        (move.card, move.target) == (link.card, HOME)
        or (is_beneath(link.card, move, board) and link.direct == (depth(board.play(move), link.card) == 0))
    ),
    Use.COLUMN: lambda link, move, board, *_: link.direct == (move.size == len(board.pile(move.source))),
    Use.HOST: lambda link, move, board, later, _: is_beneath(link.card, move, board) and later.onto == link.card,
    Use.HOME: lambda link, move, board, later, _: (
        is_beneath(link.card, move, board) and (later.card, later.target) == (link.card, HOME)
    ),
    Use.FOLLOWER: lambda link, move, board, later, _: (
        move.target == later.target == HOME and not board.is_next(link.card) and board.play(move).is_next(link.card)
    ),
    Use.BUILD: lambda link, move, board, later, _: (
        later.onto == link.card == move.card and move.source.zone is Zone.CELL
    ),
    Use.SPACE: lambda link, move, board, later, then: (
        link.direct == (move.size == len(board.pile(move.source)))
        and (
            not later
            or (
                not then.pile(move.source)
                and (later.target == move.source or not is_legal_with(then, later, columns=1))
            )
        )
    ),
    Use.CELL: lambda link, move, board, later, then: (
        move.source.zone is Zone.CELL and not (later and is_legal_with(then, later, cells=1))
    ),
}


@cache
def hinted_positions():
    shared, found = solvers(), []
    for number, rules in enumerate(RULES * 2, 1):
        board, history = deal(number, rules), History()
        while top := run(shared, 60_000, partial(top_hint, board, history), Aim.SAFEST):
            plan = plans_for(board, top)[0]
            found.append((board, top, plan))
            board, history = board.play(plan.moves[0]), History(continuation=top.continuation)
    return found


def deeds(board):
    return {move.deed: move for move in board.legal_moves()}


def test_every_link_is_true_of_the_plan_and_nearly_every_step_has_one():
    seen, linked = set(), Counter()
    for board, _, plan in hinted_positions():
        links, moves = Links(board, plan), list(plan.moves)
        boards = list(accumulate(moves, Board.play, initial=board))
        chain, to_goal = links.chain()
        for link in chain:
            seen.add(link.use)
            later = (moves[link.later], boards[link.later]) if link.later else (None, None)
            assert LINKS[link.use](link, moves[link.step], boards[link.step], *later), (link, board, moves)
        assert [link.step for link in chain] == [0, *(link.later for link in chain)][: len(chain)]
        assert not to_goal or plan.card is None or chain[-1].card == plan.card
        linked[bool(chain)] += moves[0].target != HOME
    assert seen == set(Use)
    assert linked[True] > 0.9 * linked.total()


def test_an_order_that_is_said_to_matter_does_and_a_way_out_of_a_cell_is_taken():
    seen = Counter()
    for board, _, plan in hinted_positions():
        links, moves = Links(board, plan), list(plan.moves)
        if order := links.order():
            seen[order.covers] += 1
            early = deeds(board)[moves[order.later].deed]
            assert moves[0].deed not in deeds(board.play(early))
            assert order.covers == (early.target == moves[0].source)
        if at := links.way_out():
            seen["out"] += 1
            assert (moves[at].card, moves[at].source) == (moves[0].card, moves[0].target)
    assert set(seen) == {True, False, "out"}


def test_stages_make_up_the_plan_and_none_is_too_long():
    cut = 0
    for board, top, plan in hinted_positions():
        plans = plans_for(board, top)
        staged = in_stages(board, plans, 3)
        cut += len(staged) > len(plans)
        assert staged[0].steps <= 3
        assert [move for each in staged[: len(staged) - len(plans) + 1] for move in each.moves] == list(plan.moves)
    assert cut > 20


def test_every_sentence_about_a_plan_is_true_and_a_hint_is_two_sentences():
    seen = Counter()
    for board, top, plan in hinted_positions():
        hint, moves = planned_hint(board, top, plan), list(plan.moves)
        boards = list(accumulate(moves, Board.play, initial=board))
        for phrase in (dict(each.values).get("cost", each) for each in plan.words):
            if phrase.key in CLAIMS:
                seen[phrase.key] += 1
                assert CLAIMS[phrase.key](facts(phrase), moves, boards), (phrase, board, moves)
        assert all(language_for(tag).text(*hint.words, *plan.words) for tag in ("en", "nb"))
        assert language_for("en").text(*hint.words).count(".") == 2
    assert set(seen) == set(CLAIMS)
