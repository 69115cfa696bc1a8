"""Analysed games as CSV, a row for each."""

import csv
import io
import re
import sys
from collections.abc import Iterable

from ..v1.review_pb2 import Outcome, Summary
from .files import shown

_FIGURES = ("deal", "outcome", "moves", "best_known", "losing_move", "accuracy", "worst_habit", "ambiguous")
HEADINGS = ("source", *_FIGURES, "error", "counting", "id", "cut_short", "request")
_FORMULA = re.compile(r"'*+[\s\0-\x1f]*+[-=+@]")


def as_text(given: str) -> str:
    return _guarded(shown(given))


def as_id(name: str | int) -> str | int:
    return _guarded(name) if isinstance(name, str) else name


def _guarded(text: str) -> str:
    """A spreadsheet would run what starts like a formula, even after blanks. An apostrophe keeps it text.

    One that has apostrophes there already gets another, so that no two texts come out the same.
    """
    return "'" * bool(_FORMULA.match(text)) + text


def print_in_utf8() -> None:
    """Whatever the locale, since an id must come out as it went in."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")


def _line(values: Iterable[object]) -> str:
    # Quoted, so that a spreadsheet which parts cells at semicolons finds no new cell within a text.
    csv.writer(text := io.StringIO(), lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC).writerow(values)
    return text.getvalue()


HEADER = _line(HEADINGS)


def row(source: str, result: Summary | str, counting: str, name: str | int = "", fingerprint: str = "") -> str:
    """The result is a summary, or the reason why the record was refused."""
    if isinstance(result, str):
        return _line(
            [
                as_text(source),
                *[""] * len(_FIGURES),
                as_text(result.partition("\n")[0]),
                "",
                as_id(name),
                "",
                fingerprint,
            ]
        )
    figures = (
        result.game.start.deal or "",
        Outcome.Name(result.outcome).removeprefix("OUTCOME_").lower(),
        result.moves_played,
        result.best_known_moves or "",
        result.losing_move or "",
        round(result.accuracy, 1) if result.HasField("accuracy") else "",
        result.habits[0].name if result.habits else "",
        int(result.reading.ambiguous),
    )
    return _line([as_text(source), *figures, "", counting, as_id(name), int(result.stats.cut_short), fingerprint])
