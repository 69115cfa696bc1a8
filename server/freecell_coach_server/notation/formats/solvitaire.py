"""Boards in Solvitaire's JSON."""

import json

from ...game.board import Board, checked_board
from ...game.errors import BadInput
from ...game.moves import NO_CARD
from ...game.rules import Rules
from ..cards import foundations, require_card

_PILES = "tableau piles"


def read_solvitaire(text: str, rules: Rules) -> Board:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise BadInput("malformed-json", detail=error.msg).within("on-line", line=error.lineno) from None
    except (RecursionError, ValueError):
        raise BadInput("json-too-deep") from None
    if not isinstance(data, dict) or not isinstance(data.get(_PILES), list):
        raise BadInput("json-board-shape", key=_PILES)
    columns = [[require_card(card) for card in _strings(pile, _PILES)] for pile in data[_PILES]]
    cells = [require_card(card) if card else NO_CARD for card in _strings(data.get("cells", []), "cells")]
    played = [require_card(card) for card in _strings(data.get("foundations", []), "foundations")]
    return checked_board(rules, columns, cells, foundations(played))


def _strings(values: object, key: str) -> list[str]:
    if not isinstance(values, list) or not all(isinstance(value, str | None) for value in values):
        raise BadInput("json-board-shape" if key == _PILES else "json-card-list", key=key)
    return [value or "" for value in values]
