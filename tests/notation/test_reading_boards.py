import json
from itertools import zip_longest
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from freecell_coach import position
from freecell_coach_server.game.cards import NAMES, RANKS
from freecell_coach_server.game.deals import deal, shuffle
from freecell_coach_server.game.errors import BadInput
from freecell_coach_server.game.rules import FREECELL, STANDARD, RuleChoices, Variant
from freecell_coach_server.notation.boards.sections import Layout
from freecell_coach_server.notation.formats.writing import write_board
from freecell_coach_server.notation.records import read_game

from ..support import ALL_RULES, as_board, board_of, first_deal_after, in_english, played, random_board, refused

FRESH = deal(4242, FREECELL)
MIDDLE = first_deal_after(["6a", "6b", "6h", "6h", "bh", "4b", "4c", "4d"])
SYMBOLS = dict(zip("CDHS", "♣♦♥♠", strict=True))
NORWEGIAN = {"A": "E", "T": "10", "J": "Kn", "Q": "D"}
SPELLINGS = {
    "plain": str,
    "lower": str.lower,
    "ten": lambda name: name.replace("T", "10"),
    "zero": lambda name: name.replace("T", "0"),
    "emoji": lambda name: name[0].replace("T", "10") + SYMBOLS[name[1]] + "\ufe0f",
    "norwegian": lambda name: SYMBOLS[name[1]] + NORWEGIAN.get(name[0], name[0]),
    "quoted": lambda name: f'"{name}"',
}
WRAPPINGS = {
    "bare": str,
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n") + "\r\n\r\n",
    "old mac": lambda text: text.replace("\n", "\r"),
    "titled": lambda text: f"Tuesday's hard one\n\n{text}\n\nAny ideas?\n",
    "double-spaced": lambda text: text.replace("\n", "\n\n"),
    "indented": lambda text: "    " + text.replace("\n", "\n    "),
}


def read(text, rules=FREECELL, layout=None):
    choices = RuleChoices(
        rules.variant, rules.cells, rules.kings_only, rules.single_cards, rules.columns, rules.run_limit
    )
    return read_game(text, choices, layout=layout).timeline.board


def in_columns(board, spell=str, separator=" "):
    return "\n".join(separator.join(spell(NAMES[card]) for card in column) for column in board.columns)


def in_rows(board, spell=str, separator=" ", width=0):
    rows = zip_longest(*([spell(NAMES[card]) for card in column] for column in board.columns), fillvalue="")
    return "\n".join(separator.join(name.rjust(width) for name in row).rstrip(" ") for row in rows)


def labels(board):
    return "\n".join(write_board(board).splitlines()[:2]) + "\n"


@pytest.mark.parametrize("wrapping", WRAPPINGS)
@pytest.mark.parametrize("form", [in_columns, in_rows])
def test_a_fresh_deal_reads_the_same_however_it_is_written(form, wrapping):
    for spell in SPELLINGS.values():
        for separator in (" ", "  ", "\t", ";", ",", ", ", " | ", "\u00a0"):
            assert read(WRAPPINGS[wrapping](form(FRESH, spell, separator))) == FRESH


@pytest.mark.parametrize("rules", STANDARD.values())
def test_each_variant_reads_in_rows_and_in_columns(rules):
    board = deal(77, rules)

    assert read(labels(board) + in_rows(board), rules) == read(labels(board) + in_columns(board), rules) == board


@pytest.mark.parametrize(("separator", "width"), [(" ", 2), (" ", 3), (";", 0), ("\t", 0)])
def test_rows_with_gaps_keep_each_card_in_its_column(separator, width):
    with_empty = MIDDLE._replace(
        columns=(MIDDLE.columns[0] + MIDDLE.columns[2], MIDDLE.columns[1], (), *MIDDLE.columns[3:])
    )
    for board in (MIDDLE, with_empty):
        assert read(labels(board) + "\n" + in_rows(board, separator=separator, width=width)) == board


def test_labels_around_a_board_are_passed_over():
    numbered = "\n".join(f"Column {n}: {line}" for n, line in enumerate(in_columns(FRESH).splitlines(), 1))
    ruler = "1  2  3  4  5  6  7  8\n"

    assert read(f"{labels(MIDDLE)}Tableau:\n{in_columns(MIDDLE)}") == MIDDLE
    assert read(numbered) == read(ruler + in_rows(FRESH)) == read(f"#4242\n{in_rows(FRESH)}\n{ruler}") == FRESH


