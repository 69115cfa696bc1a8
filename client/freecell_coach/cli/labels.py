"""The command line's own words, from a catalogue for each language in languages/."""

import tomllib
from importlib.resources import files
from string import Formatter
from typing import Any

DEFAULT = "en"
CATALOGUES: dict[str, dict[str, Any]] = {
    entry.name.removesuffix(".toml"): tomllib.loads(entry.read_text(encoding="utf-8"))
    for entry in files(__package__).joinpath("languages").iterdir()
    if entry.name.endswith(".toml")
}


def command_for(word: str) -> str | None:
    """The command that a word means, in any language."""
    commands = (pair for catalogue in CATALOGUES.values() for pair in catalogue.get("commands", {}).items())
    return next((command for command, words in commands if word.lower() in words), None)


class Labels(Formatter):
    def __init__(self, language: str) -> None:
        primary, english = language.lower().replace("_", "-").partition("-")[0], CATALOGUES[DEFAULT]
        own = next((each for tag, each in CATALOGUES.items() if primary in (tag, *each.get("aliases", ()))), english)
        self._labels: dict[str, str] = english["labels"] | own["labels"]
        self._decimal_mark: str = (english | own)["decimal-mark"]

    def __call__(self, key: str, **values: object) -> str:
        return self.format(self._labels[key], **values)

    def format_field(self, value: object, format_spec: str) -> str:
        text = format(value, format_spec)
        return text.replace(".", self._decimal_mark) if isinstance(value, float) else text
