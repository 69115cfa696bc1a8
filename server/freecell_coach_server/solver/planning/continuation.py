"""A main line as bytes, so that a caller can carry it from one replica to the next."""

import struct
from functools import lru_cache

from ...game.board import checked_board
from ...game.cards import DECK, suit_of
from ...game.errors import BadInput
from ...game.rules import Rules
from ...kernel.board.lines import TO_CELL, TO_FLOOR, TO_HOME, Line
from ...kernel.board.position import PackedPosition, pack
from ..types import Aim
from .main_line import MainLine

_FORMAT = 2
# The format, whether the aim was the safest, what each card rests on at the start, the plan's first and last steps,
# and whether it was chosen with care. The line follows.
_HEAD = struct.Struct("<B?52sHH?")
LONGEST_LINE = 2000  # steps


def written(main_line: MainLine, aim: Aim) -> bytes:
    if len(main_line.line) > LONGEST_LINE:
        return b""
    supports = main_line.start.key[: len(DECK)]
    head = _HEAD.pack(_FORMAT, aim is Aim.SAFEST, supports, main_line.first, main_line.last, main_line.chosen)
    return head + bytes(main_line.line)


@lru_cache(maxsize=64)  # one call reads its own several times
def read(data: bytes, rules: Rules, player_count: bool) -> tuple[Aim | None, MainLine | None]:
    """It may be from another game, or from another release. There is no main line unless its line wins."""
    if len(data) < _HEAD.size or data[0] != _FORMAT or (len(data) - _HEAD.size) % 2:
        return None, None
    _, safest, supports, first, last, chosen = _HEAD.unpack_from(data)
    aim, line = Aim.SAFEST if safest else Aim.SHORTEST, Line.from_bytes(data[_HEAD.size :])
    start = _position(supports, rules, player_count)
    if start is not None and line.takes_back and rules.cards_back_helps:
        start = start.under(rules, cards_back=True)
    if start is None or not first <= last <= len(line) or start.follow(line) != line:
        return aim, None
    return aim, MainLine(start.along(Line()), line, first, first, last, chosen)


def _position(supports: bytes, rules: Rules, player_count: bool) -> PackedPosition | None:
    covers = {support: card for card, support in enumerate(supports)}
    columns, cells, home = (
        [card for card in DECK if supports[card] == place] for place in (TO_FLOOR, TO_CELL, TO_HOME)
    )
    piles = [[card] for card in columns]
    for pile in piles:  # each card has one support, so a pile that starts on the floor has no loop in it
        while pile[-1] in covers:
            pile.append(covers[pile[-1]])
    ranks = [sum(suit_of(card) == suit for card in home) for suit in range(4)]
    try:
        return pack(
            checked_board(rules, piles + [[]] * (rules.columns - len(piles)), cells, ranks), player_count=player_count
        )
    except BadInput:
        return None
