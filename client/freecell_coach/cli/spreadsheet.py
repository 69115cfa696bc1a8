"""Analysed games as CSV, a row for each."""

import csv
import sys
from collections.abc import Iterable

from ..v1.review_pb2 import Outcome, Summary
from .files import shown

HEADINGS = ("source", "deal", "outcome", "moves", "best_known", "losing_move", "accuracy", "worst_habit", "ambiguous")
_FORMULA_SIGNS = ("=", "+", "-", "@")


def _text(given: str) -> str:
    """A spreadsheet would run what starts like a formula, even after blanks. An apostrophe keeps it text."""
    return "'" * (text := shown(given)).lstrip().startswith(_FORMULA_SIGNS) + text


def print_csv(results: Iterable[tuple[str, Summary | str]]) -> None:
    """Each result is a summary, or the reason why the record was refused."""
    # Quoted, so that a spreadsheet which parts cells at semicolons finds no new cell within a text.
    table = csv.DictWriter(sys.stdout, [*HEADINGS, "error"], lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    table.writeheader()
    for source, result in results:
        if isinstance(result, str):
            table.writerow({"source": _text(source), "error": _text(result.partition("\n")[0])})
            continue
        values = (
            _text(source),
            result.game.start.deal or "",
            Outcome.Name(result.outcome).removeprefix("OUTCOME_").lower(),
            result.moves_played,
            result.best_known_moves or "",
            result.losing_move or "",
            round(result.accuracy, 1) if result.HasField("accuracy") else "",
            result.habits[0].name if result.habits else "",
            int(result.reading.ambiguous),
        )
        table.writerow(dict(zip(HEADINGS, values, strict=True)))
