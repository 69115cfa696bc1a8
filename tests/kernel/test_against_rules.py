from collections import Counter
from contextlib import suppress
from dataclasses import fields, replace
from random import Random

import pytest

from freecell_coach_server.game.autoplay import autoplay
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL, Autoplay, Rules
from freecell_coach_server.kernel.board.lines import pack_move
from freecell_coach_server.kernel.board.placed import packed, packed_move
from freecell_coach_server.kernel.board.position import pack
from freecell_coach_server.kernel.proofs.astar import AStar
from freecell_coach_server.kernel.proofs.complete import CompleteSearch
from freecell_coach_server.kernel.proofs.refutation import Refutation
from freecell_coach_server.kernel.searches.beam import Beam
from freecell_coach_server.kernel.searches.greedy import GreedySearch
from freecell_coach_server.kernel.searches.search import Status

from ..support import ALL_RULES, board_of, random_board
from .searching import CRAMPED, fewest_moves, finish, quick, short, wins


def count_moves(board, position, depth):
    moves = board.legal_moves()
    assert sorted(position.moves()) == sorted(packed_move(move) for move in moves)
    assert position.key == pack(autoplay(board, Autoplay.SAFE)[0]).key
    if depth == 1:
        return len(moves)
    return sum(count_moves(board.play(move), position.after(packed_move(move)), depth - 1) for move in moves)


@pytest.mark.parametrize("rules", ALL_RULES)
def test_the_kernel_lists_the_same_moves_as_the_rules_to_a_fixed_depth(rules):
    random = Random(2)
    boards = [deal(1, rules), *(random_board(random, rules, ranks) for ranks in (3, 4, 6, 9))]

    assert sum(count_moves(board, pack(board), 3) for board in boards) > 200


@pytest.mark.parametrize("rules", ALL_RULES)
def test_no_other_move_than_the_listed_ones_can_be_played(rules):
    def playable(position, move):
        with suppress(ValueError):
            return position.after(move)

    random = Random(5)
    for _ in range(12):
        board = random_board(random, rules, random.choice((3, 5, 8)))
        for _ in range(12):  # so that there are runs
            board = board.replay(random.sample(board.legal_moves(), min(1, len(board.legal_moves()))))
        position, everything = pack(board), (pack_move(card, to) for card in range(54) for to in (*range(65), 255))

        assert sorted(move for move in everything if playable(position, move)) == sorted(position.moves())


@pytest.mark.parametrize("rules", CRAMPED)
def test_verdicts_bounds_and_shortest_lines_agree_with_brute_force(rules):
    random, seen = Random(3), Counter()
    for _ in range(120):
        board = random_board(random, rules, random.choice((3, 4, 4, 5)))
        position, fewest = pack(board), fewest_moves(board)
        complete, shortest = finish(CompleteSearch(position, quick(board))), finish(AStar(position, 100))
        seen[fewest is None] += 1

        if fewest is None:
            assert complete.status == shortest.status == Status.RULED_OUT
            assert finish(GreedySearch(position, quick(board))).status == Status.GAVE_UP
            assert finish(Beam(position, short(board), 8)).status == Status.GAVE_UP
        else:
            assert finish(Refutation(position)).status != Status.RULED_OUT
            assert wins(board, complete.line)
            assert wins(board, shortest.line)
            seen["tighter"] += position.tight_bound() > position.lower_bound()
            assert position.lower_bound() <= position.tight_bound() <= fewest == shortest.line.cost
            assert position.plays_itself or finish(AStar(position, fewest)).status == Status.RULED_OUT
    assert min(seen[True], seen[False]) >= 5
    assert seen["tighter"] or rules.kings_only  # where few of the boards that can be won have a jam


@pytest.mark.parametrize("rules", ALL_RULES)
def test_every_line_replays_and_no_line_beats_the_lower_bound(rules):
    won = 0
    for number in range(1, 16):
        board = deal(number, rules)
        position = pack(board)
        for search in (
            GreedySearch(position, quick(board)),
            CompleteSearch(position, quick(board)),
            Beam(position, short(board), 16),
        ):
            if line := finish(search, 50_000).line:
                won += 1
                assert wins(board, line)
                assert wins(board, position.tidy(line))
                assert sorted(position.tidy(line)) == sorted(line)
                for at in range(len(line)):
                    assert position.along(line[:at]).tight_bound() <= line[at:].cost
    assert won >= 3


def test_a_line_that_puts_off_safe_moves_is_still_followed():
    """A player's own win counts as a proof, so it must survive the kernel sending cards home sooner."""
    random, followed = Random(4), 0
    for _ in range(150):
        start = board = random_board(random, FREECELL, 4)
        moves = []
        while not board.won and len(moves) < 150 and (legal := board.legal_moves()):
            moves.append(random.choice(legal))
            board = board.play(moves[-1])
        if board.won:
            followed += 1
            line = pack(start).follow(packed(moves))
            assert wins(start, line)
            assert line.cost <= packed(moves).cost
    assert followed > 50


def test_a_proof_of_loss_shortens_the_next_and_changes_no_verdict():
    board = deal(781948, FREECELL)
    proof = finish(CompleteSearch(pack(board), quick(board)))
    after = pack(board.play(board.legal_moves()[0]))
    again = finish(CompleteSearch(after, quick(board), [proof]))

    assert (again.status, again.positions) == (Status.RULED_OUT, 1)
    assert finish(CompleteSearch(pack(deal(1, FREECELL)), quick(board), [proof])).status == Status.FOUND
    with pytest.raises(ValueError, match="these rules"):
        CompleteSearch(pack(deal(781948, replace(FREECELL, cells=5))), quick(board), [proof])


@pytest.mark.parametrize("rule", [field.name for field in fields(Rules) if field.name != "variant"])
def test_every_rule_changes_the_key(rule):
    """Or a verdict would be served from the cache under other rules. The variant is only a name for the rest."""
    value = getattr(FREECELL, rule)
    changed = Autoplay.SAFE if rule == "autoplay" else not value if isinstance(value, bool) else value + 1
    other = replace(FREECELL, **{rule: changed})

    assert (
        pack(board_of("QS KS", rules=other), player_count=True).under(other, cards_back=other.cards_back).key
        != pack(board_of("QS KS")).key
    )
