"""Moves that are told in words, read by their parts: the card, from where, to where, and how many."""

import re
from itertools import pairwise

from ...game.cards import Card, card_of, rank_of
from ...game.moves import CELL_LETTERS, NO_CARD, Zone
from ..cards import PICTURES, RANK_NAMES, RANK_WORDS, SUIT_NAMES, read_card
from ..text import WORD_START, TextLine
from .steps import Named, Spot, Written

_RANKS = {name.lower(): rank for name, rank in RANK_NAMES.items()}
_SUITS = {name.lower(): suit for name, suit in SUIT_NAMES.items()}
_RANK, _SUIT = "|".join(sorted(_RANKS, key=len, reverse=True)), "|".join(name for name in _SUITS if len(name) > 1)
SPELT_CARD = re.compile(rf"{WORD_START}(?:({_RANK}) of ({_SUIT})|({_SUIT}) ({_RANK}))\b", re.IGNORECASE)
_TOWARDS = {"to", "onto", "on", "into", "til", "på", "->", "-->", "=>", ">", "→"}
_HOMEWARDS = {"out", "up", "off", "home"}
_ZONES = {
    **dict.fromkeys(
        (*_HOMEWARDS, "foundation", "foundations", "homecell", "base", "grunnbunke", "grunnbunken"), Zone.FOUNDATION
    ),
    **dict.fromkeys(("cell", "cells", "freecell", "freecells", "temp", "reserve", "fc", "celle", "cellen"), Zone.CELL),
    **dict.fromkeys(
        ("column", "col", "pile", "stack", "cascade", "tableau", "space", "kolonne", "kolonnen"), Zone.COLUMN
    ),
}
_EMPTY = {"empty", "space", "free", "new", "open", "tom", "ledig"}
_COUNTS = {"a": 1, "one": 1, "single": 1, "ett": 1} | {word: count for count, word in enumerate(RANK_WORDS[1:10], 2)}
_COUNTED = {"card", "cards", "kort"}
# A line with any other word may be talk about a move, and not the move itself.
_FILLERS = {
    *("move", "moves", "moved", "play", "put", "place", "send", "the", "a", "an", "its", "it", "is", "in", "of", "at"),
    *("top", "run", "sequence", "starting", "with", "number", "no", "flytt", "legg", "en", "fri", *_COUNTED, *_EMPTY),
}
_KNOWN = {*_FILLERS, *_ZONES, *_TOWARDS, *_COUNTS, *_SUITS, "from", "fra"}
PLACE_WORDS = "|".join(sorted(_ZONES.keys() - _HOMEWARDS, key=len, reverse=True))
_TOKEN = re.compile(
    rf"{SPELT_CARD.pattern}|(?:{PLACE_WORDS})(?=\d)|-{{1,2}}>|=>|[>→{PICTURES}]|[\w♣♦♥♠]+", re.IGNORECASE
)
_NUMBERING = re.compile(
    r"""^[\s"']*+(?:(?:step|move|turn|trekk) ?#?\d{1,4}(?: ?[:.)-]|$)|\d{1,4}(?: ?[:.)-]|[\s"']*$))""", re.I
)
_PARTS = re.compile(r"[,;]|(?<=\.)\s")
# Freecell Solver counts from 0, which a short solution might not show.
_SOLVERS_OWN = re.compile(r"Move (a|\d+) cards? from (stack|freecell) \d to ((stack|freecell) \d|the foundations)\.?")
_ONE_PLACE = (
    rf"\b(?:(?:{PLACE_WORDS}) ?#?(?:\d{{1,2}}|[b-h])|(?:to|from|til|fra) (?:\w+ ){{0,2}}(?:{PLACE_WORDS}|home))\b"
)
# What is left of a move in words, even where it cannot be read: two places, a place or a count and a way, or an arrow.
MOVE_IN_WORDS = re.compile(
    rf"{WORD_START}(?:{_ONE_PLACE}.{{0,40}}{_ONE_PLACE}|(?:{PLACE_WORDS}) \w\b.{{0,20}}\b(?:(?:on|in)?to|til)\b"
    rf"|(?:(?:on|in)?to|from) (?:{PLACE_WORDS}) ?#?\d|(?:one|\d+) cards? +(?:from|(?:on)?to)\b)"
    r"|\S ?(?:->|→)|to (?:the |an? )?(?:home|temp|reserve|foundations?|free ?cell|empty \w+)\W*$",
    re.IGNORECASE,
)


