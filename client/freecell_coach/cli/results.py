"""A batch's results, as rows of CSV or lines of JSON, and what a later run may keep of them."""

import csv
import json
import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from ..v1.review_pb2 import Summary
from ..v1.search_pb2 import COUNTING_PLAYER_MOVES
from . import drawing, spreadsheet
from .files import Trouble, shown, write_text
from .jobs import LONGEST_LINE, Job

_JSON_START = '{"request": "'  # as no line of a file of games starts


class Row(NamedTuple):
    key: str
    fingerprint: str  # empty if it was cut short, or an earlier release wrote it
    error: str
    text: str


class Results:
    def __init__(self, *, as_csv: bool) -> None:
        self._as_csv, self._file = as_csv, sys.stdout
        self._header = spreadsheet.HEADER * as_csv
        self.done: dict[str, str] = {}  # each row's error, by its key

    def key(self, name: str | int) -> str:
        return str(spreadsheet.as_id(name) if self._as_csv else name)

    def write(self, job: Job, result: Summary | str) -> None:
        by_hand = not isinstance(job.request, str) and job.request.counting == COUNTING_PLAYER_MOVES
        counting = "player-moves" if by_hand else "all-moves"
        if self._as_csv:
            name = shown(str(job.id)) if self._file.isatty() else job.id
            line = spreadsheet.row(job.source, result, counting, name, job.fingerprint)
        else:
            found = {"error": result} if isinstance(result, str) else {"summary": drawing.as_dict(result)}
            about = {"request": job.fingerprint, "id": job.id, "source": job.source, "counting": counting}
            line = json.dumps(about | found) + "\n"
        self._file.write(self._header + line)
        self._file.flush()
        self._header = ""

    @contextmanager
    def kept_in(self, path: Path, fingerprints: Mapping[str, str]) -> Iterator[None]:
        """Of the rows that are there, those go that are to be made again."""

        def standing() -> Iterator[str]:
            yield self._header
            for row in self._rows(path):
                if row.key in fingerprints and (row.key in self.done or row.fingerprint != fingerprints[row.key]):
                    continue
                self.done[row.key] = row.error
                yield row.text

        with ExitStack() as stack:
            stack.enter_context(_locked(path))
            if path.is_file():
                write_text(path, standing(), newline="")
                stack.enter_context(_locked(path))  # which is a new file now
                self._header = ""
            self._file = stack.enter_context(path.open("a", encoding="utf-8", errors="replace", newline=""))
            yield

    def _rows(self, path: Path) -> Iterator[Row]:
        try:
            with path.open(encoding="utf-8-sig", newline="") as file:
                yield from _csv_rows(file) if self._as_csv else _json_rows(file)
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError, csv.Error):
            raise Trouble(
                f"{shown(path)} holds something else than results in this format: choose another --out"
            ) from None


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    path.touch()
    if sys.platform == "win32":
        yield
        return
    import fcntl

    with path.open("a") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise Trouble(f"another run is writing {shown(path)}") from None
        yield


def _json_rows(file: TextIO) -> Iterator[Row]:
    """A last line that was cut off is left out."""
    for number, line in enumerate(file):
        try:
            fields: dict[str, Any] = json.loads(line)
        except ValueError:
            if line.endswith("\n") or not (number or line.startswith(_JSON_START) or _JSON_START.startswith(line)):
                raise
            return
        if "record" in fields or "game" in fields or "counting" not in fields:
            raise ValueError
        cut_short = "error" not in fields and fields["summary"].get("stats", {}).get("cut_short")
        fingerprint = "" if cut_short else fields.get("request", "")
        yield Row(str(fields["id"]), fingerprint, str(fields.get("error", "")), line.rstrip("\r\n") + "\n")


def _csv_rows(file: TextIO) -> Iterator[Row]:
    """Likewise. An id may hold the end of a line, so a row is whole only if all its fields are there."""
    csv.field_size_limit(2 * LONGEST_LINE)
    text: list[str] = []
    rows = csv.reader(text.append(line) or line for line in file)  # type: ignore[func-returns-value]
    headings = tuple(next(rows, ()))
    if not ("id" in headings and spreadsheet.HEADINGS[: len(headings)] == headings):
        if spreadsheet.HEADER.startswith("".join(text)):
            return
        raise ValueError
    later = ',""' * (len(spreadsheet.HEADINGS) - len(headings))  # the columns that an earlier release lacked
    text.clear()
    for values in rows:
        if len(values) != len(headings) or not text[-1].endswith("\n"):
            if file.read(1):
                raise ValueError
            return
        row = dict(zip(headings, values, strict=True))
        fingerprint = "" if row.get("cut_short") == "1" else row.get("request", "")
        yield Row(row["id"], fingerprint, row["error"], "".join(text).rstrip("\r\n") + later + "\n")
        text.clear()
