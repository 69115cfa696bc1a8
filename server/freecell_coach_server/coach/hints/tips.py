"""The standing advice of the game, applied to the board at hand."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ...game.board import Board
from ...game.cards import Card, card_of, rank_of
from ...game.deals import looks_dealt
from ...game.phrases import Phrase, Words, joined, say
from ...game.rules import RunLimit
from ...scheduling.runner import Runner
from ...solver.solver import Solver
from ...solver.types import Aim
from ..measures import Buried, in_columns
from ..wording.catalogues import listed, named

EASILY_REACHED = 2  # cards on top
LOW = 3  # the highest rank that is wanted more by the foundations than as a host


class WordedObstacle(NamedTuple):
    cards: tuple[Card, ...]
    words: Words


def room_formula(board: Board, *, to_empty: bool = False) -> Phrase:
    """How the length of run that can be moved comes about, where there is a limit."""
    if board.rules.single_cards:
        return say("room-single-cards")
    columns = max(0, board.spare_columns - to_empty)
    room, limit = board.rules.capacity(board.free_cells, columns), board.rules.run_limit
    undoubled = limit in (RunLimit.LINEAR, RunLimit.ADDITIVE)
    if limit is RunLimit.CELLS or not board.rules.any_card_fills or (undoubled and not columns):
        key = "room-by-cells"
    elif undoubled:
        key = f"room-{limit.name.lower()}" + "-to-empty" * to_empty
    elif columns:
        key = "room-to-empty" if to_empty else "room-doubled"
    else:
        key = "room-last-column" if to_empty else "room-no-column"
    return say(key, cells=board.free_cells, columns=columns, room=room)


def needs_formula(board: Board, size: int, *, to_empty: bool) -> bool:
    """Whether the room is what lets a run of this size move: it is all used, or an empty column is needed."""
    limited = size > 1 and board.rules.run_limit is not RunLimit.NONE
    return limited and size >= min(board.free_cells + 2, board.capacity(to_empty=to_empty))


def has_needed_formula(boards: Sequence[Board]) -> bool:
    """Whether a game has had such a move, so that its player need not be told the formula again."""
    return any(
        needs_formula(before, len(now) - len(was), to_empty=not was)
        for before, after in pairwise(boards)
        for was, now in zip(before.columns, after.columns, strict=True)
    )


def lowest_in(board: Board, column: int) -> Card:
    return min(board.columns[column], key=rank_of)


def opening_scan(board: Board) -> Words:
    """Nothing unless the board is a new deal."""
    aces, twos = (in_columns(board, (card_of(rank, suit) for suit in range(4))) for rank in (1, 2))
    aces = sorted((ace for ace in aces if ace.depth), key=lambda ace: ace.depth)
    if not aces or not looks_dealt(board):
        return ()
    words = [say("scan-aces", aces=joined([_where(ace) for ace in aces]))]
    if near := [two.card for two in twos if two.depth <= EASILY_REACHED]:
        words.append(say("scan-twos", twos=listed(near), count=len(near)))
    return tuple(words)


def _where(found: Buried) -> Phrase:
    return say("card-under", card=named(found.card), depth=found.depth, column=found.column + 1)


async def read_deal(solver: Solver, board: Board, runner: Runner) -> list[WordedObstacle]:
    """Nothing unless the board is a new deal, and the aim is the safest."""
    found = await solver.obstacles(board, runner) if looks_dealt(board) and solver.objective.aim is Aim.SAFEST else []
    return [WordedObstacle(cards, _obstacle_words(board, cards)) for cards, _ in found]


def _obstacle_words(board: Board, cards: tuple[Card, ...]) -> Words:
    guests = [guest for guest in board.rules.guests(cards[0]) if not board.is_home(guest)]
    if rank_of(cards[0]) <= LOW or not guests:
        words = [say("obstacle-low", cards=listed(cards))]
    else:
        words = [
            say(
                "obstacle-hosts" if len(cards) == len(guests) == 2 else "obstacle-host",
                cards=listed(cards),
                guests=listed(guests),
            )
        ]
    near, *others = sorted(in_columns(board, cards), key=lambda each: each.depth)
    return (*words, *(say("obstacle-nearest", card=named(near.card)) for far in others if far.depth > near.depth))
