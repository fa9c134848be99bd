"""Runs the network over a whole judgment: each sentence's chances, and those of its relations to others."""

from dataclasses import dataclass

import numpy as np

from argdesk.domain.progress import Progress
from argdesk.mining import categories
from argdesk.mining.arrays import Array, softmax
from argdesk.mining.network_inputs import PairFeatures
from argdesk.mining.sentence_encoder import OnnxGraph

_SOURCES_AT_ONCE, _REACH = 64, 100
_DISTANT = 60
"""Beyond its reach, a sentence is compared with this many likely rulings, and as many likely outcomes."""
_KEPT = 48


@dataclass(frozen=True)
class SentenceChances:
    """Each sentence's chance of each role, voice, matter and kind, in the order of `categories`."""

    roles: Array
    voices: Array
    matters: Array
    kinds: Array


@dataclass(frozen=True)
class RelationChances:
    """The chances that a sentence supports, is answered by or restates another."""

    targets: Array
    """For each sentence, the few that it most likely bears some relation to."""
    chances: Array
    """Sentences by those targets by `categories.RELATIONS`."""

    def of(self, source: int, relation: int) -> dict[int, float]:
        """The chance of this relation to each target. The source's own entry is the chance of none."""
        return dict(
            zip(self.targets[source].tolist(), self.chances[source, :, relation].tolist(), strict=True)
        )


@dataclass(frozen=True)
class JudgmentNetwork:
    """The trained network, as one ONNX graph for sentences and one for pairs."""

    sentences: OnnxGraph
    pairs: OnnxGraph
    weights: Array
    """A row for each member of the ensemble, for further training to start from."""

    def __call__(
        self, sentences: Array, headings: Array, features: Array, pairs: PairFeatures, progress: Progress
    ) -> tuple[SentenceChances, RelationChances]:
        """The chances, from each sentence's vector, its heading's vector and its features."""
        *logits, sources, targets = self.sentences(
            sentences, headings, features, *pairs.of_related(range(len(sentences)))
        )
        chances, count = SentenceChances(*map(softmax, logits)), len(sentences)
        kept = np.empty((count, min(count, _KEPT)), np.int32)
        found = np.empty((*kept.shape, len(categories.RELATIONS)), np.float32)
        for start in range(0, count, _SOURCES_AT_ONCE):
            progress(start / count)
            rows = np.arange(start, min(count, start + _SOURCES_AT_ONCE))
            columns = _candidates(chances.roles, rows)
            (scores,) = self.pairs(sources[rows], targets[columns], pairs(rows, columns))
            shares = softmax(scores, axis=1)
            best = np.argsort(-shares.max(axis=2), axis=1, kind="stable")[:, : kept.shape[1]]
            kept[rows], found[rows] = columns[best], np.take_along_axis(shares, best[:, :, None], axis=1)
        return chances, RelationChances(kept, found)


def _candidates(roles: Array, rows: Array) -> Array:
    """The sentences to compare these with: near ones, and likely rulings. All pairs would be quadratic."""
    here = np.arange(len(roles))
    distance = np.maximum(np.maximum(rows[0] - here, here - rows[-1]), 0)
    chosen = distance <= _REACH
    rulings = (roles[:, categories.HOLDING :].sum(axis=1) + roles[:, categories.REASON] / 3) / (
        distance + _REACH
    )
    for worth in (rulings, roles[:, categories.OUTCOME]):
        chosen[np.argpartition(chosen - worth, min(_DISTANT, len(roles) - 1))[:_DISTANT]] = True
    return np.flatnonzero(chosen)