def read_sentences(line: TextLine) -> list[Written] | None:
    """None unless the whole line is one such move, or several with commas or full stops between them."""
    steps = []
    for part in _PARTS.split(line.text):
        sentence = _NUMBERING.sub("", part).strip()
        if named := _named(sentence):
            steps.append(
                Written(sentence, named=named.counted_from(0, 0) if _SOLVERS_OWN.fullmatch(sentence) else named)
            )
        elif sentence.strip("\"'"):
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


def _tokens(text: str) -> list[Card | str]:
    """Nothing if a word is unknown, which in prose shows within a word or two."""
    tokens = []
    for token in map(_token, _TOKEN.finditer(text)):
        if isinstance(token, str) and len(token) > 1 and not (token in _KNOWN or token.isdecimal()):
            return []
        tokens.append(token)
    return tokens


def _named(text: str) -> Named | None:
    if not (tokens := _tokens(text)):
        return None
    moved, source, target = parts = list[Card | str](), list[Card | str](), list[Card | str]()
    part, size = moved, None
    for before, token, after in zip(["", *tokens], tokens, [*tokens[1:], ""], strict=False):
        count = _COUNTS.get(token, token.isdecimal() and int(token[:3])) if isinstance(token, str) else 0
        if count and (after in _COUNTED or (part is moved and before == "of")) and before not in _ZONES:
            size = size or int(count)
        elif token in ("from", "fra") or token in _TOWARDS:
            part = target if token in _TOWARDS else source
        else:
            if token in _HOMEWARDS and not target and before not in ("from", "the"):
                part = target
            elif part is moved and token in _ZONES:
                part = source
            part.append(token)
    # A number with no word before it is the move's own, or else a column's.
    cards, beneath, hosts = ([token for token in part if isinstance(token, int)] for part in parts)
    cards = sorted(cards or beneath, reverse=True)
    if any(rank_of(host) != rank_of(card) + 1 for host, card in pairwise(cards)) or len(hosts) > 1:
        return None
    said, start, end = map(_spot, parts)
    if not (said and start and end) or (hosts and end.zone is Zone.CELL):
        return None
    if not (hosts or end.zone or (cards and end.number is not None)) or not (cards or start.zone):
        return None
    if not cards and start.number is None and start.slot is None and end.number is None and not hosts:
        return None
    if len(cards) > 1 and size not in (None, len(cards)):
        return None
    return Named(cards[0] if cards else NO_CARD, hosts[0] if hosts else NO_CARD, start, end, size)


def _spot(tokens: list[Card | str]) -> Spot | None:
    """None if a word is unknown, or if two places are named."""
    words = [token for token in tokens if isinstance(token, str)]
    # "Home cell" and "foundation pile" are foundations.
    zone = max((_ZONES[word] for word in words if word in _ZONES), default=None)
    spot = Spot(zone, empty=not _EMPTY.isdisjoint(words))
    for before, word in pairwise(["", *words]):
        if word.isdecimal() and len(word) <= 4 and spot.number is None:
            spot = spot._replace(number=int(word))
        elif zone is Zone.FOUNDATION and word in _SUITS:
            spot = spot._replace(suit=_SUITS[word])
        elif (
            before in _ZONES
            and len(word) == 1
            and word in (letters := CELL_LETTERS if zone is Zone.CELL else "abcdefghij")
        ):
            spot = spot._replace(slot=letters.index(word))
        elif word not in _FILLERS and word not in _ZONES:
            return None
    return spot