def test_blank_lines_are_empty_columns_where_the_count_needs_them():
    board = board_of("", "QC KD", "", "KC", "", "", "KH KS")

    assert read("Founds: C-J D-Q H-Q S-Q\nFC: - - - -\n\nQC KD\n\nKC\n\n\nKH KS\n\n") == board


def test_freecell_solvers_blank_cells_keep_their_letters():
    board = deal(9, STANDARD[Variant.SEAHAVEN_TOWERS])
    cells = "".join(f"{NAMES[card] if card >= 0 else '':>4}" for card in board.cells)

    assert read(f"Freecells:{cells}\n{in_columns(board)}", board.rules) == board


@pytest.mark.parametrize(
    "text",
    [
        "4242",
        "#4242\n",
        "Deal 4242",
        "#ms4242",
        "Game #4,242",
        "#4 242",
        "F#4242 100 moves, 12 03 98",
        "\ufeff# 4242 (2nd try)\r\n",
    ],
)
def test_a_deal_number_is_a_board(text):
    assert read(text) == FRESH


def test_a_lone_cell_card_above_seven_rows_is_not_a_column(coach):
    board = played(deal(11982, FREECELL), ["1a"])
    reply = coach.evaluate(position(text=f"{NAMES[board.cells[0]]}\n{in_rows(board, width=2)}"))

    assert as_board(reply.board) == board
    assert reply.reading.notes == ["The board was read with a row on each line and line 1 as the cells or foundations."]


def test_terminal_colours_and_a_fence_around_json_are_passed_over():
    piles = [[NAMES[card] for card in column] for column in FRESH.columns]

    assert read(in_rows(FRESH, lambda name: f"\x1b[1;31m{name}\x1b[0m")) == FRESH
    assert read(f"```json\n{json.dumps({'tableau piles': piles})}\n```") == FRESH


def test_solvitaire_json():
    piles = [[SPELLINGS["ten"](NAMES[card]) for card in column] for column in MIDDLE.columns]
    cells = [NAMES[card] for card in MIDDLE.cells]

    assert read(json.dumps({"tableau piles": piles, "cells": cells, "foundations": ["AC", "2C", "AS"]})) == MIDDLE


def test_a_flat_list_needs_the_layout_to_be_named():
    dealt = " ".join(NAMES[card] for card in shuffle(4242))

    with refused("set the layout"):
        read(dealt)
    assert read(dealt, layout=Layout.ROWS) == FRESH
    assert read(in_columns(FRESH).replace("\n", " "), layout=Layout.COLUMNS) == FRESH


