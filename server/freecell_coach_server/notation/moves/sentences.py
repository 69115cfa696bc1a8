"""Moves that are told in words: "QD to temp", "Move the Six of Clubs onto the Seven of Hearts"."""

import re
from itertools import pairwise

from ...game.cards import Card, card_of, rank_of
from ...game.moves import HOME, NO_CARD, Place, Zone
from ..cards import PICTURES, RANK_NAMES, SUIT_NAMES, read_card
from ..text import TextLine
from .steps import Named, Written

# Freecell Solver's own sentence names no card, and counts from 0.
_BY_PLACES = re.compile(
    r"Move (a|\d{1,2}) cards? from (stack|freecell) (\d) to (?:(stack|freecell) (\d)|the foundations)\.?",
    re.IGNORECASE | re.ASCII,
)
_RANKS = {name.lower(): rank for name, rank in RANK_NAMES.items()}
_SUITS = {name.lower(): suit for name, suit in SUIT_NAMES.items() if len(name) > 1}
_RANK, _SUIT = "|".join(sorted(_RANKS, key=len, reverse=True)), "|".join(_SUITS)
SPELT_CARD = re.compile(rf"\b(?:({_RANK}) of ({_SUIT})|({_SUIT}) ({_RANK}))\b", re.IGNORECASE)
_TOKEN = re.compile(rf"{SPELT_CARD.pattern}|-{{1,2}}>|=>|[>→{PICTURES}]|[\w♣♦♥♠]+", re.IGNORECASE)
_TOWARDS = {"to", "onto", "on", "into", "til", "på", "->", "-->", "=>", ">", "→"}
_HOMEWARDS = {"out", "up", "off", "home"}
_ZONES = {
    Zone.FOUNDATION: {*_HOMEWARDS, "foundation", "foundations", "homecell", "grunnbunke", "grunnbunken"},
    Zone.CELL: {"cell", "cells", "freecell", "freecells", "temp", "reserve", "fc", "celle", "cellen"},
    Zone.COLUMN: {"column", "col", "pile", "stack", "cascade", "tableau", "space", "kolonne", "kolonnen"},
}
_EMPTY = {"empty", "space", "free", "new", "open", "tom", "ledig"}
# A line with any other word may be talk about a move, and not the move itself.
_FILLERS = {
    *("move", "moves", "moved", "play", "put", "place", "send", "the", "an", "its", "from", "in", "of", "at", "top"),
    *("card", "cards", "run", "starting", "with", "flytt", "legg", "fra", "en", "fri", "kort"),
}
_VOCABULARY = _FILLERS.union(_TOWARDS, _EMPTY, *_ZONES.values())
_PARTS = re.compile(r"[,;]|\.\s")


def read_sentences(line: TextLine) -> list[Written] | None:
    """None unless the whole line is one such move, or several with commas or full stops between them."""
    if sentence := _BY_PLACES.fullmatch(line.bare):
        size, source_zone, source, target_zone, target = sentence.groups()
        places = [
            Place(Zone.COLUMN if zone.lower() == "stack" else Zone.CELL, int(slot)) if zone else HOME
            for zone, slot in ((source_zone, source), (target_zone, target))
        ]
        return [Written(line.bare, places[0], places[1], int(size) if size.isdigit() else 1)]
    steps = []
    for part in _PARTS.split(line.text):
        if named := _named(part):
            steps.append(Written(part.strip(), named=named))
        elif not re.fullmatch(r"""[\s"']*+\d{0,4}[\s"']*+""", part):  # a move's number
            return None
    return steps or None


def names_a_move(line: TextLine) -> bool:
    return any(word.lower() in _TOWARDS or word.lower() in _HOMEWARDS or ">" in word for word in line.bare.split())


def _token(match: re.Match[str]) -> Card | str:
    rank, suit = match[1] or match[4], match[2] or match[3]
    if rank:
        return card_of(_RANKS.get(rank.lower(), 0), _SUITS.get(suit.lower(), 0))
    card = read_card(match[0])
    return match[0].lower() if card is None else card


def _named(text: str) -> Named | None:
    tokens: list[Card | str] = []
    for token in map(_token, _TOKEN.finditer(text)):
        # Numbers and letters name places. The cards tell which, in whatever way the writer counts them.
        if isinstance(token, str) and token not in _VOCABULARY and not (token.isdigit() or len(token) == 1):
            return None
        tokens.append(token)
    turns = [at for at, token in enumerate(tokens) if token in _TOWARDS or token in _HOMEWARDS]
    moved = sorted((token for token in tokens[: turns[0]] if isinstance(token, int)), reverse=True) if turns else []
    if not moved or any(rank_of(host) != rank_of(card) + 1 for host, card in pairwise(moved)):
        return None
    destination = tokens[turns[0] :]
    hosts = [token for token in destination if isinstance(token, int)]
    zones = [zone for zone, words in _ZONES.items() if words.intersection(destination)]
    if len(hosts) > 1 or not (hosts or zones) or (hosts and Zone.CELL in zones):
        return None
    zone = zones[0] if zones else Zone.COLUMN  # "home cell" and "foundation pile" are foundations
    return Named(moved[0], hosts[0] if hosts else NO_CARD, zone, bool(_EMPTY.intersection(destination)))
