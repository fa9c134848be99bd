"""Fuzzy c-means, the Xie-Beni index and DSCA, as in chapter 5 of Poudyal (2018)."""

from typing import NamedTuple

import numpy as np

from argdesk.mining.arrays import Array

FUZZINESS = 1.3
_LEAST_CONTRAST = 0.15
"""How far, from equal shares towards certainty, the memberships must be to count as a finding."""


class FuzzyClusters(NamedTuple):
    """How far each point belongs to each cluster, and how well the clusters are separated."""

    memberships: Array
    """Points by clusters; each row sums to one."""
    xie_beni: float
    """Spread over separation: lower is better."""

    @property
    def collapsed(self) -> bool:
        """Every point belongs about equally to every cluster, as happens in many dimensions."""
        equal = 1 / self.memberships.shape[1]
        return bool(self.memberships.max(axis=1).mean() - equal < _LEAST_CONTRAST * (1 - equal))


def cluster(points: Array, count: int) -> FuzzyClusters:
    """Fuzzy c-means on the rows. It starts from equal runs of them, so that its answer is repeatable."""
    from skfuzzy.cluster import cmeans  # slow to import

    runs = np.arange(len(points)) * count // len(points)
    start = (runs == np.arange(count)[:, None]) + 0.01
    centres, shares, _, distances, *_ = cmeans(
        points.T, count, FUZZINESS, error=1e-3, maxiter=100, init=start
    )
    gaps = ((centres[:, None] - centres) ** 2).sum(axis=2)[np.triu_indices(count, 1)]
    spread = (shares**FUZZINESS * distances**2).sum() / len(points)
    return FuzzyClusters(shares.T, float(spread / max(gaps.min(), 1e-12)))


def hardened(memberships: Array, tolerance: float) -> list[list[int]]:
    """DSCA: a point joins every cluster whose membership is within the tolerance of its highest."""
    joined = memberships.max(axis=1, keepdims=True) - memberships < tolerance
    return [np.flatnonzero(column).tolist() for column in joined.T if column.any()]
