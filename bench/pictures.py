"""Reads pictures that are drawn from seeds that training never uses."""

import time
from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from random import Random
from statistics import median

from freecell_coach import InvalidRequest
from freecell_coach_server.api.messages import game_messages
from freecell_coach_server.game.board import Board
from freecell_coach_server.game.cards import card_of
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.moves import HOME, NO_CARD
from freecell_coach_server.game.rules import FREECELL
from training import scenes
from training.decks import Deck, any_deck
from training.dice import Dice
from training.materials import Materials

from .common import Figure, fresh

PICTURES = 150


def screenshot(board: Board, dice: Dice, materials: Materials, deck: Deck, *, plain: bool = False) -> bytes:
    tops = [card_of(rank, suit) if rank else NO_CARD for suit, rank in enumerate(board.home)]
    scene = scenes.draw(dice, materials, deck, scenes.Piles(board.columns, board.cells, tops), plain=plain)
    scene.picture.save(file := BytesIO(), "PNG")
    return file.getvalue()


def drawn() -> Iterator[Figure]:
    """Deals past the first ten million, so that no number helps. Many of these decks hide a covered card's suit."""
    materials, counts, seconds = Materials.gathered(), Counter[str](), []
    with fresh() as (_, coach):
        for seed in range(PICTURES):
            random, dice, board = Random(seed), Dice(f"bench {seed}"), deal(20_000_000 + seed, FREECELL)
            for _ in range(random.choice([0, 10, 40])):
                moves = [move for move in board.legal_moves() if move.card > 3 or move.target == HOME]
                board = board.play(random.choice(moves)) if moves else board
            picture = screenshot(board, dice, materials, any_deck(dice, materials, dice.randint(60, 130)))
            began = time.perf_counter()
            try:
                reply = coach.read_picture(picture)
            except InvalidRequest:
                continue
            seconds.append(time.perf_counter() - began)
            read, right = reply.position.board, game_messages.board(board)
            exact = read.columns == right.columns and [*filter(None, read.cells)] == [*filter(None, right.cells)]
            counts.update(exact=exact, sure=reply.sure, wrong=reply.sure and not exact)
    found = f"{counts['exact']} exact, {counts['sure']} sure, {counts['wrong']} of those wrongly"
    yield Figure(f"{PICTURES} drawn pictures", f"{found}; median {median(seconds):.2f} s", not counts["wrong"])
