"""An analysed game on a terminal: the verdict, the graph, the turning points and the habits."""

import math
from collections.abc import Iterable, Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from ..v1 import review_pb2
from ..v1.review_pb2 import Habit, Review, Summary
from . import drawing
from .labels import Labels

GRAPH_HEIGHT, GRAPH_WIDTH = 6, 70
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_MARKS = {review_pb2.GRADE_INACCURACY: "i", review_pb2.GRADE_MISTAKE: "m", review_pb2.GRADE_BLUNDER: "B"}


def graph(reviews: Sequence[Review], safest: bool) -> Text:
    """A bar for each move, or for each few in a long game, with the worst grade among them beneath."""
    stride = math.ceil(len(reviews) / GRAPH_WIDTH)
    groups = [reviews[start : start + stride] for start in range(0, len(reviews), stride)]
    if safest:
        heights, top = [round(100 * min(review.chance_after for review in group)) for group in groups], 100
    else:
        heights = [max(review.moves_to_win_after for review in group) for group in groups]
        top = max(*heights, 1)
    rows = []
    for level in reversed(range(GRAPH_HEIGHT)):
        bars = (math.ceil(8 * GRAPH_HEIGHT * height / top) - 8 * level for height in heights)
        label = top if level == GRAPH_HEIGHT - 1 else "" if level else 0
        rows.append(f"{label:>4} │" + "".join(_EIGHTHS[min(max(bar, 0), 8)] for bar in bars))
    marks = ""
    for group in groups:
        grades = [review.grade for review in group]
        worst = max((grade for grade in grades if grade in _MARKS), default=None)
        marks += _MARKS[worst] if worst else "x" if review_pb2.GRADE_ALREADY_LOST in grades else "─"
    numbers = "".join(f"{group[0].number:<10}" for group in groups[::10])
    return Text("\n".join(row.rstrip() for row in [*rows, f"     └{marks}", f"      {numbers}"]))


def habits(found: Sequence[Habit], heading: str, say: Labels, safest: bool) -> RenderableType:
    lines = [
        say(
            "habit-safest" if safest else "habit",
            name=habit.name,
            times=habit.times,
            wasted=habit.moves_wasted,
            points=round(100 * habit.chance_thrown_away),
            blunders=habit.blunders,
        )
        for habit in found
    ]
    lines.append(say("practise", text=found[0].practice) if found else say("no-habits"))
    return Group(Text(heading, "bold"), drawing.indented(map(drawing.text, lines)))


def combined(summaries: Iterable[Summary]) -> list[Habit]:
    """The habits of several games, the most costly first."""
    totals: dict[int, Habit] = {}
    for habit in (habit for summary in summaries for habit in summary.habits):
        total = totals.setdefault(habit.kind, Habit(kind=habit.kind, name=habit.name, practice=habit.practice))
        total.times += habit.times
        total.moves_wasted += habit.moves_wasted
        total.blunders += habit.blunders
        total.chance_thrown_away += habit.chance_thrown_away
        total.cost += habit.cost
    return sorted(totals.values(), key=lambda habit: -habit.cost)


def verdict(summary: Summary, say: Labels) -> str:
    return (
        f"{summary.text} {say('accuracy', accuracy=summary.accuracy) if summary.HasField('accuracy') else ''}".strip()
    )


def report(summary: Summary, reviews: Sequence[Review], say: Labels, safest: bool) -> RenderableType:
    parts: list[RenderableType] = [drawing.text(verdict(summary, say), "bold")]
    parts.append(drawing.dead_end(summary.dead_end, say))
    parts += [drawing.reading(summary.reading), drawing.cut_short(summary.stats.cut_short, say)]
    if reviews:
        parts += ["", Text(say("graph-safest" if safest else "graph"), "dim"), graph(reviews, safest)]
    for review in (point.review for point in summary.turning_points):
        heading = say("turning-point", number=review.number, move=review.move.notation)
        parts += ["", Text(f"{heading} {say('taken-back')}" if review.taken_back else heading, "bold")]
        parts += [drawing.board(review.board, [review.move.card]), drawing.review(review, say)]
    if summary.HasField("finish"):
        parts += ["", drawing.board(summary.final_board), drawing.hint(summary.finish, say, with_line=True)]
    if reviews:
        usage = summary.usage
        cells = say(
            "usage",
            mean=usage.mean_cells_used,
            full=usage.moves_with_cells_full,
            empty=usage.moves_with_empty_column,
        )
        parts += ["", cells, habits(summary.habits, say("habits"), say, safest)]
    return Group(*parts)
