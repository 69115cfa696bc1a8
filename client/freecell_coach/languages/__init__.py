"""All the words of the coach, the terminal and the page. A new language is one more Fluent file in this folder."""

import re
from functools import cache
from importlib.resources import files
from typing import Any, Literal, TypeAlias

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax.ast import Message

Part: TypeAlias = Literal["language", "coach", "terminal", "page"]

DEFAULT = "en"
CATALOGUES = {
    entry.name.removesuffix(".ftl"): entry for entry in files(__package__).iterdir() if entry.name.endswith(".ftl")
}


def source(tag: str, part: Part) -> str:
    """Parsing a whole catalogue would slow every start, so each program takes only the part under its heading."""
    _, *pieces = re.split(r"^### (\w+)\s*$", CATALOGUES[tag].read_text(encoding="utf-8-sig"), flags=re.MULTILINE)
    return dict(zip(pieces[::2], pieces[1::2], strict=True)).get(part, "")


class Messages:
    """One part of a language. What its catalogue leaves out is said in English."""

    def __init__(self, tag: str, part: Part) -> None:
        tags = list(dict.fromkeys([tag, DEFAULT]))
        # Isolation marks are for mixing writing directions, and show as junk in terminals.
        self._bundle = FluentBundle(tags, use_isolating=False)
        self._resources = [FluentResource(source(each, part)) for each in tags]
        for resource in self._resources:
            self._bundle.add_resource(resource)

    @property
    def keys(self) -> list[str]:
        return [entry.id.name for entry in self._resources[-1].body if isinstance(entry, Message)]

    def format(self, key: str, values: dict[str, Any]) -> str:
        if (pattern := self._bundle.get_message(key).value) is None:
            raise LookupError(f"{key} has no text")
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise errors[0]
        return str(text)


@cache
def messages(tag: str, part: Part) -> Messages:
    return Messages(tag, part)


def words_in(tag: str, key: str) -> list[str]:
    """Of a message in the part "language"."""
    return messages(tag, "language").format(key, {}).split()


def known_tag(asked: str) -> str:
    primary = asked[:16].strip().replace("_", "-").partition("-")[0].lower()
    if primary in CATALOGUES or not primary:
        return primary or DEFAULT
    return next((tag for tag in CATALOGUES if primary in words_in(tag, "language-aliases")), DEFAULT)
