"""Runs the network over a whole judgment: each sentence's chances, and those of its relations to others."""

from dataclasses import dataclass

import numpy as np

from argdesk.domain.progress import Progress
from argdesk.mining import classes
from argdesk.mining.features import PairFeatures
from argdesk.mining.graphs import Graph
from argdesk.mining.ngrams import Array
from argdesk.mining.predictors import softmax

_SOURCES_AT_ONCE, _REACH = 64, 100
_DISTANT = 60
"""Beyond its reach, a sentence is compared with this many likely rulings, and as many likely outcomes."""
_KEPT = 48


@dataclass(frozen=True)
class Chances:
    """Sentences by classes, in the order that `classes` gives."""

    roles: Array
    voices: Array
    matters: Array
    kinds: Array


@dataclass(frozen=True)
class Relations:
    targets: Array
    """For each sentence, the few that it most likely bears some relation to."""
    chances: Array
    """Sentences by those targets by `classes.RELATIONS`."""

    def of(self, source: int, relation: int) -> dict[int, float]:
        """By target. The source's own entry is the chance that it has none."""
        return dict(
            zip(self.targets[source].tolist(), self.chances[source, :, relation].tolist(), strict=True)
        )


@dataclass(frozen=True)
class Network:
    sentences: Graph
    pairs: Graph
    weights: Array
    """A row for each member of the ensemble, for further training to start from."""

    def __call__(
        self, sentences: Array, headings: Array, features: Array, pairs: PairFeatures, progress: Progress
    ) -> tuple[Chances, Relations]:
        """The first three have a row for each sentence: its vector, its heading's, and its features."""
        *logits, sources, targets = self.sentences(
            sentences, headings, features, *pairs.of_related(range(len(sentences)))
        )
        chances, count = Chances(*map(softmax, logits)), len(sentences)
        kept = np.empty((count, min(count, _KEPT)), np.int32)
        found = np.empty((*kept.shape, len(classes.RELATIONS)), np.float32)
        for start in range(0, count, _SOURCES_AT_ONCE):
            progress(start / count)
            rows = np.arange(start, min(count, start + _SOURCES_AT_ONCE))
            columns = _candidates(chances.roles, rows)
            (scores,) = self.pairs(sources[rows], targets[columns], pairs(rows, columns))
            shares = softmax(scores, axis=1)
            best = np.argsort(-shares.max(axis=2), axis=1, kind="stable")[:, : kept.shape[1]]
            kept[rows], found[rows] = columns[best], np.take_along_axis(shares, best[:, :, None], axis=1)
        return chances, Relations(kept, found)


def _candidates(roles: Array, rows: Array) -> Array:
    """Comparing every pair would grow with the square of a judgment's length."""
    here = np.arange(len(roles))
    distance = np.maximum(np.maximum(rows[0] - here, here - rows[-1]), 0)
    chosen = distance <= _REACH
    rulings = (roles[:, classes.HOLDING :].sum(axis=1) + roles[:, classes.REASON] / 3) / (distance + _REACH)
    for worth in (rulings, roles[:, classes.OUTCOME]):
        chosen[np.argpartition(chosen - worth, min(_DISTANT, len(roles) - 1))[:_DISTANT]] = True
    return np.flatnonzero(chosen)
