"""The catalogues that put phrases into words. A new language is a new file in languages/."""

from collections.abc import Iterable
from copy import copy
from functools import cache, cached_property, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

from ...game.cards import RANKS, SUITS, Card, rank_of, suit_of
from ...game.phrases import Phrase, joined, say

DEFAULT = "en"
_ALIASES = {"no": "nb", "nn": "nb"}
CATALOGUES = {
    entry.name.removesuffix(".ftl"): entry
    for entry in files(__package__).joinpath("languages").iterdir()
    if entry.name.endswith(".ftl")
}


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
    def __init__(self, tag: str, *catalogues: str) -> None:
        """Of two catalogues that have a message, the first is used."""
        self.tag, self._whose = tag, "ordinary"
        # Isolation marks are for mixing writing directions, and show as junk in terminals.
        self._bundle = FluentBundle([tag], use_isolating=False)
        for catalogue in catalogues:
            self._bundle.add_resource(FluentResource(catalogue))
        self.fragment = lru_cache(maxsize=8192)(self._fragment)

    @cached_property
    def personal(self) -> "Language":
        """For chances that are those of the player's own level."""
        language = copy(self)
        language._whose, language.fragment = "own", lru_cache(maxsize=8192)(language._fragment)
        return language

    def text(self, *sentences: Phrase) -> str:
        return " ".join(text[:1].upper() + text[1:] for text in map(self.fragment, sentences))

    def _fragment(self, phrase: Phrase) -> str:
        values = {name: self.fragment(value) if isinstance(value, Phrase) else value for name, value in phrase.values}
        pattern = self._bundle.get_message(phrase.key).value
        if pattern is None:
            raise LookupError(f"{phrase.key} has no text")
        text, errors = self._bundle.format_pattern(pattern, values | {"whose": self._whose})
        if errors:
            raise errors[0]
        return str(text)


@cache
def _language(tag: str) -> Language:
    """What its catalogue leaves out is said in English."""
    return Language(tag, *(CATALOGUES[each].read_text(encoding="utf-8") for each in dict.fromkeys([tag, DEFAULT])))


def language_for(tag: str) -> Language:
    primary = tag[:16].strip().replace("_", "-").partition("-")[0].lower()
    primary = _ALIASES.get(primary, primary)
    return _language(primary if primary in CATALOGUES else DEFAULT)
