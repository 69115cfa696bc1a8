from dataclasses import replace
from random import Random

import pytest

from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL, STANDARD, Variant
from freecell_coach_server.kernel.board.lines import Line
from freecell_coach_server.kernel.board.position import pack
from freecell_coach_server.kernel.proofs.astar import AStar
from freecell_coach_server.kernel.proofs.complete import CompleteSearch
from freecell_coach_server.kernel.proofs.refutation import Refutation
from freecell_coach_server.kernel.searches.beam import Beam
from freecell_coach_server.kernel.searches.greedy import GreedySearch
from freecell_coach_server.kernel.searches.search import Ledger, Status

from ..support import random_board
from .searching import finish, quick, short, wins

SEARCHES = {
    "greedy": lambda board: GreedySearch(pack(board), quick(board)),
    "complete": lambda board: CompleteSearch(pack(board), quick(board)),
    "refutation": lambda board: Refutation(pack(board)),
    "beam": lambda board: Beam(pack(board), short(board), 32),
    "astar": lambda board: AStar(pack(board), 40),
}
# Positions searched, and the cost of the lines found, on deals 1 to 8 of each variant. Any change to the
# search or the weights shows here: measure it with `make bench`, then put the new figures in.
SIGNATURES = {
    "greedy": (47505, 1862),
    "complete": (337173, 1544),
    "refutation": (487452, 0),
    "beam": (572740, 1116),
    "astar": (1090289, 303),
}


@pytest.mark.parametrize("name", SEARCHES)
def test_signature(name):
    boards = [deal(number, rules) for rules in STANDARD.values() for number in range(1, 9)]
    searches = [finish(SEARCHES[name](board), 30_000) for board in boards]

    assert (sum(s.positions for s in searches), sum((s.line or Line()).cost for s in searches)) == SIGNATURES[name]


@pytest.mark.parametrize("name", SEARCHES)
def test_the_size_of_the_slices_changes_nothing(name):
    board = deal(617, FREECELL)
    runs = [finish(SEARCHES[name](board), 40_000, piece) for piece in (1, 77, 10**6)]

    assert len({(run.status, run.positions, run.line) for run in runs}) == 1


@pytest.mark.parametrize("name", SEARCHES)
@pytest.mark.parametrize("memory", [0, 20_000, 300_000])
def test_a_search_past_its_memory_ends_without_a_verdict_and_frees_all(name, memory):
    ledger = Ledger(2**30)
    search = finish(SEARCHES[name](deal(11982, FREECELL)), memory=memory, ledger=ledger)

    assert search.status in (Status.OUT_OF_MEMORY, Status.GAVE_UP)
    assert ledger.held == search.memory <= memory
    del search
    assert ledger.held == 0


def test_searches_share_the_ledgers_limit():
    board, ledger = deal(11982, FREECELL), Ledger(2**23)
    first, second = (finish(CompleteSearch(pack(board), quick(board)), ledger=ledger) for _ in range(2))

    assert (first.status, second.status) == (Status.RULED_OUT, Status.OUT_OF_MEMORY)
    assert ledger.held == first.memory + second.memory <= 2**23


def test_a_table_that_is_rebuilt_in_pieces_forgets_nothing():
    board = deal(11982, FREECELL)
    complete, exhaustive = (
        finish(CompleteSearch(pack(board), quick(board))),
        finish(CompleteSearch(pack(board), short(board)), piece=999),
    )
    wide = finish(AStar(pack(deal(1, FREECELL)), 40), 1_500_000)

    assert complete.status == exhaustive.status == Status.RULED_OUT
    assert complete.positions == exhaustive.positions  # any order visits each position once
    assert wide.status == Status.RUNNING
    assert wide.memory > 2**24


def test_a_hurried_beam_still_ends_in_a_win():
    board = deal(2, FREECELL)
    beam = Beam(pack(board), short(board), 5000)
    for _ in range(3):
        finish(beam, beam.positions + 30_000)
        beam.narrow_by(4)

    assert wins(board, finish(beam).line)


def test_odd_boards_are_searched_safely():
    random, won = Random(5), 0
    for _ in range(250):
        variant = STANDARD[random.choice(list(Variant))]
        rules = replace(
            variant,
            cells=random.randint(0, 8),
            kings_only=random.random() < 0.3,
            single_cards=random.random() < 0.2,
        )
        board = random_board(random, rules, random.randint(0, 14))
        for make in SEARCHES.values():
            if (line := finish(make(board), 3000).line) is not None:
                won += 1
                assert wins(board, line)
    assert won > 300


def test_nonsense_lines_and_boards_are_refused():
    random, board = Random(6), deal(1, FREECELL)
    position = pack(board)
    for _ in range(500):
        junk = Line.from_bytes(
            bytes(random.choice((random.randrange(64), 61, 255)) for _ in range(random.randrange(9)))
        )
        assert position.follow(junk) is None
        with pytest.raises(ValueError, match="does not win"):
            position.spell_out(junk)
    for columns in (
        board.columns[1:],
        (*board.columns, (0,)),
        ((99,), *board.columns),
        board.columns + ((),) * 3,
    ):
        with pytest.raises(ValueError, match=r"missing|doubled|too many"):
            pack(board._replace(columns=columns))
