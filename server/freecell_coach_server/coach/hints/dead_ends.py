"""Puts into words why a position is lost."""

from collections.abc import Sequence
from typing import NamedTuple

from ...game.board import Board
from ...game.cards import KING, Card, card_of, rank_of, suit_of
from ...game.moves import Move
from ...game.phrases import Phrase, Words, joined, say
from ...solver.types import Blockage
from ..wording.catalogues import listed, named

MOST_NAMED = 4  # cards over the stuck one


class DeadEnd(NamedTuple):
    words: Words
    line: Sequence[Move]
    stuck: Sequence[Card]


def dead_end(board: Board, blockage: Blockage, top: int = KING) -> DeadEnd:
    """For a board that is proven lost, whose deck goes up to the rank `top`."""
    stuck, blocker, line = blockage
    if not stuck:
        words = [say("dead-end-too-wide")]
    elif blocker is None:
        card = stuck[0]
        words = [say("dead-end-order", card=named(card), previous=named(card_of(rank_of(card) - 1, suit_of(card))))]
    else:
        words = _blocked(board, stuck[0], blocker, top)
    if line and not board.replay(line).legal_moves():
        words.append(say("dead-end-runs-out", moves=len(line)))
    return DeadEnd(tuple(words), line, stuck)


def _blocked(board: Board, card: Card, blocker: Card, top: int) -> list[Phrase]:
    place, depth = board.locate(card)
    column = board.pile(place)
    covers = listed(column[-depth:]) if depth <= MOST_NAMED else say("so-many-cards", count=depth)
    support = column[column.index(blocker) - 1]
    key = "dead-end-covered" if depth == 1 else "dead-end-buried"
    words = [
        say(key, card=named(card), covers=covers, column=place.label, blocker=named(blocker), support=named(support))
    ]
    places = [say("a-free-cell")] * bool(board.cells) + [say("an-empty-column")] * board.rules.may_fill(blocker)
    hosts = (host for host in board.rules.hosts(blocker) if board.rules.cards_back or not board.is_home(host))
    places += [named(host) for host in hosts if host != support and rank_of(host) <= top]
    if places:
        words.append(say("dead-end-needs", blocker=named(blocker), places=joined(places, "or")))
    return words
