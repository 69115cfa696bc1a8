"""Boards in JSON or as Python prints them, under the keys that Solvitaire and other programs use."""

import json
import re
from itertools import pairwise
from typing import Any, Self

from ...game.board import Board, checked_board
from ...game.cards import NAMES, Card, card_of
from ...game.errors import BadInput, quoted
from ...game.moves import NO_CARD, Zone
from ...game.rules import Rules
from ..boards.sections import home_cards
from ..cards import RANK_NAMES, SUIT_NAMES, foundations, require_card
from ..text import TextLine

_KEYS = {
    Zone.COLUMN: re.compile("tableaux?(piles|columns)?|cascades?|columns|cols|piles|stacks"),
    Zone.CELL: re.compile("(free|open)?cells?|reserves?|free"),
    Zone.FOUNDATION: re.compile("foundations?(piles)?|home(cells|s)?"),
}
# To pass over one of these would be to answer for another game.
_UNREAD_KEYS = re.compile("rules|variant|moves|steps|history|solution")
_PLACE_KEY = re.compile("(?:card|pile)?(?:row(?:index)?|index|idx|pos(?:ition)?|order|depth|y|z(?:index)?)")
_OPENING = re.compile(r"""(?:\s*+(?:#|//).*+)*+\s*+(?=\{\s*+["'}])|(?=\{)""")
_NESTED_LISTS = re.compile(r"^(?:\w+ ?[:=] ?)?\[(?= ?\[).*\] ?\]", re.MULTILINE)


class _Placed(str):
    """A card's name, with what its object says of its place in the pile."""

    __slots__ = ("places",)
    places: dict[str, float]

    def __new__(cls, name: str, fields: dict[str, object]) -> Self:
        card = super().__new__(cls, name)
        card.places = {
            key: at for key, at in fields.items() if isinstance(at, int | float) and _PLACE_KEY.fullmatch(_plain(key))
        }
        return card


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
        fields = json.loads(body, object_hook=_unwrapped)
        boards = _boards_in(fields)
    except json.JSONDecodeError as error:
        line = error.lineno + text.count("\n", 0, start)
        raise BadInput("malformed-json", detail=error.msg).within("on-line", line=line) from None
    except (RecursionError, ValueError):
        raise BadInput("json-too-deep") from None
    if boards > 1:
        raise BadInput("json-two-boards")
    # Programs wrap a board in one more object, such as {"position": ...}.
    while isinstance(fields, dict) and len(fields) == 1 and isinstance(inner := next(iter(fields.values())), dict):
        fields = inner
    zones: dict[Zone, tuple[str, object]] = {}
    for key, value in fields.items() if isinstance(fields, dict) else ():
        zone = _zone_of(key)
        if zone in zones or (value and not isinstance(value, int) and _UNREAD_KEYS.fullmatch(_plain(key))):
            raise BadInput("json-unread-key", key=quoted(key))
        if zone:
            zones[zone] = (key, value)
    key, piles = zones.get(Zone.COLUMN, ("tableau piles", None))
    if not isinstance(piles, list) or not all(isinstance(pile, list) or not pile for pile in piles):
        raise BadInput("json-board-shape", key=key)
    columns = [_column(key, pile or []) for pile in piles]
    cells = [require_card(card) if card else NO_CARD for card in _names(*zones.get(Zone.CELL, ("", [])))]
    return checked_board(rules, columns, cells, foundations(_at_home(*zones.get(Zone.FOUNDATION, ("", [])))))


def _unwrapped(given: dict[str, object]) -> object:
    """The name of a card that is an object, or the cards of such a pile. Programs number the suits in many ways."""
    fields = {key.lower(): value for key, value in given.items()}
    rank, suit = str(fields.get("rank", fields.get("value"))).upper(), str(fields.get("suit")).upper()
    suit += "S" * (f"{suit}S" in SUIT_NAMES)  # as in "spade"
    if rank in RANK_NAMES and suit in SUIT_NAMES and "cards" not in fields:
        return None if rank == "0" else _Placed(NAMES[card_of(RANK_NAMES[rank], SUIT_NAMES[suit])], fields)
    inner = next((fields[key] for key in ("cards", "card") if key in fields), given)
    return _Placed(inner, fields) if isinstance(inner, str) else inner


def _boards_in(value: object) -> int:
    if not isinstance(value, dict):
        return sum(map(_boards_in, value)) if isinstance(value, list) else 0
    piles = (each for key, each in value.items() if _zone_of(key) is Zone.COLUMN and isinstance(each, list))
    return any(piles) + sum(map(_boards_in, value.values()))


def _zone_of(key: str) -> Zone | None:
    return next((zone for zone, pattern in _KEYS.items() if pattern.fullmatch(_plain(key))), None)


def _plain(key: str) -> str:
    return re.sub(r"[\W_]", "", key.lower())


def _column(key: str, pile: list[Any]) -> list[Card]:
    """Programs count a card's place from either end, so it can only confirm the order of the list."""
    names = _names(key, pile)
    if "" in names:
        raise BadInput("json-gap", key=key)
    for above, below in pairwise(card.places for card in names if isinstance(card, _Placed)):
        if odd := [name for name, place in above.items() if place > below.get(name, place)]:
            raise BadInput("json-card-order", key=quoted(odd[0]))
    return list(map(require_card, names))


def _at_home(key: str, piles: Any) -> list[Card]:
    """A list of cards or of piles, or each suit with its rank, its top card or its pile."""
    cards: list[Card] = []
    for suit, pile in piles.items() if isinstance(piles, dict) else (("", pile) for pile in _listed(key, piles)):
        if suit and isinstance(pile, str | int):
            cards += home_cards(TextLine(1, f"{suit}: {pile}"))
        else:
            cards += map(require_card, filter(None, _names(key, pile if isinstance(pile, list) else [pile])))
    return cards


def _listed(key: str, values: object) -> list[Any]:
    if not isinstance(values, list):
        raise BadInput("json-card-list", key=key)
    return values


def _names(key: str, values: object) -> list[str]:
    """A cell may be a list of one card, or of none."""
    cards = [each[0] if isinstance(each, list) and len(each) == 1 else each for each in _listed(key, values)]
    if odd := [card for card in cards if not (isinstance(card, str | None) or card in ([], {}))]:
        raise BadInput("json-card", card=quoted(json.dumps(odd[0])), key=key)
    return [card or "" for card in cards]
