import subprocess
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from freecell_coach import InvalidRequest
from freecell_coach.v1 import game_pb2
from freecell_coach_server.game.cards import rank_of, suit_of
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.errors import BadInput
from freecell_coach_server.game.moves import HOME, Zone
from freecell_coach_server.game.rules import FREECELL, STANDARD, Autoplay, RuleChoices, RunLimit, Variant
from freecell_coach_server.game.timeline import Step, Timeline
from freecell_coach_server.kernel.board.placed import placed
from freecell_coach_server.kernel.board.position import pack
from freecell_coach_server.kernel.searches.greedy import GreedySearch
from freecell_coach_server.notation.cards import RANK_WORDS
from freecell_coach_server.notation.formats.writing import write_board, write_game
from freecell_coach_server.notation.records import read_game, split_records

from ..kernel.searching import finish, quick
from ..support import ALL_RULES, FIXTURES, random_board, refused, tool


def won_game(number, rule=Autoplay.NONE, rules=FREECELL):
    """A win in which every move that `rule` would make is left to it."""
    timeline = Timeline(deal(number, rules.with_autoplay(rule)), number)
    position = pack(timeline.start)
    for move in placed(timeline.start, position.spell_out(finish(GreedySearch(position, quick(timeline.start))).line)):
        if not timeline.board.is_home(move.card):
            timeline.add(Step(move))
    return timeline


def bare(timeline):
    return [turn.move.source.label + turn.move.target.label for turn in timeline.turns]


def kpat(timeline, current):
    def arrival(place, position, cards):
        pile = {Zone.COLUMN: "store", Zone.CELL: "freecell", Zone.FOUNDATION: "target"}[place.zone]
        suits = ["clubs", "diamonds", "hearts", "spades"]
        inner = "".join(f'<card suit="{suits[suit_of(c)]}" rank="{RANK_WORDS[rank_of(c) - 1]}"/>' for c in cards)
        return f'<move pile="{pile}{place.slot}" position="{position}">{inner}</move>'

    start = timeline.start
    states = ["".join(arrival(start.locate(column[0])[0], 0, column) for column in start.columns)]
    for turn in timeline.turns:
        source, target, size, card, *_ = turn.move
        height = rank_of(card) - 1 if target == HOME else len(turn.before.pile(target))
        states.append(arrival(target, height, turn.before.pile(source)[-size:]))
    marked = (
        f"<state{' current=' + repr('true') if at == current else ''}>{state}</state>"
        for at, state in enumerate(states)
    )
    head = (
        '<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE kpat-game>\n<kpat-game game-type="freecell" deal-number="5">'
    )
    return f"{head}{''.join(marked)}</kpat-game>"


@pytest.mark.parametrize("rule", [Autoplay.NONE, Autoplay.MICROSOFT, Autoplay.SAFE])  # the other is never guessed
@pytest.mark.parametrize("number", range(1, 7))
def test_a_win_without_counts_or_automatic_moves_replays(rule, number):
    game = won_game(number, rule)
    reading = read_game(f"#{number} Ann Lee (2nd try)\n{' '.join(bare(game))}")

    assert reading.timeline.board.won
    assert bare(reading.timeline) == bare(game)


@pytest.mark.parametrize(
    "write",
    [
        lambda moves: "\t".join(moves).upper(),
        lambda moves: ", ".join(moves) + ".",
        lambda moves: "\t".join(f"{move}.0" if move.isdigit() else move for move in moves) + "\n73 moves",
        lambda moves: "\r\n".join(f"{number}. {move}" for number, move in enumerate(moves, 1)),
        lambda moves: "\n".join(";".join(moves[at : at + 10]) + ";;" for at in range(0, len(moves), 10)),
        lambda moves: " ".join(moves[:5]) + " (the key move!)\n" + " ".join(moves[5:]) + "\nThat took me all day.",
    ],
)
def test_moves_read_the_same_however_they_are_laid_out(write):
    game = won_game(3, Autoplay.MICROSOFT)
    moves = [turn.move.notation for turn in game.turns]

    assert read_game(f"#3\n{write(moves)}").timeline.steps == game.steps
    assert read_game(f"{write_board(game.start).lower()}\n{write(moves)}").timeline.steps == game.steps


@pytest.mark.parametrize(
    ("remark", "cells"),
    [
        ("(1 freecell)", 1),
        ("(3rd try -- three freecells)", 3),
        ("Attempt: 12 NumFcs=2 (FCPro)", 2),
        ("(52-card flourish)", 4),
    ],
)
def test_the_header_gives_the_cell_count(remark, cells):
    reading = read_game(f"#7 {remark}\n")

    assert (reading.timeline.start.rules.cells, reading.timeline.steps) == (cells, [])


