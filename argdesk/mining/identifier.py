"""The identifier: which sentences argue, and whether as premises or as conclusions."""

from dataclasses import dataclass

import numpy as np

from argdesk.mining import context
from argdesk.mining.ngrams import Array
from argdesk.mining.predictors import Blend, Linear, Trees, sigmoid
from argdesk.mining.reading import Reading
from argdesk.mining.speakers import Rhetoric
from argdesk.text.sections import Part

ARGUES, PREMISE, CONCLUSION = range(3)
"""The first columns of `Identifier.words`. The last two hold for a sentence that argues."""


@dataclass(frozen=True)
class Evidence:
    """What the models of words say about each sentence of a reading."""

    reading: Reading
    rhetoric: Rhetoric
    roles: Array
    scores: Array


@dataclass(frozen=True)
class Identifier:
    traditions: tuple[str, ...]
    """Those of the maps that it learned from."""
    words: Linear
    argues: Blend
    premise: Trees
    conclusion: Trees
    threshold: float

    def __call__(self, evidence: Evidence) -> Array:
        """Chances, in the columns `ARGUES`, `PREMISE` and `CONCLUSION`."""
        rows = sentence_features(evidence)
        return sigmoid(context.table(self.argues(rows), self.premise(rows), self.conclusion(rows)))


def sentence_features(evidence: Evidence) -> Array:
    reading, rhetoric, scores = evidence.reading, evidence.rhetoric, evidence.scores
    count = len(reading)
    main = context.table(scores[:, :3], rhetoric.scores[:, -1], evidence.roles[:, 0])
    argued = main[:, [0, 3, 4]]
    starts, ends = context.run_bounds(reading.paragraphs)
    here = np.arange(count)
    return context.table(
        scores,
        evidence.roles,
        rhetoric.scores,
        rhetoric.speakers,
        rhetoric.kinds[:, :4],
        *(context.shifted(main, step) for step in (-2, -1, 1, 2)),
        context.run_mean(main, reading.paragraphs),
        context.mean_between(main, starts, here),
        context.mean_between(main, here + 1, ends),
        context.adjacent_run_means(main, reading.paragraphs),
        context.run_mean(argued, reading.ranks),
        *(context.window_mean(argued, *span) for span in ((-5, -1), (1, 5), (-15, -1), (1, 15))),
        context.place_in_run(reading.paragraphs),
        context.place_in_run(reading.ranks),
        context.one_hot(reading.parts, len(Part)),
        here / count,
        np.log(count - here),
        np.full(count, np.log(count)),
        reading.separate,
        reading.quoted,
        reading.voices,
        reading.lengths,
        reading.cues,
        reading.last_marks == ":",
    )
