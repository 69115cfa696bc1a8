"""The network in floating point, and its training."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import block_diag, csr_array, hstack
from scipy.special import expit

from freecell_coach_server.kernel.evaluation.network import SCALES, SHAPE
from freecell_coach_server.kernel.evaluation.sampling import TABLES
from freecell_coach_server.kernel.simulation.playouts import EVEN_ODDS

from .examples import GROUP, Examples

Floats = NDArray[np.float32]

BATCH_GROUPS = 128
# A search compares positions from one game, so an error that they all share matters little.
SHARED_ERROR_WEIGHT = 0.1
WEIGHT_DECAY = 0.02
OUTPUT_LIMIT = 7.9  # keeps the kernel's 32-bit total from overflowing
PART_WEIGHTS = (1, 0.5, 0.25, 0.15)  # by the number of axes
PLACED_WEIGHT = 0.25  # dozens of these rows add up in a position; in full steps they would switch units off
MOMENTUM, VARIANCE_DECAY = 0.9, 0.995


def _sharing() -> csr_array:
    """Each row is trained as a sum of parts that it shares with the rows that agree with it on some axes.

    A rare row then starts out like its neighbours instead of learning the noise of a few examples.
    """
    blocks = []
    for name, shape in TABLES.items():
        grid = np.indices(shape).reshape(len(shape), -1)
        parts = []
        for size in range(1, len(shape) + 1):
            for axes in combinations(range(len(shape)), size):
                index = np.ravel_multi_index(tuple(grid[list(axes)]), [shape[axis] for axis in axes])
                parts.append(csr_array(np.eye(index.max() + 1, dtype=np.float32)[index] * PART_WEIGHTS[size - 1]))
        blocks.append(hstack(parts) * (PLACED_WEIGHT if name == "placed" else 1))
    return csr_array(block_diag(blocks)).astype(np.float32)


SHARING = _sharing()


def undecided() -> NDArray[np.int16]:
    """A chance network that gives even odds everywhere, so that the first games are played to their end."""
    weights = np.zeros((SHAPE[0] + 1, SHAPE[1]))
    weights[-1 - np.prod(TABLES["room"]) : -1, 0] = EVEN_ODDS * SCALES[0]  # each position has one such row
    weights[-1, 0] = SCALES[1]
    return weights.ravel().astype(np.int16)


def starter() -> NDArray[np.int16]:
    """A network written by rule of thumb, which wins enough games to label the first examples."""
    tables = {name: np.zeros(shape) for name, shape in TABLES.items()}
    tables["placed"] += 0.2
    tables["placed"][:, :, 0, 1] += 0.6
    for rank in range(13):
        tables["placed"][rank, :rank, 0] += 0.8
    tables["parked"] += 0.7
    tables["next"][:, :, :8] += 0.2 * np.arange(8)
    for free_cells in range(9):
        tables["room"][free_cells] += 4 / (free_cells + 1) + np.linspace(2, 0, 5)[:, None]
    weights = np.zeros((SHAPE[0] + 1, SHAPE[1]))
    weights[:-1, 0] = np.concatenate([table.ravel() for table in tables.values()]) * SCALES[0] / 4
    weights[-1, 0] = 4 * SCALES[1]
    return weights.ravel().astype(np.int16)


# From outputs and labels: the loss's slope at each output, and an error to report.
Loss = Callable[[Floats, Floats], tuple[Floats, float]]


def error_within_groups(outputs: Floats, labels: Floats) -> tuple[Floats, float]:
    errors = (outputs - labels).reshape(-1, GROUP)
    shared = errors.mean(axis=1, keepdims=True)
    own = errors - shared
    return own + SHARED_ERROR_WEIGHT * shared, float(np.sqrt(np.mean(own * own)))


def cross_entropy(outputs: Floats, chances: Floats) -> tuple[Floats, float]:
    errors = chances - expit(EVEN_ODDS - outputs)
    return errors, float(np.sqrt(np.mean(errors * errors)))


@dataclass
class Model:
    parts: Floats
    output: Floats
    loss: Loss

    @staticmethod
    def untrained(random: np.random.Generator, loss: Loss) -> "Model":
        parts = random.normal(0, 0.06, (SHARING.shape[1], SHAPE[1])).astype(np.float32)
        return Model(parts, np.resize(np.array([0.5, 0.5, 0.5, -0.5], np.float32), SHAPE[1]), loss)

    @property
    def rows(self) -> Floats:
        return np.asarray(SHARING @ self.parts)

    def quantised(self) -> NDArray[np.int16]:
        unit_scale, output_scale = SCALES
        values = np.concatenate([self.rows.ravel() * unit_scale, self.output * output_scale])
        return np.round(values).astype(np.int16)

    def fit(self, data: list[Examples], steps: int, rate: float, random: np.random.Generator) -> float:
        """Trains with AdamW, at a rate that falls to zero. Returns the recent error."""
        parameters = (self.parts, self.output)
        means, variances = ([np.zeros_like(p) for p in parameters] for _ in range(2))
        batches = [(part, start) for part in data for start in range(0, part.groups, BATCH_GROUPS)]
        recent = 0.0
        for step in range(1, steps + 1):
            part, start = batches[random.integers(len(batches))]
            gradients, error = self._gradients(*part.batch(start, BATCH_GROUPS))
            recent += (error - recent) / min(step, 200)
            pace = rate * min(1, step / 50) * (1 - step / steps)
            for values, gradient, mean, variance in zip(parameters, gradients, means, variances, strict=True):
                mean += (1 - MOMENTUM) * (gradient - mean)
                variance += (1 - VARIANCE_DECAY) * (gradient * gradient - variance)
                values -= pace * (mean / (np.sqrt(variance) + 1e-4) + WEIGHT_DECAY * values)
            np.clip(self.output, -OUTPUT_LIMIT, OUTPUT_LIMIT, out=self.output)
        return recent

    def _gradients(self, features: csr_array, labels: Floats) -> tuple[tuple[Floats, Floats], float]:
        hidden = np.maximum(features @ self.rows, 0)
        slopes, error = self.loss((hidden * self.output).sum(axis=1), labels)
        pull = slopes.reshape(-1, 1) / len(labels)
        gradients = (
            SHARING.T @ (features.T @ (pull * self.output * (hidden > 0))),
            (pull * hidden).sum(axis=0),
        )
        return gradients, error
