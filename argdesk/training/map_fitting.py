"""Fits the identifier, the builder and sentence partition on maps with links."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from argdesk.mining import builder, identifier
from argdesk.mining.builder import Profile, profile_of
from argdesk.mining.context import table
from argdesk.mining.decoding import POOLED
from argdesk.mining.identifier import (
    ARGUES,
    IN_BACKGROUND,
    Evidence,
    Identifier,
    sentence_features,
)
from argdesk.mining.model import MapModel
from argdesk.mining.ngrams import Array
from argdesk.mining.partition import cut_features, possible_cuts
from argdesk.mining.predictors import Blend, Linear, Trees, WordVectors, sigmoid
from argdesk.mining.roles import RoleModel
from argdesk.mining.speakers import SpeakerModel
from argdesk.training.examples import Example, by_sentence, folds_of, per_example
from argdesk.training.learners import (
    best_threshold,
    fit_blend,
    fit_linear,
    fit_network,
    fit_trees,
    out_of_fold,
)

_INNER_FOLDS = 4
_LONGEST_ARGUMENT = 20
"""Sentences. A longer link passes over other arguments."""
_SEAM_SLACK = 16
"""Characters: labellers differ on whether "because" belongs to the reason."""


def fit_maps(
    examples: Sequence[Example], speakers: SpeakerModel, roles: RoleModel, vectors: WordVectors
) -> MapModel:
    fitted, profiles = fit_identifier(examples, speakers, roles, vectors)
    return MapModel(fitted, *fit_links(examples, profiles), *fit_cuts(examples, profiles))


def sentence_targets(example: Example) -> Array:
    """A column for each of `identifier.TARGETS`, and a last one for sentences that divide."""
    targets = np.zeros((len(example.marked), len(identifier.TARGETS) + 1))
    targets[:, [identifier.OPENS, identifier.CLOSES]] = 1
    for source, target in example.links or ():
        first, last = sorted((source, target))
        if first == last:
            targets[source, -1] = 1
            continue
        targets[source, identifier.PREMISE] = targets[target, identifier.CONCLUSION] = 1
        if target < source:
            targets[source, identifier.POINTS_BACK] = targets[target, identifier.BACKED_FROM_BELOW] = 1
        else:
            targets[target, identifier.BACKED_FROM_ABOVE] = 1
        if last - first < _LONGEST_ARGUMENT:
            targets[first + 1 : last + 1, identifier.OPENS] = targets[first:last, identifier.CLOSES] = 0
    targets[~example.marked] = np.nan
    targets[:, ARGUES] = example.marked
    return targets


def gather_evidence(
    examples: Sequence[Example], speakers: SpeakerModel, roles: RoleModel
) -> tuple[Linear, list[Evidence]]:
    """The identifier's model of words, and evidence in which no document was scored by its own labels."""
    readings = [example.reading for example in examples]
    targets = np.concatenate([sentence_targets(example) for example in examples])
    words, scores = fit_linear(
        [r.grams for r in readings], targets, by_sentence(examples, folds_of(examples, _INNER_FOLDS)), 3
    )
    return words, [
        Evidence(reading, speakers(reading), roles.words(reading.grams), own)
        for reading, own in zip(readings, per_example(examples, scores), strict=True)
    ]


