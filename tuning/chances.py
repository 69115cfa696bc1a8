"""Positions such as a player meets, each labelled by how the simulated player fares from it."""

from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from freecell_coach_server.game.deals import lay_out
from freecell_coach_server.game.rules import Rules
from freecell_coach_server.kernel.board.position import PackedPosition, pack
from freecell_coach_server.kernel.evaluation.network import Network
from freecell_coach_server.kernel.evaluation.sampling import features
from freecell_coach_server.kernel.simulation.playouts import Playouts, simulated_game
from freecell_coach_server.kernel.simulation.skills import STYLES

from .examples import GROUP, MEMORY, Examples, gathered

WHOLE_GAME = 1000  # decisions
OPENING = 25  # moves; most games are won or lost within them


def _strayed(position: PackedPosition, random: Random) -> PackedPosition:
    """People make moves that the simulated player never would, and those must be judged too."""
    for _ in range(random.choice((0, 1, 1, 2))):
        if moves := position.moves():
            position = position.after(random.choice(moves))
    return position


def generate(mix: Sequence[Rules], weights: NDArray[np.int16], groups: int, seed: str, horizon: int) -> Examples:
    """A label is the mean result of one game in each style, which the last network judges after `horizon` decisions."""
    random, network = Random(seed), Network(weights.data)
    found: list[list[tuple[bytes, float]]] = []
    while len(found) < groups:
        start = pack(lay_out(random.sample(range(52), 52), random.choice(mix)))
        line = simulated_game(start, random.getrandbits(32))
        lengths = [*[min(OPENING, len(line))] * (GROUP - 1), len(line)]
        trunks = [start.along(line[: random.randint(0, length)]) for length in lengths]
        positions, first = [_strayed(trunk, random) for trunk in trunks], random.getrandbits(32)
        playouts = Playouts(start, positions, network, range(first, first + len(STYLES)), horizon)
        playouts.run(2**40, MEMORY)
        found.append(
            [(features(each), wins / len(STYLES)) for each, wins in zip(positions, playouts.wins(), strict=True)]
        )
    return gathered(found, groups, random)
