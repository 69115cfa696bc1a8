"""Moves in words: however they are worded or damaged, each is played or the record is refused."""

from random import Random

import pytest

from freecell_coach import InvalidRequest, position
from freecell_coach.v1.review_pb2 import OUTCOME_GIVEN_UP, OUTCOME_LOST, OUTCOME_WON
from freecell_coach_server.game.cards import NAMES
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.errors import BadInput
from freecell_coach_server.game.moves import NO_CARD, Zone
from freecell_coach_server.game.rules import FREECELL
from freecell_coach_server.notation.formats.writing import write_board
from freecell_coach_server.notation.records import read_game, split_records

from ..support import AMPLE, LOSING_GAME, simulated


def worded(moves, random):
    """In one writer's manner."""
    column, cell = (
        random.choice(["column", "cascade", "Col", "tableau"]),
        random.choice(["cell", "free cell", "reserve"]),
    )
    first, gap, way = random.choice([0, 1]), random.choice([" ", " #"]), random.choice(["to", "->", "onto"])
    start, told = random.choice(["", "{}. ", "Step {}: ", "Move {}: Move "]), random.choice(["card", "count", "both"])
    host, backwards = random.random() < 0.3, random.random() < 0.2

    def place(spot):
        name = column if spot.zone is Zone.COLUMN else cell
        return "the foundation" if spot.zone is Zone.FOUNDATION else f"{name}{gap}{spot.slot + first}"

    for number, move in enumerate(moves, 1):
        count = f"{move.size} cards" if move.size > 1 else "one card"
        what = {"card": NAMES[move.card], "count": count, "both": f"{count} ({NAMES[move.card]})"}[told]
        ends = [f"from {place(move.source)}", f"{way} {place(move.target)}"]
        ends[1] += f" (onto {NAMES[move.onto]})" * (host and move.onto != NO_CARD)
        yield f"{start.format(number)}{what} {' '.join(ends[:: -1 if backwards else 1])}"


def damaged(line, random):
    words = line.split()
    at = random.randrange(len(words))
    words[at : at + 1] = random.choice(
        [[], [words[at][:-1]], [words[at] + "x"], ["quickly", words[at]], [words[at]] * 2]
    )
    return " ".join(words)


def game(seed):
    return [step.action for step in read_game(simulated_record(seed)).timeline.steps]


def simulated_record(seed):
    return f"#{seed + 1} " + " ".join(step.move.notation for step in simulated(seed + 1).steps[:30])


@pytest.mark.parametrize("seed", range(4))
def test_every_wording_is_read_whole_and_no_damage_drops_a_move(seed):
    moves, random = game(seed), Random(seed)
    for _ in range(15):
        lines = list(worded(moves, random))
        read = read_game("\n".join([f"#{seed + 1}", *lines])).timeline
        assert [turn.move for turn in read.turns] == moves, lines[:3]
        for _ in range(8):
            at = random.randrange(len(lines))
            slip = damaged(lines[at], random)
            try:
                read = read_game("\n".join([f"#{seed + 1}", *lines[:at], slip])).timeline
            except BadInput:
                continue
            assert [turn.move.card for turn in read.turns] == [move.card for move in moves[: at + 1]], slip


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Move 6S from column 3 to a free cell", "6S does not lie where"),
        ("Move 3 cards (6S) from column 1 to a free cell", "another number"),
        ("One card from column 1 to the hearts foundation", "another suit"),
        ("Then I shifted cascade 1 over towards reserve 2", "looks like a move"),
    ],
)
def test_parts_that_disagree_are_refused(coach, line, cause):
    with pytest.raises(InvalidRequest, match=cause):
        coach.read_game(f"#1\n{line}")


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_lettered_cells_are_read(line_end):
    board = read_game("#1 1a 2b").timeline.board
    columns = write_board(board).split("\n", 2)[2]
    text = f"My game\na:6S b:9C c:__ d:__\n{columns}".replace("\n", line_end)

    assert read_game(text).timeline.board.key() == board.key()


def test_a_first_column_that_looks_like_moves_and_a_result_go_with_the_board_below():
    columns = write_board(deal(1, FREECELL)).split("\n", 2)[2].replace(": ", "")
    second = f"Result: won\n5C 6D 8D 2H\n{columns}\n1a\n"

    assert [record.text for record in split_records(f"{columns}\n1a 1b\n\n{second}")][1:] == [second]


def test_a_game_that_is_said_to_be_won_is_believed_only_if_it_can_be(coach):
    whole, left = [move.notation for move in coach.solve(position(deal=1), **AMPLE).line], 40
    line = " ".join(whole[:-left])

    def summary(record):
        return list(coach.analyze_game(record, **AMPLE))[-1].summary

    said = summary(f"#1\nResult: won\n{line}")
    assert (summary(f"#1\n{line}").outcome, said.outcome, said.won) == (OUTCOME_GIVEN_UP, OUTCOME_WON, True)
    assert said.par.moves + said.par.moves_over == said.moves_played + left
    assert coach.read_game(coach.write_game(said.game)).game.won
    assert summary(f"#1\n{' '.join(whole[:-5])}").outcome == OUTCOME_WON  # as good as
    lost = summary(f"#1\n{' '.join(LOSING_GAME)}\nResult: won")
    assert (lost.outcome, "marked as won" in lost.text) == (OUTCOME_LOST, True)
