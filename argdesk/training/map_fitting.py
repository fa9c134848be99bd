"""Fits the identifier, the builder and sentence partition on maps with links."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from argdesk.mining import builder
from argdesk.mining.builder import Profile, profile_of
from argdesk.mining.context import table
from argdesk.mining.decoding import POOLED
from argdesk.mining.identifier import ARGUES, CONCLUSION, PREMISE, Evidence, Identifier, sentence_features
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
_SEAM_SLACK = 16
"""Characters: labellers differ on whether "because" belongs to the reason."""


def fit_maps(
    examples: Sequence[Example], speakers: SpeakerModel, roles: RoleModel, vectors: WordVectors
) -> MapModel:
    identifier, profiles = fit_identifier(examples, speakers, roles, vectors)
    return MapModel(identifier, fit_links(examples, profiles), *fit_cuts(examples, profiles))


def sentence_targets(example: Example) -> Array:
    """Argues; then, for a sentence that does: premise, conclusion, and which way its links run."""
    targets = np.zeros((len(example.marked), 7))
    for source, target in example.links or ():
        targets[source, PREMISE] = max(targets[source, PREMISE], source != target)
        targets[target, CONCLUSION] = max(targets[target, CONCLUSION], source != target)
        if target < source:
            targets[source, 3] = targets[target, 4] = 1
        else:
            targets[target, 5 + (source == target)] = 1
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
    argues, premise, conclusion = np.concatenate([sentence_targets(example) for example in examples]).T[:3]
    folds = by_sentence(examples, folds_of(examples, _INNER_FOLDS))
    marked = argues == 1
    fit_role = partial(fit_trees, count=100, leaves=6)
    chances = sigmoid(
        table(
            out_of_fold(fit_blend, rows, argues, folds),
            out_of_fold(fit_role, rows, premise, folds),
            out_of_fold(fit_role, rows, conclusion, folds),
        )
    )
    identifier = Identifier(
        tuple(sorted({example.reading.court.tradition for example in examples})),
        words,
        fit_blend(rows, argues),
        fit_role(rows[marked], premise[marked]),
        fit_role(rows[marked], conclusion[marked]),
        best_threshold(chances[:, ARGUES], marked),
    )
    return identifier, [
        profile_of(*pair, vectors) for pair in zip(evidence, per_example(examples, chances), strict=True)
    ]


def link_rows(example: Example, profile: Profile, presence: Array) -> tuple[Array, Array]:
    """The features of each labelled statement's possible links, and which of those are drawn."""
    pool = np.flatnonzero((presence >= POOLED) | example.marked)
    sources = np.flatnonzero(example.marked[pool])
    targets = builder.candidates(profile, pool, sources)
    rows = builder.pair_features(profile, presence, pool[sources], targets)
    return rows[targets >= 0], drawn(example.links or frozenset(), pool[sources], targets)


def drawn(links: frozenset[tuple[int, int]], sources: Array, targets: Array) -> Array:
    rows, columns = np.nonzero(targets >= 0)
    return np.array(
        [pair in links for pair in zip(sources[rows].tolist(), targets[rows, columns].tolist(), strict=True)],
        bool,
    )


def fit_links(examples: Sequence[Example], profiles: Sequence[Profile]) -> Blend:
    """Learns both from the model's own guesses at the statements and from the settled ones."""
    tables = [
        link_rows(example, profile, presence)
        for example, profile in zip(examples, profiles, strict=True)
        if example.marked.any()
        for presence in (profile.chances[:, ARGUES], example.marked.astype(np.float32))
    ]
    rows, target = map(np.concatenate, zip(*tables, strict=True))
    return Blend(
        fit_trees(rows, target, count=200, leaves=16, smallest=60),
        fit_network(rows, target.astype(int), 2, epochs=6, units=48, decay=0.1),
    )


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
    learn = partial(fit_trees, count=80, leaves=4, smallest=8)
    if not tables:
        return learn(np.zeros((0, 1)), np.zeros(0)), 1.0
    rows, target, folds = map(np.concatenate, zip(*tables, strict=True))
    return learn(rows, target), best_threshold(sigmoid(out_of_fold(learn, rows, target, folds)), target == 1)
