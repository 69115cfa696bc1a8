"""From sightings to a board. The sightings are made up here, so no network is involved."""

from random import Random

import numpy as np
import pytest
from scipy.special import log_softmax

from freecell_coach_server.game.cards import BY_NAME, card_of
from freecell_coach_server.game.deals import deal, shuffle
from freecell_coach_server.game.errors import BadInput
from freecell_coach_server.game.moves import HOME, NO_CARD
from freecell_coach_server.game.rules import FREECELL, NO_CHOICES, STANDARD, RuleChoices
from freecell_coach_server.game.timeline import Timeline
from freecell_coach_server.kernel.board.deal_numbers import number_of
from freecell_coach_server.kernel.board.numbering import deals_beginning
from freecell_coach_server.pictures.boards import board_from
from freecell_coach_server.pictures.following import followed
from freecell_coach_server.pictures.looking import Sighting
from freecell_coach_server.pictures.naming import Namer
from freecell_coach_server.pictures.types import Box, Followed

from ..support import board_of, first_deal_after, random_board, refused
from .drawn import UNNUMBERED

LATE = board_of("", "KS QH JS", "", "KH QS", "KD", cells="KC - QD")


def sighted(board, looks_like=None, empty_places=True, head=True):
    """`looks_like` gives, for some cards, all that each could be."""

    def at(x, y, card, first=True):
        if card == NO_CARD:
            return [Sighting(x, y, 100, 1)] * empty_places
        could_be = (looks_like or {}).get(card, [card])
        return [Sighting(x, y, 100, 1, first, log_softmax(12.0 * np.isin(range(52), could_be)))] * bool(could_be)

    tops = [card_of(rank, suit) if rank else NO_CARD for suit, rank in enumerate(board.home)]
    above = [*board.cells, *tops] * head
    pitch = max(110, 120 * (len(board.columns) - 1) / max(1, len(above) - 1))
    found = [each for index, card in enumerate(above) for each in at(100 + pitch * index, 0, card)]
    for index, column in enumerate(board.columns):
        for level, card in enumerate(column or [NO_CARD]):
            found += at(100 + 120 * index, 200 + 30 * level, card, not level)
    return found


def read(sightings, choices=NO_CHOICES):
    return board_from(sightings, choices, Box(0, 0, 2000, 2000))


@pytest.mark.parametrize("rules", STANDARD.values(), ids=lambda rules: rules.variant.value)
def test_every_board_of_a_game_is_read_for_sure_with_each_card_in_its_own_cell(rules):
    random, board = Random(1), deal(7, rules)
    for _ in range(25):
        reading = read(sighted(board), RuleChoices(rules.variant))
        assert (reading.board, reading.sure) == (board, True)
        moves = [move for move in board.legal_moves() if move.card >= 4 or move.target == HOME]  # no ace is parked
        board = board.play(random.choice(moves)) if moves else board


def test_an_ace_is_in_a_cell_where_the_other_cards_show_which_side_the_cells_are_on():
    board = first_deal_after(["6a", "6b", "6c"])

    assert read(sighted(board)).board == board


def test_empty_columns_that_are_not_marked_are_placed_by_the_spacing_or_else_doubted():
    assert read(sighted(LATE)).board == LATE
    spread = board_of("KS QH JS", "", "KH QS", "", "", "", "", "KD QD", cells="KC")
    assert read(sighted(spread, empty_places=False)).board.columns == spread.columns
    with refused("do not make one whole deck"):
        read(sighted(board_of("", "KS QH JS", "KH QS", "KD QD KC"), empty_places=False, head=False))


def test_the_deck_settles_one_unclear_card_and_two_that_could_be_swapped_are_doubts():
    hearts, diamonds = BY_NAME["7H"], BY_NAME["7D"]
    one = read(sighted(UNNUMBERED, {hearts: [hearts, diamonds]}))
    both = read(sighted(UNNUMBERED, dict.fromkeys([hearts, diamonds], (hearts, diamonds))))

    assert (one.board, one.sure) == (UNNUMBERED, True)
    assert both.doubts == {hearts: [diamonds], diamonds: [hearts]}


def test_the_deals_number_settles_aces_that_hide_their_suits():
    board, aces = deal(11982, FREECELL), list(range(4))
    reading = read(sighted(board, dict.fromkeys(aces, aces)))

    assert (reading.board, reading.sure, reading.deal) == (board, True, 11982)


