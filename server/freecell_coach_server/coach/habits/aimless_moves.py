"""Harmless moves win no game: pick a goal."""

from itertools import islice

from ...game.moves import HOME
from ...game.phrases import say
from ...game.timeline import Turn
from ...kernel.board.position import pack
from ..warnings import Caution, Kind, Severity

IDLE_MOVES = 5  # more than the steps of a usual plan that achieve nothing by themselves


def in_play(turn: Turn) -> Caution | None:
    """For moves that have broken no card's jam, sent none home and made no room."""
    turns = list(islice(turn.backwards(), IDLE_MOVES))
    if len(turns) < IDLE_MOVES or any(each.move.target == HOME for each in turns):
        return None
    before, after = pack(turns[-1].before), pack(turn.after)
    if after.work_left() < before.work_left() or after.room > before.room or after.plays_itself:
        return None
    return Caution(Kind.AIMLESS_MOVES, Severity.NOTE, (say("aimless-moves", moves=IDLE_MOVES),))
