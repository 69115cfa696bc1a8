"""The ways to goals and the cutting of lines, held to the plain rules."""

from random import Random

import pytest

from freecell_coach_server.game.autoplay import autoplay
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.moves import HOME
from freecell_coach_server.game.rules import FREECELL, Autoplay
from freecell_coach_server.kernel.board.lines import Line, unpack_move
from freecell_coach_server.kernel.board.placed import packed_move, placed
from freecell_coach_server.kernel.board.position import pack
from freecell_coach_server.kernel.evaluation.weights import Purpose, network_for
from freecell_coach_server.kernel.plans.cutting import arranged, cut, is_needed, plan_length
from freecell_coach_server.kernel.plans.goal_search import GoalSearch
from freecell_coach_server.kernel.plans.task_search import TaskSearch
from freecell_coach_server.kernel.searches.greedy import GreedySearch
from freecell_coach_server.kernel.simulation.playouts import Playouts
from freecell_coach_server.kernel.simulation.skills import ORDINARY
from freecell_coach_server.solver.strategies.chances import STRONG

from ..support import ALL_RULES, random_board
from .searching import CRAMPED, finish, quick, short, wins


def settled(board):
    return autoplay(board, Autoplay.SAFE)[0]


def after(board, steps):
    """By the plain rules; None if a step is illegal."""
    for step in steps:
        move = next((move for move in board.legal_moves() if packed_move(move) == step), None)
        if move is None:
            return None
        board = settled(board.play(move))
    return board


def gains(start, end):
    """The covered cards that went home, and the empty columns and free cells that were gained."""
    freed = {card for column in start.columns for card in column[:-1] if end.is_home(card)}
    return freed, end.empty_columns - start.empty_columns, end.free_cells - start.free_cells


def ways(board, **options):
    search = GoalSearch(pack(board), network_for(board.rules, Purpose.CHANCE), short(board), **options)
    return [way for goal in finish(search, 20_000, 20_000).ways() for way in goal]


@pytest.mark.parametrize("rules", ALL_RULES)
def test_every_way_reaches_a_goal_and_reaches_less_without_any_of_its_steps(rules):
    random, count = Random(1), 0
    for board in map(settled, [deal(5, rules), *(random_board(random, rules, 9) for _ in range(3))]):
        for steps, to_goal, _ in ways(board):
            steps, count = list(steps)[:to_goal], count + 1
            freed, columns, cells = gains(board, after(board, steps))
            assert freed or columns > 0 or cells > 0

            for other in filter(None, (after(board, steps[:at] + steps[at + 1 :]) for at in range(to_goal))):
                less = gains(board, other)
                reached = less[0] >= freed if freed else less[1] > 0 if columns > 0 else less[2] > 0
                assert not reached or less[1] + less[2] < columns + cells
    assert count


def test_a_way_keeps_out_of_the_positions_to_avoid():
    board = deal(1, FREECELL)
    first = ways(board)[0][0][0]
    avoided = pack(board).after(first)

    assert not any(avoided.key in pack(board).keys_along(steps) for steps, _, _ in ways(board, avoided=[avoided]))


@pytest.mark.parametrize("rules", ALL_RULES)
def test_an_arranged_line_still_wins_has_no_detour_and_needs_more_of_its_first_plans(rules):
    needless = [0, 0]
    for board in (settled(deal(number, rules)) for number in range(1, 13)):
        position = pack(board)
        if not (line := finish(GreedySearch(position, quick(board)), 20_000).line):
            continue
        tidy = arranged(position, line)
        assert wins(board, tidy)
        assert (
            sum(moves for moves, _, _ in cut(position, tidy))
            == len(position.spell_out(tidy))
            <= len(position.spell_out(line))
        )
        for at in range(len(tidy) - 1):
            here = position.along(tidy[:at])
            if unpack_move(tidy[at])[0] == unpack_move(tidy[at + 1])[0]:
                assert here.along(tidy[at : at + 2]).key not in [here.after(move).key for move in here.moves()]
        for which, each in enumerate((line, tidy)):
            steps = each[: plan_length(position, each)]
            needless[which] += sum(not is_needed(position, steps, at) for at in range(len(steps) - 1))
    assert needless[1] < needless[0] or needless[1] <= 1


def test_an_illegal_line_is_refused_before_it_is_cut():
    with pytest.raises(ValueError, match="illegal"):
        arranged(pack(deal(1, FREECELL)), Line([0xFFFF]))


def can_do(board, card, cells, moves):
    """With no card going home by itself."""
    if board.is_home(card) and board.free_cells >= cells:
        return True
    allowed = (move for move in board.legal_moves() if moves or move.target == HOME)
    return any(can_do(board.play(move), card, cells, moves - (move.target != HOME)) for move in allowed)


@pytest.mark.parametrize("rules", CRAMPED)
def test_a_task_is_found_to_be_doable_exactly_where_it_is(rules):
    random, seen = Random(2), set()
    for board in (random_board(random, rules, 4) for _ in range(25)):
        task = random.choice(board.next_cards()), random.randint(0, rules.cells), random.randint(0, 2)
        found = finish(TaskSearch(pack(board), *task)).ways()
        seen.add(bool(found))

        assert bool(found) == can_do(board, *task)
        for way in found:
            end = board.replay(placed(board, pack(board).spell_out(way, to_win=False)))
            assert (end.is_home(task[0]), end.free_cells >= task[1], way.cost <= task[2]) == (True,) * 3
    assert seen == {True, False}


def test_the_strong_player_wins_more():
    starts, network = (
        [pack(deal(n, FREECELL)) for n in (617, 1941, 10692, 441377)],
        network_for(FREECELL, Purpose.CHANCE),
    )
    usual, strong = (finish(Playouts(starts[0], starts, network, range(24), skill=each)) for each in (ORDINARY, STRONG))

    assert sum(strong.wins()) > 1.2 * sum(usual.wins())
