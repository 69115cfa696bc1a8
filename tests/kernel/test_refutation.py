from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL
from freecell_coach_server.kernel.board.position import pack
from freecell_coach_server.kernel.proofs.complete import CompleteSearch
from freecell_coach_server.kernel.proofs.refutation import Refutation
from freecell_coach_server.kernel.searches.search import Status

from ..support import random_board
from .searching import CRAMPED, finish, quick


@pytest.mark.parametrize("rules", CRAMPED)
def test_it_refutes_no_win_and_nearly_every_loss(rules):
    """Which twin is which decides one win in a hundred: too few for brute force, so the complete search judges."""
    random, seen = Random(8), Counter()
    for _ in range(2500):
        board = random_board(random, rules, random.choice((4, 5, 5, 6)))
        lost = finish(CompleteSearch(pack(board), quick(board))).status == Status.RULED_OUT
        seen[lost, finish(Refutation(pack(board))).status == Status.RULED_OUT] += 1

    assert seen[False, True] == 0
    assert seen[False, False] > 50
    assert seen[True, False] < seen[True, True] / 50


def test_it_takes_fewer_positions_than_the_complete_search():
    board = deal(11982, FREECELL)
    refutation, complete = finish(Refutation(pack(board))), finish(CompleteSearch(pack(board), quick(board)))

    assert refutation.status == complete.status == Status.RULED_OUT
    assert refutation.positions < complete.positions * 0.6


def test_a_refutation_shortens_the_next_and_changes_no_verdict():
    board = deal(781948, FREECELL)
    proof = finish(Refutation(pack(board)))
    again = finish(Refutation(pack(board.play(board.legal_moves()[0])), [proof]))

    assert (again.status, again.positions) == (Status.RULED_OUT, 1)
    assert finish(Refutation(pack(deal(2, FREECELL)), [proof]), 50_000).status != Status.RULED_OUT
    with pytest.raises(ValueError, match="these rules"):
        Refutation(pack(deal(781948, replace(FREECELL, cells=5))), [proof])
    with pytest.raises(ValueError, match="this kind"):
        Refutation(pack(board), [finish(CompleteSearch(pack(board), quick(board)))])
