"""`solve --deals`: a row for each deal of a range."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from typer import Option

from ..sdk.requests import Limits
from ..v1.practice_pb2 import Difficulty, Rating
from ..v1.search_pb2 import Verdict
from ..v1.service_pb2 import SolvedDeal
from . import drawing
from .files import Trouble, shown
from .options import LAST_DEAL, Coaching, Source
from .progress_bar import progress_bar

Cell = str | int | None
Form = Literal["text", "csv", "json"]

MOST_NAMED = 20  # of the deals that were cut short
_VERDICTS = {number: name.removeprefix("VERDICT_").lower() for name, number in Verdict.items()}
_DIFFICULTIES = {number: name.removeprefix("DIFFICULTY_").lower() for name, number in Difficulty.items() if number}
_WIDTHS = {"deal": 10, "verdict": 10, "moves": 5, "difficulty": 10, "par": 3, "line": 0}


@dataclass
class Deals:
    deals: Annotated[
        str | None, Option(help="A range such as 1-1000: a row for each deal. Fastest with --any.", show_default=False)
    ] = None
    csv: Annotated[bool, Option("--csv", help="With --deals: print CSV. --json prints JSON Lines.")] = False
    lines: Annotated[bool, Option("--lines", help="With --deals: add each winning line.")] = False
    rate: Annotated[bool, Option("--rate", help="With --deals: add the difficulty and the par.")] = False

    def is_asked_for(self, source: Source, *, json: bool, card_by_card: bool) -> bool:
        """Refuses any option that would be passed over."""
        for_range = {"--csv": self.csv, "--lines": self.lines, "--rate": self.rate}
        for_one = {
            "--deal": source.deal,
            "a file": source.file,
            "--moves": source.moves,
            "--card-by-card": card_by_card,
        }
        if stray := next((name for name, on in (for_range if self.deals is None else for_one).items() if on), None):
            raise Trouble(
                f"{stray} needs --deals" if self.deals is None else f"give either --deals or {stray}, not both"
            )
        if self.csv and json:
            raise Trouble("give either --csv or --json, not both")
        return self.deals is not None

    def solve(self, source: Source, connection: Coaching, limits: Limits, *, json: bool, any_win: bool) -> None:
        deals = _read_range(self.deals or "")
        with connection.open() as coach:
            if connection.server:
                coach.retries = None  # so that it is waited for if it restarts
            replies = coach.solve_deals(
                deals,
                rules=source.rules(),
                any_win=any_win,
                with_lines=self.lines,
                with_ratings=self.rate,
                autoplay=source.autoplay,
                **limits,
            )
            form: Form = "json" if json else "csv" if self.csv else "text"
            _print_rows((each.deals for each in replies), len(deals), form, rated=self.rate, lines=self.lines)


def _read_range(text: str) -> range:
    if not (found := re.fullmatch(r"\s*(\d{1,20})\s*(?:(?:[-\N{EN DASH}]|\.\.)\s*(\d{1,20})\s*)?", text)):
        raise Trouble(f"--deals takes a range such as 1-1000, not {shown(text[:40])!r}")
    first, last = int(found[1]), int(found[2] or found[1])
    if not 1 <= first <= last <= LAST_DEAL:
        raise Trouble(f"--deals goes up from its first deal to its last, within 1-{LAST_DEAL}, not {first}-{last}")
    return range(first, last + 1)


def _writer(form: Form, headings: Sequence[str]) -> Callable[[Sequence[Cell]], str]:
    if form == "json":
        return lambda cells: json.dumps(dict(zip(headings, cells, strict=True)))
    if form == "csv":  # no cell can hold a comma, a quote or a formula
        return lambda cells: ",".join([str(cell or "") for cell in cells])
    padded = "  ".join(f"{{:{_WIDTHS[heading]}}}" for heading in headings)
    return lambda cells: padded.format(*[str(cell or "-") for cell in cells]).rstrip()


def _print_rows(batches: Iterable[Sequence[SolvedDeal]], total: int, form: Form, *, rated: bool, lines: bool) -> None:
    headings = ["deal", "verdict", "moves", *["difficulty", "par"] * rated, *["line"] * lines]
    written, count, named = _writer(form, headings), 0, list[int]()

    def cells(row: SolvedDeal) -> list[Cell]:
        found: list[Cell] = [row.deal, _VERDICTS[row.verdict], row.moves or None]
        if rated:
            rating = Rating() if row.rating.cut_short else row.rating
            found += _DIFFICULTIES.get(rating.difficulty), rating.par or None
        if lines:
            found.append(drawing.notation(drawing.by_hand(row.line)) or None)
        return found

    header = [written(headings)] * (form != "json")  # it waits for the first rows, so that a refusal prints nothing
    with progress_bar(total, "deals") as advance:
        for rows in batches:
            print("\n".join([*header, *map(written, map(cells, rows))]), flush=True)
            hurried = [row.deal for row in rows if row.cut_short or (rated and row.rating.cut_short)]
            header, count, named = [], count + len(hurried), (named + hurried)[:MOST_NAMED]
            advance(len(rows))
    if named:
        listed = ", ".join([*map(str, named), *["..."] * (count > len(named))])
        drawing.complain(f"the search ran out of time or memory for {count} of the deals: {listed}")
