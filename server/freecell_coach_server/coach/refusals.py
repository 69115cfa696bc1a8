"""Says why a move is not allowed, as a player would: by its cards, and by the simplest cause."""

from ..game.board import Board
from ..game.cards import DECK
from ..game.errors import BadInput
from ..game.moves import NO_CARD, Fault, IllegalMove
from ..game.phrases import Phrase, Words, joined, say
from .hints.tips import room_formula
from .wording.catalogues import named


def cause(error: BadInput, board: Board) -> Phrase:
    if not isinstance(error, IllegalMove):
        return error.phrase
    cards = {name: named(card) for name, card in (("card", error.card), ("other", error.other)) if card != NO_CARD}
    if error.fault not in (Fault.WRONG_COLOUR_OR_RANK, Fault.WRONG_SUIT_OR_RANK):
        return say(error.code, **dict(error.phrase.values) | cards)
    # "The other colour" means nothing to someone whose deck has four.
    fitting = [named(card) for card in DECK if board.rules.fits(card, error.other)]
    return say("takes-only", fitting=joined(fitting, "or"), **cards) if fitting else say("takes-nothing", **cards)


def refusal(error: BadInput, board: Board) -> Words:
    if not isinstance(error, IllegalMove):
        return (say("how-to-move"),)
    words = (say("sentence", text=cause(error, board)),)
    if error.fault is not Fault.NO_ROOM:
        return words
    return (*words, say("room-is", formula=room_formula(board, to_empty=error.other == NO_CARD)))