def test_moves_after_the_win_are_ignored_with_a_note(coach):
    game = won_game(2, Autoplay.MICROSOFT)
    reply = coach.read_game(f"#2\n{' '.join(turn.move.notation for turn in game.turns)} 12 34")

    assert (len(reply.game.steps), reply.reading.ignored_moves) == (len(game.turns), 2)
    assert "2 moves after the win were ignored." in reply.reading.notes


def test_an_unfinished_record_that_replays_two_ways_says_so_until_a_convention_is_named(coach):
    either = coach.read_game("#1\n6a 6b")
    named = coach.read_game("#1\n6a 6b", convention=game_pb2.Convention(autoplay=game_pb2.AUTOPLAY_NONE))

    assert (either.reading.ambiguous, either.game.autoplay) == (True, game_pb2.AUTOPLAY_MICROSOFT)
    assert (named.reading.ambiguous, named.game.autoplay) == (False, game_pb2.AUTOPLAY_NONE)
    assert not coach.read_game("#1\n1a").reading.ambiguous


@pytest.mark.parametrize(
    "options", ["", "-sam", "-sam -p -t", "-sam -p -sn", "-m", "-m -sn", "-m -snx", "-p"], ids=repr
)
@pytest.mark.parametrize("variant", [Variant.FREECELL, Variant.EIGHT_OFF, Variant.SEAHAVEN_TOWERS])
def test_freecell_solvers_output_reads_in_each_form(options, variant):
    start = deal(24, STANDARD[variant])
    board = write_board(start) + "\n"
    command = [
        tool("fc-solve"),
        "-g",
        variant.value.replace("-towers", "").replace("-", "_"),
        *options.split(),
    ]
    output = subprocess.run(command, input=board, capture_output=True, text=True, check=True).stdout
    text = board + output if options.startswith("-m") else output
    timeline = read_game(text, RuleChoices(variant)).timeline

    assert (timeline.start, timeline.board.won) == (start, True)
    assert len(split_records(text + text)) == 2


@pytest.mark.parametrize(("variant", "moves"), [(Variant.FREECELL, 16), (Variant.EIGHT_OFF, 18)])
def test_games_that_kpat_itself_saved_replay(variant, moves):
    timeline = read_game((FIXTURES / f"{variant.value}.kpat").read_text(), RuleChoices(variant)).timeline

    assert (len(timeline.turns), timeline.start.cards_left) == (moves, 52)


def test_prose_that_was_passed_over_is_noted(coach):
    reading = coach.read_game("My best game\n#1\n1a\nI was tired by then\n1b (why?)").reading

    assert reading.skipped_lines == [1, 4, 5]
    assert "Text on lines 1, 4, 5 was passed over as remarks." in reading.notes


def test_a_record_of_another_variant_says_which():
    game = won_game(1, rules=STANDARD[Variant.BAKERS_GAME])

    with refused("the record replays as bakers-game"):
        read_game(f"#1\n{' '.join(turn.move.notation for turn in game.turns)}")


