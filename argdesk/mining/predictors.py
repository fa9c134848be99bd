"""Fitted models as plain arrays, evaluated with numpy alone."""

from dataclasses import dataclass

import numpy as np

from argdesk.mining.ngrams import Array, Grams, look_up, unit_rows

LEAVES = 16
_ROWS_AT_ONCE = 256


def sigmoid(logits: Array) -> Array:
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2))


def logit(chances: Array | float) -> Array:
    held = np.clip(chances, 1e-4, 1 - 1e-4)
    return np.asarray(np.log(held / (1 - held)))


def softmax(logits: Array) -> Array:
    raised = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(raised / raised.sum(axis=-1, keepdims=True))


@dataclass(frozen=True)
class Vocabulary:
    keys: Array
    """Sorted."""
    rarity: Array
    """Inverse document frequency."""

    def weigh(self, grams: Grams) -> tuple[Grams, Array, Array]:
        """The known n-grams, their columns and their TF-IDF values, each sentence at unit length."""
        known, columns = look_up(self.keys, grams.keys)
        grams, values = grams.where(known), self.rarity[columns].astype(np.float32)
        return grams, columns, values / np.sqrt(grams.totals(values * values))[grams.rows]


@dataclass(frozen=True)
class Linear:
    """One score a sentence for each column of weights."""

    vocabulary: Vocabulary
    weights: Array
    bias: Array

    def __call__(self, grams: Grams) -> Array:
        grams, columns, values = self.vocabulary.weigh(grams)
        return np.asarray(grams.totals(self.weights[columns] * values[:, None]) + self.bias)


@dataclass(frozen=True)
class Trees:
    """A sum of trees of at most 16 leaves, numbered from the left.

    No tree is walked. Each test that sends a row right rules out the leaves to its left, and the row
    ends at the first leaf still standing (Lucchese et al. 2015), which numpy can do for all at once.
    """

    features: Array
    thresholds: Array
    left_leaves: Array
    """A bit mask. Like the two above, tests by trees."""
    values: Array
    """Trees by leaves."""
    bias: float

    def __call__(self, rows: Array) -> Array:
        scores = np.empty(len(rows), np.float32)
        offsets = LEAVES * np.arange(len(self.values))[:, None]
        for start in range(0, len(rows), _ROWS_AT_ONCE):
            columns = np.ascontiguousarray(rows[start : start + _ROWS_AT_ONCE].T, np.float32)
            out = np.zeros((len(self.values), columns.shape[1]), np.uint16)
            for feature, threshold, mask in zip(
                self.features, self.thresholds, self.left_leaves, strict=True
            ):
                out |= (columns[feature] > threshold[:, None]) * mask[:, None]
            leaves = np.bitwise_count(out & ~(out + 1))
            scores[start : start + _ROWS_AT_ONCE] = self.values.take(offsets + leaves).sum(axis=0)
        return scores + np.float32(self.bias)


@dataclass(frozen=True)
class Network:
    """One hidden layer of rectified units; gives logits."""

    hidden: Array
    hidden_bias: Array
    output: Array
    output_bias: Array

    def __call__(self, rows: Array) -> Array:
        return np.asarray(
            np.maximum(rows @ self.hidden + self.hidden_bias, 0) @ self.output + self.output_bias
        )


@dataclass(frozen=True)
class Blend:
    """The mean logit of trees and a network, which err differently."""

    trees: Trees
    network: Network

    def __call__(self, rows: Array) -> Array:
        return np.asarray((self.trees(rows) + self.network(rows)[:, 0]) / 2)


@dataclass(frozen=True)
class WordVectors:
    vocabulary: Vocabulary
    vectors: Array

    def __call__(self, grams: Grams) -> Array:
        """Each sentence's weighted mean vector, at unit length."""
        grams, columns, values = self.vocabulary.weigh(grams.where(grams.sizes == 1))
        return unit_rows(grams.totals(self.vectors[columns] * values[:, None]))
