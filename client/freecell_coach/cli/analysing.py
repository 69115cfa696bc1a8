"""freecell-coach analyze: reviews finished games."""

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Annotated, Any, Literal

from rich.progress import BarColumn, Progress, TextColumn
from typer import Argument, Exit, Option

from ..sdk.blocking import Client
from ..sdk.errors import CoachError, InvalidRequest, Overloaded
from ..sdk.requests import MOST_GAMES, AutoplayName, as_autoplay, constant
from ..v1 import game_pb2
from ..v1.review_pb2 import Review, Summary
from ..v1.service_pb2 import AnalyzeGameRequest, AnalyzeGameResponse, Record
from . import batch, drawing, library, player_level, report, spreadsheet
from .files import Trouble, read_input, shown
from .jobs import Job, is_json_lines, jobs_in
from .labels import Labels
from .options import Coaching, Game, Json, SearchOptions
from .series import Series


def analyze(
    game: Game,
    connection: Coaching,
    search: SearchOptions,
    files: Annotated[
        list[Path] | None,
        Argument(
            metavar="[FILE]...",
            help="Game records, .jsonl files of games, or screenshots in order; - is standard input.",
        ),
    ] = None,
    kept: Annotated[int | None, Option("--game", help="In place of files: one that `games` lists.", min=1)] = None,
    json: Json = False,
    csv: Annotated[bool, Option("--csv", help="Print a row for each game, for a spreadsheet.")] = False,
    full: Annotated[bool, Option("--full", help="Print each of many games in full, and not only a table.")] = False,
    out: Annotated[
        Path | None,
        Option(help="Write a line of JSON or CSV for each game as it is done. A second run goes on from there."),
    ] = None,
    jobs: Annotated[
        int | None, Option(help="Games at once, with --out or .jsonl. By default one for each CPU.", min=1, max=256)
    ] = None,
    won: Annotated[bool, Option("--won", help="The games were won, though their records may stop short.")] = False,
    autoplay: Annotated[AutoplayName | None, Option(help="The moves that the record leaves out.")] = None,
    autoplay_at_start: Annotated[bool | None, Option(help="Whether autoplay ran before the first move.")] = None,
    bare_move: Annotated[
        Literal["by-cells", "one-card", "largest", "varying"] | None,
        Option(help="What a move to an empty column carries when it has no count."),
    ] = None,
) -> None:
    """Find where games went wrong. The budget is for each game. Exits with 1 if any record was refused."""
    say, console = Labels(connection.language), drawing.new_console()
    convention = game_pb2.Convention(
        autoplay=as_autoplay(autoplay),
        autoplay_at_start=autoplay_at_start,
        bare_move=game_pb2.BareMove.Value(constant("bare_move", bare_move)),
    )
    if csv and json:
        raise Trouble("give either --csv or --json, not both")
    if kept and files:
        raise Trouble("give either --game or files, not both")
    search.aim = search.aim or ("safest" if kept else None)  # as the game was coached, and as `progress` counts it
    in_bulk = bool(out) or any(map(is_json_lines, files or ()))
    limits, safest = search.limits(for_program=json or csv or in_bulk), search.aim == "safest"
    counting = limits["counting"] or "all-moves"

    def request_for(coach: Client, record: game_pb2.Game | Record | str) -> AnalyzeGameRequest:
        request = coach.analysis_request(record, game.rules(), convention, game.layout, limits)
        request.won = won
        return request

    if in_bulk:
        if not files or "-" in map(str, files):
            raise Trouble("--out needs files to read, so that a second run can go on")
        if out and out.exists() and any(path.exists() and out.samefile(path) for path in files):
            raise Trouble("--out must not be one of the files that are read")
        with connection.open_many(jobs) as coaches:
            common = request_for(coaches[0], "")
            common.ClearField("source")
            common.summary_only = not csv  # which leaves out the deal's number
            plain = [path for path in files if not is_json_lines(path)]
            others = [_job(*each, common) for each in list(_records(coaches[0], plain, game.rules()))]

            def all_jobs() -> Iterator[Job]:
                return chain(others, *(jobs_in(path, common) for path in files if is_json_lines(path)))

            raise Exit(not batch.run(all_jobs, coaches, out, as_csv=csv))
    records: Sequence[tuple[str, game_pb2.Game | Record | Trouble | CoachError]]
    results: list[dict[str, Any]] = []
    summaries: list[tuple[str, Summary]] = []
    rows: list[tuple[str, Summary | str]] = []
    own = library.numbered(library.opened(connection), kept) if kept else None
    with connection.open() as coach:
        if kept and not (json or csv):  # a file may hold anyone's games
            player_level.recall(coach)
        records = [(str(kept), own.game)] if own else list(_records(coach, files or None, game.rules()))
        for source, record in records:
            try:
                if isinstance(record, Exception):
                    raise record
                replies = coach.analyze(request_for(coach, record))
                summary, reviews = _collect(replies, f"{say('analysing')} {shown(source)}")
            except (InvalidRequest, Overloaded, Trouble) as error:
                results.append({"source": source, "error": str(error)})
                rows.append((source, str(error)))
                named = str(error) if isinstance(error, Trouble) else f"{shown(source)}: {error}"
                drawing.complain(named)
                continue
            summaries.append((shown(source), summary))
            if csv:
                rows.append((source, summary))
            elif json:
                listed = [drawing.as_dict(review) for review in reviews]
                results.append({"source": source, "summary": drawing.as_dict(summary), "reviews": listed})
            elif len(records) == 1:
                console.print(report.report(summary, reviews, say, safest))
            elif full:
                console.print(
                    drawing.text(shown(source), "bold reverse"),
                    report.report(summary, reviews, say, safest),
                    "",
                    sep="\n",
                )
        habits = [trend.habit for trend in coach.standing(summary for _, summary in summaries[-MOST_GAMES:]).habits]
    if csv:
        print(spreadsheet.HEADER, *(spreadsheet.row(*each, counting) for each in rows), sep="", end="")
    elif json:
        drawing.print_json(
            {"games": results, "habits": [drawing.as_dict(habit) for habit in habits], "counting": counting}
        )
    elif summaries and len(records) > 1:
        heading = say("habits-across", games=len(summaries), won=sum(summary.won for _, summary in summaries))
        console.print(report.games(summaries, say), "", sep="\n")
        console.print(report.habits(habits, heading, say, safest))
    if len(summaries) < len(records):
        raise Exit(1)


