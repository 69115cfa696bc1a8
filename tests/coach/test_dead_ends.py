"""Every sentence of a dead end, held to brute force under every rule."""

from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

from freecell_coach_server.coach.hints.dead_ends import dead_end
from freecell_coach_server.coach.wording.catalogues import language_for, listed
from freecell_coach_server.game.cards import KING, card_of
from freecell_coach_server.game.moves import HOME, Zone
from freecell_coach_server.game.phrases import say
from freecell_coach_server.game.rules import FREECELL, RunLimit
from freecell_coach_server.kernel.board.position import pack
from freecell_coach_server.kernel.proofs.complete import CompleteSearch

from ..kernel.searching import finish, quick
from ..solver.solving import AMPLE, run, solvers
from ..solver.test_dead_ends import reachable, support
from ..support import board_of, random_board
from .test_sentences import CARDS, facts

LIMITS = [{"single_cards": True, "run_limit": RunLimit.NONE}, *({"run_limit": limit} for limit in RunLimit)]
EVERY_RULE = [
    replace(FREECELL, columns=5 - cells, cells=cells, by_suit=by_suit, kings_only=kings_only, **limit)
    for cells, by_suit, kings_only, limit in product(range(3), (False, True), (False, True), LIMITS)
]


def explained(shared, board):
    return dead_end(board, run(shared, AMPLE, lambda solver: solver.blockage(board, solver.runner)))


def lost_boards(rules, random):
    boards = (random_board(random, rules, random.choice((4, 5))) for _ in range(150))
    lost = [board for board in boards if finish(CompleteSearch(pack(board), quick(board))).line is None]
    return lost[:12]


def blocks(board, boards, end, f):
    """The blocker is the uppermost cover that stays where it is, with all that lies between it and the card."""
    place, depth = board.locate(f["card"])
    covers = board.pile(place)[-depth:]
    stays = [{support(each, cover) for each in boards} == {support(board, cover)} for cover in covers]
    held = [*stays, False].index(False)
    told = CARDS.get(listed(covers), listed(covers)) if depth <= 4 else say("so-many-cards", count=depth)
    return (f["card"], f["column"], f["covers"]) == (end.stuck[0], place.label, told) and (
        held and (f["blocker"], (f["support"],)) == (covers[held - 1], support(board, covers[held - 1]))
    )


def needs(board, boards, end, f):
    """Each place that it names could take the blocker, and no line has one ready while the blocker is uncovered."""
    text, blocker, rules = (
        language_for("en").fragment(f["places"]) if f["places"] not in range(52) else "",
        f["blocker"],
        board.rules,
    )
    uncovered = [each for each in boards if not each.locate(blocker)[1]]
    return ("cell" in text, "column" in text) == (bool(rules.cells), rules.may_fill(blocker)) and not any(
        move.card == blocker for each in uncovered for move in each.legal_moves()
    )


def out_of_order(board, boards, end, f):
    sent = [each for each in boards if each.locate(f["previous"])[0] == HOME]
    left = [each.locate(f["card"]) for each in sent]
    return (f["card"], f["previous"]) == (end.stuck[0], f["card"] - 4) and (
        sent and all(place.zone is Zone.COLUMN and depth for place, depth in left)
    )


CLAIMS = {
    "dead-end-covered": blocks,
    "dead-end-buried": blocks,
    "dead-end-needs": needs,
    "dead-end-order": out_of_order,
    "dead-end-runs-out": lambda board, _, end, f: (
        f["moves"] == len(end.line) and not board.replay(end.line).legal_moves()
    ),
}


def test_every_claim_of_a_dead_end_is_true_under_every_rule():
    random, seen = Random(20), Counter()
    shared = solvers()
    for board in (board for rules in EVERY_RULE for board in lost_boards(rules, random)):
        end, boards = explained(shared, board), reachable(board)
        highest = [max(each.home[suit] for each in boards) for suit in range(4)]

        assert set(end.stuck) == {card_of(rank + 1, suit) for suit, rank in enumerate(highest) if rank < KING}
        for phrase in end.words:
            seen[phrase.key] += 1
            assert CLAIMS[phrase.key](board, boards, end, facts(phrase)), (board, phrase)
    assert set(seen) == set(CLAIMS)


def test_a_card_that_can_leave_together_with_its_support_is_not_blamed():
    rules = replace(FREECELL, columns=5, cells=0, kings_only=True, run_limit=RunLimit.NONE)
    board = board_of("8H KS KH QC JD", "JC 9H", "KC QH", "QD JS TH", "KD QS JH", rules=rules)
    shared = solvers()
    assert "K♠ can never be moved off 8♥" in language_for("en").text(*explained(shared, board).words)
