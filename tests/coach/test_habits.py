"""Each rule of thumb on a position where it must fire, and on a near miss where it must not."""

from dataclasses import replace

import pytest

from freecell_coach_server.coach import habits
from freecell_coach_server.coach.warnings import Kind, Severity
from freecell_coach_server.coach.wording.catalogues import language_for
from freecell_coach_server.game.rules import FREECELL, STANDARD, Variant
from freecell_coach_server.game.timeline import Step, Timeline
from freecell_coach_server.notation.moves.meanings import read_move

from ..support import first_deal_after, sketch

LONG_RUN = "9H 8S 7H"
# The kind, the move, words that it must say, where it fires, and where it does not.
MOVES = [
    (Kind.CELL_AS_STORAGE, "1b", "K♠ can leave", sketch("9D KS", cells="5C"), sketch("9D KS", cells="5C", empty=1)),
    (
        Kind.CELL_AS_STORAGE,
        "1b",
        "takes it, 9♦, is under 2",
        sketch("4H 8S", "9D 5S 5H", cells="5C"),
        sketch("4H 8S", "5S 9D 5H", cells="5C"),
    ),
    (
        Kind.CELLS_RUNNING_OUT,
        "1d",
        "last cell",
        sketch("9D 4S", cells="5C 5D 7H"),
        sketch("9D 4S", "8C", cells="5C 5D 7H"),
    ),
    (
        Kind.EMPTY_COLUMN_WASTED,
        "12",
        "Q♦ and Q♥ are buried",
        sketch("QH QD 4C 4D KS", empty=1),
        sketch("QH 4C 4D QD KS", empty=1),
    ),
    (
        Kind.LOW_CARDS_NEGLECTED,
        "12",
        "under 3 cards in column 3",
        sketch("4D 9D", "TS", "AD 5C 5D 5H", cells="7C 7S"),
        sketch("4S 9D", "TS", "AD 5C 5D 5H", cells="7C 7S"),
    ),
    (
        Kind.LOW_CARD_BURIED,
        "12",
        "8♣ in column 3",
        sketch("4C 7D", "2H 8S", "8C", home=(0, 0, 1, 0)),
        sketch("4C 7D", "4H 8S", "8C", home=(0, 0, 1, 0)),
    ),
    (
        Kind.OVERLONG_RUN,
        "12",
        "covers 2♣",
        sketch("4C 6S", f"2C {LONG_RUN}", cells="5C 5D"),
        sketch("4C 6S", f"2C {LONG_RUN}", cells="5C"),
    ),
    (
        Kind.PREMATURE_FOUNDATION,
        "1h",
        "takes 4♠",
        sketch("9C 5H", "9S 4S", cells="7C 7D 7H", home=(0, 0, 4, 0)),
        sketch("9C 5H", "9S 4S", "5D", cells="7C 7D 7H", home=(0, 0, 4, 0)),
    ),
]
POSITIONS = [
    (Kind.CELLS_RUNNING_OUT, sketch(cells="5C 5D 7H"), sketch(cells="5C 5D")),
    (Kind.CELL_AS_STORAGE, sketch(cells="5C 5D KH"), sketch(cells="5C 5D 7H")),
    (
        Kind.OVERLONG_RUN,
        sketch(f"2C {LONG_RUN} 6S", cells="5C 5D"),
        sketch(f"QC {LONG_RUN} 6S", cells="5C 5D"),
    ),
    (Kind.OVERLONG_RUN, sketch(f"{LONG_RUN} 6S", cells="5C 5D"), sketch(f"TC {LONG_RUN} 6S", cells="5C 5D")),
    (Kind.LOW_CARDS_NEGLECTED, sketch("QC JH TS 9H 8S 7H"), sketch("QC JH 8S 7H")),
]


def of_kind(kind, cautions):
    return [caution for caution in cautions if caution.kind is kind]


def for_move(kind, board, text):
    return of_kind(kind, habits.in_move(board, board.checked(read_move(board, text))))


@pytest.mark.parametrize(("kind", "move", "words", "fires", "near_miss"), MOVES)
def test_a_move_breaks_a_rule_of_thumb(kind, move, words, fires, near_miss):
    (caution,) = for_move(kind, fires, move)

    assert words in language_for("en").text(*caution.words)
    assert language_for("nb").text(*caution.words) != language_for("en").text(*caution.words)
    assert caution.cards
    assert not for_move(kind, near_miss, move)


@pytest.mark.parametrize(("kind", "fires", "near_miss"), POSITIONS)
def test_a_position_breaks_a_rule_of_thumb(kind, fires, near_miss):
    assert of_kind(kind, habits.in_position(fires))
    assert not of_kind(kind, habits.in_position(near_miss))


def test_the_threshold_for_cells_follows_the_rules_and_none_free_is_graver():
    def severities(board):
        return [caution.severity for caution in of_kind(Kind.CELLS_RUNNING_OUT, habits.in_position(board))]

    assert severities(sketch(cells="5C 5D 7H")) == [Severity.NOTE]
    assert severities(sketch(cells="5C 5D 7H 7S")) == [Severity.CAUTION]
    assert not severities(sketch(cells="5C", rules=replace(FREECELL, cells=2)))
    assert not severities(sketch(rules=replace(FREECELL, cells=0)))
    assert severities(sketch(cells="5C 5D 5H 7C 7D 7H", rules=STANDARD[Variant.EIGHT_OFF])) == [Severity.NOTE]


def timeline_of(board, steps, think_time=None):
    timeline = Timeline(board)
    for text in steps.split():
        timeline.add(Step(1 if text == "u" else read_move(timeline.board, text), think_time))
    return timeline


def test_history_shows_a_card_parked_for_long_and_low_cards_left_alone_once_each():
    turns = timeline_of(sketch("9D KH", "8S 7H", "8C"), "1a" + " 23 32" * 8).turns

    def numbers(kind):
        return [turn.number for turn in turns if of_kind(kind, habits.in_play(turn))]

    assert numbers(Kind.CELL_AS_STORAGE) == [13]
    assert numbers(Kind.LOW_CARDS_NEGLECTED) == [6]


@pytest.mark.parametrize(
    ("steps", "think_time", "fires"),
    [
        ("1a u 2a u 3a u", 0.5, True),
        ("1a u 2a u 3a u", 9, False),
        ("1a 2b 3c u u u", 0.5, False),
        ("1a u 2a u 3a u", None, False),
        ("1a u " * 5, None, True),
    ],
)
def test_only_repeated_quick_take_backs_are_impulsive(steps, think_time, fires):
    assert bool(habits.in_undos(timeline_of(first_deal_after([]), steps, think_time).steps)) == fires
