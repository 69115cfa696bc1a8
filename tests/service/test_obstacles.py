"""What makes a deal hard."""

from statistics import fmean

from freecell_coach import position
from freecell_coach_server.game.cards import NAMES
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL

from ..support import AMPLE, as_position

SAFEST = {"aim": "safest", "max_hints": 1, **AMPLE}


def test_obstacles_are_buried_cards_without_which_the_deal_is_much_easier(coach):
    gains = []
    for number in range(1, 31):
        advice, board = coach.hints(position(deal=number), **SAFEST), deal(number, FREECELL)
        for obstacle in advice.obstacles[:1]:
            assert advice.tip == obstacle.text
            assert not {NAMES[column[-1]] for column in board.columns} & set(obstacle.cards)
            columns = (sorted(column, key=lambda card: NAMES[card] in obstacle.cards) for column in board.columns)
            lifted = as_position(board._replace(columns=tuple(map(tuple, columns))))
            gains.append(coach.hints(lifted, **SAFEST).chance - advice.chance)
    assert len(gains) > 8
    assert fmean(gains) > 0.25


def test_an_easy_deal_a_game_under_way_and_a_bare_verdict_have_none(coach):
    assert coach.hints(position(deal=1), **SAFEST).obstacles
    assert not coach.hints(position(deal=164), **SAFEST).obstacles
    assert not coach.hints(position(deal=1, moves=["1a"]), **SAFEST).obstacles
    assert not coach.hints(position(deal=1), level="verdict", **SAFEST).obstacles