def test_a_kpat_save_is_read_up_to_the_players_position():
    game = won_game(5)
    whole, undone = read_game(kpat(game, len(game.turns))), read_game(kpat(game, 20))

    assert whole.timeline.steps == game.steps
    assert (undone.timeline.steps, undone.ignored_moves) == (game.steps[:20], len(game.turns) - 20)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('<!DOCTYPE a [<!ENTITY e "x">]><kpat-game>&e;</kpat-game>', "entities"),
        ("<kpat-game><state>", "malformed"),
        ('<kpat-game game-type="spider"/>', "'spider', not FreeCell"),
        ("\x80\x04\x95\x00\x00cos\nsystem\n", "binary"),
        ("#1\n1a 2b 3x 4c", "line 2: '3x' is not a move"),
        ("#1\n1a\n3x\n4c", "line 3: '3x' is not a move"),
        ("#1\n1a xx\n4c", "line 2: 'xx' is not a move"),
        ("#1\n1a u2", "cannot take back 2 of the 1"),
        ("#1\n" + "1a u\n" * 1001, "limit is 2000"),
        ("#1\n1a\n#2\n1a", "line 3: a second record"),
        ("#1\n1a\n#1\n1b", "line 3: a second record"),
        ("#1\n1a 1b1c", "line 2: '1b1c' is not a move"),
        ("#1\n1a\nI should not have played 1b there", "line 3: '1b' looks like a move"),
        ("#1\nMove the Six of Spades somewhere safe", "line 2: 'Six of Spades' looks like"),
        ("1a 1b\n#1\n1c", "line 1: '1a' looks like a move or a card, but stands before"),
        ("#1\n6S to 7H", "7H is not free"),
        ("#1\nSettings: format=2", "'format=2' is not a setting"),
        ("#1 (12 freecells)", "not 12"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_bad_record_names_the_cause(text, cause):
    with refused(cause):
        read_game(text)


def test_a_file_of_many_records_is_cut_at_each_and_a_bad_one_stays_apart():
    on_board = Timeline(deal(3, FREECELL))
    on_board.add(Step(on_board.board.legal_moves()[0]))
    parts = [
        "My games\n#1\n1a 2b\n",
        "#2\n1a 9z\n",
        write_game(on_board),
        write_game(on_board),
        write_game(won_game(4)),
    ]

    assert [record.text for record in split_records("".join(parts))] == parts


def test_a_game_saved_in_format_1_opens_whole():
    timeline = read_game((FIXTURES / "saved-format-1.txt").read_text()).timeline

    assert (timeline.deal, timeline.start.rules.autoplay, timeline.start.rules.cells) == (1, Autoplay.MICROSOFT, 3)
    assert [step.think_time for step in timeline.steps] == [4.25, 1, None, 0.5, 30]
    assert [(turn.move.notation, turn.taken_back) for turn in timeline.turns] == [
        ("6a", False), ("1b", True), ("2c", True), ("6b", False),
    ]  # fmt: skip


def random_game(random, rules, rule):
    number = random.choice([None, random.randint(1, 2**33 - 1)])
    start = deal(number, rules) if number else random_board(random, rules, random.randint(3, 13))
    timeline = Timeline(start.with_autoplay(rule), number, random.random() < 0.5)
    while len(timeline.steps) < 40 and (legal := timeline.board.legal_moves()):
        undo = timeline.standing and random.random() < 0.2
        action = random.randint(1, len(timeline.standing)) if undo else random.choice(legal)
        timeline.add(Step(action, random.choice([None, 0, random.randrange(10**5) / 1000])))
    return timeline


@given(st.integers(), st.sampled_from(ALL_RULES), st.sampled_from(Autoplay))
def test_any_game_survives_being_written_and_read(seed, rules, rule):
    game = random_game(Random(seed), rules, rule)
    reading = read_game(write_game(game), RuleChoices(Variant.BAKERS_GAME, 2, columns=5, run_limit=RunLimit.CELLS))

    assert (reading.timeline.start, reading.timeline.steps, reading.timeline.board) == (
        game.start,
        game.steps,
        game.board,
    )
    assert not reading.ambiguous


def test_damaged_texts_are_read_or_refused_but_never_crash():
    random, game = Random(7), won_game(5)
    seeds = [
        write_game(random_game(random, FREECELL, Autoplay.SAFE)),
        f"#5 (2 freecells)\n{' '.join(bare(game)[:30])}",
        write_board(game.turns[20].after),
        "\n".join(
            " ".join(f"{rank}{suit}" for rank in "A23456789TJQK"[at : at + 2] for suit in "CDHS")
            for at in range(0, 13, 2)
        ),
        f"-=-=\n{write_board(game.start)}\n====\nMove a card from stack 1 to freecell 0\n",
        f"-=-=\n{write_board(game.start)}\n====\n{write_board(game.turns[0].after)}\n",
        kpat(game, 5)[:3200].rpartition("<state>")[0] + "</kpat-game>",
        '{"tableau piles": [["AS", "10H"], []], "cells": ["", "KD"], "foundations": ["AC"]}',
    ]
    pieces = [*' \n\t;,:-#"<>{}[]=0123456789ahuv@.♠ßİ²٣\x00', "10", "\n\n", "FC:", "H-0 ", "9" * 30]
    outcomes = {True: 0, False: 0}
    for _ in range(4000):
        text = random.choice(seeds)
        for _ in range(random.choice((1, 1, 1, 2, 4))):
            at = random.randrange(len(text) + 1)
            text = text[:at] + random.choice([*pieces, ""]) + text[at + random.choice((0, 0, 1, 3, 40)) :]
        try:
            split_records(text)
            timeline = read_game(text).timeline
        except BadInput:
            outcomes[False] += 1
        else:
            outcomes[True] += 1
            assert read_game(write_game(timeline)).timeline.board == timeline.board
    assert min(outcomes.values()) > 100


def test_a_game_that_only_a_bolder_autoplay_would_finish_is_not_simply_called_won():
    # Microsoft's rule leaves Q♥ on J♠, and KPat's sends it home.
    board = "Foundations: C-J D-J H-J S-T\n: KS QS JS QH\n: KH\n: KD QD\n: KC QC\n:\n:\n:\n:\n"

    assert read_game(f"{board}2a").ambiguous
    assert not read_game(f"Settings: autoplay=microsoft\n{board}2a").timeline.board.won


def test_an_error_in_one_record_of_many_counts_lines_as_the_file_does(coach):
    _, second = coach.split_records("#1\n6a\n\n#2\n1a zz\n")

    with pytest.raises(InvalidRequest, match="line 5"):
        list(coach.analyze_game(second))
