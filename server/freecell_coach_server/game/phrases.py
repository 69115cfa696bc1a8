"""Something to say, in no language yet. coach/wording/ puts it into words."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias


class Phrase(NamedTuple):
    key: str
    values: "tuple[tuple[str, str | int | Phrase], ...]" = ()


Words: TypeAlias = tuple[Phrase, ...]  # sentences


def say(key: str, /, **values: str | int | Phrase) -> Phrase:
    return Phrase(key, tuple(values.items()))


def joined(items: Sequence[Phrase], last: str = "and") -> Phrase:
    """One item or more, with "and" or "or" before the last."""
    if len(items) == 1:
        return items[0]
    return say("list-comma" if items[2:] else f"list-{last}", one=items[0], other=joined(items[1:], last))
