"""What a board that was seen in another program means for the game so far."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from .autoplay import autoplay
from .board import Board
from .bridging import bridge, is_same_deal
from .deals import deal, looks_dealt
from .errors import BadInput
from .joining import join
from .moves import HOME, Move
from .timeline import MAX_STEPS, Step, Timeline

FEWEST_FOR_RESTART = 4  # moves that are all taken back at once


class SequelKind(Enum):
    UNCLEAR = "unclear"
    NONE = "none"
    MOVED = "moved"
    RESTARTED = "restarted"
    OTHER_GAME = "other-game"
    LOST_THREAD = "lost-thread"


class Sequel(NamedTuple):
    change: SequelKind
    steps: Sequence[Step] = ()  # that carry the game on
    new_game: Timeline | None = None
    unseen: int = 0  # the moves among the steps that bridge a gap


def sequel(timeline: Timeline | None, seen: Board, number: int | None = None, *, sure: bool = True) -> Sequel:
    """`number` is the deal that the board is known to come from. A gap is bridged only to a board that is `sure`."""
    if not timeline:
        return Sequel(SequelKind.OTHER_GAME, new_game=_begun(seen, number))
    rules = timeline.start.rules
    if (len(seen.columns), len(seen.cells)) != (rules.columns, rules.cells):
        return Sequel(SequelKind.OTHER_GAME, new_game=_begun(seen, number))
    settled = autoplay(seen._replace(rules=rules), rules.autoplay)[0]
    for board in dict.fromkeys((seen._replace(rules=rules), settled)):
        if (steps := join(timeline, board)) is not None:
            return after_steps(timeline, steps)
    if not is_same_deal(timeline, settled):
        return Sequel(SequelKind.OTHER_GAME, new_game=_begun(seen, number))
    if not sure:
        return Sequel(SequelKind.UNCLEAR)
    if (steps := bridge(timeline, settled)) is not None and len(timeline.steps) + len(steps) <= MAX_STEPS:
        unseen = sum(isinstance(step.action, Move) and step.action.target != HOME for step in steps)
        return after_steps(timeline, steps)._replace(unseen=unseen)
    change = SequelKind.RESTARTED if looks_dealt(seen) else SequelKind.LOST_THREAD
    return Sequel(change, new_game=_begun(seen._replace(rules=rules), number))


def after_steps(timeline: Timeline, steps: Sequence[Step]) -> Sequel:
    if not steps:
        return Sequel(SequelKind.NONE)
    undone = steps[0].action if isinstance(steps[0].action, int) else 0
    own = [number for number, turn in enumerate(timeline.standing) if turn.move.target != HOME]
    kept = len(timeline.standing) - undone
    if len(own) < FEWEST_FOR_RESTART or own[0] < kept:
        return Sequel(SequelKind.MOVED, steps)
    again = Timeline(timeline.start, timeline.deal, timeline.autoplay_at_start)
    for step in (*(Step(turn.move) for turn in timeline.standing[:kept]), *steps[1:]):
        again.add(step)
    return Sequel(SequelKind.RESTARTED, new_game=again)


def _begun(seen: Board, number: int | None) -> Timeline:
    """A new deal is kept as its number."""
    try:
        game = Timeline(deal(number, seen.rules), number) if number else None
    except BadInput:  # the rules have too few cells to be dealt
        game = None
    if not game or (steps := join(game, seen, 0)) is None:
        return Timeline(seen)
    for step in steps:
        game.add(step)
    return game
