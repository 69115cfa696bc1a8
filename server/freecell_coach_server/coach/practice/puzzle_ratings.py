"""Puzzles and players on one scale, as in chess: 400 points more make the odds ten times better."""

from math import log

from ...players.abilities import chance_of, log_odds
from ...players.player import ORDINARY_RATE, Player

ORDINARY_RATING, POINTS = 1500, 400 / log(10)
LOWEST, HIGHEST = 1000, 2100  # no puzzle is easier or harder than these players should get
SOLVED = 2 / 3  # the share of puzzles that a player should solve
LIKE_GAMES = 0.7  # how much of a player's lead in games they are first taken to have in puzzles
FIRST_STEP, LEAST_STEP, SETTLING = 120, 30, 8  # a rating moves far at first, and settles over a few dozen puzzles


def first_rating(player: Player | None) -> float:
    win_rate = ORDINARY_RATE if player is None or player.win_rate is None else player.win_rate
    return _bounded(ORDINARY_RATING + POINTS * LIKE_GAMES * (log_odds(win_rate) - log_odds(ORDINARY_RATE)))


def puzzle_rating(ease: float) -> float:
    return ORDINARY_RATING - POINTS * log_odds(min(max(ease, 0.03), 0.97))


def wanted_ease(rating: float) -> float:
    """How often the ordinary player solves the puzzles that suit a rating."""
    return chance_of(log_odds(SOLVED) - (rating - ORDINARY_RATING) / POINTS)


def after_try(rating: float, tries: int, puzzle: float, *, solved: bool) -> float:
    step = max(LEAST_STEP, FIRST_STEP * SETTLING / (SETTLING + tries))
    return _bounded(rating + step * (solved - chance_of((rating - puzzle) / POINTS)))


def _bounded(rating: float) -> float:
    return min(max(rating, LOWEST), HIGHEST)
