"""Screenshots that the tests draw, with no font or deck but Pillow's and their own."""

from io import BytesIO

from freecell_coach_server.game.cards import card_of
from freecell_coach_server.game.deals import deal
from freecell_coach_server.game.rules import FREECELL
from training import scenes
from training.decks import DrawnDeck
from training.dice import Dice
from training.materials import BARE

CLEAR_STYLE = 4  # a seed that gives an ordinary deck. After a change to the drawing, another may be needed.
UNNUMBERED = deal(50_000_161, FREECELL)


def piles_of(board):
    tops = [card_of(rank, suit) if rank else scenes.NO_CARD for suit, rank in enumerate(board.home)]
    return scenes.Piles(board.columns, [card if card in range(52) else scenes.NO_CARD for card in board.cells], tops)


def scene_of(board, seed=CLEAR_STYLE):
    dice = Dice(seed)
    return scenes.draw(dice, BARE, DrawnDeck(dice, BARE, 80), piles_of(board), plain=True)


def saved(picture, kind="PNG", **options):
    picture.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def screenshot(board, seed=CLEAR_STYLE):
    return saved(scene_of(board, seed).picture)


def with_twins_alike(board, one, other):
    """A screenshot in which `other` is drawn just like `one`."""
    columns = tuple(tuple(one if card == other else card for card in column) for column in board.columns)
    return screenshot(board._replace(columns=columns))
