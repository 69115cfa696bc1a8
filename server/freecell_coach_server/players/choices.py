"""The moves of a position as a player sees them, and those that were a player's own in a game."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ..game.moves import HOME
from ..game.rules import Rules
from ..game.timeline import Turn
from ..kernel.board.placed import packed_move
from ..kernel.board.position import PackedPosition, pack
from ..kernel.evaluation.weights import Purpose, network_for
from ..kernel.plans.goal_search import GoalSearch
from ..kernel.simulation.choices import Choices
from ..kernel.simulation.playouts import guessed_chance

REMEMBERED = 8  # steps, which nearly always hold two that were not to a foundation
WAYS_QUOTA, WAYS_MEMORY = 2500, 2**22  # positions and bytes: enough for the goals that are a few steps away
AS_GOOD_AS_WON = 0.99


class Made(NamedTuple):
    """A choice that a player made."""

    choices: Choices
    chosen: int
    telling: bool  # something was at stake, so it may tell of their level


def choices_at(position: PackedPosition, rules: Rules, earlier: Sequence[PackedPosition] = ()) -> Choices:
    """It takes under a millisecond. `earlier` are the positions that led to this one."""
    chance, length = (network_for(rules, purpose) for purpose in (Purpose.CHANCE, Purpose.SHORT))
    search = GoalSearch(position.usual, chance, length)
    search.run(WAYS_QUOTA, WAYS_MEMORY)
    ways = [(steps[0], to_goal, fault) for goal in search.ways() for steps, to_goal, fault in goal]
    return Choices(position.usual, earlier[-REMEMBERED:], chance, length, ways)


def made_in(turn: Turn) -> Made | None:
    """None where there was no choice, or none that the player is modelled as having."""
    position, move, rules = pack(turn.before).usual, packed_move(turn.move), turn.before.rules
    moves = position.moves()
    if turn.move.source == HOME or move not in moves or len(moves) < 2 or position.plays_itself:
        return None
    earlier = [pack(each.before) for each in islice(turn.backwards(), 1, REMEMBERED + 1)]
    at_stake = guessed_chance(position, network_for(rules, Purpose.CHANCE)) < AS_GOOD_AS_WON
    telling = at_stake and position.after(move).key != position.key
    return Made(choices_at(position, rules, earlier[::-1]), moves.index(move), telling)


def own_turns(turns: Sequence[Turn]) -> Iterator[Turn]:
    """Those that were seen and not helped. A move that is made again after an undo is no new choice."""
    seen = set()
    for turn in turns:
        deed = turn.before.key(), packed_move(turn.move)
        if not (turn.hinted or turn.guessed or deed in seen):
            yield turn
        seen.add(deed)
