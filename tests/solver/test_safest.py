from contextlib import ExitStack
from functools import partial
from random import Random

import pytest

from freecell_coach_server.game.autoplay import Autoplay, autoplay
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL, STANDARD
from freecell_coach_server.kernel.board.placed import NO_MOVES, packed
from freecell_coach_server.solver.knowledge.known import KnownPosition
from freecell_coach_server.solver.types import Aim, Verdict

from .solving import AMPLE, run, solvers


async def top_line(board, known_line, solver):
    ranking = await solver.rank_moves(board, 1, known_line, Aim.SAFEST)
    async for _ in ranking.refine(tuple):
        pass
    return ranking.publish()[0].line()


@pytest.mark.parametrize(("replicas", "rule"), [(1, Autoplay.MICROSOFT), (1, Autoplay.NONE), (3, Autoplay.SAFE)])
@pytest.mark.parametrize("rules", STANDARD.values())
def test_the_top_move_wins_without_a_repeat_even_if_chances_are_noise(rules, replicas, rule, monkeypatch):
    random = Random(9)
    monkeypatch.setattr(KnownPosition, "chance", property(lambda _: random.uniform(0.1, 0.9)))
    board, line = deal(3, rules), []
    seen = {board.key()}
    with ExitStack() as stack:
        replicated = [stack.enter_context(solvers()) for _ in range(replicas)]
        while not board.won:
            # One server remembers by itself. Several get the line, whole or what is left of it.
            known_line = packed(line[random.randint(0, 1) :]) if replicas > 1 else NO_MOVES
            budget = random.choice((0, 30_000, 150_000)) if line else AMPLE
            line = run(random.choice(replicated), budget, partial(top_line, board, known_line))
            assert board.replay(line).won

            board = autoplay(board.play(line[0]), rule)[0]
            assert board.key() not in seen
            seen.add(board.key())


def test_the_safest_line_wins_and_soon_leaves_a_better_chance_than_the_shortest():
    async def solved(aim, solver):
        line = (await solver.solve(board, any_win=False, aim=aim)).line
        assert board.replay(line).won
        return line

    totals = dict.fromkeys(Aim, 0)
    for board in (deal(number, FREECELL) for number in (1, 6, 9, 10)):
        for aim in Aim:
            with solvers() as fresh:
                later = board.replay(run(fresh, 2_000_000, partial(solved, aim))[:4])
                outlook = run(fresh, AMPLE, lambda solver, later=later: solver.outlook(later, solver.effort))
            assert outlook.verdict is Verdict.WINNABLE
            totals[aim] += outlook.chance
    assert totals[Aim.SAFEST] > totals[Aim.SHORTEST] + 0.4
