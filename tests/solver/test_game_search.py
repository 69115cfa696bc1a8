from collections import Counter
from functools import partial
from random import Random

import pytest

from freecell_coach_server.game.rules import Autoplay
from freecell_coach_server.game.timeline import Step, Timeline
from freecell_coach_server.solver.types import Verdict

from ..kernel.searching import CRAMPED
from .solving import AMPLE, BUDGETS, fewest_moves, run, small_boards, solvers, true_verdict


def random_game(board, random):
    timeline = Timeline(board.with_autoplay(random.choice(list(Autoplay))))
    for _ in range(12):
        moves = timeline.board.legal_moves()
        if timeline.standing and (not moves or random.random() < 0.2):
            timeline.add(Step(random.randint(1, len(timeline.standing))))
        elif moves:
            timeline.add(Step(random.choice(moves)))
    return timeline


async def searched(timeline, solver):
    search = await solver.search_game(timeline.first_board, timeline.turns, solver.runner.part(0.5))
    async for _ in search.measure(solver.runner):
        pass
    return search


@pytest.mark.parametrize("rules", CRAMPED)
def test_no_budget_and_no_cache_misjudges_a_game_with_undos(rules):
    random, seen = Random(3), Counter()
    shared = solvers(cache_positions=40)
    for board in small_boards(rules, 24, seed=3):
        timeline = random_game(board, random)
        for budget in BUDGETS:
            search = run(shared, budget, partial(searched, timeline))
            for position in (search.first, *map(search.after, timeline.turns)):
                truth = true_verdict(position.board)
                seen[position.verdict] += 1

                assert position.verdict == truth or (position.verdict is Verdict.UNKNOWN and budget < AMPLE)
                assert position.wasted >= 0
                if position.verdict is Verdict.WINNABLE:
                    assert position.board.replay(position.line()).won
                    assert len(position.line()) == position.moves_to_win
                    assert position.cost >= fewest_moves(position.board)
    assert min(seen[verdict] for verdict in Verdict) >= 3
