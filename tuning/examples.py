"""Positions such as a search must choose between, each labelled by searching on from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from freecell_coach_server.game.deals import lay_out
from freecell_coach_server.game.rules import Rules
from freecell_coach_server.kernel.board.lines import Line
from freecell_coach_server.kernel.board.position import PackedPosition, pack
from freecell_coach_server.kernel.evaluation.network import SHAPE, Network
from freecell_coach_server.kernel.evaluation.sampling import features, wander
from freecell_coach_server.kernel.evaluation.weights import Purpose
from freecell_coach_server.kernel.searches.beam import Beam

GROUP = 4  # positions that branch from one point in one game
GROUPS_PER_GAME = 24
MEMORY = 2**26


class Recipe(NamedTuple):
    """A label is the best estimate that a beam `width` wide sees after `horizon` steps.

    Labels from complete searches cost far more, and make no better networks.
    """

    width: int
    horizon: int
    dead_end: float  # the charge, in moves, where the beam runs out of moves
    steps: tuple[int, ...]  # how far the branches wander from a winning line
    noises: tuple[float, ...]  # and how carelessly


RECIPES = {
    # A greedy search strays far and pays dearly for a dead end; a beam has other positions to go on with.
    Purpose.QUICK: Recipe(width=2, horizon=2, dead_end=60, steps=(2, 4, 8, 12), noises=(3, 6, 12)),
    Purpose.SHORT: Recipe(width=12, horizon=5, dead_end=15, steps=(1, 2, 3, 5, 8), noises=(1.5, 3, 6)),
}


@dataclass
class Examples:
    rows: NDArray[np.uint16]
    starts: NDArray[np.int32]
    labels: NDArray[np.float32]

    @property
    def groups(self) -> int:
        return len(self.labels) // GROUP

    def batch(self, first_group: int, groups: int) -> tuple[csr_array, NDArray[np.float32]]:
        starts = self.starts[first_group * GROUP : (first_group + groups) * GROUP + 1]
        rows = self.rows[starts[0] : starts[-1]].astype(np.int32)
        matrix = csr_array(
            (np.ones(len(rows), np.float32), rows, starts - starts[0]), shape=(len(starts) - 1, SHAPE[0])
        )
        return matrix, self.labels[first_group * GROUP : (first_group + groups) * GROUP]


def _label(position: PackedPosition, recipe: Recipe, network: Network) -> float:
    beam = Beam(position, network, recipe.width, steps=recipe.horizon)
    beam.run(100_000, MEMORY)
    worst = 1.5 * position.lower_bound() + recipe.dead_end
    outlook = beam.outlook()
    return worst if outlook is None else min(worst, outlook)


def _positions_along(start: PackedPosition, line: Line) -> list[PackedPosition]:
    """The positions at which a line makes a move that costs something."""
    return [start.along(line[:at]) for at in range(len(line)) if start.cost(line[at : at + 1])]


def generate(mix: Sequence[Rules], purpose: Purpose, weights: NDArray[np.int16], groups: int, seed: str) -> Examples:
    """Games start from shuffled decks, not numbered deals, so none of them is ever benchmarked."""
    random, network, recipe = Random(seed), Network(weights.data), RECIPES[purpose]
    found: list[list[tuple[bytes, float]]] = []
    while len(found) < groups:
        start = pack(lay_out(random.sample(range(52), 52), random.choice(mix)), player_count=True)  # if it has autoplay
        beam = Beam(start, network, 16)
        beam.run(20_000, MEMORY)
        if beam.line is None:
            continue
        for trunk in random.choices(_positions_along(start, beam.line), k=GROUPS_PER_GAME):
            steps, noise = random.choice(recipe.steps), random.choice(recipe.noises)
            branches = [
                wander(trunk, network, steps + random.randrange(-1, 2), noise, random.getrandbits(64))
                for _ in range(GROUP)
            ]
            if len({branch.key for branch in branches}) > GROUP // 2:
                found.append([(features(branch), _label(branch, recipe, network)) for branch in branches])
    return gathered(found, groups, random)


def gathered(found: list[list[tuple[bytes, float]]], groups: int, random: Random) -> Examples:
    """From groups of positions, each as its features and its label."""
    random.shuffle(found)
    rows, labels = zip(*(example for group in found[:groups] for example in group), strict=True)
    return Examples(
        np.frombuffer(b"".join(rows), np.uint16),
        np.cumsum([0, *(len(row) // 2 for row in rows)], dtype=np.int32),
        np.array(labels, np.float32),
    )
