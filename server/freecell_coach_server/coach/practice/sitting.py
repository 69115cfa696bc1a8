"""The order in which a player's own blunders come back as puzzles."""

from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple, TypeAlias

Blunder: TypeAlias = tuple[int, int]  # the places of a game, and of a blunder in it


class Sitting(NamedTuple):
    shown: tuple[str, ...] = ()  # own and missed ones, since the last new puzzle
    new_puzzles: int = 0


def unsolved(games: Sequence[Sequence[str]], solved: Container[str]) -> dict[str, Blunder]:
    """By the key of each position, the latest game's first. Several games may hold the same one."""
    found: dict[str, Blunder] = {}
    for game in reversed(range(len(games))):
        for number, key in enumerate(games[game]):
            if key and key not in solved:
                found.setdefault(key, (game, number))
    return found


def next_waiting(keys: Iterable[str], sitting: Sitting) -> tuple[str | None, Sitting]:
    """None where a new puzzle is due. After that, those that were skipped come round again."""
    shown = set(sitting.shown)
    if key := next((key for key in keys if key not in shown), None):
        return key, sitting._replace(shown=(*sitting.shown, key))
    return None, Sitting((), (sitting.new_puzzles + 1) % 2**32)
