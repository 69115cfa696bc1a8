"""Verdicts where cards may come back, against brute force that lets any card come back and sends none home unasked."""

from dataclasses import replace
from random import Random

import pytest

from freecell_coach_server.game.autoplay import play
from freecell_coach_server.game.moves import HOME
from freecell_coach_server.game.rules import FREECELL, STANDARD, Autoplay, Variant
from freecell_coach_server.kernel.board.placed import placed
from freecell_coach_server.kernel.board.position import pack
from freecell_coach_server.kernel.proofs.complete import CompleteSearch
from freecell_coach_server.kernel.searches.search import Status

from .searching import finish, quick, uneven_board


def can_be_won(board, limit=120):
    """None if there are too many positions."""
    waiting, seen = [board], {board.key()}
    while waiting and len(seen) < limit:
        board = waiting.pop()
        for move in board.legal_moves()[::-1]:
            after, _ = play(board, move)
            if after.won:
                return True
            if after.key() not in seen:
                seen.add(after.key())
                waiting.append(after)
    return None if waiting else False


def lost_boards(random, rules, count):
    """Those that cannot be won while cards stay home."""
    while count:
        board = uneven_board(random, replace(rules, columns=random.randint(2, 3), cells=random.randint(0, 1)))
        if finish(CompleteSearch(pack(board).usual, quick(board))).status == Status.RULED_OUT:
            count -= 1
            yield board


@pytest.mark.parametrize("rule", list(Autoplay))
def test_the_verdict_is_that_of_brute_force(rule):
    rules, verdicts = replace(FREECELL, cards_back=True).with_autoplay(rule), []
    for board in lost_boards(Random(2), rules, 200):
        position = pack(board).under(board.rules, cards_back=True)
        line = finish(CompleteSearch(position, quick(board))).line
        if line is None:
            verdicts.append(can_be_won(board))
            assert not verdicts[-1]
            continue
        verdicts.append(True)
        for move in placed(board, position.spell_out(line)):
            board = board if board.is_home(move.card) and move.source != HOME else play(board, move)[0]
        assert board.won
    assert verdicts.count(True) > 1
    assert verdicts.count(False) > 50


def test_built_by_suit_no_lost_game_is_saved():
    rules = replace(STANDARD[Variant.BAKERS_GAME], cards_back=True)

    assert {can_be_won(board) for board in lost_boards(Random(3), rules, 60)} - {None} == {False}
