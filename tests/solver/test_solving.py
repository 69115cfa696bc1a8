from collections import Counter

import pytest

from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL
from freecell_coach_server.solver.known import Verdict

from ..kernel.searching import CRAMPED
from .solving import AMPLE, BUDGETS, engine, fewest_moves, run, small_boards, true_verdict


def solved(shared, board, budget):
    return run(shared, budget, lambda solver: solver.solve(board, any_win=False))


@pytest.mark.parametrize("rules", CRAMPED)
def test_a_verdict_or_a_proof_is_true_wherever_the_budget_ends(rules):
    seen = Counter()
    with engine() as shared:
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
    """Deal 3 is near enough to its lower bound for A* to be tried, long before it can finish."""
    solutions = []
    for budget in (10_000, 30_000, 100_000, 3_000_000):
        with engine() as fresh:
            solutions.append(solved(fresh, deal(3, FREECELL), budget))
    lengths = [len(solution.line) for solution in solutions]

    assert max(lengths) > min(lengths) == 70
    assert all(len(solution.line) == 70 for solution in solutions if solution.shortest)
