"""Fits scikit-learn's linear SVMs on n-grams, and turns them into the arrays that ship."""

import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
from scipy.sparse import csr_matrix, vstack
from sklearn.exceptions import ConvergenceWarning
from sklearn.svm import LinearSVC

from argdesk.mining.arrays import Array
from argdesk.mining.linear_models import LinearModel, NgramVocabulary
from argdesk.mining.ngrams import Ngrams


@contextmanager
def stopping_early() -> Iterator[None]:
    """The estimators here are stopped short on purpose."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)
        yield


def vocabulary_of(documents: Sequence[Ngrams], fewest_documents: int) -> NgramVocabulary:
    """The n-grams that enough documents share, which leaves out most names."""
    found = [np.unique(grams.keys, return_counts=True) for grams in documents]
    keys, places, spread = np.unique(
        np.concatenate([k for k, _ in found]), return_inverse=True, return_counts=True
    )
    sentences = np.bincount(places, np.concatenate([counts for _, counts in found]))
    kept = spread >= min(fewest_documents, len(documents))
    total = sum(grams.sentences for grams in documents)
    return NgramVocabulary(keys[kept], (1 + np.log(total / sentences[kept])).astype(np.float16))


def matrix_of(documents: Sequence[Ngrams], vocabulary: NgramVocabulary) -> Any:
    """A sparse TF-IDF matrix, with a row for each sentence of the documents."""

    def matrix(grams: Ngrams) -> Any:
        known, columns, values = vocabulary.weigh(grams)
        places = known.rows, columns.astype(np.int32)
        return csr_matrix((values, places), (grams.sentences, len(vocabulary.keys)), np.float64)

    return vstack([matrix(grams) for grams in documents], "csr")


def fit_linear(
    documents: Sequence[Ngrams], targets: Array, folds: Array, fewest_documents: int, cost: float = 0.2
) -> tuple[LinearModel, Array]:
    """A linear SVM for each column of targets, which are 1, 0 or NaN for unknown; and out-of-fold scores."""
    vocabulary = vocabulary_of(documents, fewest_documents)
    matrix = matrix_of(documents, vocabulary)

    def fit(rows: Array) -> tuple[Array, Array]:
        weights, bias = (
            np.zeros((matrix.shape[1], targets.shape[1]), np.float16),
            np.zeros(targets.shape[1], np.float32),
        )
        for column, target in enumerate(targets.T):
            known = rows & ~np.isnan(target)
            if len(np.unique(target[known])) == 2 and matrix.shape[1]:
                with stopping_early():
                    svm = LinearSVC(C=cost, tol=0.1, dual=True, random_state=0).fit(
                        matrix[known], target[known]
                    )
                weights[:, column], bias[column] = svm.coef_[0], svm.intercept_[0]
        return weights, bias

    unseen = np.zeros(targets.shape, np.float32)
    for fold in np.unique(folds):
        weights, bias = fit(folds != fold)
        unseen[folds == fold] = matrix[folds == fold] @ weights.astype(np.float32) + bias
    return LinearModel(vocabulary, *fit(np.ones(len(folds), bool))), unseen
