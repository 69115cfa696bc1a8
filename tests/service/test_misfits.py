"""A game that does what its rules do not explain."""

from dataclasses import replace

import pytest

from freecell_coach.v1 import service_pb2 as pb
from freecell_coach.v1.game_pb2 import Game
from freecell_coach_server.api.messages import enums, game_messages
from freecell_coach_server.game.autoplay import play
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL, Autoplay, RunLimit
from freecell_coach_server.notation.moves.meanings import read_move

from ..support import as_position, played, simulated, sketch

ALL, MICROSOFT = (FREECELL.with_autoplay(rule) for rule in (Autoplay.ALL, Autoplay.MICROSOFT))
RUN = sketch("2D 9H 8S 7H", "2H TS", cells="KC KD KH KS")


def followed(coach, before, seen):
    game = Game(start=as_position(before), autoplay=enums.AUTOPLAY.write(before.rules.autoplay))
    request = pb.FindStepsRequest(game=game, board=game_messages.board(seen), follow=True, every_move=True)
    return coach._stub.FindSteps(request)


@pytest.mark.parametrize(
    ("board", "said", "real", "move", "words", "changes_verdicts"),
    [
        (
            sketch("AH 9S"),
            FREECELL,
            MICROSOFT,
            "1a",
            'sent A♥ home by itself, which its rules do not say. This rule would: autoplay: "microsoft"',
            False,
        ),
        (sketch("5H 9S", home=(0, 0, 4, 0)), MICROSOFT, ALL, "1a", 'autoplay: "all"', True),
        (sketch("5H 9S", home=(0, 0, 4, 0)), ALL, MICROSOFT, "1a", "left 5♥ out", True),
        (
            RUN,
            FREECELL,
            replace(FREECELL, run_limit=RunLimit.NONE),
            "12",
            'moved 9♥ in a way that its rules forbid. This rule would allow it: runLimit: "none"',
            True,
        ),
        (
            sketch("2D 9H 8S", "2H TS"),
            replace(FREECELL, single_cards=True),
            FREECELL,
            "12",
            "singleCards: false",
            False,
        ),
        (sketch("6S", home=(0, 0, 5, 0)), FREECELL, replace(FREECELL, cards_back=True), "h1", "cardsBack: true", True),
        (sketch("2D 9H", "2H TH"), FREECELL, replace(FREECELL, by_suit=True), "12", "bakers-game", True),
    ],
)
def test_the_rule_that_would_fit_is_named_and_the_player_is_not_blamed(
    coach, board, said, real, move, words, changes_verdicts
):
    board = board._replace(rules=real)
    reply = followed(coach, board._replace(rules=said), play(board, read_move(board, move))[0])

    assert words in reply.misfit.text
    assert (reply.misfit.changes_verdicts, reply.misfit.provisional) == (changes_verdicts, "left" in words)
    assert reply.misfit.provisional or all(step.guessed for step in reply.sequel.steps)


def test_columns_that_are_listed_from_the_wrong_end_are_found_out(coach):
    boards = (deal(1, FREECELL), played(deal(1, FREECELL), ["1a"]))
    before, seen = (each._replace(columns=tuple(column[::-1] for column in each.columns)) for each in boards)

    assert "deepest card first" in followed(coach, before, seen).misfit.text


def test_a_game_that_keeps_to_its_rules_has_no_misfit(coach):
    board = deal(5, FREECELL)
    for step in simulated(5).steps:
        before, board = board, played(board, [step.move.notation])
        assert not followed(coach, before, board).HasField("misfit")
