"""Where autoplay takes every card, against brute force by the plain rules."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from freecell_coach_server.game.autoplay import autoplay, play
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL, Autoplay, RunLimit
from freecell_coach_server.kernel.board.placed import placed
from freecell_coach_server.kernel.board.position import pack
from freecell_coach_server.kernel.proofs.astar import AStar
from freecell_coach_server.kernel.proofs.complete import CompleteSearch
from freecell_coach_server.kernel.proofs.refutation import Refutation
from freecell_coach_server.kernel.searches.search import Status
from freecell_coach_server.kernel.simulation.playouts import simulated_game

from . import searching
from .searching import finish, quick, uneven_board

SWEPT = FREECELL.with_autoplay(Autoplay.ALL)
FAMILIES = [
    SWEPT,
    replace(SWEPT, run_limit=RunLimit.ADDITIVE),
    replace(SWEPT, run_limit=RunLimit.NONE),
    replace(SWEPT, single_cards=True),
    replace(SWEPT, kings_only=True),
]


def fewest_moves(board):
    """Besides those home, or None if the game is lost. It tries every move in every order."""
    return searching.fewest_moves(board, lambda board, move: play(board, move)[0])


def played(board, line):
    for move in placed(board, pack(board).spell_out(line, to_win=False)):
        board = board if board.is_home(move.card) else play(board, move)[0]
    return board


def boards(rules, count):
    """On every other one, autoplay may be waiting for a move."""
    random = Random(6)
    for number in range(count):
        board = uneven_board(random, replace(rules, columns=random.randint(3, 4), cells=random.randint(0, 1)))
        yield autoplay(board, Autoplay.ALL)[0] if number % 2 else board


def is_lost(board):
    return finish(CompleteSearch(pack(board), quick(board))).status == Status.RULED_OUT


@pytest.mark.parametrize("rules", FAMILIES)
def test_verdicts_bounds_and_shortest_lines_agree_with_brute_force(rules):
    """Few boards are lost only by the autoplay, so those are picked out from many more."""
    seen = Counter()
    for number, board in enumerate(boards(rules, 2500)):
        by_autoplay = is_lost(board) and not is_lost(board.with_autoplay(Autoplay.NONE))
        if board.won or (number >= 80 and not by_autoplay):
            continue
        position, fewest = pack(board), fewest_moves(board)
        complete, shortest = finish(CompleteSearch(position, quick(board))), finish(AStar(position, 100))
        seen["by autoplay" if by_autoplay else fewest is None] += 1
        if fewest is None:
            assert complete.status == shortest.status == Status.RULED_OUT
        else:
            assert played(board, complete.line).won
            assert played(board, shortest.line).won
            assert position.lower_bound() <= position.tight_bound() <= fewest == shortest.line.cost
    assert min(seen["by autoplay"], seen[True], seen[False]) >= 1


@pytest.mark.parametrize("rules", FAMILIES)
def test_no_win_is_refuted_even_with_the_proofs_of_its_neighbours(rules):
    seen = Counter()
    for board in boards(rules, 3000):
        halfway = [board.play(move) for move in board.legal_moves()[:3]]  # before the autoplay that follows
        proof = finish(Refutation(pack(board)))
        proofs = [proof] * (proof.status == Status.RULED_OUT)
        for each in (board, *halfway):
            seen[is_lost(each), finish(Refutation(pack(each), proofs)).status == Status.RULED_OUT] += 1

    assert seen[False, True] == 0
    assert min(seen[False, False], seen[True, True]) > 100


def test_the_simulated_player_plays_by_it():
    ends = [played(board, simulated_game(pack(board), 1)) for board in (deal(number, SWEPT) for number in range(1, 30))]

    assert 5 < sum(end.won for end in ends) < len(ends)
