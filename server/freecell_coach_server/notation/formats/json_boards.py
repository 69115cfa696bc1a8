"""Boards in JSON or as Python prints them, under the keys that Solvitaire and other programs use."""

import json
import re

from ...game.board import Board, checked_board
from ...game.cards import Card
from ...game.errors import BadInput, quoted
from ...game.moves import NO_CARD, Zone
from ...game.rules import Rules
from ..boards.sections import home_cards
from ..cards import foundations, require_card
from ..text import TextLine

_KEYS = {
    Zone.COLUMN: re.compile("tableaux?(piles|columns)?|cascades?|columns|cols|piles|stacks"),
    Zone.CELL: re.compile("(free|open)?cells?|reserves?|free"),
    Zone.FOUNDATION: re.compile("foundations?(piles)?|home(cells|s)?"),
}
# To pass over one of these would be to answer for another game.
_UNREAD_KEYS = re.compile("rules|variant|moves|steps|history|solution")
_OPENING = re.compile(r"""(?:\s*+(?:#|//).*+)*+\s*+(?=\{\s*+["'}])|(?=\{)""")
_NESTED_LISTS = re.compile(r"^(?:\w+ ?[:=] ?)?\[(?= ?\[).*\] ?\]", re.MULTILINE)
_PILES = "tableau piles"


def json_start(text: str) -> int | None:
    """Where the object opens, after any comment lines."""
    return opening.end() if (opening := _OPENING.match(text)) else None


def one_list_to_a_line(text: str) -> str:
    """A list of lists on one line does not say whether it holds rows or columns, so it is read as lines are."""
    return _NESTED_LISTS.sub(lambda lists: re.sub(r"\], ?\[", "]\n[", lists[0][lists[0].index("[") + 1 : -1]), text)


def read_json_board(text: str, start: int, rules: Rules) -> Board:
    body = text[start:]
    if '"' not in body:
        body = body.replace("'", '"').replace("None", "null")
    try:
        fields = json.loads(body)
    except json.JSONDecodeError as error:
        line = error.lineno + text.count("\n", 0, start)
        raise BadInput("malformed-json", detail=error.msg).within("on-line", line=line) from None
    except (RecursionError, ValueError):
        raise BadInput("json-too-deep") from None
    # Programs wrap a board in one more object, such as {"position": ...}.
    while len(fields) == 1 and isinstance(inner := next(iter(fields.values())), dict):
        fields = inner
    zones: dict[Zone, tuple[str, object]] = {}
    for key, value in fields.items():
        plain = re.sub(r"[\W_]", "", key.lower())
        zone = next((zone for zone, pattern in _KEYS.items() if pattern.fullmatch(plain)), None)
        if zone in zones or (value and _UNREAD_KEYS.fullmatch(plain)):
            raise BadInput("json-unread-key", key=quoted(key))
        if zone:
            zones[zone] = (key, value)
    key, piles = zones.get(Zone.COLUMN, (_PILES, None))
    if not isinstance(piles, list):
        raise BadInput("json-board-shape", key=key)
    piles = [pile.get("cards", []) if isinstance(pile, dict) else pile for pile in piles]
    columns = [list(map(require_card, _strings(pile, key, "json-board-shape"))) for pile in piles]
    key, held = zones.get(Zone.CELL, ("", []))
    cells = [require_card(card) if card else NO_CARD for card in _strings(held, key)]
    return checked_board(rules, columns, cells, foundations(_at_home(*zones.get(Zone.FOUNDATION, ("", [])))))


def _at_home(key: str, piles: object) -> list[Card]:
    """A list of cards or of piles, or each suit with its rank, its top card or its pile."""
    if not isinstance(piles, dict | list):
        raise BadInput("json-card-list", key=key)
    cards: list[Card] = []
    for suit, pile in piles.items() if isinstance(piles, dict) else (("", pile) for pile in piles):
        if isinstance(pile, list) or not suit:
            cards += map(require_card, filter(None, _strings(pile if isinstance(pile, list) else [pile], key)))
        elif isinstance(pile, str | int):
            cards += home_cards(TextLine(1, f"{suit}: {pile}"))
    return cards


def _strings(values: object, key: str, fault: str = "json-card-list") -> list[str]:
    if not isinstance(values, list) or not all(isinstance(value, str | None) for value in values):
        raise BadInput(fault, key=key)
    return [value or "" for value in values]
