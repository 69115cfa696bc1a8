from collections import Counter

import pytest

from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL
from freecell_coach_server.solver.types import Verdict

from ..kernel.searching import CRAMPED
from ..support import board_of
from .solving import AMPLE, BUDGETS, fewest_moves, run, small_boards, solvers, true_verdict


def solved(shared, board, budget):
    return run(shared, budget, lambda solver: solver.solve(board, any_win=False))


@pytest.mark.parametrize("rules", CRAMPED)
def test_a_verdict_or_a_proof_is_true_wherever_the_budget_ends(rules):
    seen = Counter()
    shared = solvers()
    for board in small_boards(rules, 30, seed=2):
        for budget in BUDGETS:
            verdict, line, shortest = solved(shared, board, budget)
            seen[verdict] += 1

            assert verdict == true_verdict(board) or (verdict is Verdict.UNKNOWN and budget < AMPLE)
            assert board.replay(line).won == (verdict is Verdict.WINNABLE)
            assert not shortest or len(line) == board.cards_left + fewest_moves(board)
        assert shortest == (verdict is Verdict.WINNABLE)
    assert min(seen[verdict] for verdict in Verdict) >= 3


def test_a_search_for_a_shorter_win_that_is_cut_off_proves_nothing():
    """Deal 60 is near enough to its lower bound for A* to be tried, long before it can finish."""
    solutions = []
    for budget in (10_000, 30_000, 100_000, 3_000_000):
        fresh = solvers()
        solutions.append(solved(fresh, deal(60, FREECELL), budget))
    lengths = [len(solution.line) for solution in solutions]

    assert max(lengths) > min(lengths) == 71
    assert all(len(solution.line) == 71 for solution in solutions if solution.shortest)


def test_a_win_is_found_past_stages_that_look_good_and_lead_nowhere():
    """Going by the evaluation alone, this deal takes tens of millions of positions."""
    board = deal(338741497, FREECELL)
    shared = solvers()
    assert board.replay(run(shared, 2_000_000, lambda solver: solver.solve(board, any_win=True)).line).won


def test_a_loss_with_many_twins_to_move_about_is_proven_without_listing_them():
    """The complete search takes millions of positions."""
    columns = ["8C 6H 9H 8S JS 6S 9C", "3C", "7C 8D AD 2C 2D TH 6D 5S 4H 3S", "JD QC AH KS QS JH TS"]
    columns += ["5D 3D AS 4S", "2H 7H JC", "2S QD TD KH 5C 7D 6C 5H 4C 3H", "TC AC 9D 8H 7S KC QH"]
    board = board_of(*columns, cells="KD - 4D 9S")
    shared = solvers()
    assert run(shared, 400_000, lambda solver: solver.solve(board, any_win=True)).verdict is Verdict.UNWINNABLE
