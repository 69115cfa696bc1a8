from dataclasses import replace
from itertools import product
from random import Random

import pytest

from freecell_coach_server.game.cards import rank_of, suit_of
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.moves import NO_CARD
from freecell_coach_server.game.rules import FREECELL, STANDARD
from freecell_coach_server.kernel.board.lines import Line
from freecell_coach_server.kernel.board.placed import placed
from freecell_coach_server.kernel.board.position import pack
from freecell_coach_server.kernel.evaluation.weights import Purpose, network_for
from freecell_coach_server.kernel.searches.search import Ledger, Status
from freecell_coach_server.kernel.simulation.game_log import GameLog
from freecell_coach_server.kernel.simulation.playouts import Playouts, simulated_game
from freecell_coach_server.kernel.simulation.skills import ORDINARY, Skill, Style

from ..support import ALL_RULES, random_board
from .searching import finish

NETWORK = network_for(FREECELL, Purpose.CHANCE)
DEALS = [pack(deal(number, FREECELL)) for number in range(1, 101)]


def test_the_player_wins_about_two_deals_in_three_and_never_a_lost_one():
    deals = [pack(deal(number, FREECELL)) for number in range(11_783, 11_983)]
    playouts = finish(Playouts(deals[0], deals, NETWORK, range(8)))
    *usual, lost = playouts.wins()

    assert 0.6 < sum(usual) / (8 * len(usual)) < 0.72
    assert (lost, playouts.games) == (0, 8)


def test_neither_slices_nor_company_nor_earlier_games_change_a_result():
    def wins(starts, games, piece):
        return finish(Playouts(starts[0], starts, NETWORK, games), piece=piece).wins()[-1]

    halves = wins(DEALS[4:5], range(9), 77) + wins(DEALS[2:5], range(9, 24), 10**6)

    assert 0 < halves == wins(DEALS[:5], range(24), 1) < 24


@pytest.mark.parametrize("records", [1, 64, 2**16])
def test_a_log_of_other_games_changes_neither_a_result_nor_its_positions(records):
    def played(starts, skill, log):
        playouts = finish(Playouts(starts[0], starts, NETWORK, range(16), skill=skill, log=log))
        return playouts.wins(), playouts.positions

    log, board = GameLog(records), deal(5, FREECELL)
    for rules, skill in product((FREECELL, replace(FREECELL, kings_only=True)), (ORDINARY, Skill(look=0.5), ORDINARY)):
        root = pack(board._replace(rules=rules))
        starts = [root, *map(root.after, root.moves())]

        assert played(starts, skill, log) == played(starts, skill, None)


@pytest.mark.parametrize("rules", ALL_RULES)
def test_the_player_makes_legal_moves_on_any_board(rules):
    random, won = Random(7), 0
    for game in range(40):
        board = random_board(random, rules, random.randint(0, 13))
        position = pack(board)
        won += board.replay(placed(board, position.spell_out(simulated_game(position, game), to_win=False))).won
    assert won > 5
    assert won < 40 or rules not in STANDARD.values()


def points(board, style):
    """As the style's fields describe them."""
    total = style.cell * board.cells.count(NO_CARD) - style.home * board.cards_left
    tops = [column[-1] for column in board.columns if column]
    for column in board.columns:
        total += style.column * (not column)
        for level, card in enumerate(column):
            total -= style.untidy * (level > 0 and not board.rules.fits(card, column[level - 1]))
            total -= style.blocking * any(rank_of(lower) < rank_of(card) for lower in column[:level])
            total -= style.buried * (len(column) - level - 1) * (rank_of(card) == board.home[suit_of(card)] + 1)
    parked = [card for card in board.cells if card != NO_CARD]
    return total - style.stranded * sum(not any(board.rules.fits(card, top) for top in tops) for card in parked)


@pytest.mark.parametrize("rules", [rules for rules in ALL_RULES if not rules.single_cards])
def test_a_player_with_no_foresight_and_no_whims_makes_the_move_with_most_points(rules):
    def after(board, steps):
        return board.replay(placed(board, pack(board).spell_out(Line(steps), to_win=False)))

    random, compared = Random(5), 0
    for _ in range(40):
        style = Style(1, 0, *(random.randint(1, 60) for _ in range(8)))
        board = after(random_board(random, rules, random.randint(5, 13)), [])
        line, seen = simulated_game(pack(board), 0, style), set()
        for move in line[:8]:
            seen.add(pack(board).key)
            reached = {each: after(board, [each]) for each in pack(board).moves()}
            new = [each for each in reached.values() if pack(each).key not in seen]
            board, compared = reached[move], compared + 1

            assert board.won or points(board, style) == max(points(each, style) for each in new)
    assert compared > 50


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
