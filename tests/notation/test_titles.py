"""A title is understood or refused, and a frontend's JSON is read."""

import json
from dataclasses import replace
from itertools import zip_longest

import pytest

from freecell_coach import position
from freecell_coach.v1.search_pb2 import VERDICT_UNWINNABLE
from freecell_coach_server.game.cards import NAMES, RANKS, SUITS, rank_of, suit_of
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.moves import NO_CARD
from freecell_coach_server.game.rules import FREECELL, STANDARD, Variant
from freecell_coach_server.notation.cards import RANK_WORDS, SUIT_WORDS
from freecell_coach_server.notation.formats.writing import write_board
from freecell_coach_server.notation.records import read_game, split_records

from ..support import AMPLE, first_deal_after, refused

MIDDLE = first_deal_after(["6a", "6b", "6h", "6h"])


@pytest.mark.parametrize(
    ("title", "rules"),
    [
        ("Solution of deal #7", FREECELL),
        ("#7 (2nd try) Ann Purcell", FREECELL),
        ("Microsoft FreeCell game #7, solved by Ann Purcell", FREECELL),
        ("Re: FreeCell #7", FREECELL),
        ("Game #7 - a real challenge", FREECELL),
        ("Windows XP FreeCell game 7", FREECELL),
        ("Solution for FreeCell deal 7\n#7\nAttempt #2", FREECELL),
        ("Today's deal: 7", FREECELL),
        ("I won game 7!", FREECELL),
        ("FreeCell Pro #7", FREECELL),
        ("Game 7, 2026-03-04", FREECELL),
        ("Player: Ann\n# Scorpion is next\n#7", FREECELL),
        ("Bakers game 7", STANDARD[Variant.BAKERS_GAME]),
        ("Deal 7 with six cascades", replace(FREECELL, columns=6)),
        ("Deal: 7\nColumns: 7", replace(FREECELL, columns=7)),
        ("7 columns\nDeal 7\n(two freecells)", replace(FREECELL, columns=7, cells=2)),
        ("PySolFC FreeCell #7", FREECELL),
        ("I love FreeCell\n#7", FREECELL),
        ("Seahaven Towers #7", STANDARD[Variant.SEAHAVEN_TOWERS]),
        ("KPat game #7", FREECELL),
        ("Tuesday's hard one\n#7", FREECELL),
        ("ForeCell game #7", STANDARD[Variant.FORECELL]),
        ("Baker's Game\n#7", STANDARD[Variant.BAKERS_GAME]),
        ("#7\nVariant: Eight Off", STANDARD[Variant.EIGHT_OFF]),
        ("#7 Baker's Game, kings only", replace(STANDARD[Variant.BAKERS_GAME], kings_only=True)),
        ("FreeCell #7 (2 Reserves)", replace(FREECELL, cells=2)),
        ("#7 (9x3)", replace(FREECELL, columns=9, cells=3)),
        ("#7 6x5", replace(FREECELL, columns=6, cells=5)),
    ],
)
def test_a_title_that_is_understood_gives_its_rules(title, rules):
    assert read_game(title).timeline.start == deal(7, rules)


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Challenge FreeCell game #7", "Challenge"),
        ("#7 (Double FreeCell)", "Double"),
        ("Penguin game #7", "Penguin"),
        ("Unheard-of game #7", "Unheard"),
        ("Super Challenge FreeCell\n#7", "Super"),
        ("PySolFC FreeCell #46700", "PySolFC"),
        ("KPat Eight Off game #7", "KPat"),
        ("#7 on NetCELL", "NetCELL"),
        ("#7 (two decks)", "two decks"),
        ("Penguin #7", "Penguin"),
        ("#7 Scorpion", "Scorpion"),
        ("Scorpion\n#7", "Scorpion"),
        ("Game 7 (Forty Thieves)", "Forty"),
        ("Game 7 on solitaired.com", "solitaired"),
        ("Game #7 from 247 Freecell", "247"),
        ("Deal 7\nbuild by suit", "build"),
    ],
)
def test_another_games_number_is_refused_but_its_board_is_read(title, name):
    with refused(f"{name}' may be another game"):
        read_game(title)
    if "Eight Off" not in title:
        assert read_game(f"{title}\n{write_board(MIDDLE)}").timeline.start == MIDDLE


