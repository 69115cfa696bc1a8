"""Boards and advice on a terminal: in colour there, and plain in a pipe."""

import json
import re
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Any, TypeVar

from google.protobuf.json_format import MessageToDict
from google.protobuf.message import Message
from rich.console import Console, Group, RenderableType
from rich.text import Text

from ..v1.advice_pb2 import (
    Advice,
    BuriedCard,
    DeadEnd,
    Evaluation,
    Hint,
    Plan,
    Warning,
)
from ..v1.game_pb2 import Board, Move, Reading
from ..v1.review_pb2 import Review
from ..v1.search_pb2 import VERDICT_UNWINNABLE, VERDICT_WINNABLE
from ..v1.service_pb2 import CompareResponse, EvaluateResponse
from .labels import Labels

CELL_LETTERS = "abcdefgk"
SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
WIDTH = 4
MOVES_PER_ROW = 10
_RED_CARD = r"(?:10|[2-9AJQK])[♦♥]"
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
VERDICT_STYLES = {VERDICT_WINNABLE: "green", VERDICT_UNWINNABLE: "red"}
Item = TypeVar("Item")


def new_console(*, stderr: bool = False) -> Console:
    console = Console(stderr=stderr, markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = 10_000  # a pipe gets whole lines
    return console


def text(words: str, style: str = "") -> Text:
    """Any text, a user's too: control characters are shown as escapes, never obeyed."""
    shown = Text(_CONTROL.sub(lambda match: ascii(match[0])[1:-1], words), style)
    shown.highlight_regex(_RED_CARD, "red")
    return shown


def complain(message: str) -> None:
    new_console(stderr=True).print(text(f"freecell-coach: {message}"), soft_wrap=True)


def as_dict(message: Message) -> dict[str, Any]:
    return MessageToDict(message, preserving_proto_field_name=True, always_print_fields_with_no_presence=True)


def print_json(value: object) -> None:
    print(json.dumps(value))


def card(name: str) -> str:
    return name[0].replace("T", "10") + SYMBOLS[name[1]] if name else ""


def notation(moves: Iterable[Move]) -> str:
    return " ".join(move.notation for move in moves)


def numbered(moves: Sequence[Move], style: str = "") -> list[Text]:
    """Rows that each start with their first move's number, so that a player can keep the place."""
    starts = range(0, len(moves), MOVES_PER_ROW)
    return [text(f"{start + 1:>3}. {notation(moves[start : start + MOVES_PER_ROW])}", style) for start in starts]


def reading(given: Reading) -> RenderableType:
    return Group(*[text(" ".join(given.notes), "yellow" if given.ambiguous else "dim")] * bool(given.notes))


def cut_short(was: bool, say: Labels) -> RenderableType:
    return Group(*[text(say("cut-short"), "yellow")] * was)


def percent(chance: float, say: Labels) -> str:
    return say("under-one-percent") if 0 < chance < 0.005 else say("percent", number=round(100 * chance))


def indented(parts: Iterable[RenderableType]) -> RenderableType:
    return Group(*(Text("   ") + part if isinstance(part, Text) else part for part in parts))


def board(shown: Board, marked: Iterable[str] = ()) -> Text:
    """Cells and foundations above, then the columns as on screen."""
    marks = set(marked)

    def row(names: Iterable[str | None], empty: str = "") -> Text:
        line = Text()
        for name in names:
            label = card(name or "") or empty
            line += " " * (WIDTH - len(label))
            line += text(label, "reverse" if name in marks else "")
        return line

    def heading(labels: Iterable[object]) -> Text:
        return Text("".join(f"{label:>{WIDTH}}" for label in labels), "dim")

    tops = {name[1]: name for name in shown.foundations}
    lines = [
        heading([*CELL_LETTERS[: len(shown.cells)], "", "h"]),
        row(shown.cells, "--") + " " * WIDTH + row(map(tops.get, SYMBOLS), "--"),
        Text(),
        heading(range(1, len(shown.columns) + 1)),
        *map(row, zip_longest(*(column.cards for column in shown.columns))),
    ]
    for line in lines:
        line.rstrip()
    return Text("\n").join([*lines, Text()])


def seen(reply: EvaluateResponse, marked: Iterable[str] = ()) -> RenderableType:
    """The board as the server understood it."""
    return Group(reading(reply.reading), board(reply.board, marked))


def by_hand(line: Iterable[Move]) -> list[Move]:
    """Without what autoplay does, so that it can be played as it is printed."""
    return [move for move in line if not move.automatic]


def measures(evaluation: Evaluation, say: Labels) -> RenderableType:
    def depths(cards: Iterable[BuriedCard]) -> str:
        return ", ".join(say("under", card=card(each.card), depth=each.depth) for each in cards)

    counts = say(
        "measures",
        cells=evaluation.free_cells,
        columns=evaluation.empty_columns,
        capacity=evaluation.capacity,
    )
    lists = {
        "buried": [*evaluation.buried_aces, *evaluation.buried_twos],
        "next": list(evaluation.next_cards),
    }
    return Group(text(counts), *(text(say(key, cards=depths(cards))) for key, cards in lists.items() if cards))


def warnings(given: Iterable[Warning]) -> RenderableType:
    news = (warning for warning in given if not warning.repeats_grade)
    return Group(*(text(f"{'!!' if w.proven else '!'} {w.text}", "bold" if w.proven else "yellow") for w in news))


def dead_end(given: DeadEnd, say: Labels) -> RenderableType:
    parts = [given.text, say("try", moves=notation(by_hand(given.line))) if given.line else ""]
    return Group(*map(text, filter(None, parts)))


def hint(given: Hint, say: Labels, label: str = "", *, with_line: bool = False) -> RenderableType:
    if not given.HasField("move"):
        return text(given.text)
    outcome = (
        ""
        if given.verdict == VERDICT_WINNABLE
        else say("loses" if given.verdict == VERDICT_UNWINNABLE else "undecided")
    )
    if line := by_hand(given.line):
        outcome = say("wins-within" if given.rough_line else "wins-in", moves=len(line))
    if given.chance:
        outcome = ", ".join(filter(None, [outcome, say("hint-chance", chance=percent(given.chance, say))]))
    head = Text(f"{label}{given.move.notation}", "bold")
    if outcome:
        head += Text(f"  {outcome}", VERDICT_STYLES.get(given.verdict, "yellow"))
    more = (reason.text for reason in given.reasons if reason.text not in given.text)
    details = [text(" ".join([given.text, *more]))]
    if given.steps:
        details.append(text(say("steps", moves=notation(given.steps)), "dim"))
    if with_line and len(line) > MOVES_PER_ROW:
        details += [text(say("line", moves="").rstrip(), "dim"), *numbered(line, "dim")]
    elif with_line and line:
        details.append(text(say("line", moves=notation(line)), "dim"))
    return Group(head, indented(details))


def plan(given: Plan, say: Labels) -> RenderableType:
    chance = say("plan-chance", chance=percent(given.chance, say)) if given.chance else ""
    return Group(*map(text, filter(None, [" ".join(filter(None, [given.text, chance])), given.why_not])))


def comparison(given: CompareResponse, say: Labels) -> RenderableType:
    paths = [text(path.text, "red" if path.verdict == VERDICT_UNWINNABLE else "") for path in given.paths]
    return Group(*paths, *[text(given.text, "bold")] * bool(given.text), cut_short(given.stats.cut_short, say))


def advice(given: Advice, say: Labels) -> RenderableType:
    parts: list[RenderableType] = []
    if given.text:
        parts.append(text(given.text, VERDICT_STYLES.get(given.verdict, "yellow")))
    if given.chance and not given.won:
        parts.append(text(say("chance", chance=percent(given.chance, say))))
    parts += [
        dead_end(given.dead_end, say),
        *map(text, filter(None, [given.tip, given.plan_note])),
        plan(given.plan, say),
    ]
    parts += (hint(each, say, f"{rank}. ", with_line=rank == 1) for rank, each in enumerate(given.hints, 1))
    return Group(*parts, warnings(given.warnings), cut_short(given.stats.cut_short, say))


def at_a_glance(given: Advice, say: Labels) -> RenderableType:
    """With no figure but the move's own."""
    lead = text(
        " ".join(filter(None, [given.text, given.tip * bool(given.obstacles)])),
        VERDICT_STYLES.get(given.verdict, "yellow"),
    )
    moves = [text(f"{each.move.notation}  {each.text}".strip(), "bold") for each in given.hints[:1]]
    parts = [dead_end(given.dead_end, say), *map(text, filter(None, [given.plan.text])), *moves]
    return Group(lead, *parts, cut_short(given.stats.cut_short, say))


def review(given: Review, say: Labels) -> RenderableType:
    parts = [text(given.text), warnings(given.warnings), dead_end(given.dead_end, say)]
    if given.chance_before and given.chance_after:
        change = say("chance-change", before=percent(given.chance_before, say), after=percent(given.chance_after, say))
        parts.append(text(change, "dim"))
    if given.HasField("better"):
        # The text above has named the better move, so only its reasons are added.
        reasons = " ".join(reason.text for reason in given.better.reasons)
        better = Hint()
        better.CopyFrom(given.better)
        better.text = reasons
        parts.append(hint(better, say, with_line=True))
    return Group(*parts, cut_short(given.cut_short, say))


def tracked(items: Iterable[Item], title: str, count: int | None = None) -> Iterable[Item]:
    """With a progress bar, where there is a terminal to show it."""
    if not items or not (console := new_console(stderr=True)).is_terminal:
        return items
    from rich.markup import escape
    from rich.progress import track

    return track(items, escape(text(title).plain), count, console=console, transient=True)
