"""An analysed game on a terminal: the verdict, the graph, the turning points and the habits."""

import math
from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from ..v1 import review_pb2
from ..v1.practice_pb2 import Standing
from ..v1.review_pb2 import Habit, Lesson, Review, Summary
from . import drawing
from .labels import Labels

GRAPH_HEIGHT, GRAPH_WIDTH = 6, 70
GAMES_NAMED = 5  # for each habit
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


def table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> Table:
    made = Table(*headings, box=None, pad_edge=False)
    for row in rows:
        made.add_row(*map(drawing.text, row))
    return made


def long_table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """For our own words only. Rich takes a millisecond to lay out each row."""
    widths = [max(map(len, column)) for column in zip(headings, *rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in (headings, *rows))


def game_name(deal: int, say: Labels) -> str:
    return f"#{deal}" if deal else say("typed-board")


def games(analysed: Sequence[tuple[str, Summary]], say: Labels) -> Table:
    rows = [
        [
            source,
            game_name(summary.game.start.deal, say),
            say(review_pb2.Outcome.Name(summary.outcome).lower().replace("_", "-")),
            str(summary.losing_move or ""),
            say("percent", number=round(summary.accuracy)) if summary.HasField("accuracy") else "",
            " ".join(
                [*(habit.name for habit in summary.habits[:1]), *[say("read-two-ways")] * summary.reading.ambiguous]
            ),
        ]
        for source, summary in analysed
    ]
    return table(["", *map(say, ("game", "result", "lost-at", "accuracy-heading", "worst-habit"))], rows)


def standing(given: Standing, numbers: Sequence[int], say: Labels) -> RenderableType:
    """`numbers` are those that `games` lists, for each game that the standing was asked about."""

    def bars(shares: Sequence[float | None]) -> str:
        return "".join(_EIGHTHS[0 if share is None else 1 + round(7 * share)] for share in shares[-GRAPH_WIDTH + 10 :])

    if not given.trend:
        return Group(*map(drawing.text, [given.text, *given.beliefs[:1]]))
    levels = [[say("level"), bars([each.win_rate for each in given.levels])]] * bool(given.levels)
    trends = [
        [say("wins"), bars([form.won / form.games for form in given.trend])],
        [
            say("accuracy-heading"),
            bars([form.accuracy / 100 if form.HasField("accuracy") else None for form in given.trend]),
        ],
    ]
    latest = [[str(numbers[index]) for index in each.game_indexes[-GAMES_NAMED:]] for each in given.habits]
    rows = [
        [each.habit.name, str(each.habit.times), str(each.games), str(each.recent_games), ", ".join(games)]
        for each, games in zip(given.habits, latest, strict=True)
    ]
    parts: list[RenderableType] = [drawing.text(given.text, "bold"), *map(drawing.text, given.beliefs[:1]), ""]
    parts.append(table(["", say("trend")], levels + trends))
    if rows:
        parts += [
            "",
            table(
                [
                    say("habits"),
                    say("times"),
                    say("in-games"),
                    say("in-recent", games=given.recent.games),
                    say("seen-in"),
                ],
                rows,
            ),
        ]
    lesson = [drawing.text(say("see-lesson", number=latest[0][-1]), "dim")] if rows else []
    cure = drawing.text(say("take-lesson", lesson=given.next_lesson), "dim")
    return Group(*parts, "", drawing.text(given.next_step), cure, *lesson)


def verdict(summary: Summary, say: Labels) -> str:
    accuracy = say("accuracy", accuracy=round(summary.accuracy)) if summary.HasField("accuracy") else ""
    return f"{summary.text} {accuracy}".strip()


def _lesson(lesson: Lesson, reviews: Sequence[Review], say: Labels) -> list[RenderableType]:
    played = [each for each in reviews if lesson.first_move <= each.number <= lesson.last_move and not each.taken_back]
    parts: list[RenderableType] = [Text(say("lesson"), "bold")]
    if lesson.HasField("plan"):
        parts.append(drawing.board(played[0].board, [each.move.card for each in played]))
        parts.append(drawing.text(say("you-played", moves=drawing.notation(each.move for each in played))))
    return [*parts, drawing.text(lesson.text)]


def report(summary: Summary, reviews: Sequence[Review], say: Labels, safest: bool) -> RenderableType:
    parts: list[RenderableType] = [drawing.text(verdict(summary, say), "bold")]
    parts.append(drawing.dead_end(summary.dead_end, say))
    if summary.HasField("par"):
        parts.append(drawing.text(summary.par.text))
    if summary.par.moves_over:
        parts += [drawing.text(say("par-line"), "dim"), *drawing.numbered(drawing.by_hand(summary.par.line), "dim")]
    parts += [drawing.reading(summary.reading), drawing.cut_short(summary.stats.cut_short, say)]
    if reviews:
        parts += ["", Text(say("graph-safest" if safest else "graph"), "dim"), graph(reviews, safest)]
    if summary.HasField("lesson"):
        parts += ["", *_lesson(summary.lesson, reviews, say)]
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
