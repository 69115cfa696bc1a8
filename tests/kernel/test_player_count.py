"""Shortest wins where autoplay is forced and free, against brute force by the plain rules."""

from collections import deque
from dataclasses import replace
from random import Random

import pytest

from freecell_coach_server.game.autoplay import autoplay, play
from freecell_coach_server.game.cards import BY_NAME
from freecell_coach_server.game.rules import STANDARD, Autoplay, Variant
from freecell_coach_server.kernel.board.lines import Line
from freecell_coach_server.kernel.board.placed import TO_CELL, pack_move, placed
from freecell_coach_server.kernel.board.position import pack
from freecell_coach_server.kernel.evaluation.weights import Purpose, network_for
from freecell_coach_server.kernel.proofs.astar import AStar
from freecell_coach_server.kernel.searches.beam import Beam
from freecell_coach_server.kernel.searches.search import Status

from ..support import board_of
from .searching import finish, uneven_board
from .test_shortest import stirred


def fewest_by_hand(board, limit):
    """Every move in every order. Too many positions give None."""
    queue, seen = deque([(0, board)]), {board.key()}
    while queue and len(seen) < limit:
        cost, board = queue.popleft()
        for move in board.legal_moves():
            after, _ = play(board, move)
            if after.won:
                return cost + 1
            if after.key() not in seen:
                seen.add(after.key())
                queue.append((cost + 1, after))
    return None


def played_by_hand(board, line):
    """Fails unless the moves that are marked automatic are just those that autoplay makes."""
    due = []
    for move in placed(board, pack(board, player_count=True).spell_out(line), player_count=True):
        if move.automatic:
            due.remove(move.card)
        else:
            assert not due
            board, sent = play(board, move)
            due = [each.card for each in sent]
    assert not due
    return board


@pytest.mark.parametrize("rule", [Autoplay.MICROSOFT, Autoplay.SAFE, Autoplay.ALL])
@pytest.mark.parametrize(
    ("variant", "single"),
    [(Variant.FREECELL, False), (Variant.FREECELL, True), (Variant.KING_ONLY, False), (Variant.BAKERS_GAME, False)],
)
def test_no_win_takes_fewer_of_the_players_moves_than_the_one_found(variant, single, rule):
    random, compared = Random(4), 0
    family = replace(STANDARD[variant], single_cards=single).with_autoplay(rule)
    for number in range(80):
        board = stirred(random, replace(family, columns=random.randint(2, 5), cells=random.randint(0, 3)))
        board = autoplay(board, rule)[0] if number % 2 else board  # on the others, autoplay may be waiting for a move
        if not board.won and (least := fewest_by_hand(board, 250)):
            compared += 1
            position = pack(board, player_count=True)
            line = finish(AStar(position, 100)).line

            assert played_by_hand(board, line).won
            assert position.lower_bound() <= position.tight_bound() <= least == len(line)
            assert finish(AStar(position, least)).status == Status.RULED_OUT
            assert len(finish(AStar(position, least + 1)).line) == least
            assert (
                len(finish(Beam(position, network_for(board.rules, Purpose.SHORT, player_count=True), 512)).line)
                == least
            )
    assert compared > 10


def test_a_card_is_not_parked_where_sending_one_home_comes_to_the_same():
    rules = STANDARD[Variant.FREECELL].with_autoplay(Autoplay.MICROSOFT)
    board = board_of("TS QH", "KS QS JS", "KH QC", "KC KD", rules=rules)
    position = pack(board, player_count=True)
    parking = pack_move(BY_NAME["QH"], TO_CELL)

    assert position.after(parking).cards_left == 0
    assert [move.notation for move in placed(board, position.follow(Line([parking])))] == ["1h"]


@pytest.mark.parametrize("rule", [Autoplay.MICROSOFT, Autoplay.SAFE])
def test_the_bound_counts_the_cards_that_must_go_home_by_hand_and_no_more(rule):
    """With one suit far behind, autoplay leaves cards that could go home."""
    random, gaps = Random(2), []
    for _ in range(150):
        rules = replace(STANDARD[Variant.FREECELL], columns=random.randint(3, 5), cells=2).with_autoplay(rule)
        board = autoplay(uneven_board(random, rules), rule)[0]
        if not board.won and (least := fewest_by_hand(board, 400)):
            position = pack(board, player_count=True)
            gaps.append(least - position.tight_bound())

            assert len(finish(AStar(position, least + 1)).line) == least
    assert len(gaps) > 30
    assert min(gaps) == 0


def test_a_card_over_a_low_one_of_its_colour_costs_a_move():
    """K♥ cannot go home by itself before the black queens, which wait for J♦, and so for the card beneath it."""
    board = board_of("TD KH", "KS QS", "KC QC", "KD QD JD", rules=STANDARD[Variant.FREECELL])

    assert pack(board.with_autoplay(Autoplay.MICROSOFT), player_count=True).tight_bound() == 1
    assert pack(board).tight_bound() == 0
