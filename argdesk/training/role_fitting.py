"""Fits the model that tells reasoning from background."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from argdesk.mining.context import table
from argdesk.mining.predictors import sigmoid
from argdesk.mining.roles import ROLES, RoleModel, nearby_features, submission_features, whole_features
from argdesk.mining.speakers import SpeakerModel
from argdesk.training.examples import Example, by_sentence, folds_of, per_example, usual_tradition
from argdesk.training.learners import best_threshold, fit_linear, fit_trees, out_of_fold

_INNER_FOLDS = 4


def fit_roles(examples: Sequence[Example], speakers: SpeakerModel) -> RoleModel:
    readings = [example.reading for example in examples]
    marked = np.concatenate([example.marked for example in examples])
    kinds = np.concatenate([example.kinds for example in examples])
    folds = by_sentence(examples, folds_of(examples, _INNER_FOLDS))
    targets = table(marked, *(kinds == role for role in ROLES))
    words, scores = fit_linear([reading.grams for reading in readings], targets, folds, 4)
    views = list(zip(readings, per_example(examples, scores), map(speakers, readings), strict=True))
    nearby = np.concatenate([nearby_features(*view) for view in views])
    whole = np.concatenate([whole_features(*view) for view in views])
    learn = partial(fit_trees, count=120, smallest=100)
    unseen = sigmoid(out_of_fold(learn, whole, marked.astype(float), folds))
    return RoleModel(
        usual_tradition(examples),
        words,
        learn(nearby, marked),
        learn(whole, marked),
        best_threshold(unseen, marked),
        learn(np.concatenate([submission_features(*view) for view in views]), kinds == "submission"),
    )