def _job(source: str, record: game_pb2.Game | Record | Trouble | CoachError, common: AnalyzeGameRequest) -> Job:
    if isinstance(record, Exception):
        return Job(source, source, str(record))
    if isinstance(record, Record):
        request = AnalyzeGameRequest(record=record.text, first_line=record.line)
    else:
        request = AnalyzeGameRequest(game=record)
    request.MergeFrom(common)
    return Job(source, source, request)


def _records(
    coach: Client, files: list[Path] | None, rules: game_pb2.Rules
) -> Iterator[tuple[str, game_pb2.Game | Record | Trouble | CoachError]]:
    paths: list[Path | None] = [None] if files is None else [*files]
    series = Series(coach, rules)
    for path in paths:
        name = str(path or "-")
        try:
            if isinstance(content := read_input(path), bytes):
                yield from ((name, game) for game in [series.add(shown(name), content)] if game)
                continue
            records = coach.split_records(content)
        except (InvalidRequest, Overloaded, Trouble) as error:
            yield name, error
            continue
        for record in records:
            yield (f"{name}:{record.line}" if len(records) > 1 else name), record


def _collect(replies: Iterator[AnalyzeGameResponse], title: str) -> tuple[Summary, list[Review]]:
    reviews: dict[int, Review] = {}
    console = drawing.new_console(stderr=True)
    columns = TextColumn("{task.description}", markup=False), BarColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task(drawing.text(title).plain, total=1)
        for reply in replies:
            if reply.HasField("review"):
                reviews[reply.review.number] = reply.review
            elif reply.HasField("progress"):
                progress.update(task, completed=reply.progress.done)
    return reply.summary, [reviews[number] for number in sorted(reviews)]