def test_the_deals_number_settles_no_card_that_play_may_have_swapped():
    dealt, eight, twin = deal(1, FREECELL), BY_NAME["8C"], BY_NAME["8S"]
    swapped = {eight: twin, twin: eight}
    # 8♣ and 8♠ both lie where they were not dealt, and the deal's own cards would be the wrong answer.
    columns = [[card for card in column if card not in swapped] for column in dealt.columns]
    columns[2], columns[3] = [BY_NAME["9H"], eight], [*columns[3], *columns[2][1:], twin]
    reading = read(sighted(dealt._replace(columns=columns), dict.fromkeys(swapped, tuple(swapped))))

    assert (reading.deal, set(reading.doubts)) == (1, {eight, twin})


def test_a_swap_is_no_doubt_if_play_could_not_have_made_it():
    board, fives = deal(618, FREECELL), (BY_NAME["5D"], BY_NAME["5H"])  # they were dealt onto 6♠ and 6♦
    reading = read(sighted(board, dict.fromkeys(fives, fives)))

    assert (reading.board, reading.sure) == (board, True)


def test_a_naming_that_play_rules_out_does_not_hide_the_next_best():
    scores = log_softmax(np.pad([[0.0, -1, -2], [-1, 0, -2], [-1, -2, 0]], ((0, 0), (49, 0)), constant_values=-20), 1)
    namer = Namer([Sighting(0, 0, 100, 1, 1, each) for each in scores], [], 4)
    best, *rivals = namer.namings(lambda naming: [0] * (naming.cards[0] == 50))

    assert best.cards == (49, 50, 51)
    assert {each.cards[0] for each in rivals} - {NO_CARD} == {49, 51}


@pytest.mark.parametrize("level", [0, 3, 6])
def test_a_card_that_was_not_sighted_is_never_passed_over_in_silence(level):
    card = UNNUMBERED.columns[0][level]
    reading = read(sighted(UNNUMBERED, {card: []}))

    assert (reading.sure, card in reading.doubts) == (False, True)


def test_a_missed_ace_is_not_quietly_sent_home():
    board = first_deal_after(["6a", "6b"])

    assert not read(sighted(board, {BY_NAME["AC"]: []})).sure


def test_a_variant_that_was_not_named_shows_by_its_shape_and_is_said():
    for rules in (each for each in STANDARD.values() if (each.columns, each.cells) != (8, 4)):
        reading = read(sighted(deal(3, rules)))
        assert (reading.board, reading.sure) == (deal(3, rules), False)


def test_half_a_deck_is_no_board():
    with refused("do not make one whole deck"):
        read(sighted(UNNUMBERED._replace(columns=[column[:3] for column in UNNUMBERED.columns])))


@pytest.mark.parametrize(("number", "found"), [(1, 1), (999_999, 999_999), (10_000_001, None)])
def test_a_new_deal_of_the_first_ten_million_tells_its_number(number, found):
    assert {number_of(deal(number, rules)) for rules in STANDARD.values()} == {found}
    assert number_of(first_deal_after(["1a"])) is None


def test_the_search_for_a_number_leaps_over_no_deal():
    numbers = range(1, 2_000, 7)

    assert [deals_beginning([1 << card for card in shuffle(n)[:8]], 8, n, True)[-1] for n in numbers] == [*numbers]


def test_a_jumble_of_sightings_is_read_or_refused_but_never_crashes():
    random, outcomes = Random(1), set()
    for _ in range(60):
        board = random_board(random, FREECELL, random.choice([1, 2, 4, 13]))
        kept, shaken = random.choice([0.1, 0.5, 0.95]), random.choice([0.05, 0.5])
        sightings = [
            each._replace(
                x=random.uniform(0, 1000), y=random.uniform(0, 600), presence=random.random(), first=random.random()
            )
            if random.random() < shaken
            else each
            for each in sighted(board) * random.choice([1, 1, 2])
            if random.random() < kept
        ]
        followed(sightings, Followed(Timeline(board), frozenset(range(8))), Box(0, 0, 2000, 2000))
        try:
            outcomes.add(read(sightings).sure)
        except BadInput:
            outcomes.add(None)

    assert {None, False} <= outcomes
