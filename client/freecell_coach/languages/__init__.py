"""All the words of the coach, the terminal and the page. A new language is one more Fluent file in this folder."""

import re
from functools import cache
from importlib.resources import files
from typing import Any, Literal, TypeAlias

from fluent.runtime import FluentBundle, FluentResource

Part: TypeAlias = Literal["language", "coach", "unlabelled", "terminal", "page"]

DEFAULT = "en"
CATALOGUES = {
    entry.name.removesuffix(".ftl"): entry for entry in files(__package__).iterdir() if entry.name.endswith(".ftl")
}
_ENTRY = re.compile(r"^(-?[A-Za-z][\w-]*) *=.*(?:\n(?![-#A-Za-z]).*)*", re.MULTILINE)
_REFERENCE = re.compile(r"\{\s*(-?[A-Za-z][\w-]*)")


def source(tag: str, part: Part) -> str:
    """Each program takes only the part under its heading."""
    _, *pieces = re.split(r"^### (\w+)\s*$", CATALOGUES[tag].read_text(encoding="utf-8-sig"), flags=re.MULTILINE)
    return dict(zip(pieces[::2], pieces[1::2], strict=True)).get(part, "")


class Messages:
    """Parts of a language, of which the later prevail. What its catalogue leaves out is said in English.

    A message is parsed when it is first said, since a start would take a sixth longer with all of them.
    """

    def __init__(self, tag: str, *parts: Part) -> None:
        # Isolation marks are for mixing writing directions, and show as junk in terminals.
        self._bundle = FluentBundle(list(dict.fromkeys([tag, DEFAULT])), use_isolating=False)
        texts = (source(each, part) for each in (DEFAULT, tag) for part in parts)
        self._sources = {found[1]: found[0] for text in texts for found in _ENTRY.finditer(text)}
        self._parsed: set[str] = set()

    @property
    def keys(self) -> list[str]:
        return [key for key in self._sources if not key.startswith("-")]

    def _parse(self, key: str) -> None:
        """With those that it refers to. It is marked last, since another thread may want it meanwhile."""
        if key not in self._parsed and key in self._sources:
            for other in _REFERENCE.findall(self._sources[key]):
                self._parse(other)
            self._bundle.add_resource(FluentResource(self._sources[key]))
            self._parsed.add(key)

    def format(self, key: str, values: dict[str, Any]) -> str:
        self._parse(key)
        if (pattern := self._bundle.get_message(key).value) is None:
            raise LookupError(f"{key} has no text")
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise errors[0]
        return str(text)


@cache
def messages(tag: str, *parts: Part) -> Messages:
    return Messages(tag, *parts)


def words_in(tag: str, key: str) -> list[str]:
    """Of a message in the part "language"."""
    return messages(tag, "language").format(key, {}).split()


def known_tag(asked: str) -> str:
    primary = asked[:16].strip().replace("_", "-").partition("-")[0].lower()
    if primary in CATALOGUES or not primary:
        return primary or DEFAULT
    return next((tag for tag in CATALOGUES if primary in words_in(tag, "language-aliases")), DEFAULT)
