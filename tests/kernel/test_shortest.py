"""A* on boards with room to spare, where its compound moves and its bound have the most ways to go wrong."""

from collections import deque
from dataclasses import replace
from random import Random

import pytest

from freecell_coach_server.game.moves import HOME
from freecell_coach_server.game.rules import FREECELL, STANDARD, RunLimit, Variant
from freecell_coach_server.kernel.board.lines import Line
from freecell_coach_server.kernel.board.position import pack
from freecell_coach_server.kernel.proofs.astar import AStar
from freecell_coach_server.kernel.searches.search import Status

from ..support import board_of, random_board
from .searching import fewest_moves, finish, wins


def cheapest(position, limit):
    """Every move in every order, with only the safe ones made at once. Too many positions give None."""
    queue, done = deque([(0, position.along(Line()))]), set()
    while queue and len(done) < limit:
        cost, position = queue.popleft()
        if position.plays_itself:
            return cost
        if position.key not in done:
            done.add(position.key)
            for line in (Line([move]) for move in position.moves()):
                (queue.append if line.cost else queue.appendleft)((cost + line.cost, position.along(line)))
    return None


def stirred(random, rules):
    """A few moves build runs, which a shuffle seldom does."""
    board = random_board(random, rules, random.choice((3, 4, 5, 6)))
    for _ in range(random.choice((0, 4, 12))):
        if moves := [move for move in board.legal_moves() if move.target != HOME]:
            board = board.play(random.choice(moves))
    return board


@pytest.mark.parametrize("limit", [*RunLimit, None])
@pytest.mark.parametrize("variant", [Variant.FREECELL, Variant.BAKERS_GAME, Variant.KING_ONLY, Variant.EIGHT_OFF])
def test_no_win_is_shorter_than_the_one_found_or_than_the_bounds(variant, limit):
    random, compared = Random(9), 0
    family = replace(STANDARD[variant], single_cards=not limit, run_limit=limit or RunLimit.DOUBLING)
    for _ in range(300):
        board = stirred(random, replace(family, columns=random.randint(2, 6), cells=random.randint(0, 4)))
        position = pack(board)
        if least := cheapest(position, 400):
            compared += 1
            line = finish(AStar(position, 100)).line

            assert wins(board, line)
            assert position.lower_bound() <= position.tight_bound() <= least == line.cost
            assert finish(AStar(position, least)).status == Status.RULED_OUT
            assert finish(AStar(position, least + 1)).line.cost == least  # with no move to spare
    assert compared > 50


def test_a_win_that_comes_up_early_is_not_taken_for_the_shortest():
    """Its priority is only a lower bound: two cards to cells win here, and so does one move of the run."""
    rules = replace(FREECELL, columns=7)
    board = board_of("KC TC QS TD", "JC KH KD QC JH", "TS", "JS", "JD", "KS QD", cells="QH", rules=rules)

    assert finish(AStar(pack(board), 100)).line.cost == fewest_moves(board) == 1


def test_a_card_may_go_through_a_cell_to_a_host_in_its_own_column():
    rules = replace(FREECELL, columns=3, single_cards=True)
    columns = "JS 7H 9H 8S 9S 8C", "KD TD TC QD JH 8D 9C 7S QC KH JD QS", "KC KS 9D 7C 8H JC TS TH"
    position = pack(board_of(*columns, cells="QH", rules=rules))

    assert finish(AStar(position, 100)).line.cost == cheapest(position, 10**6) == 26
