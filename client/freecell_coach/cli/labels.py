"""The command line's own words. The coach's come from the server, already in the right language."""

from functools import cache

from ..languages import CATALOGUES, known_tag, messages, words_in


@cache
def _commands() -> dict[str, str]:
    keys = [(tag, key) for tag in CATALOGUES for key in messages(tag, "language").keys if key.startswith("command-")]
    return {word: key.removeprefix("command-") for tag, key in keys for word in words_in(tag, key)}


def command_for(word: str) -> str | None:
    """The command that a word means, in any language."""
    return _commands().get(word.lower())


class Labels:
    def __init__(self, language: str) -> None:
        self._language = language

    def __call__(self, key: str, **values: object) -> str:
        # A catalogue writes a number with separators, which a deal's or a game's must not have.
        plain = {name: value if isinstance(value, float) else str(value) for name, value in values.items()}
        return messages(known_tag(self._language), "terminal").format(f"terminal-{key}", plain)
