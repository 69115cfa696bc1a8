"""The commands that ask about one position."""

from typing import Annotated

from rich.console import Group
from rich.live import Live
from typer import Option

from ..sdk.requests import LevelName
from ..v1.search_pb2 import VERDICT_UNWINNABLE, VERDICT_WINNABLE
from . import drawing, player_level
from .labels import Labels
from .options import Coaching, Json, SearchOptions, Source
from .ranges import Deals
from .typed_moves import move_words


def hint(
    source: Source,
    connection: Coaching,
    search: SearchOptions,
    json: Json = False,
    hints: Annotated[int, Option(help="How many moves to rank.", min=1, max=999)] = 3,
    level: Annotated[LevelName, Option(help="How much to give away.")] = "line",
    allowed_moves: Annotated[str, Option(help="Offer only these, such as '1a 27'.", show_default=False)] = "",
    brief: Annotated[bool, Option("--brief", help="Only the board, the plan and the move.")] = False,
) -> None:
    """Show the board, its measures, and ranked hints that are proven to win."""
    say, console = Labels(connection.language), drawing.new_console()
    limits, allowed = search.limits(for_program=json), move_words(allowed_moves)
    with source.open(connection, for_program=json) as (coach, given):
        position = given.position
        if json:
            advice = coach.hints(position, max_hints=hints, level=level, allowed_moves=allowed, **limits)
            given.print_json(drawing.as_dict(advice), say)
            return
        if brief:
            advice = coach.hints(position, max_hints=1, level=level, allowed_moves=allowed, **limits)
            console.print(given.shown(coach.evaluate(position), say), drawing.at_a_glance(advice, say))
            return
        snapshots = coach.stream_hints(position, max_hints=hints, level=level, allowed_moves=allowed, **limits)
        seen = coach.evaluate(position)
        console.print(
            given.shown(seen, say), drawing.measures(seen.evaluation, say), player_level.whose(coach, say), "", sep="\n"
        )
        with Live(console=console, auto_refresh=False, transient=True) as live:
            for snapshot in snapshots:
                live.update(drawing.advice(snapshot.advice, say), refresh=True)
        console.print(drawing.advice(snapshot.advice, say))


def solve(
    source: Source,
    connection: Coaching,
    search: SearchOptions,
    many: Deals,
    json: Json = False,
    any_win: Annotated[bool, Option("--any", help="Take the first win found, not a short one.")] = False,
    card_by_card: Annotated[bool, Option("--card-by-card", help="Spell out each supermove.")] = False,
) -> None:
    """Find a short win, or prove that there is none."""
    say, console = Labels(connection.language), drawing.new_console()
    limits = search.limits(for_program=json and many.deals is None)
    if many.is_asked_for(source, json=json, card_by_card=card_by_card):
        many.solve(source, connection, limits, json=json, any_win=any_win)
        return
    with source.open(connection, for_program=json) as (coach, given):
        position = given.position
        reply = coach.solve(position, any_win=any_win, **limits)
        if card_by_card:
            steps = coach.expand_line(position, reply.line)
            reply.proven_shortest &= len(steps) == len(reply.line)
            del reply.line[:]
            reply.line.extend(steps)
        if json:
            given.print_json(drawing.as_dict(reply), say)
            return
        console.print(given.shown(seen := coach.evaluate(position), say))
    console.print(drawing.cut_short(reply.stats.cut_short, say))
    if reply.verdict != VERDICT_WINNABLE:
        console.print(say("unwinnable" if reply.verdict == VERDICT_UNWINNABLE else "unknown"))
        if reply.verdict == VERDICT_UNWINNABLE and seen.board.foundations and not seen.rules.cards_back:
            console.print(say("no-taking-back"))
        return
    line = drawing.by_hand(reply.line)
    solved = say("solved" if len(line) == len(reply.line) else "solved-by-hand", moves=len(line))
    console.print(solved, *[say("shortest")] * reply.proven_shortest)
    console.print(Group(*drawing.numbered(line)))


def evaluate(source: Source, connection: Coaching, search: SearchOptions, json: Json = False) -> None:
    """Show the board as it was read, its measures, its legal moves and the chance."""
    say = Labels(connection.language)
    limits = search.limits(for_program=json)
    with source.open(connection, for_program=json) as (coach, given):
        position = given.position
        reply = coach.evaluate(position)
        advice = coach.hints(position, level="verdict", **limits)
    if json:
        given.print_json(drawing.as_dict(reply) | {"chance": advice.chance}, say)
        return
    legal = drawing.text(say("legal", moves=drawing.notation(reply.legal_moves) or "-"))
    shown = Group(
        given.shown(reply, say),
        drawing.measures(reply.evaluation, say),
        drawing.text(say("chance", chance=drawing.percent(advice.chance, say))),
        player_level.whose(coach, say),
        legal,
        drawing.warnings(reply.warnings),
    )
    drawing.new_console().print(shown)


def review(
    source: Source,
    connection: Coaching,
    move: Annotated[str, Option(help="The move to grade, such as 3a.")],
    search: SearchOptions,
    json: Json = False,
) -> None:
    """Grade one move, and show a better one."""
    say = Labels(connection.language)
    limits = search.limits(for_program=json)
    with source.open(connection, for_program=json) as (coach, given):
        position = given.position
        reply = coach.review_move(position, move, **limits)
        if json:
            given.print_json(drawing.as_dict(reply), say)
            return
        shown = given.shown(coach.evaluate(position), say, [reply.move.card])
    drawing.new_console().print(Group(shown, drawing.review(reply, say), player_level.whose(coach, say)))
