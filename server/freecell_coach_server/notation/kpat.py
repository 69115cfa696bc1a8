"""KPat's saved games, which say only where cards ended up."""

import re
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from ..game.autoplay import Autoplay
from ..game.board import Board, checked_board
from ..game.cards import Card, card_of, suit_of
from ..game.errors import BadInput, quoted
from ..game.moves import HOME, NO_CARD, Move, Place, Zone
from ..game.rules import MAX_CELLS, Rules
from ..game.timeline import Step, Timeline
from .conventions import Convention, Reading, refusal
from .moves import BareMove

_SUITS = ["clubs", "diamonds", "hearts", "spades"]
_RANKS = [
    "ace",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "jack",
    "queen",
    "king",
]
_ZONES = {"store": Zone.COLUMN, "freecell": Zone.CELL, "target": Zone.FOUNDATION}


def read_kpat(text: str, rules: Rules) -> Reading:
    """The file does not hold its rules. Automatic moves are not marked, so they count as the player's."""
    try:
        root = ElementTree.fromstring(re.sub(r"^<\?xml[^>]*>", "", text), forbid_entities=True)
    except DefusedXmlException:
        raise BadInput("XML entities are not accepted") from None
    except ParseError as error:
        raise BadInput(f"the XML is malformed: {error}") from None
    if root.tag != "kpat-game":
        raise BadInput(f"the XML's root is {quoted(root.tag)}; only KPat's 'kpat-game' saves can be read")
    if root.get("game-type", "freecell") != "freecell":
        raise BadInput(f"the saved game is {quoted(root.get('game-type', ''))}, not FreeCell")
    states = root.findall("state")
    if not states:
        raise BadInput("the saved game has no deal")
    current = next((at for at, state in enumerate(states) if state.get("current") == "true"), len(states) - 1)
    timeline = Timeline(_dealt(states[0], rules))
    for state in states[1 : current + 1]:
        for target, cards in _arrivals(state).items():
            source, depth = timeline.board.locate(cards[0])
            move = Move(source, HOME if target.zone is Zone.FOUNDATION else target, depth + 1)
            try:
                if move.size != len(cards):
                    raise BadInput(f"{depth} cards lie on the card that is moved, not {len(cards) - 1}")
                timeline.add(Step(move))
            except BadInput as error:
                raise BadInput(refusal(timeline, source.label + target.label, error)) from None
    convention = Convention(Autoplay.NONE, False, BareMove.ONE_CARD)
    return Reading(timeline, convention, ignored_moves=len(states) - 1 - current)


def _dealt(state: Element, rules: Rules) -> Board:
    piles = _arrivals(state)
    count = max([rules.columns, *(place.slot + 1 for place in piles if place.zone is Zone.COLUMN)])
    columns = [piles.get(Place(Zone.COLUMN, slot), []) for slot in range(count)]
    cells = [piles.get(Place(Zone.CELL, slot), [NO_CARD])[0] for slot in range(MAX_CELLS)]
    played = [suit_of(card) for place, cards in piles.items() if place.zone is Zone.FOUNDATION for card in cards]
    return checked_board(rules, columns, cells, [played.count(suit) for suit in range(4)])


def _arrivals(state: Element) -> dict[Place, list[Card]]:
    """The cards that each pile gained, deepest first."""
    arrivals: dict[Place, list[tuple[int, Card]]] = {}
    for move in state.findall("move"):
        pile = re.fullmatch(r"(store|freecell|target)([0-9])", move.get("pile", ""))
        position = move.get("position", "0")
        if not pile or not re.fullmatch(r"[0-9]{1,2}", position):
            raise BadInput(f"{quoted(move.get('pile', ''))}, position {quoted(position)}, is no place in FreeCell")
        for level, card in enumerate(move.findall("card"), int(position)):
            arrivals.setdefault(Place(_ZONES[pile[1]], int(pile[2])), []).append((level, _card(card)))
    return {place: [card for _, card in sorted(cards)] for place, cards in arrivals.items()}


def _card(element: Element) -> Card:
    rank, suit = element.get("rank", ""), element.get("suit", "")
    if rank not in _RANKS or suit not in _SUITS:
        raise BadInput(f"{quoted(f'{rank} of {suit}')} is not a card")
    return card_of(_RANKS.index(rank) + 1, _SUITS.index(suit))