def test_a_grid_that_fits_both_ways_is_not_guessed():
    cards = iter(NAMES)
    text = "\n".join(" ".join(next(cards) for _ in range(length)) for length in (8, 8, 8, 8, 8, 5, 4, 3))

    with refused("set the layout"):
        read(text)
    assert read(text, layout=Layout.ROWS) != read(text, layout=Layout.COLUMNS)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (in_columns(FRESH).replace("QH", "QX"), "'QX' is not a card"),
        (in_rows(FRESH).replace("QH", "2C"), "doubled 2C; missing QH"),
        (in_columns(FRESH).replace("QH", ""), "missing QH"),
        (in_columns(FRESH) + " QH", "doubled QH"),
        ("Foundations: X-4\n" + in_columns(FRESH), "line 1: 'X-4' is not a foundation"),
        (in_columns(deal(1, STANDARD[Variant.SEAHAVEN_TOWERS])), "seahaven-towers"),
        ("#-1", "no deal -1"),
        ("<div><b>7H</b> 10S<br></div>", "HTML of a web page"),
        ("hello", "neither a board nor a deal"),
        ('{"tableau piles": [[1]]}', "'1' under \"tableau piles\" is not a card"),
        ('{"a":' * 20_000, "nested too deeply"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_bad_board_names_the_cause(text, cause):
    with refused(cause):
        read(text)


@given(st.integers(), st.sampled_from(ALL_RULES), st.integers(0, 14))
def test_any_board_survives_being_written_and_read(seed, rules, ranks_left):
    board = random_board(Random(seed), rules, ranks_left)

    assert read(write_board(board), rules) == board


@given(st.integers(), st.integers(2, 14), st.sampled_from([in_columns, lambda board: in_rows(board, width=2)]))
def test_an_unmarked_grid_is_read_rightly_or_refused(seed, ranks_left, form):
    board = random_board(Random(seed), FREECELL, ranks_left)
    try:
        assert read(labels(board) + form(board) + "\n").key() == board.key()
    except BadInput as error:
        assert "layout" in in_english(error)  # noqa: PT017


def test_a_blank_line_among_rows_is_nothing():
    board = deal(11982, FREECELL)
    rows = in_rows(board).splitlines()

    for at in range(len(rows) + 1):
        assert read("\n".join([*rows[:at], "", *rows[at:]]) + "\n") == board


def test_empty_columns_that_cannot_be_placed_are_said_to_be_so_and_take_no_moves(coach):
    text = "Foundations: JC QD QH QS\nKC    KH    KD    KS\n            QC\n"
    reading = coach.evaluate(position(text=text)).reading

    assert reading.ambiguous
    assert "does not show where the empty columns are" in reading.notes[1]
    with refused("line 1: the board does not show where its empty columns are"):
        read(text + "\n5h 1h 3h\n")


def test_an_ace_goes_to_the_side_of_a_bar_that_it_stands_on_and_is_not_guessed_in_a_list():
    board = played(deal(1, FREECELL), ["6a", "6b", "6h"])
    rows = in_rows(board, width=2)

    assert read(f"AC | 3D 2C\n{rows}") == read(f"3D 2C | AC\n{rows}") == board
    with refused("line 1: AC could be in a cell or on a foundation"):
        read(f"3D 2C AC\n\n{rows}")


@pytest.mark.parametrize(
    "home",
    [
        "C-2 D- H- S-A",
        "Clubs: 2, Diamonds: none, Spades: Ace",
        "♣ 2 ♠ A",
        "{'CLUBS': '2 ♣', 'DIAMONDS': None, 'HEARTS': 0, 'SPADES': 1}",
        "\nTwo of Clubs\nempty\nempty\nAce of Spades\n",
    ],
)
def test_foundations_are_read_in_their_usual_forms(home):
    assert read(f"{labels(MIDDLE).splitlines()[1]}\nFoundations: {home}\n{in_columns(MIDDLE)}") == MIDDLE


@pytest.mark.parametrize("write", [json.dumps, repr, lambda fields: f"// from my game\n{json.dumps(fields, indent=1)}"])
def test_json_is_read_under_other_keys(write):
    piles = [[NAMES[card] for card in column] for column in MIDDLE.columns]
    fields = {"cascades": piles, "freeCells": [NAMES[card] for card in MIDDLE.cells], "home": {"C": 2, "spades": "AS"}}

    assert read(write(fields | {"name": "mine"})) == MIDDLE
    with refused("'moves' cannot be read"):
        read(write(fields | {"moves": ["1a"]}))


@pytest.mark.parametrize("form", [in_columns, in_rows])
def test_a_list_of_lists_may_hold_rows_or_columns(form):
    assert read(f"board = {[line.split() for line in form(FRESH).splitlines()]}") == FRESH


def test_unicode_knights_are_queens_where_there_are_no_kings():
    assert (
        read(in_columns(FRESH, lambda name: chr(0x1F0A1 + 16 * "SHDC".index(name[1]) + RANKS.index(name[0])))) == FRESH
    )


def test_fewer_marks_than_cells_are_pointed_out(coach):
    notes = coach.evaluate(position(text=f"Freecells: - -\n{in_columns(FRESH)}")).reading.notes

    assert "marks 2 cells, but the game was read with 4" in notes[1]


@pytest.mark.parametrize("variant", [Variant.EIGHT_OFF, Variant.SEAHAVEN_TOWERS])
def test_a_board_of_another_variant_is_refused_with_that_variants_name(variant):
    with refused(variant.value):
        read_game(write_board(deal(3, STANDARD[variant])))
