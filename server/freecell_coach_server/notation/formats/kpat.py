"""KPat's saved games, which say only where cards ended up."""

import re
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from ...game.board import Board, checked_board
from ...game.cards import Card, card_of, suit_of
from ...game.errors import BadInput, quoted
from ...game.moves import HOME, NO_CARD, Move, Place, Zone
from ...game.rules import MAX_CELLS, Autoplay, Rules
from ...game.timeline import Step, Timeline
from ..cards import RANK_WORDS, SUIT_WORDS
from ..moves.conventions import Convention, Reading, refusal
from ..moves.meanings import BareMove

_ZONES = {"store": Zone.COLUMN, "freecell": Zone.CELL, "target": Zone.FOUNDATION}


def read_kpat(text: str, rules: Rules) -> Reading:
    """The file does not hold its rules. Automatic moves are not marked, so they count as the player's."""
    try:
        root = ElementTree.fromstring(re.sub(r"^<\?xml[^>]*>", "", text), forbid_entities=True)
    except DefusedXmlException:
        raise BadInput("xml-entities") from None
    except ParseError as error:
        raise BadInput("malformed-xml", detail=str(error)) from None
    if root.tag != "kpat-game":
        raise BadInput("unknown-xml", root=quoted(root.tag))
    if root.get("game-type", "freecell") != "freecell":
        raise BadInput("other-game", game=quoted(root.get("game-type", "")))
    states = root.findall("state")
    if not states:
        raise BadInput("no-game-found", start=quoted(text))
    current = next((at for at, state in enumerate(states) if state.get("current") == "true"), len(states) - 1)
    timeline = Timeline(_dealt(states[0], rules))
    for state in states[1 : current + 1]:
        for target, cards in _arrivals(state).items():
            source, depth = timeline.board.locate(cards[0])
            move = Move(source, HOME if target.zone is Zone.FOUNDATION else target, depth + 1, cards[0])
            try:
                if move.size != len(cards):
                    raise BadInput("wrong-run", found=depth, said=len(cards) - 1)
                timeline.add(Step(move))
            except BadInput as error:
                raise refusal(timeline, source.label + target.label, error) from None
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
            raise BadInput("no-such-pile", pile=quoted(move.get("pile", "")), position=quoted(position))
        for level, card in enumerate(move.findall("card"), int(position)):
            arrivals.setdefault(Place(_ZONES[pile[1]], int(pile[2])), []).append((level, _card(card)))
    return {place: [card for _, card in sorted(cards)] for place, cards in arrivals.items()}


def _card(element: Element) -> Card:
    rank, suit = element.get("rank", ""), element.get("suit", "")
    if rank not in RANK_WORDS or suit not in SUIT_WORDS:
        raise BadInput("not-a-card", word=quoted(f"{rank} of {suit}"))
    return card_of(RANK_WORDS.index(rank) + 1, SUIT_WORDS.index(suit))
