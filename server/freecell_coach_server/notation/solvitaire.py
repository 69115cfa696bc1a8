"""Boards in Solvitaire's JSON."""

import json

from ..game.board import Board, checked_board
from ..game.cards import DECK, Card, names, rank_of, suit_of
from ..game.errors import BadInput
from ..game.moves import NO_CARD
from ..game.rules import Rules
from .cards import require_card

_PILES = "tableau piles"


def read_solvitaire(text: str, rules: Rules) -> Board:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise BadInput(f"line {error.lineno}: the JSON is malformed: {error.msg}") from None
    except (RecursionError, ValueError):
        raise BadInput("the JSON is nested too deeply, or has a number that is too long") from None
    if not isinstance(data, dict) or not isinstance(data.get(_PILES), list):
        raise BadInput(f'a JSON board needs a list of columns under "{_PILES}"')
    columns = [[require_card(card) for card in _strings(pile, _PILES)] for pile in data[_PILES]]
    cells = [require_card(card) if card else NO_CARD for card in _strings(data.get("cells", []), "cells")]
    played = [require_card(card) for card in _strings(data.get("foundations", []), "foundations")]
    return checked_board(rules, columns, cells, _home(played))


def _strings(values: object, key: str) -> list[str]:
    if not isinstance(values, list) or not all(isinstance(value, str | None) for value in values):
        raise BadInput(f'"{key}" must hold lists of cards' if key == _PILES else f'"{key}" must be a list of cards')
    return [value or "" for value in values]


def _home(played: list[Card]) -> list[int]:
    """Solvitaire lists every card on the foundations; a list of the top cards alone means the same."""
    if doubled := [card for card in DECK if played.count(card) > 1]:
        raise BadInput(f"the foundations have doubled cards: {names(doubled)}")
    return [max((rank_of(card) for card in played if suit_of(card) == suit), default=0) for suit in range(4)]
