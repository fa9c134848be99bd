"""Recurring arguments: statements grouped by their wording, with a test of whether the groups are real."""

import random
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from argdesk.domain.errors import InputError
from argdesk.domain.progress import Progress, no_progress, part_of
from argdesk.library.search import Hit, Query, SearchScope, prepare_for, sample
from argdesk.library.store import Library
from argdesk.library.terms import hashed, term_counts, written_forms

Vectors = NDArray[np.float64]

MOST_STATEMENTS = 3000
_FEWEST_STATEMENTS = 12
_DIMENSIONS = 60
_GROUP_COUNTS = (2, 3, 4, 5, 6, 8, 10, 13, 16, 20, 25, 32)
# Strings of citations resemble each other whatever they are cited for.
_CITING = re.compile(
    r"(?:\((?i:see|compare|cf\.)[ ,]|\([^()]{0,80} v\.? "
    r"|^\W*(?:see\b|[^()]{0,80} v\. [^()]{0,50}(?:\[GC]|no\. \d))).*"
)
_MOST_PICTURED = 400
# Silhouettes. Shuffled words reach about the same figure as real ones when there is nothing to find.
_REAL_MARGIN = 0.05
_CLEAR = 0.25


class Cluster(NamedTuple):
    """Statements with similar wording. `quality` is their mean silhouette."""

    label: str
    members: list[int]
    """Indexes into the texts that were clustered, the most typical first."""
    quality: float


@dataclass(frozen=True)
class Clustering:
    groups: list[Cluster]
    """The clusters, the tightest first."""
    quality: float
    """The mean silhouette, from -1 to 1."""
    chance: float
    """The quality that the same words reach when they are shuffled among the statements."""
    distance_picture: NDArray[np.uint8]
    """The VAT picture: how unlike each two statements are, in an order that makes groups blocks."""

    @property
    def is_real(self) -> bool:
        return self.quality - self.chance >= _REAL_MARGIN

    @property
    def verdict(self) -> str:
        if not self.is_real:
            return "No real structure"
        return (
            "Weak structure: trust the tightest groups" if self.quality < _CLEAR else "These fall into groups"
        )

    @property
    def figures(self) -> str:
        return f"Quality {self.quality:.2f}, against {self.chance:.2f} for the same words shuffled."


def recurring_arguments(
    library: Library, query: Query, count: int | None = None, progress: Progress = no_progress
) -> tuple[list[Hit], Clustering]:
    """The arguments that fit the query, or paragraphs if there are too few, and their clusters."""
    prepare_for(library, query, progress)
    chosen = replace(query, limit=MOST_STATEMENTS)
    if query.within is SearchScope.EVERYTHING:
        hits = sample(library, replace(chosen, within=SearchScope.ARGUMENTS))
        hits = (
            hits
            if len(hits) >= _FEWEST_STATEMENTS
            else sample(library, replace(chosen, within=SearchScope.TEXT))
        )
    else:
        hits = sample(library, chosen)
    return hits, cluster_texts([hit.text for hit in hits], count, progress)


