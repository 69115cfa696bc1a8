"""Learns who a player is from one of their games."""

from collections.abc import Iterator, Sequence

from ..game.timeline import Timeline, Turn
from ..players.belief import Stretch
from ..players.choices import Made, made_in, own_turns
from ..players.player import Player
from ..scheduling.runner import Runner
from ..solver.solver import Solver

FEWEST_CHOICES = 5  # or the game is only a look at a deal, unless it is decided
MOST_TURNS, MOST_STRETCHES = 300, 40  # of one game, so that a long one costs little and drowns no others


async def learn(solver: Solver, player: Player, timeline: Timeline, runner: Runner) -> Player:
    """All or nothing: where the budget ends too soon, the player is as they were, and the game can be sent again."""
    unseen = set(player.unseen(timeline))
    turns = [turn for turn in own_turns(timeline.turns[:MOST_TURNS]) if turn in unseen]
    made: list[Made] = []
    for turn in turns:
        if not runner.over() and (choice := made_in(turn)):
            made.append(choice)
            await runner.charge(choice.choices.positions)
    stretches = [
        Stretch(await solver.ordinary_chance(first.before, runner), await solver.ordinary_chance(last.after, runner))
        for first, last in list(_stretches(turns))[:MOST_STRETCHES]
    ]
    if turns and runner.over():
        runner.forgo("learning from the game")
        return player
    decided = any(0 < before < 1 and after in (0, 1) for before, after in stretches)
    return player.after(timeline, made, stretches) if decided or len(made) >= FEWEST_CHOICES else player


def _stretches(turns: Sequence[Turn]) -> Iterator[tuple[Turn, Turn]]:
    """The first and the last of each row of turns that no undo and no other turn came between."""
    first = None
    for turn, following in zip(turns, [*turns[1:], None], strict=False):
        first = first or turn
        if following is None or following.previous is not turn or following.number != turn.number + 1:
            yield first, turn
            first = None
