"""A personal model: one analyst's corrections to the logits of the bundled model.

It reads only words, speakers and distances, so that it stays usable with every later bundled model.
"""

from dataclasses import dataclass

import numpy as np

from argdesk.mining import context
from argdesk.mining.ngrams import Array, Grams
from argdesk.mining.predictors import Linear

# Stored models hold one weight for each of these: never reorder them.
_SPEAKERS = (
    "court",
    "applicant",
    "respondent",
    "third-party",
    "earlier-body",
    "separate-opinion",
    "unattributed",
)
_STEP_BOUNDS = (-3, -1, 0, 2, 3, 6)


@dataclass(frozen=True)
class Adaptation:
    words: Linear
    sentence_weights: Array
    link_weights: Array

    def argues(self, logits: Array, speakers: Array, grams: Grams) -> Array:
        return np.asarray(
            logits + sentence_terms(logits, speakers) @ self.sentence_weights + self.words(grams)[:, 0]
        )

    def links(self, logits: Array, steps: Array, same_paragraph: Array) -> Array:
        return np.asarray(logits + link_terms(logits, steps, same_paragraph) @ self.link_weights)


def sentence_terms(logits: Array, speakers: Array) -> Array:
    return context.table(np.tanh(logits / 4), np.ones(len(logits)), speakers[:, None] == np.array(_SPEAKERS))


def link_terms(logits: Array, steps: Array, same_paragraph: Array) -> Array:
    distances = context.one_hot(np.digitize(steps, _STEP_BOUNDS), len(_STEP_BOUNDS) + 1)
    return context.table(np.tanh(logits / 4), np.ones(len(logits)), same_paragraph, distances)
