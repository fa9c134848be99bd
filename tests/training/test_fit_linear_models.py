"""N-grams, and the linear model that reads them."""

import numpy as np

from argdesk.mining.ngrams import grams_of, key_of
from argdesk.training import fit_linear_models


def test_out_of_fold_scores_never_saw_their_own_labels():
    documents = [grams_of([["alpha"], ["beta"]]), grams_of([["alpha"], ["beta"]])]
    targets = np.array([[1.0], [0.0], [0.0], [1.0]])
    _, unseen = fit_linear_models.fit_linear(documents, targets, np.array([0, 0, 1, 1]), 1)
    assert ((unseen > 0) == (targets == 0)).all()


def test_n_grams_stay_inside_their_sentence():
    grams = grams_of([["it", "follows"], [], ["that", "it", "it"]])
    found = {(int(row), int(key)) for row, key in zip(grams.rows, grams.keys, strict=True)}
    assert {(0, key_of("^ it follows")), (2, key_of("that it it"))} <= found
    assert key_of("follows that") not in grams.keys and key_of("follows ^") not in grams.keys
    assert len(found) == len(grams.keys)
