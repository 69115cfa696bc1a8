from collections import Counter

import pytest

from freecell_coach_server.game.autoplay import autoplay
from freecell_coach_server.game.cards import KING, card_of
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.moves import Zone
from freecell_coach_server.game.rules import FREECELL, Autoplay
from freecell_coach_server.solver.types import Verdict

from ..kernel.searching import CRAMPED
from .solving import AMPLE, run, small_boards, solvers, true_verdict


def reachable(board):
    """By the plain rules, with no card sent home by itself."""
    found, waiting = {board.key(): board}, [board]
    while waiting:
        here = waiting.pop()
        new = {after.key(): after for after in map(here.play, here.legal_moves()) if after.key() not in found}
        found |= new
        waiting += new.values()
    return list(found.values())


def support(board, card):
    place, depth = board.locate(card)
    return board.pile(place)[-depth - 2 :][:1] if place.zone is Zone.COLUMN else place.zone


@pytest.mark.parametrize("rules", CRAMPED)
def test_the_stuck_cards_and_the_blocker_are_those_that_brute_force_finds(rules):
    seen = Counter()
    shared = solvers()
    for board in small_boards(rules, 90, seed=4)[::3]:
        assert true_verdict(board) is Verdict.UNWINNABLE
        stuck, blocker, line = run(shared, AMPLE, lambda solver, board=board: solver.blockage(board, solver.runner))
        boards, end = reachable(board), board.replay(line)
        highest = [max(each.home[suit] for each in boards) for suit in range(4)]
        seen[blocker is None] += 1

        assert set(stuck) == {card_of(rank + 1, suit) for suit, rank in enumerate(highest) if rank < KING}
        assert bool(line) == bool(board.legal_moves())
        if blocker is not None:
            assert board.locate(blocker)[0] == board.locate(stuck[0])[0]
            assert {support(each, blocker) for each in boards} == {support(board, blocker)}
            at_once = not autoplay(board, Autoplay.SAFE)[0].locate(blocker)[1]
            assert at_once or not end.locate(blocker)[1] or len(line) == 12
    assert seen[False] >= 20


def test_a_search_that_is_cut_off_names_no_card_and_is_not_remembered():
    board = deal(781948, FREECELL)
    shared = solvers()
    cut, whole = (run(shared, n, lambda solver: solver.blockage(board, solver.runner)) for n in (500, AMPLE))

    assert (cut.stuck, cut.blocker) == ([], None)
    assert cut.line
    assert whole.stuck
