"""freecell-coach games: the library as a list."""

from datetime import UTC, datetime
from typing import Annotated, Any

from typer import Option

from ..sdk.errors import CoachError
from ..sdk.requests import MOST_GAMES
from ..v1.game_pb2 import VARIANT_FREECELL, Variant
from ..v1.library_pb2 import Outline
from ..v1.review_pb2 import OUTCOME_GIVEN_UP, OUTCOME_LOST, OUTCOME_NEVER_WINNABLE
from . import drawing, findings, library, player_level, report
from .files import shown
from .labels import Labels
from .options import Connection

_RESULTS = {"won": "won", "VERDICT_UNWINNABLE": "lost", "VERDICT_WINNABLE": "given-up"}
_OUTCOMES = {OUTCOME_LOST: "lost", OUTCOME_NEVER_WINNABLE: "never-winnable", OUTCOME_GIVEN_UP: "given-up"}


def games(
    connection: Connection,
    json: Annotated[bool, Option("--json", help="Print the list as JSON.")] = False,
    analyze: Annotated[int, Option(help="First analyse so many of the latest, for accuracy and par.", min=0)] = 10,
) -> None:
    """List the games in the library. `play --game N` carries one on, and `analyze --game N` reviews it."""
    say = Labels(connection.language)
    kept = library.opened(connection)
    outlines = kept.outlines()
    if latest := [game for game in reversed(outlines) if game.line][: min(analyze, MOST_GAMES)]:
        try:
            with connection.open() as coach:
                player_level.catch_up(coach, kept, say)
                findings.analysed(coach, kept, latest[::-1], say)
        except CoachError as error:
            drawing.complain(say("not-analysed", cause=error))
    ordered = sorted(outlines, key=lambda game: (game.entry.started, game.number))
    listed = list(map(_facts, ordered))
    if json:
        drawing.print_json({"games": listed})
        return
    headings = ["", *map(say, ("started", "game", "moves", "result", "accuracy-heading", "par")), ""]
    console = drawing.new_console()
    console.out(report.long_table(headings, [_row(each, say) for each in listed]) if listed else say("no-games"))
    if waiting := sum(bool(game.line and not game.HasField("findings")) for game in ordered):
        console.print(drawing.text(say("unanalysed", count=waiting, games=len(listed)), "dim"))
    console.print(drawing.text(say("kept-in", folder=shown(kept.path)), "dim"))


def _facts(game: Outline) -> dict[str, Any]:
    entry, found, start = game.entry, game.findings, game.entry.game.start
    undone = [int(step[1:]) for step in game.line.split() if step.startswith("u")]
    return {
        "id": entry.id,
        "number": game.number,
        "started": datetime.fromtimestamp(entry.started / 1000, UTC).isoformat(timespec="seconds"),
        "deal": start.deal or None,
        "variant": Variant.Name(start.rules.variant or VARIANT_FREECELL)[8:].lower().replace("_", "-"),
        "moves": len(game.line.split()) - len(undone) - sum(undone),
        "result": _OUTCOMES.get(found.outcome) or _RESULTS.get(entry.result, "unknown"),
        "accuracy": round(found.accuracy, 1) if found.HasField("accuracy") else None,
        "par": found.par.moves or None,
        "mine": entry.mine,
        "retry": entry.HasField("retry"),
    }


def _row(facts: dict[str, Any], say: Labels) -> list[str]:
    variant, accuracy = facts["variant"], facts["accuracy"]
    return [
        str(facts["number"]),
        f"{datetime.fromisoformat(facts['started']).astimezone():%Y-%m-%d %H:%M}",
        (say("retry") if facts["retry"] else report.game_name(facts["deal"], say))
        + f" ({variant})" * (variant != "freecell"),
        str(facts["moves"]),
        say(f"outcome-{facts['result']}"),
        "" if accuracy is None else say("percent", number=round(accuracy)),
        str(facts["par"] or ""),
        "" if facts["mine"] else say("not-mine"),
    ]
