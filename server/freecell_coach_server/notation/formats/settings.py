"""A record's Settings line, which names its rules and its convention, and its Result line."""

import re
from typing import Any

from ...game.errors import quoted
from ...game.rules import COLUMN_COUNTS, MAX_CELLS, STANDARD, Autoplay, RuleChoices, RunLimit, Variant
from ...game.timeline import Timeline
from ..moves.meanings import BareMove
from ..text import TextLine

LABEL = "Settings:"
WON = "Result: won"
_WON = re.compile(r"(?:result|outcome|resultat) ?[:=] ?(?:won|win|vunnet)[.!]?", re.IGNORECASE)
FORMAT = 1
_YES_NO = {"yes": True, "no": False}
# Each setting's values by their spelling, in the order written. A release refuses a setting that it does not
# know, so one that is added later is never misread by an older release.
_SETTINGS: dict[str, dict[str, Any]] = {
    "format": {str(FORMAT): FORMAT},
    "variant": {variant.value: variant for variant in Variant},
    "cells": {str(count): count for count in range(MAX_CELLS + 1)},
    "kings-only": _YES_NO,
    "single-cards": _YES_NO,
    "columns": {str(count): count for count in COLUMN_COUNTS},
    "run-limit": {limit.name.lower(): limit for limit in RunLimit},
    "cards-back": _YES_NO,
    "autoplay": {rule.value: rule for rule in Autoplay},
    "autoplay-at-start": _YES_NO,
    "bare-move": {bare.value: bare for bare in BareMove},
}


def _usual(variant: Variant) -> dict[str, Any]:
    """What a saved game leaves unsaid where it is so, in order that the first release can still read it."""
    return {name: getattr(STANDARD[variant], name) for name in ("columns", "run_limit", "cards_back")}


def is_settings(line: TextLine) -> bool:
    return "=" in line.text and line.bare.lower().startswith(LABEL.lower())


def says_won(line: TextLine) -> bool:
    return bool(_WON.fullmatch(line.bare))


def read_settings(line: TextLine) -> dict[str, Any]:
    """By the names of the fields of RuleChoices and Convention."""
    said = {}
    for word in line.words[1:]:
        name, _, value = word.text.lower().partition("=")
        if value not in _SETTINGS.get(name, ()):
            raise line.error("unknown-setting", word=quoted(word.text))
        said[name.replace("-", "_")] = _SETTINGS[name][value]
    return _usual(said["variant"]) | said if {"format", "variant"} <= set(said) else said


def write_settings(timeline: Timeline) -> str:
    values = {name: getattr(timeline.start.rules, name) for name in RuleChoices.__slots__} | {
        "format": FORMAT,
        "autoplay": timeline.start.rules.autoplay,
        "autoplay_at_start": timeline.autoplay_at_start,
        "bare_move": BareMove.ONE_CARD,
    }
    values |= {name: None for name, usual in _usual(timeline.start.rules.variant).items() if values[name] == usual}
    words = (
        f"{name}={spelling}"
        for name, choices in _SETTINGS.items()
        for spelling, value in choices.items()
        if value == values[name.replace("-", "_")]
    )
    return " ".join([LABEL, *words])
