from collections import Counter
from functools import partial

import pytest

from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.moves import HOME
from freecell_coach_server.game.rules import FREECELL
from freecell_coach_server.kernel.board.placed import packed
from freecell_coach_server.solver.types import History, Verdict

from ..kernel.searching import CRAMPED
from .solving import AMPLE, BUDGETS, fewest_moves, run, small_boards, solvers, true_verdict

EVERY_MOVE = 99


async def refined(board, solver, wanted=EVERY_MOVE):
    ranking = await solver.rank_moves(board, wanted)
    async for _ in ranking.refine(solver.runner, tuple):
        pass
    return ranking


@pytest.mark.parametrize("rules", CRAMPED)
def test_no_budget_and_no_cache_makes_a_ranking_wrong(rules):
    seen = Counter()
    shared = solvers(cache_positions=40)  # so small that it is always forgetting parts of lines
    for board in small_boards(rules, 24, seed=1):
        for budget in BUDGETS:
            options = run(shared, budget, partial(refined, board)).publish()[0]
            order = [(list(Verdict).index(option.after.verdict), option.cost or 0) for option in options]

            assert order == sorted(order)
            for option in options:
                after, verdict = board.play(option.move), option.after.verdict
                seen[verdict] += 1
                assert verdict == true_verdict(after) or (verdict is Verdict.UNKNOWN and budget < AMPLE)
                if verdict is Verdict.WINNABLE:
                    assert board.replay(option.line()).won
                    assert option.cost == sum(move.target != HOME for move in option.line())
                    assert not option.after.shortest or option.after.cost == fewest_moves(after)
        if options and options[0].cost is not None:
            assert options[0].cost == fewest_moves(board)
    assert min(seen[verdict] for verdict in Verdict) >= 3


def test_looking_at_a_ranking_stores_nothing_and_publishing_stores_the_lines_shown():
    board = deal(1, FREECELL)
    shared = solvers()
    ranking = run(shared, 50_000, partial(refined, board, wanted=2))
    ranking.ranked()
    assert not len(shared.cache)

    for option in ranking.publish()[0][:2]:
        assert shared.cache.win(option.after.position)[0] == option.after.line


def test_a_known_line_is_a_win_without_any_search_however_much_of_it_was_played():
    board = deal(2, FREECELL)
    shared = solvers()
    line = run(shared, 50_000, lambda solver: solver.solve(board, any_win=True)).line
    for played in (0, 1, 9, 30):
        other = solvers()
        later = board.replay(line[:played])
        ranking = run(other, 0, lambda solver, later=later: solver.rank_moves(later, 1, History(packed(line))))

        assert 0 < len(ranking.publish()[1].line) <= len(line) - played
