"""How far a won game was from the shortest win known, and where the moves went."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...game.phrases import Phrase, Words, joined, say
from ...game.timeline import Timeline, Turn
from ...kernel.board.placed import PlacedMoves
from ...solver.types import Objective, SearchedGame, Solution
from .lessons import when

MOST_DETOURS, LEAST_WASTE, LONGEST_DETOUR = 3, 2, 6


class Detour(NamedTuple):
    turns: Sequence[Turn]
    wasted: int


class Par(NamedTuple):
    moves: int
    over: int
    shortest: bool
    detours: Sequence[Detour]
    line: PlacedMoves
    helped: bool  # most of the moves were hinted

    @property
    def words(self) -> Words:
        if self.helped:
            return (say("par-hinted"),)
        words = [say("par-over" if self.over else "par-perfect" if self.shortest else "par-met", over=self.over)]
        if self.detours:
            words.append(say("par-detours", detours=joined(list(map(_told, self.detours)), "and")))
        elif self.over >= LEAST_WASTE:
            words.append(say("par-no-detour"))
        return tuple(words)


def find_par(timeline: Timeline, search: SearchedGame, found: Solution, objective: Objective) -> Par | None:
    """The first position is searched harder than the others, so the detours may add up to less than the whole."""
    last = search.after(timeline.standing[-1]) if timeline.standing else search.first
    if not last.winnable:  # though the game was said to be won
        return None
    (_, line, shortest), player_count = found, objective.player_count
    if not line or search.first.line().length < line.length:
        line, shortest = search.first.line(), False
    # Where the record stops short of the win, the rest is taken to have been played as the coach would play it.
    rest = 0 if last.board.won else last.line().length
    over = max(0, sum(turn.length(player_count=player_count) for turn in timeline.standing) + rest - line.length)
    worst = sorted(_detours(timeline.standing, search), key=lambda detour: -detour.wasted)[:MOST_DETOURS]
    detours = sorted((each for each in worst if each.wasted >= LEAST_WASTE), key=lambda each: each.turns[0].number)
    helped = 2 * sum(turn.hinted for turn in timeline.standing) > len(timeline.standing)
    return Par(timeline.length(player_count=player_count) + rest - over, over, shortest, detours, line, helped)


def _detours(turns: Sequence[Turn], search: SearchedGame) -> Iterator[Detour]:
    """Wasteful moves belong together if at most one sound move lies between them."""
    wasteful = [
        at
        for at, turn in enumerate(turns)
        if (after := search.after(turn)).wasted > 0 and after.measured
        if not (turn.guessed or turn.hinted)
    ]
    while wasteful:
        group = [wasteful.pop(0)]
        while wasteful and wasteful[0] <= group[-1] + 2 and wasteful[0] < group[0] + LONGEST_DETOUR:
            group.append(wasteful.pop(0))
        yield Detour(turns[group[0] : group[-1] + 1], sum(search.after(turns[at]).wasted for at in group))


def _told(detour: Detour) -> Phrase:
    return say("par-detour", wasted=detour.wasted, when=when(detour.turns))