def test_a_title_goes_with_the_record_under_it():
    records = split_records("#1\n1a\nBaker's Game\n#2\n1a\n\n#3\n")

    assert [read_game(each.text).timeline.start.rules.by_suit for each in records] == [False, True, False]


@pytest.mark.parametrize("title", ["FreeCell Pro #2", "Windows XP FreeCell game 2", "Today's deal: 2", "## Game 2"])
def test_a_title_in_words_starts_a_record(title):
    games = [read_game(each.text).timeline for each in split_records(f"#1\n6a\n{title}\n1b\n\n#3\n1a\n")]

    assert [(game.deal, len(game.steps)) for game in games] == [(1, 1), (2, 1), (3, 1)]


@pytest.mark.parametrize("title", ["Penguin #2", "Scorpion\n\n#2", "Kabal 2", "I beat game 2 too", "FreeCell Pro #1"])
def test_a_record_under_an_unknown_title_is_refused_by_its_line(title):
    *_, record = split_records(f"#1\n6a\n\n{title}\n1b\n")

    with refused("line 4: "):
        read_game(record.text, first_line=record.line)


def test_remarks_among_the_moves_start_no_record_and_change_no_rule():
    (record,) = split_records("#1\n6a\n(as in game 2)\n(no free cells)\n1b\nI won game 1!\nMuch harder than game 2\n")
    game = read_game(record.text).timeline

    assert (game.start.rules.cells, len(game.steps)) == (4, 2)


def test_the_first_deal_of_forecell_has_cards_in_its_cells_and_is_lost(coach):
    start = position(text="ForeCell game #1")

    assert coach.evaluate(start).board.cells == ["6S", "9C", "2H", "6H"]
    assert coach.solve(start, **AMPLE).verdict == VERDICT_UNWINNABLE


def as_json(card_as, cell_as=lambda card: card):
    home = [[card_as(4 * rank + suit) for rank in range(top)] for suit, top in enumerate(MIDDLE.home)]
    cells = [cell_as(None if card == NO_CARD else card_as(card)) for card in MIDDLE.cells]
    columns = [list(map(card_as, column)) for column in MIDDLE.columns]
    return json.dumps({"tableau": columns, "freeCells": cells, "foundations": home, "moves": 5})


@pytest.mark.parametrize(
    "cell_as", [lambda card: card, lambda card: [card] if card else [], lambda card: {"card": card}]
)
@pytest.mark.parametrize(
    "card_as",
    [
        lambda card: {"rank": rank_of(card), "suit": SUITS[suit_of(card)], "id": card},
        lambda card: {"suit": SUIT_WORDS[suit_of(card)], "value": RANKS[rank_of(card) - 1], "faceUp": True},
        lambda card: {"Suit": SUIT_WORDS[suit_of(card)][:-1], "Rank": RANK_WORDS[rank_of(card) - 1], "value": 0},
        lambda card: NAMES[card],
    ],
)
def test_cards_that_are_objects_are_read(card_as, cell_as):
    assert read_game(as_json(card_as, cell_as)).timeline.start == MIDDLE


@pytest.mark.parametrize(
    ("card_as", "cause"),
    [
        (lambda card: {"rank": rank_of(card), "suit": suit_of(card)}, "a suit by its letter or name"),
        (lambda card: {"rank": rank_of(card) - 1, "suit": SUITS[suit_of(card)]}, "from 1 to 13"),
    ],
)
def test_numbers_that_programs_use_differently_are_refused(card_as, cause):
    with refused(cause):
        read_game(as_json(card_as))


def test_a_cards_own_place_must_agree_with_the_list():
    start = deal(1, FREECELL)
    columns = [[{"card": NAMES[card], "row": row} for row, card in enumerate(column)] for column in start.columns]

    assert read_game(json.dumps({"tableau": columns})).timeline.start == start
    with refused("'row' disagrees"):
        read_game(json.dumps({"tableau": [column[::-1] for column in columns]}))


def test_two_boards_and_padded_rows_are_refused():
    board = json.loads(as_json(NAMES.__getitem__))

    with refused("more than one board"):
        read_game(json.dumps(board | {"current": board}))
    with refused("not for each row"):
        read_game(json.dumps(board | {"tableau": list(zip_longest(*board["tableau"]))}))
