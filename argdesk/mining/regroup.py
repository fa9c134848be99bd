"""Regroup: proposes how chosen statements fall into arguments."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from argdesk.domain.case import Case
from argdesk.mining import fuzzy_clusters
from argdesk.mining.analysis import Analysis
from argdesk.mining.arrays import Array, unit_rows
from argdesk.mining.candidates import conclusion_among, support_chances
from argdesk.mining.ngrams import grams_of, hashed_tfidf
from argdesk.text.words import words_of

MOST_STATEMENTS = 300
_USUAL_SIZES = 2.5, 5.0
"""Statements to an argument, between which Xie-Beni chooses."""
_COUNTS_TRIED = 8
_SHARING = 0.3
_CLOSENESS, _LIKENESS = 0.02, 0.02


@dataclass(frozen=True)
class ProposedGroup:
    """One argument, as the ids of its statements."""

    conclusion: str
    premises: tuple[str, ...]


@dataclass(frozen=True)
class ProposedGroups:
    groups: tuple[ProposedGroup, ...] = ()
    notice: str = ""
    """Why there are no groups, or fewer than were asked for."""


def regroup(
    case: Case, analyses: Sequence[Analysis], statement_ids: Collection[str], count: int | None = None
) -> ProposedGroups:
    """Clusters the statements into `count` arguments, or into as many as fit best.

    A statement that fits two about equally is in both.
    """
    keys = sorted(set(statement_ids), key=case.reading_order.__getitem__)
    if len(keys) < 2:
        return ProposedGroups(notice="Select at least two statements to regroup.")
    if len(keys) > MOST_STATEMENTS:
        return ProposedGroups(
            notice=f"Select at most {MOST_STATEMENTS} statements to regroup, such as one issue."
        )
    chances = support_chances(case, analyses, keys)
    clusters = [list(range(len(keys)))]
    if counts := [
        n for n in (_usual_counts(len(keys)) if count is None else [min(count, len(keys))]) if n > 1
    ]:
        affinity = _affinity(case, analyses, keys, chances)
        partitions = [fuzzy_clusters.cluster(_points(affinity, n), n) for n in counts]
        if not (clear := [partition for partition in partitions if not partition.collapsed]):
            return ProposedGroups(
                notice="These statements do not fall into distinct groups. Try another number."
            )
        clusters = fuzzy_clusters.hardened(
            min(clear, key=lambda partition: partition.xie_beni).memberships, _SHARING
        )
    groups = []
    for cluster in sorted(clusters):
        members = [keys[index] for index in cluster]
        conclusion = conclusion_among(case, members, chances)
        groups.append(ProposedGroup(conclusion, tuple(key for key in members if key != conclusion)))
    groups = list(dict.fromkeys(groups))
    fewer = count is not None and len(groups) < count
    return ProposedGroups(
        tuple(groups), f"These statements make only {len(groups)} distinct groups." if fewer else ""
    )


def _usual_counts(statements: int) -> list[int]:
    most, fewest = (max(1, round(statements / size)) for size in _USUAL_SIZES)
    return sorted({round(n) for n in np.linspace(fewest, most, _COUNTS_TRIED).tolist()})


def _affinity(
    case: Case, analyses: Sequence[Analysis], keys: list[str], chances: dict[str, dict[str, float]]
) -> Array:
    """How much each two statements belong together: by learned links, closeness, word2vec and n-grams."""
    links = np.array([[chances.get(premise, {}).get(target, 0.0) for target in keys] for premise in keys])
    order = np.arange(len(keys))
    closeness = 1 / (1 + np.abs(order[:, None] - order))
    grams = grams_of([words_of(case.statements[key].text) for key in keys])
    views = [hashed_tfidf(grams), *(a.predictions.vectors(grams) for a in analyses[:1] if a.predictions)]
    likeness = np.mean([np.maximum(view @ view.T, 0) for view in views], axis=0)
    return np.asarray(links + links.T + closeness * (_CLOSENESS + _LIKENESS * likeness))


def _points(affinity: Array, dimensions: int) -> Array:
    """A spectral embedding, in no more dimensions than there are clusters: c-means collapses in many."""
    scale = 1 / np.sqrt(affinity.sum(axis=1))
    _, vectors = np.linalg.eigh(affinity * scale * scale[:, None])
    return unit_rows(vectors[:, -dimensions:])
