from functools import partial
from random import Random

import pytest

from freecell_coach_server.game.autoplay import autoplay
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL, STANDARD, Autoplay
from freecell_coach_server.solver.knowledge.known import KnownPosition
from freecell_coach_server.solver.types import Aim, History, Verdict

from .solving import AMPLE, run, solvers


async def top_hint(board, history, solver):
    ranking = await solver.rank_moves(board, 1, history)
    async for _ in ranking.refine(solver.runner, tuple):
        pass
    return ranking.publish()[1]


# What a caller passes back, the replicas that answer it (0 is a fresh one each time), and its autoplay.
CALLERS = [
    ("nothing", 1, Autoplay.MICROSOFT),
    ("line", 3, Autoplay.SAFE),
    ("continuation", 0, Autoplay.NONE),
    ("continuation", 2, Autoplay.MICROSOFT),
]


@pytest.mark.parametrize(("carried", "replicas", "rule"), CALLERS)
@pytest.mark.parametrize("rules", STANDARD.values())
def test_the_top_move_wins_without_a_repeat(rules, carried, replicas, rule, monkeypatch):
    random = Random(9)
    if carried == "continuation":  # which holds even if the chances are noise
        monkeypatch.setattr(KnownPosition, "chance", property(lambda _: random.uniform(0.1, 0.9)))
    boards, history = [deal(3, rules)], History()
    kept = [solvers() for _ in range(replicas)]
    while not boards[-1].won:
        budget = random.choice((0, 30_000, 100_000)) if boards[1:] else 150_000
        replica = random.choice(kept) if kept else solvers()
        top = run(replica, budget, partial(top_hint, boards[-1], history), Aim.SAFEST)
        assert boards[-1].replay(top.line).won

        boards.append(autoplay(boards[-1].play(top.line[0]), rule)[0])
        assert len({board.key() for board in boards}) == len(boards)
        history = {
            "line": History(top.line.moves[random.randint(0, 1) :]),
            "continuation": History(continuation=top.continuation),
        }.get(carried, History())


def test_the_safest_line_wins_and_soon_leaves_a_better_chance_than_the_shortest():
    async def solved(solver):
        line = (await solver.solve(board, any_win=False)).line
        assert board.replay(line).won
        return line

    totals = dict.fromkeys(Aim, 0)
    for board in (deal(number, FREECELL) for number in (1, 6, 9, 10)):
        for aim in Aim:
            fresh = solvers()
            later = board.replay(run(fresh, 2_000_000, solved, aim)[:4])
            outlook = run(fresh, AMPLE, lambda solver, later=later: solver.outlook(later, solver.runner))
            assert outlook.verdict is Verdict.WINNABLE
            totals[aim] += outlook.chance
    assert totals[Aim.SAFEST] > totals[Aim.SHORTEST] + 0.4
