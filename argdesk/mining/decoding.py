"""Chooses the links that are expected to save the analyst an edit."""

import numpy as np

from argdesk.mining.builder import Profile
from argdesk.mining.identifier import PREMISE
from argdesk.mining.ngrams import Array

POOLED = 0.12
"""The chance of being a statement from which a sentence is weighed as a conclusion."""
_CAUTION = 0.5


def worthwhile_links(
    profile: Profile, presence: Array, pool: Array, targets: Array, chances: Array, kept: Array
) -> list[tuple[int, int, float]]:
    """Source, target and chance, best first. A source's later entries stand in for a first that is barred.

    Moving a wrong link costs no more than drawing a missing one. So a link costs an edit only where its
    source supports nothing, and is worth drawing when it is likelier to be right than that.
    """
    supports_nothing = 1 - profile.chances[pool, PREMISE]
    gains = chances - _CAUTION * supports_nothing[:, None] * presence[targets]
    rows, columns = np.nonzero((gains > 0) & (targets >= 0) & kept[targets] & kept[pool, None])
    order = np.argsort(-chances[rows, columns], kind="stable")
    rows, columns = rows[order], columns[order]
    return list(
        zip(
            pool[rows].tolist(), targets[rows, columns].tolist(), chances[rows, columns].tolist(), strict=True
        )
    )
