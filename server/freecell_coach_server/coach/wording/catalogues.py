"""Puts the coach's phrases into words."""

from collections.abc import Iterable
from functools import cache, lru_cache

from freecell_coach.languages import known_tag, messages

from ...game.cards import RANKS, SUITS, Card, rank_of, suit_of
from ...game.phrases import Phrase, joined, say

UNLABELLED = "-x-cards"  # after a language's tag, it asks for words that name no column or cell


@cache
def named(card: Card) -> Phrase:
    return say("card", rank=RANKS[rank_of(card) - 1].replace("T", "10"), suit=SUITS[suit_of(card)])


def percent(chance: float) -> Phrase:
    return say("percent", number=round(100 * chance)) if chance >= 0.005 else say("under-one-percent")


def numbers_in(phrases: Iterable[Phrase]) -> dict[str, float]:
    """By the names that the catalogues know them by, which the API has made public. A chance is from 0 to 1."""
    found: dict[str, float] = {}
    for name, value in (pair for phrase in phrases for pair in phrase.values):
        if isinstance(value, int):
            found[name] = value
        elif isinstance(value, Phrase) and value.key.endswith("percent"):
            found[name] = numbers_in([value]).get("number", 0) / 100
        elif isinstance(value, Phrase) and name not in ("move", "card", "cards"):
            found |= numbers_in([value])
    return found


def listed(cards: Iterable[Card]) -> Phrase:
    return joined([named(card) for card in cards])


class Language:
    def __init__(self, tag: str, labelled: bool) -> None:
        self.tag = tag
        self._messages = messages(tag, "coach") if labelled else messages(tag, "coach", "unlabelled")
        self.fragment = lru_cache(maxsize=8192)(self._fragment)

    def text(self, *sentences: Phrase) -> str:
        return " ".join(text[:1].upper() + text[1:] for text in map(self.fragment, sentences))

    def _fragment(self, phrase: Phrase) -> str:
        values = {name: self.fragment(value) if isinstance(value, Phrase) else value for name, value in phrase.values}
        return self._messages.format(phrase.key, values)


_language = cache(Language)


def language_for(tag: str) -> Language:
    return _language(known_tag(tag), not tag.lower().endswith(UNLABELLED))
