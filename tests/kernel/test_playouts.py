from dataclasses import replace
from random import Random

import pytest

from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL, STANDARD
from freecell_coach_server.kernel.board.placed import placed
from freecell_coach_server.kernel.board.position import pack
from freecell_coach_server.kernel.evaluation.weights import Purpose, network_for
from freecell_coach_server.kernel.searches.search import Ledger, Status
from freecell_coach_server.kernel.simulation.playouts import Playouts, simulated_game

from ..support import ALL_RULES, random_board
from .searching import finish

NETWORK = network_for(FREECELL, Purpose.CHANCE)
DEALS = [pack(deal(number, FREECELL)) for number in range(1, 101)]


def test_the_player_wins_about_two_deals_in_three_and_never_a_lost_one():
    playouts = finish(Playouts(DEALS[0], [*DEALS, pack(deal(11982, FREECELL))], NETWORK, range(16)))
    *usual, lost = playouts.wins()

    assert 0.6 < sum(usual) / 1600 < 0.72
    assert (lost, playouts.games) == (0, 16)


def test_neither_slices_nor_company_nor_earlier_games_change_a_result():
    def wins(starts, games, piece):
        return finish(Playouts(starts[0], starts, NETWORK, games), piece=piece).wins()[-1]

    halves = wins(DEALS[4:5], range(9), 77) + wins(DEALS[2:5], range(9, 24), 10**6)

    assert 0 < halves == wins(DEALS[:5], range(24), 1) < 24


@pytest.mark.parametrize("rules", ALL_RULES)
def test_the_player_makes_legal_moves_on_any_board(rules):
    random, won = Random(7), 0
    for game in range(40):
        board = random_board(random, rules, random.randint(0, 13))
        position = pack(board)
        won += board.replay(placed(board, position.spell_out(simulated_game(position, game), to_win=False))).won
    assert won > 5
    assert won < 40 or rules not in STANDARD.values()


@pytest.mark.parametrize("rules", ALL_RULES)
def test_no_move_raises_the_work_left(rules):
    random, lowered = Random(8), 0
    for _ in range(60):
        position = pack(random_board(random, rules, random.randint(3, 13)))
        for move in position.moves():
            assert position.after(move).work_left() <= position.work_left()
            lowered += position.after(move).work_left() < position.work_left()
    assert lowered > 50


def test_playouts_keep_to_their_memory_and_their_rules():
    ledger = Ledger(2**30)
    playouts = finish(Playouts(DEALS[0], DEALS, NETWORK, range(8)), memory=1000, ledger=ledger)

    assert (playouts.status, playouts.games, sum(playouts.wins()), ledger.held) == (Status.OUT_OF_MEMORY, 0, 0, 0)
    with pytest.raises(ValueError, match="these rules"):
        Playouts(DEALS[0], [pack(deal(1, replace(FREECELL, cells=5)))], NETWORK, range(8))
