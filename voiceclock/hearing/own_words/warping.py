"""Dynamic time warping: how unlike two sayings are, whatever their pace. Frames are unit vectors."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ...sound.samples import Samples

LOOSE_END = 6  # frames by which one may outlast the other, as a word does in an echoing room


def _totals(costs: Samples) -> Samples:
    """The cheapest way to each cell, for a stack of cost tables at once."""
    totals = np.cumsum(costs, axis=-1)
    totals[..., 0, :] += costs[..., 0, :1]
    for row in range(1, costs.shape[-2]):
        cost, above, along = costs[..., row, :], totals[..., row - 1, :], totals[..., row, :]
        entered = above + cost
        entered[..., 1:] = np.minimum(entered[..., 1:], above[..., :-1] + 2 * cost[..., 1:])
        along += np.minimum.accumulate(entered - along, axis=-1)
    return totals


def distances(said: Samples, others: Sequence[Samples]) -> Samples:
    costs = np.ones((len(others), len(said), max(map(len, others))), np.float32)
    for table, other in zip(costs, others, strict=True):
        table[:, : len(other)] -= said @ other.T
    means = _totals(costs) / (np.add.outer(*map(np.arange, costs.shape[1:])) + 2)
    ends = [table[:, : len(other)] for table, other in zip(means, others, strict=True)]
    loose = [min(LOOSE_END, 1 + min(table.shape) // 3) for table in ends]
    return np.array(
        [min(end[-by:, -1].min(), end[-1, -by:].min()) for end, by in zip(ends, loose, strict=True)],
        np.float32,
    )


def aligned(one: Samples, other: Samples) -> NDArray[np.intp]:
    """Two rows of frame numbers, which pair up the same moments."""
    totals = _totals(1 - one @ other.T)
    path = [(len(one) - 1, len(other) - 1)]
    while any(here := path[-1]):
        steps = [(here[0] - up, here[1] - back) for up, back in ((1, 1), (1, 0), (0, 1))]
        path.append(min((step for step in steps if min(step) >= 0), key=lambda step: totals[step]))
    return np.array(path).T


def worst_third(one: Samples, other: Samples) -> float:
    """The distance in the beginning, the middle or the end, whichever is greatest."""
    here, there = aligned(one, other)
    costs = 1 - (one[here] * other[there]).sum(axis=1)
    return float(max(part.mean() for part in np.array_split(costs, min(3, len(costs)))))