def fit_identifier(
    examples: Sequence[Example], speakers: SpeakerModel, roles: RoleModel, vectors: WordVectors
) -> tuple[Identifier, list[Profile]]:
    """Also gives each example's profile, from models that had not seen it."""
    words, evidence = gather_evidence(examples, speakers, roles)
    rows = np.concatenate([sentence_features(own) for own in evidence])
    argues, *role_targets, _ = np.concatenate([sentence_targets(example) for example in examples]).T
    folds = by_sentence(examples, folds_of(examples, _INNER_FOLDS))
    marked = argues == 1
    background = np.concatenate([example.reading.settled_background for example in examples])
    fit_role = partial(fit_trees, count=80, leaves=6, rate=0.06)
    unseen = out_of_fold(fit_blend, rows, np.where(background, np.nan, argues), folds)
    chances = sigmoid(
        table(
            np.where(background, IN_BACKGROUND, unseen),
            *(out_of_fold(fit_role, rows, target, folds) for target in role_targets),
        )
    )
    fitted = Identifier(
        tuple(sorted({example.reading.court.tradition for example in examples})),
        words,
        fit_blend(rows[~background], argues[~background]),
        tuple(fit_role(rows[marked], target[marked]) for target in role_targets),
        best_threshold(chances[:, ARGUES], marked),
    )
    return fitted, [
        profile_of(*pair, vectors) for pair in zip(evidence, per_example(examples, chances), strict=True)
    ]


def link_rows(example: Example, profile: Profile, presence: Array) -> tuple[Array, Array, Array]:
    """Each possible link's features, whether it is drawn (NaN from no statement), its source's presence."""
    pool = np.flatnonzero((presence >= POOLED) | example.marked)
    targets = builder.candidates(profile, pool, np.arange(len(pool)))
    sources = np.broadcast_to(pool[:, None], targets.shape)[targets >= 0]
    drawn = [
        pair in (example.links or ())
        for pair in zip(sources.tolist(), targets[targets >= 0].tolist(), strict=True)
    ]
    rows = builder.PairFeatures(profile, presence)(pool, targets)
    return rows, np.where(example.marked[sources], drawn, np.nan), presence[sources]


def fit_links(examples: Sequence[Example], profiles: Sequence[Profile]) -> tuple[Blend, float]:
    """The model of links, and its threshold.

    It learns both among the identifier's guesses at the statements and among the labelled ones.
    """
    tables = []
    for example, profile, fold in zip(examples, profiles, folds_of(examples, _INNER_FOLDS), strict=True):
        for guessed, presence in (
            (True, profile.chances[:, ARGUES]),
            (False, example.marked.astype(np.float32)),
        ):
            pairs = link_rows(example, profile, presence)
            tables.append((*pairs, *(np.full(len(pairs[0]), value) for value in (fold, guessed))))
    rows, target, presence, folds, guesses = map(np.concatenate, zip(*tables, strict=True))
    # The network alone sets the threshold, being ten times as quick to fit as the trees.
    learn = partial(fit_network, count=2, epochs=6, units=48, decay=0.1)
    unseen = presence * sigmoid(out_of_fold(learn, rows, target, folds))
    threshold = best_threshold(unseen[guesses], target[guesses] == 1)
    rows, target = rows[~np.isnan(target)], target[~np.isnan(target)]
    return Blend(fit_trees(rows, target, count=200, leaves=16, smallest=60), learn(rows, target)), threshold


def fit_cuts(examples: Sequence[Example], profiles: Sequence[Profile]) -> tuple[Trees, float]:
    """The model of cuts, and the threshold that is best for sentences that the identifier would keep."""
    tables = []
    for example, profile, fold in zip(examples, profiles, folds_of(examples, _INNER_FOLDS), strict=True):
        if cuts := possible_cuts(example.reading, np.flatnonzero(example.marked)):
            seams = np.array(example.seams)
            joints = [max(cut.conclusion.start, cut.reasons[0].start) for _, cut in cuts]
            right = [
                (row, row) in (example.links or ()) and np.abs(seams - joint).min() <= _SEAM_SLACK
                for (row, _), joint in zip(cuts, joints, strict=True)
            ]
            tables.append((cut_features(profile, cuts), np.array(right, float), np.full(len(cuts), fold)))
    learn = partial(fit_trees, count=200, leaves=3, smallest=4)
    if not tables:
        return learn(np.zeros((0, 1)), np.zeros(0)), 1.0
    rows, target, folds = map(np.concatenate, zip(*tables, strict=True))
    return learn(rows, target), best_threshold(sigmoid(out_of_fold(learn, rows, target, folds)), target == 1)
