"""Fits scikit-learn's estimators and turns them into the arrays that ship."""

import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
from scipy.sparse import csr_matrix, vstack
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier
from sklearn.svm import LinearSVC

from argdesk.mining.ngrams import Array, Grams
from argdesk.mining.predictors import LEAVES, Blend, Linear, Network, Trees, Vocabulary, logit

Scorer = Callable[[Array], Array]


@contextmanager
def stopping_early() -> Iterator[None]:
    """The estimators here are stopped short on purpose."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)
        yield


def vocabulary_of(documents: Sequence[Grams], fewest_documents: int) -> Vocabulary:
    """The n-grams that enough documents share, which leaves out most names."""
    found = [np.unique(grams.keys, return_counts=True) for grams in documents]
    keys, places, spread = np.unique(
        np.concatenate([k for k, _ in found]), return_inverse=True, return_counts=True
    )
    sentences = np.bincount(places, np.concatenate([counts for _, counts in found]))
    kept = spread >= min(fewest_documents, len(documents))
    total = sum(grams.sentences for grams in documents)
    return Vocabulary(keys[kept], (1 + np.log(total / sentences[kept])).astype(np.float16))


def matrix_of(documents: Sequence[Grams], vocabulary: Vocabulary) -> Any:
    def matrix(grams: Grams) -> Any:
        known, columns, values = vocabulary.weigh(grams)
        places = known.rows, columns.astype(np.int32)
        return csr_matrix((values, places), (grams.sentences, len(vocabulary.keys)), np.float64)

    return vstack([matrix(grams) for grams in documents], "csr")


def fit_linear(
    documents: Sequence[Grams], targets: Array, folds: Array, fewest_documents: int, cost: float = 0.2
) -> tuple[Linear, Array]:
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
    return Linear(vocabulary, *fit(np.ones(len(folds), bool))), unseen


def out_of_fold(learn: Callable[[Array, Array], Scorer], rows: Array, target: Array, folds: Array) -> Array:
    """Each row's score from a model that saw none of its fold. NaN targets are scored but not learned."""
    scores = np.zeros(len(rows), np.float32)
    for fold in np.unique(folds):
        seen = (folds != fold) & ~np.isnan(target)
        scores[folds == fold] = learn(rows[seen], target[seen])(rows[folds == fold]).ravel()
    return scores


def fit_trees(
    rows: Array, target: Array, count: int = 150, leaves: int = 8, rate: float = 0.05, smallest: int = 20
) -> Trees:
    """Gradient-boosted trees that give logits."""
    if len(np.unique(target)) < 2:
        return _trees_of([], float(logit(float(target.mean()) if len(target) else 0.0)))
    boosted = HistGradientBoostingClassifier(
        learning_rate=rate,
        max_iter=count,
        max_leaf_nodes=leaves,
        min_samples_leaf=smallest,
        l2_regularization=5.0,
        max_features=0.2,
        max_bins=63,
        early_stopping=False,
        random_state=0,
    ).fit(rows, target)
    # scikit-learn has no public way to read these trees; a test holds them to its own predictions.
    return _trees_of(
        [tree.nodes for (tree,) in boosted._predictors], float(boosted._baseline_prediction.item())
    )


def _trees_of(trees: Sequence[Array], bias: float) -> Trees:
    shape = max((len(nodes) // 2 for nodes in trees), default=0), len(trees)
    features, thresholds = np.zeros(shape, np.int16), np.zeros(shape, np.float32)
    masks, values = np.zeros(shape, np.uint16), np.zeros((len(trees), LEAVES), np.float32)
    for tree, nodes in enumerate(trees):
        leaves: list[float] = []
        tests: list[tuple[int, float, int]] = []
        _walk(nodes, 0, leaves, tests)
        values[tree, : len(leaves)] = leaves
        for slot, test in enumerate(tests):
            features[slot, tree], thresholds[slot, tree], masks[slot, tree] = test
    return Trees(features, thresholds, masks, values, bias)


def _walk(nodes: Array, index: int, leaves: list[float], tests: list[tuple[int, float, int]]) -> None:
    node = nodes[index]
    if node["is_leaf"]:
        leaves.append(node["value"])
        return
    first = len(leaves)
    _walk(nodes, node["left"], leaves, tests)
    tests.append((node["feature_idx"], node["num_threshold"], (1 << len(leaves)) - (1 << first)))
    _walk(nodes, node["right"], leaves, tests)


def fit_network(
    rows: Array, classes: Array, count: int, epochs: int = 8, units: int = 96, decay: float = 0.05
) -> Network:
    """Gives a logit for each of `count` classes; for two classes, that of the second alone."""
    mean, spread = rows.mean(axis=0), rows.std(axis=0) + 0.1
    scaled = (rows - mean) / spread
    network = MLPClassifier(
        (units,), alpha=decay, batch_size=min(256, len(rows)), random_state=np.random.RandomState(0)
    )
    layers = []
    for _ in range(epochs):
        network.partial_fit(scaled, classes.astype(int), classes=np.arange(count))
        layers.append([array.copy() for array in (*network.coefs_, *network.intercepts_)])
    # Averaging the later epochs steadies the weights.
    hidden, output, hidden_bias, output_bias = (
        np.mean(a, axis=0) for a in zip(*layers[epochs // 2 :], strict=True)
    )
    hidden = hidden / spread[:, None]
    return Network(hidden, hidden_bias - mean @ hidden, output, output_bias)


def fit_blend(rows: Array, target: Array) -> Blend:
    return Blend(fit_trees(rows, target), fit_network(rows, target, 2, epochs=16, units=32, decay=2.0))


def best_threshold(chances: Array, truth: Array) -> float:
    """Half the best F1, which is the best threshold for calibrated chances (Lipton et al. 2014).

    It varies far less between samples than the point at which that F1 happened to be reached.
    """
    if not truth.any():
        return 1.0
    hits = np.cumsum(truth[np.argsort(-chances)])
    return round(float((hits / (np.arange(1, len(truth) + 1) + truth.sum())).max()), 3)
