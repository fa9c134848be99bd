"""Fits the model of speakers and kinds of reason."""

from collections.abc import Sequence

import numpy as np

from argdesk.domain.naming import KIND_NAMES
from argdesk.mining.context import one_hot, table
from argdesk.mining.ngrams import Array
from argdesk.mining.speakers import SPEAKERS, SpeakerModel, rhetoric_features
from argdesk.text.sections import Part
from argdesk.training.examples import Example, by_sentence, folds_of, per_example, usual_tradition
from argdesk.training.learners import fit_linear, fit_network

_INNER_FOLDS = 4


def fit_speakers(examples: Sequence[Example]) -> SpeakerModel:
    readings = [example.reading for example in examples]
    speakers = _numbered([example.speakers for example in examples], SPEAKERS)
    kinds = _numbered([example.kinds for example in examples], tuple(KIND_NAMES))
    # Awards and separate opinions argue too, but were left unlabelled.
    skipped = np.concatenate([(r.parts == Part.COSTS) | r.separate for r in readings])
    targets = table(
        np.where(speakers[:, None] < 0, np.nan, one_hot(speakers, len(SPEAKERS))),
        np.where(kinds[:, None] < 0, np.nan, one_hot(kinds, len(KIND_NAMES))),
        np.where(skipped, np.nan, speakers >= 0),
    )
    example_folds = folds_of(examples, _INNER_FOLDS)
    words, scores = fit_linear([r.grams for r in readings], targets, by_sentence(examples, example_folds), 8)

    # A heading is labelled with what most of its sentences are.
    heading_targets = [
        _majorities(rows[:, :-1], reading.ranks, reading.heading_grams.sentences)
        for reading, rows in zip(readings, per_example(examples, targets), strict=True)
    ]
    counts = [len(rows) for rows in heading_targets]
    headings, heading_scores = fit_linear(
        [r.heading_grams for r in readings],
        np.concatenate(heading_targets),
        np.repeat(example_folds, counts),
        3,
    )
    rows = np.concatenate(
        [
            rhetoric_features(reading, own, above[reading.ranks])
            for reading, own, above in zip(
                readings,
                per_example(examples, scores),
                np.split(heading_scores, np.cumsum(counts)[:-1]),
                strict=True,
            )
        ]
    )
    return SpeakerModel(
        usual_tradition(examples),
        tuple(KIND_NAMES),
        words,
        headings,
        fit_network(rows[speakers >= 0], speakers[speakers >= 0], len(SPEAKERS)),
        fit_network(rows[kinds >= 0], kinds[kinds >= 0], len(KIND_NAMES)),
    )


def _numbered(labels: Sequence[Array], names: Sequence[str]) -> Array:
    return np.array([names.index(label) if label in names else -1 for label in np.concatenate(labels)])


def _majorities(targets: Array, runs: Array, count: int) -> Array:
    votes, voters = np.zeros((2, count, targets.shape[1]))
    np.add.at(votes, runs, np.nan_to_num(targets))
    np.add.at(voters, runs, ~np.isnan(targets))
    return np.where(voters > 0, 3 * votes > voters, np.nan)
