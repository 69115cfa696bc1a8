"""FindSteps, and how a move that was only guessed is reviewed."""

from random import Random

import pytest

from freecell_coach import InvalidRequest, position
from freecell_coach.v1.game_pb2 import AUTOPLAY_MICROSOFT, ZONE_FOUNDATION, Game
from freecell_coach.v1.review_pb2 import GRADE_BLUNDER, GRADE_UNKNOWN
from freecell_coach_server.api.messages import decoding, game_messages
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.moves import HOME
from freecell_coach_server.game.rules import Autoplay
from freecell_coach_server.game.timeline import Step, Timeline

from ..support import ALL_RULES, AMPLE, LOSING_GAME, first_deal_after, random_board


def game_of(coach, moves):
    return coach.read_game(f"#1\nSettings: autoplay=none\n{' '.join(moves)}").game


def found(coach, played, seen):
    reply = coach.find_steps(game_of(coach, played), game_messages.board(first_deal_after(seen)))
    return (
        [f"{step.move.notation or f'u{step.undo}'}{'~' * step.guessed}" for step in reply.steps]
        if reply.found
        else None
    )


@pytest.mark.parametrize(
    ("played", "seen", "steps"),
    [
        ("1a", "1a", ""),
        ("", "1c", "1c"),
        ("", "1a 1b", "1a 1b"),
        ("", "1a 2b", "1a~ 2b~"),
        ("6a", "6a 6b 6h 6h bh", "6b~ 6h~ 6h~ bh~"),
        ("1a 1b 2c", "1a", "u2"),
        ("1a 1b", "1a 2b", "u1 2b"),
        ("", "1a 2b 3c 4d", None),
    ],
)
def test_the_steps_to_the_next_board(coach, played, seen, steps):
    assert found(coach, played.split(), seen.split()) == (None if steps is None else steps.split())


def test_what_the_games_autoplay_does_is_left_out(coach):
    game = Game(start=position(deal=1), autoplay=AUTOPLAY_MICROSOFT)
    reply = coach.find_steps(game, game_messages.board(first_deal_after(["6a", "6b", "6h", "6h", "bh"])))

    assert [step.move.card for step in reply.steps] == ["3D", "2C"]


@pytest.mark.parametrize("rule", Autoplay)
def test_any_three_moves_are_joined_exactly_and_with_no_detour(coach, rule):
    random = Random(1)
    for rules in ALL_RULES * 6:
        start = deal(random.randint(1, 9999), rules) if random.random() < 0.3 else random_board(random, rules, 5)
        timeline, own = Timeline(start.with_autoplay(rule)), 0
        game = game_messages.game(timeline)
        while own < 3 and (moves := timeline.board.legal_moves()):
            timeline.add(Step(move := random.choice(moves)))
            own += move.target != HOME
        game.steps.extend(coach.find_steps(game, game_messages.board(timeline.board)).steps)

        assert decoding.game(game, "game").board == timeline.board
        assert sum(step.move.target.zone != ZONE_FOUNDATION for step in game.steps) <= own


def test_a_board_that_is_no_whole_deck_is_refused_by_its_card(coach):
    board = game_messages.board(first_deal_after([]))
    board.columns[0].cards.pop()

    with pytest.raises(InvalidRequest, match="6S"):
        coach.find_steps(game_of(coach, []), board)


def test_a_guessed_move_is_never_faulted_and_stays_guessed_in_a_saved_game(coach):
    game = game_of(coach, LOSING_GAME[:2])
    game.steps.extend(coach.find_steps(game, game_messages.board(first_deal_after(LOSING_GAME))).steps)
    *replies, last = coach.analyze_game(coach.write_game(game), aim="safest", **AMPLE)
    grades = {reply.review.number: reply.review.grade for reply in replies if reply.HasField("review")}

    assert (grades[4], GRADE_BLUNDER in grades.values(), last.summary.losing_move) == (GRADE_UNKNOWN, False, 0)
    assert "3" in last.summary.text
    assert not last.summary.blunders
