"""What a library keeps of an analysis, and when that is out of date."""

from collections.abc import Sequence

from freecell_coach.v1 import review_pb2
from freecell_coach.v1.library_pb2 import Findings
from freecell_coach.v1.practice_pb2 import KeptGame
from freecell_coach.v1.review_pb2 import Summary

from ...coach.review.summary import EDITION
from ...players.abilities import log_odds
from ...players.player import ORDINARY_RATE, Player
from ...solver.types import Aim

# In log-odds, as from 50% to 67% or from 90% to 95%. Luck alone seldom moves a level so far.
SAME_LEVEL = 0.7
MOST_REGRADED = 50  # games, so that a correction costs a minute at most
_RESULTS = {
    review_pb2.OUTCOME_WON: "won",
    review_pb2.OUTCOME_LOST: "VERDICT_UNWINNABLE",
    review_pb2.OUTCOME_GIVEN_UP: "VERDICT_WINNABLE",
}


def level_of(player: Player | None) -> float:
    return ORDINARY_RATE if player is None or player.win_rate is None else player.win_rate


def kept_of(whole: Summary, aim: Aim) -> Findings:
    findings = Findings(result=_RESULTS.get(whole.outcome, ""))
    if aim is Aim.SAFEST:
        names = ("outcome", "accuracy", "habits", "blunders", "costly_moves", "edition", "win_rate")
        kept = Summary(**{field.name: value for field, value in whole.ListFields() if field.name in names})
        for habit in kept.habits:
            habit.name = habit.practice = habit.lesson = ""
        kept.par.moves, kept.par.moves_over = whole.par.moves, whole.par.moves_over
        kept.stats.cut_short = whole.stats.cut_short
        findings.summary.CopyFrom(kept)
    return findings


def is_for(summary: Summary, player: Player | None) -> bool:
    return summary.HasField("win_rate") and abs(log_odds(summary.win_rate) - log_odds(level_of(player))) <= SAME_LEVEL


def stale(library: Sequence[KeptGame], player: Player | None) -> list[int]:
    return [
        index
        for index, summary in enumerate(game.summary for game in library)
        if summary.edition != EDITION
        or summary.stats.cut_short
        or (index >= len(library) - MOST_REGRADED and not is_for(summary, player))
    ]
