"""Fitted models as plain arrays, evaluated with numpy alone."""

from dataclasses import dataclass

import numpy as np

from argdesk.mining.ngrams import Array, Grams, look_up, unit_rows


def sigmoid(logits: Array) -> Array:
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2))


def logit(chances: Array | float) -> Array:
    held = np.clip(chances, 1e-4, 1 - 1e-4)
    return np.asarray(np.log(held / (1 - held)))


def softmax(logits: Array, axis: int = -1) -> Array:
    raised = np.exp(logits - logits.max(axis=axis, keepdims=True))
    return np.asarray(raised / raised.sum(axis=axis, keepdims=True))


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
class WordVectors:
    vocabulary: Vocabulary
    vectors: Array

    def __call__(self, grams: Grams) -> Array:
        """Each sentence's weighted mean vector, at unit length."""
        grams, columns, values = self.vocabulary.weigh(grams.where(grams.sizes == 1))
        return unit_rows(grams.totals(self.vectors[columns] * values[:, None]))
