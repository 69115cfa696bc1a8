"""How a player is getting on, over many analysed games."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from ...game.phrases import Words, say
from ..review.summary import Habit, Outcome
from ..warnings import Kind

STRETCH = 10  # games
FEWEST_TO_COMPARE = 3


class Result(NamedTuple):
    outcome: Outcome | None
    accuracy: float | None
    habits: Sequence[Habit]
    retry: bool = False
    index_given: int = 0  # its place in the caller's list


class Form(NamedTuple):
    games: int
    won: int
    accuracy: float | None


class HabitTrend(NamedTuple):
    habit: Habit
    games: int
    recent_games: int
    shown_in: list[int]  # those games' places in the caller's list


class Standing(NamedTuple):
    overall: Form
    recent: Form
    earlier: Form
    trend: list[Form]
    habits: list[HabitTrend]
    words: Words


def counted(library: Sequence[Result]) -> list[Result]:
    """A retry is only part of a game, and the latest game is still being played if it can be won."""
    whole = [result for result in library if not result.retry]
    return whole[:-1] if whole and whole[-1].outcome is Outcome.GIVEN_UP else whole


def standing(results: Sequence[Result], *, has_older: bool = False) -> Standing:
    games = [result for result in results if result.outcome is not Outcome.NEVER_WINNABLE]
    count = min(STRETCH, (len(games) + 1) // 2)
    split = len(games) - count
    overall, recent, earlier = _form(games), _form(games[split:]), _form(games[max(0, split - count) : split])
    trend = [_form(games[max(0, end - STRETCH) : end]) for end in range(1, len(games) + 1)]
    habits = _habits(games, split)
    words = [say("standing-won", won=overall.won, games=overall.games) if games else say("standing-none")]
    if has_older and games:
        words.append(say("standing-latest"))
    if earlier.games >= FEWEST_TO_COMPARE and recent.accuracy is not None and earlier.accuracy is not None:
        words.append(say("standing-accuracy", games=count, now=round(recent.accuracy), before=round(earlier.accuracy)))
    if recurring := next((each for each in habits if each.games > 1), None):
        words.append(say("standing-habit", habit=say(f"habit-{recurring.habit.kind.value}"), games=recurring.games))
    return Standing(overall, recent, earlier, trend, habits, tuple(words))


def _form(games: Sequence[Result]) -> Form:
    accuracies = [game.accuracy for game in games if game.accuracy is not None]
    return Form(
        len(games), sum(game.outcome is Outcome.WON for game in games), fmean(accuracies) if accuracies else None
    )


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