def cluster_texts(
    texts: Sequence[str], count: int | None = None, progress: Progress = no_progress
) -> Clustering:
    """Put texts into `count` clusters, or as many as fit best. One that shares no word is in none."""
    texts = [_CITING.sub("", text) for text in texts]
    terms = [term_counts(text) for text in texts]
    text_counts = Counter(term for each in terms for term in each)
    # Pairs of words would count as structure, for they come together whatever is being said.
    words = [
        [term for term in each.elements() if text_counts[term] > 1 and " " not in term] for each in terms
    ]
    kept = [index for index, each in enumerate(words) if each]
    if len(kept) < _FEWEST_STATEMENTS or len({frozenset(words[index]) for index in kept}) < 2:
        raise InputError(
            f"grouping needs at least {_FEWEST_STATEMENTS} different statements with some words in common"
        )
    if count and not 2 <= count <= len(kept) // 2:
        raise InputError(f"these statements can be put in 2 to {len(kept) // 2} groups")
    counts = [count] if count else [n for n in _GROUP_COUNTS if n <= len(kept) // 3]
    vectors = _vectors([words[index] for index in kept])
    labels, fits = _best_partition(vectors, counts, part_of(progress, 0, 0.8))
    shuffled = _vectors(_shuffled([words[index] for index in kept]))
    _, chance = _best_partition(shuffled, [len(set(labels))], part_of(progress, 0.8, 0.9))
    groups = []
    for label in set(labels):
        inside = np.flatnonzero(labels == label)
        typical = inside[np.argsort(-vectors[inside] @ vectors[inside].mean(axis=0), kind="stable")]
        members = [kept[index] for index in typical]
        name = _label([texts[m] for m in members], [terms[m] for m in members], text_counts, len(texts))
        groups.append(Cluster(name, members, float(fits[inside].mean())))
    groups.sort(key=lambda one: -one.quality)
    return Clustering(groups, float(fits.mean()), float(chance.mean()), _distance_picture(vectors))


def _vectors(words: Sequence[Sequence[str]]) -> Vectors:
    """A TF-IDF vector of length one for each list of words, reduced where there are many dimensions."""
    from sklearn.decomposition import TruncatedSVD
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.preprocessing import normalize

    weights = TfidfVectorizer(analyzer=list, sublinear_tf=True).fit_transform(words)
    if min(weights.shape) > _DIMENSIONS:
        return np.asarray(normalize(TruncatedSVD(_DIMENSIONS, random_state=0).fit_transform(weights)))
    return np.asarray(weights.toarray())


def _shuffled(words: Sequence[Sequence[str]]) -> list[list[str]]:
    """Lists of the same lengths, with all the words shuffled among them."""
    pool = [word for each in words for word in each]
    random.Random(0).shuffle(pool)
    return [[pool.pop() for _ in each] for each in words]


def _best_partition(
    vectors: Vectors, counts: Sequence[int], progress: Progress
) -> tuple[NDArray[Any], Vectors]:
    """Run k-means for each of the `counts`. Return the best run's cluster and silhouette for each vector."""
    from sklearn.cluster import KMeans
    from sklearn.metrics import silhouette_samples

    distances = _distances(vectors)
    distinct = len(np.unique(vectors.round(6), axis=0))
    tried = []
    for done, count in enumerate(dict.fromkeys(min(count, distinct) for count in counts)):
        progress(done / len(counts))
        labels = KMeans(count, n_init=3, random_state=0).fit_predict(vectors)
        fits = (
            silhouette_samples(distances, labels, metric="precomputed")
            if count > 1
            else np.zeros(len(labels))
        )
        tried.append((labels, fits))
    return max(tried, key=lambda partition: partition[1].mean())


def _distances(vectors: Vectors) -> Vectors:
    distances = (1 - vectors @ vectors.T).clip(min=0)
    np.fill_diagonal(distances, 0)
    return distances


def _label(texts: Sequence[str], terms: Sequence[Counter[str]], text_counts: Counter[str], total: int) -> str:
    """Up to three terms that set a cluster's texts apart from all the `total` texts."""
    inside = Counter(term for each in terms for term in each)

    def distinctiveness(term: str) -> float:
        share = inside[term] / len(terms)
        return float(share * np.log(share * total / text_counts[term])) * (1.3 if " " in term else 1)

    chosen: list[str] = []
    for term in sorted(inside, key=distinctiveness, reverse=True)[:30]:
        if len(chosen) < 3 and not any(set(term.split()) & set(other.split()) for other in chosen):
            chosen.append(term)
    written = written_forms(texts, map(hashed, chosen))
    return " · ".join(written[hashed(term)] for term in chosen)


def _distance_picture(vectors: Vectors) -> NDArray[np.uint8]:
    """Distances as grey levels, in Bezdek and Hathaway's order: from one far end, always the nearest next."""
    distances = _distances(vectors[:: -(-len(vectors) // _MOST_PICTURED)])
    order = [int(distances.max(axis=1).argmax())]
    reach = distances[order[0]].copy()
    while len(order) < len(distances):
        reach[order] = np.inf
        order.append(int(reach.argmin()))
        reach = np.minimum(reach, distances[order[-1]])
    picture: NDArray[np.uint8] = (255 * distances[np.ix_(order, order)].clip(max=1)).astype(np.uint8)
    return picture
