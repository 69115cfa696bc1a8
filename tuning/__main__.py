"""python -m tuning [--seed N] [--scale X] [--out FOLDER] [NETWORK...]"""

import argparse
import os
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from freecell_coach_server.game.rules import FREECELL, STANDARD, Autoplay, Rules, Variant
from freecell_coach_server.kernel.evaluation import weights
from freecell_coach_server.kernel.evaluation.weights import Purpose, file_name

from . import chances
from .examples import Examples, generate
from .model import BATCH_GROUPS, Model, cross_entropy, error_within_groups, starter, undecided

# Groups of examples in each round, and its learning rate. Each round sees a few moves further than the last.
ROUNDS = [(8_000, 0.006)] * 10 + [(25_000, 0.004)] * 8 + [(80_000, 0.002)] * 3
# For chances, with how many decisions are played before the last round's network judges the rest.
CHANCE_ROUNDS = [(15_000, 0.008, chances.WHOLE_GAME), (25_000, 0.006, 10), (40_000, 0.004, 8), (40_000, 0.004, 8)]
ROUNDS_REMEMBERED = 3
PASSES, CHANCE_PASSES = 4, 10


def _with_cells(rules: Rules, *counts: int) -> list[Rules]:
    return [replace(rules, cells=count) for count in counts]


AUTOPLAYS = (Autoplay.MICROSOFT, Autoplay.MICROSOFT, Autoplay.SAFE)
# The games that each family of networks is tuned on. Repeats make a game more common.
MIXES = [
    _with_cells(FREECELL, *[4] * 14, 3, 3, 2, 2, 2, 1, 1, 5, 6, 8),
    _with_cells(replace(FREECELL, single_cards=True), *[4] * 14, 3, 3, 2, 2, 5, 6, 8),
    _with_cells(STANDARD[Variant.BAKERS_GAME], *[4] * 10, 2, 3, 3, 5, 6, 8),
    _with_cells(STANDARD[Variant.KING_ONLY], *[4] * 10, 2, 3, 3, 5, 6, 8),
    [
        *_with_cells(STANDARD[Variant.EIGHT_OFF], 8, 8, 8, 8, 6),
        *_with_cells(STANDARD[Variant.SEAHAVEN_TOWERS], 4, 4, 4, 4, 4, 3),
        replace(STANDARD[Variant.BAKERS_GAME], kings_only=True),
    ],
]
MIXES.append([rules.with_autoplay(autoplay) for rules in MIXES[0] for autoplay in AUTOPLAYS])
NETWORKS: dict[str, tuple[Sequence[Rules], Purpose]] = {}
for _mix in MIXES:
    for _purpose in Purpose:
        NETWORKS.setdefault(file_name(_mix[0], _purpose, player_count=_mix[0].autoplay in AUTOPLAYS), (_mix, _purpose))


def tune(name: str, seed: int, scale: float, folder: Path) -> None:
    mix, purpose = NETWORKS[name]
    random, for_chances = np.random.default_rng(seed), purpose is Purpose.CHANCE
    model = Model.untrained(random, cross_entropy if for_chances else error_within_groups)
    current = undecided() if for_chances else starter()
    rounds = CHANCE_ROUNDS if for_chances else [(size, rate, 0) for size, rate in ROUNDS]
    data: list[Examples] = []
    for number, (size, rate, horizon) in enumerate(rounds, 1):
        groups, draw = max(1, round(size * scale)), f"{seed} {number}"
        if for_chances:
            data.append(chances.generate(mix, current, groups, draw, horizon))
        else:
            data.append(generate(mix, purpose, current, groups, draw))
        del data[:-ROUNDS_REMEMBERED]
        passes = CHANCE_PASSES if for_chances else PASSES
        error = model.fit(data, max(500, groups * passes // BATCH_GROUPS), rate, random)
        current = model.quantised()
        print(f"{name}: round {number} of {len(rounds)}, error {error:.3f}", flush=True)
    (folder / name).write_bytes(current.astype("<i2").tobytes())


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tuning", description="Tunes the evaluation networks.")
    parser.add_argument("networks", nargs="*", help=f"all by default: {' '.join(NETWORKS)}")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of examples")
    parser.add_argument("--out", type=Path, default=Path(weights.__file__).parent)
    options = parser.parse_args()
    if unknown := set(options.networks) - set(NETWORKS):
        parser.error(f"no such network: {' '.join(sorted(unknown))}")
    with ProcessPoolExecutor(os.cpu_count()) as pool:
        job = partial(tune, seed=options.seed, scale=options.scale, folder=options.out)
        list(pool.map(job, options.networks or NETWORKS))


if __name__ == "__main__":
    main()
