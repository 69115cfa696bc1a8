"""How a player is getting on, over many analysed games."""

from collections.abc import Sequence
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from ...game.phrases import Phrase, Words, say
from ...players.player import Player
from ..course.syllabus import CURES
from ..review.summary import Habit, Outcome
from ..warnings import Kind
from .portrait import differ, level_change

STRETCH = 10  # games
FEWEST_TO_ADVISE = 3
NEARLY_ALWAYS = 0.85


class Result(NamedTuple):
    outcome: Outcome | None
    accuracy: float | None
    habits: Sequence[Habit]
    retry: bool = False
    index_given: int = 0  # its place in the caller's list
    over_par: int | None = None


class RecentResults(NamedTuple):
    games: int
    won: int
    accuracy: float | None
    moves_over_par: float | None


class HabitTrend(NamedTuple):
    habit: Habit
    games: int
    recent_games: int
    shown_in: list[int]  # those games' places in the caller's list


class NextStep(NamedTuple):
    words: Phrase
    lesson: str
    habit: Habit | None = None


class Standing(NamedTuple):
    overall: RecentResults
    recent: RecentResults
    earlier: RecentResults
    trend: list[RecentResults]
    habits: list[HabitTrend]
    words: Words
    streak: int
    best_streak: int
    next_step: NextStep


def counted(library: Sequence[Result]) -> list[Result]:
    """A retry is only part of a game, and the latest game is still being played if it can be won."""
    whole = [result for result in library if not result.retry]
    return whole[:-1] if whole and whole[-1].outcome is Outcome.GIVEN_UP else whole


def standing(results: Sequence[Result], player: Player | None = None, *, has_older: bool = False) -> Standing:
    games = [result for result in results if result.outcome is not Outcome.NEVER_WINNABLE]
    count = min(STRETCH, (len(games) + 1) // 2)
    split = len(games) - count
    lately, before = games[split:], games[max(0, split - count) : split]
    overall, recent, habits = _form(games), _form(lately), _habits(games, split)
    trend = [_form(games[max(0, end - STRETCH) : end]) for end in range(1, len(games) + 1)]
    runs = [len(list(run)) * won for won, run in groupby(games, lambda game: game.outcome is Outcome.WON)] or [0]
    words = [say("standing-won", won=overall.won, games=overall.games) if games else say("standing-none")]
    if has_older and games:
        words.append(say("standing-latest"))
    if max(runs) > 1:
        words.append(
            say("standing-streak" if runs[-1] > 1 else "standing-best-streak", streak=runs[-1], best=max(runs))
        )
    words += [*(level_change(player) if player else ()), *_changes(before, lately)]
    next_step = _next_step(games[-STRETCH:], player)
    if (habit := next_step.habit) and (
        shown := next(each.games for each in habits if each.habit.kind is habit.kind)
    ) > 1:
        words.append(say("standing-habit", habit=say(f"habit-{habit.kind.value}"), games=shown))
    return Standing(overall, recent, _form(before), trend, habits, tuple(words), runs[-1], max(runs), next_step)


def _accuracies(games: Sequence[Result]) -> list[float]:
    return [game.accuracy for game in games if game.accuracy is not None]


def _over_par(games: Sequence[Result]) -> list[float]:
    return [game.over_par for game in games if game.over_par is not None]


def _form(games: Sequence[Result]) -> RecentResults:
    accuracy, over_par = (fmean(figures) if figures else None for figures in (_accuracies(games), _over_par(games)))
    return RecentResults(len(games), sum(game.outcome is Outcome.WON for game in games), accuracy, over_par)


def _changes(before: Sequence[Result], lately: Sequence[Result]) -> list[Phrase]:
    """Only those that are more than luck."""
    words = {
        key: say(key, games=len(lately), now=round(fmean(figures(lately))), before=round(fmean(figures(before))))
        for key, figures in (("standing-accuracy", _accuracies), ("standing-par", _over_par))
        if differ(figures(before), figures(lately))
    }
    if over_par := _over_par(lately):
        words.setdefault("standing-par", say("standing-over-par", over=round(fmean(over_par))))
    return list(words.values())


def _next_step(games: Sequence[Result], player: Player | None) -> NextStep:
    """Going by the latest games alone, so that a habit that has been mended is let go."""
    if not games:
        return NextStep(say("next-begin"), "aces")
    win_rate = player.win_rate if player and player.win_rate is not None else _form(games).won / len(games)
    is_strong = min(win_rate, _form(games).won / len(games)) >= NEARLY_ALWAYS and len(games) >= FEWEST_TO_ADVISE
    trends = sorted(_habits(games, 0), key=lambda each: each.games == 1)
    if trends and (trends[0].games > 1 or not is_strong):
        habit, kind = trends[0].habit, trends[0].habit.kind.value
        words = say("next-habit", habit=say(f"habit-{kind}"), practice=say(f"practice-{kind}"))
        return NextStep(words, CURES[habit.kind], habit)
    return NextStep(say("next-par" if is_strong else "next-plan"), CURES[Kind.COSTLY_GOAL])


def _habits(games: Sequence[Result], first_recent: int) -> list[HabitTrend]:
    totals: dict[Kind, Habit] = {}
    shown_in: dict[Kind, set[int]] = {}
    for number, game in enumerate(games):
        for habit in game.habits:
            total = totals.setdefault(habit.kind, Habit(habit.kind))
            total.times += habit.times
            total.wasted += habit.wasted
            total.blunders += habit.blunders
            total.thrown_away += habit.thrown_away
            total.harm += habit.cost
            shown_in.setdefault(habit.kind, set()).add(number)
    trends = (
        HabitTrend(
            totals[kind],
            len(numbers),
            sum(number >= first_recent for number in numbers),
            sorted(games[number].index_given for number in numbers),
        )
        for kind, numbers in shown_in.items()
    )
    return sorted(trends, key=lambda trend: -trend.habit.cost)
