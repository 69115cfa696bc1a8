"""Finds what is certain about a lost position: how far each suit can get, and what stands in the way."""

from itertools import takewhile

from ...game.autoplay import play
from ...game.board import Board
from ...game.cards import KING, Card, card_of, rank_of
from ...game.moves import HOME, Move
from ...game.rules import Autoplay
from ...kernel.board.placed import placed
from ...kernel.board.position import pack
from ...kernel.proofs.reach import Reach
from ...kernel.searches.search import Status
from ...scheduling.runner import Runner
from ..types import Blockage

LONGEST_TRY = 12  # moves


async def find_blockage(found: dict[Board, Blockage], board: Board, runner: Runner) -> Blockage:
    if known := found.get(board):
        return known
    rules = board.rules if board.rules.autoplay_can_lose else board.rules.with_autoplay(Autoplay.NONE)
    position = pack(board).under(rules, cards_back=rules.cards_back_helps)
    reach = Reach(position)
    runner.glance(reach)
    await runner.run(reach)
    furthest = reach.furthest if reach.status == Status.RULED_OUT else ()
    stuck = [card_of(rank + 1, suit) for suit, rank in enumerate(furthest) if rank < KING]
    blockers = {card: _blocker(board, card, reach) for card in stuck}
    stuck.sort(key=lambda card: (blockers[card] is None, not board.is_next(card), rank_of(card), board.locate(card)[1]))
    blocker = blockers[stuck[0]] if stuck else None
    line = (None if blocker is None else reach.line_uncovering(blocker)) or reach.line_furthest()
    moves = placed(board, position.spell_out(line, to_win=False)) if line else board.legal_moves()[:1]
    blockage = Blockage(stuck, blocker, _with_autoplay_marked(board, moves[:LONGEST_TRY]))
    if stuck:
        found[board] = blockage
    return blockage


def _with_autoplay_marked(board: Board, moves: list[Move]) -> list[Move]:
    marked = []
    for move in moves:
        automatic = move.target == HOME and board.is_home(move.card)
        marked.append(move._replace(automatic=automatic))
        board = board if automatic else play(board, move)[0]
    return marked


def _blocker(board: Board, card: Card, reach: Reach) -> Card | None:
    """Counted up from the card, since a cover that never leaves its support may still be carried away with it."""
    place, depth = board.locate(card)
    covers = board.pile(place)[-depth:] if depth else ()
    fixed = list(takewhile(lambda cover: not reach.can_part(cover), covers))
    return fixed[-1] if fixed else None
