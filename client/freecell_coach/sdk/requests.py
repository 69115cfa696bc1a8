"""Builds requests from plain values."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Any, Literal, TypeAlias, TypedDict

from google.protobuf.duration import from_timedelta
from google.protobuf.duration_pb2 import Duration

from ..v1 import advice_pb2, game_pb2, review_pb2, search_pb2, session_pb2

VariantName: TypeAlias = Literal["freecell", "bakers-game", "eight-off", "seahaven-towers", "king-only", "forecell"]
LevelName: TypeAlias = Literal["verdict", "idea", "card", "move", "line"]
LayoutName: TypeAlias = Literal["rows", "columns"]
AutoplayName: TypeAlias = Literal["none", "microsoft", "safe", "all"]
RunLimitName: TypeAlias = Literal["doubling", "linear", "additive", "cells", "none"]
DifficultyName: TypeAlias = Literal["easy", "medium", "hard"]
AimName: TypeAlias = Literal["shortest", "safest"]
CountingName: TypeAlias = Literal["all-moves", "player-moves"]
PuzzleName: TypeAlias = Literal["move", "plan"]
MoveLike: TypeAlias = game_pb2.Move | str


MOST_GAMES = 2000  # in a standing


class Limits(TypedDict, total=False):
    """What every searching call takes."""

    time: float | None  # the budget in seconds; the server's default where unset
    max_positions: int  # alone, it gives the same answer on every server
    patience: float | None  # seconds more, spent only while the verdict is unknown
    aim: AimName | None  # what makes a move better; by default a shorter win
    counting: CountingName | None  # "player-moves" makes what autoplay does free; by default every move counts
    timeout: float | None  # for the whole call, retries included; by default the budget and the client's timeout


class ParCount(TypedDict, total=False):
    """How a deal's par is counted. With those of a game, its review has the same par."""

    counting: CountingName | None
    autoplay: AutoplayName | None
    autoplay_at_start: bool


def par_count(par: ParCount) -> dict[str, Any]:
    """As a request's fields. The request refuses any other by name."""
    names = {
        "counting": constant("counting", par.get("counting")),
        "autoplay": constant("autoplay", par.get("autoplay")),
    }
    return {**par, **names}


def constant(prefix: str, name: str | None) -> str:
    """The protocol's spelling of an enum value: ("variant", "eight-off") is VARIANT_EIGHT_OFF."""
    return f"{prefix}_{name or 'unspecified'}".upper().replace("-", "_")


def rules(
    variant: VariantName | None = None,
    *,
    free_cells: int | None = None,
    kings_only: bool | None = None,
    single_cards: bool = False,
    columns: int | None = None,
    run_limit: RunLimitName | None = None,
    cards_back: bool = False,
) -> game_pb2.Rules:
    """What is left unset is the variant's own."""
    return game_pb2.Rules(
        variant=game_pb2.Variant.Value(constant("variant", variant)),
        free_cells=free_cells,
        kings_only=kings_only,
        single_cards=single_cards,
        columns=columns,
        run_limit=game_pb2.RunLimit.Value(constant("run_limit", run_limit)),
        cards_back=cards_back,
    )


def position(
    *,
    deal: int | None = None,
    text: str | None = None,
    board: game_pb2.Board | None = None,
    rules: game_pb2.Rules | None = None,
    moves: Iterable[MoveLike] = (),
    layout: LayoutName | None = None,
    autoplay: AutoplayName | None = None,
) -> game_pb2.Position:
    """One of `deal`, `text` and `board`, and the moves played since: messages, or notation such as "3a".

    `autoplay` is what went home by itself after each of those moves.
    """
    if [deal, text, board].count(None) != 2:
        raise ValueError("give exactly one of deal, text and board")
    message = game_pb2.Position(
        rules=rules, board=board, moves=map(as_move, moves), layout=as_layout(layout), autoplay=as_autoplay(autoplay)
    )
    if deal is not None:
        message.deal = deal
    if text is not None:
        message.text = text
    return message


def as_layout(layout: LayoutName | None) -> game_pb2.Layout.ValueType:
    return game_pb2.Layout.Value(constant("layout", layout))


def as_autoplay(rule: AutoplayName | None) -> game_pb2.Autoplay.ValueType:
    return game_pb2.Autoplay.Value(constant("autoplay", rule))


def as_move(move: MoveLike) -> game_pb2.Move:
    return game_pb2.Move(notation=move) if isinstance(move, str) else move


def as_level(level: LevelName) -> advice_pb2.HintLevel.ValueType:
    return advice_pb2.HintLevel.Value(constant("hint_level", level))


def budget(limits: Limits) -> search_pb2.Budget:
    if unknown := set(limits) - set(Limits.__annotations__):
        raise TypeError(f"unexpected keyword argument {unknown.pop()!r}")
    return search_pb2.Budget(
        time=_duration(limits.get("time")),
        max_positions=limits.get("max_positions", 0),
        patience=_duration(limits.get("patience")),
    )


def goal(*, any_win: bool) -> search_pb2.Goal.ValueType:
    return search_pb2.GOAL_ANY_WIN if any_win else search_pb2.GOAL_SHORT_WIN


def aim(limits: Limits) -> search_pb2.Aim.ValueType:
    return search_pb2.Aim.Value(constant("aim", limits.get("aim")))


def counting(limits: Limits) -> search_pb2.Counting.ValueType:
    return search_pb2.Counting.Value(constant("counting", limits.get("counting")))


def move_step(move: MoveLike, think_time: float | None, hinted: bool = False) -> game_pb2.Step:
    return game_pb2.Step(move=as_move(move), think_time=_duration(think_time), hinted=hinted)


def undo_step(moves: int, think_time: float | None) -> game_pb2.Step:
    return game_pb2.Step(undo=moves, think_time=_duration(think_time))


def for_standing(summary: review_pb2.Summary) -> review_pb2.Summary:
    """The little of a summary that a standing is made from."""
    accuracy = summary.accuracy if summary.HasField("accuracy") else None
    kept = review_pb2.Summary(outcome=summary.outcome, accuracy=accuracy, habits=summary.habits)
    kept.edition, kept.stats.cut_short = summary.edition, summary.stats.cut_short
    if summary.HasField("win_rate"):
        kept.win_rate = summary.win_rate
    if summary.par.moves:
        kept.par.moves, kept.par.moves_over = summary.par.moves, summary.par.moves_over
    for habit in kept.habits:
        habit.name = habit.practice = ""
    return kept


def hint_request(
    level: LevelName, max_hints: int, saw_plan: bool = False, allowed: Iterable[MoveLike] = ()
) -> session_pb2.HintRequest:
    return session_pb2.HintRequest(
        level=as_level(level), max_hints=max_hints, saw_plan=saw_plan, allowed_moves=map(as_move, allowed)
    )


def _duration(seconds: float | None) -> Duration | None:
    return None if seconds is None else from_timedelta(timedelta(seconds=seconds))
