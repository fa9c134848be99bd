"""The fitted linear model and word vectors, as plain arrays that NumPy alone evaluates."""

from dataclasses import dataclass

import numpy as np

from argdesk.mining.arrays import Array, unit_rows
from argdesk.mining.ngrams import Ngrams, look_up


@dataclass(frozen=True)
class NgramVocabulary:
    """The hashed n-grams that a model knows."""

    keys: Array
    """Sorted."""
    rarity: Array
    """Inverse document frequency."""

    def weigh(self, grams: Ngrams) -> tuple[Ngrams, Array, Array]:
        """The known n-grams, their columns and their TF-IDF values, each sentence at unit length."""
        known, columns = look_up(self.keys, grams.keys)
        grams, values = grams.where(known), self.rarity[columns].astype(np.float32)
        return grams, columns, values / np.sqrt(grams.totals(values * values))[grams.rows]


@dataclass(frozen=True)
class LinearModel:
    """Gives each sentence one score for each column of weights, from the TF-IDF of its n-grams."""

    vocabulary: NgramVocabulary
    weights: Array
    bias: Array

    def __call__(self, grams: Ngrams) -> Array:
        grams, columns, values = self.vocabulary.weigh(grams)
        return np.asarray(grams.totals(self.weights[columns] * values[:, None]) + self.bias)


@dataclass(frozen=True)
class WordVectors:
    """A word2vec vector for each word of the vocabulary."""

    vocabulary: NgramVocabulary
    vectors: Array

    def __call__(self, grams: Ngrams) -> Array:
        """Each sentence's weighted mean vector, at unit length."""
        grams, columns, values = self.vocabulary.weigh(grams.where(grams.sizes == 1))
        return unit_rows(grams.totals(self.vectors[columns] * values[:, None]))
