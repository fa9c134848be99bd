"""The shipped arrays give what scikit-learn's estimators gave."""

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier

from argdesk.mining.ngrams import grams_of, key_of
from argdesk.training import learners


def test_trees_agree_with_scikit_learn(monkeypatch):
    fitted, fit = [], HistGradientBoostingClassifier.fit
    monkeypatch.setattr(
        HistGradientBoostingClassifier, "fit", lambda self, *data: fitted.append(self) or fit(self, *data)
    )
    rows = np.random.default_rng(0).normal(size=(900, 6)).astype(np.float32)
    trees = learners.fit_trees(
        rows[:600], rows[:600, 0] * rows[:600, 1] > rows[:600, 2], count=30, leaves=16, smallest=3
    )
    assert np.allclose(trees(rows[600:]), fitted[0].decision_function(rows[600:]), atol=1e-4)


def test_trees_with_one_class_to_learn_give_it():
    assert learners.fit_trees(np.zeros((5, 2)), np.zeros(5))(np.ones((3, 2))).max() < -5


def test_a_network_undoes_its_own_scaling():
    rows = np.random.default_rng(0).normal(500, 40, size=(3000, 2)).astype(np.float32)
    classes = np.digitize(rows[:, 0], [480, 520])
    assert (learners.fit_network(rows, classes, 3, epochs=30)(rows).argmax(axis=1) == classes).mean() > 0.9


def test_out_of_fold_scores_never_saw_their_own_labels():
    documents = [grams_of([["alpha"], ["beta"]]), grams_of([["alpha"], ["beta"]])]
    targets = np.array([[1.0], [0.0], [0.0], [1.0]])
    _, unseen = learners.fit_linear(documents, targets, np.array([0, 0, 1, 1]), 1)
    assert ((unseen > 0) == (targets == 0)).all()


def test_n_grams_stay_inside_their_sentence():
    grams = grams_of([["it", "follows"], [], ["that", "it", "it"]])
    found = {(int(row), int(key)) for row, key in zip(grams.rows, grams.keys, strict=True)}
    assert {(0, key_of("^ it follows")), (2, key_of("that it it"))} <= found
    assert key_of("follows that") not in grams.keys and key_of("follows ^") not in grams.keys
    assert len(found) == len(grams.keys)


def test_the_threshold_is_half_the_best_f1():
    assert (
        learners.best_threshold(np.array([0.9, 0.8, 0.7, 0.1]), np.array([True, False, True, False])) == 0.4
    )
