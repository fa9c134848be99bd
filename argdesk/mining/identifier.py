"""The identifier: which sentences argue, and whether as premises or as conclusions."""

from dataclasses import dataclass

import numpy as np

from argdesk.mining import context
from argdesk.mining.ngrams import Array, cue_columns
from argdesk.mining.predictors import Blend, Linear, Trees, sigmoid
from argdesk.mining.reading import Reading
from argdesk.mining.speakers import Rhetoric
from argdesk.text.sections import Part

TARGETS = ARGUES, PREMISE, CONCLUSION, OPENS, CLOSES, POINTS_BACK, BACKED_FROM_BELOW, BACKED_FROM_ABOVE = (
    range(8)
)
"""What is learned of a sentence; all but the first hold for one that argues. It opens or closes an
argument when no link passes between it and the sentence before, or after."""
IN_BACKGROUND = -7.0
"""The logit of a sentence where a house style rules out argument."""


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
    roles: tuple[Trees, ...]
    threshold: float

    def __call__(self, evidence: Evidence) -> Array:
        """Chances, with a column for each of `TARGETS`."""
        rows = sentence_features(evidence)
        argues = np.where(evidence.reading.settled_background, IN_BACKGROUND, self.argues(rows))
        return sigmoid(context.table(argues, *(role(rows) for role in self.roles)))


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
        _layout_features(evidence),
    )


def _layout_features(evidence: Evidence) -> Array:
    """How the argued part is laid out around the sentence."""
    reading, speakers = evidence.reading, evidence.rhetoric.speakers
    _, ends = context.run_bounds(reading.paragraphs)
    argued = np.cumsum(
        np.isin(reading.parts, (Part.MERITS, Part.SUBMISSIONS, Part.REASONING)) | reading.separate
    )
    signals = "therefore", "summing_up", "outcome", "complaint", "citation", "finds", "provision", "because"
    cues = reading.cues[:, cue_columns(*signals)] > 0
    return context.table(
        np.full(len(reading), np.log1p(argued[-1])),
        np.full(len(reading), bool(reading.court.aliases)),
        argued / max(argued[-1], 1),
        np.log1p(argued),
        context.place_in_run(reading.issues),
        np.log1p(reading.issues),
        context.run_mean(context.table(cues, speakers, reading.lengths), reading.paragraphs),
        context.mean_between(cues, np.arange(len(reading)) + 1, ends),
        *(context.shifted(context.table(cues, reading.lengths, reading.quoted), step) for step in (-1, 1)),
        context.window_mean(cues[:, :3], 1, 6),
        context.run_mean(context.table(evidence.scores[:, ARGUES], speakers[:, 0]), reading.issues),
        context.adjacent_run_means(speakers[:, :1], reading.paragraphs),
        reading.pleads,
        *(context.shifted(evidence.scores[:, [OPENS, CLOSES]], step) for step in (-1, 1)),
        *(_likeness(reading.wording, step) for step in (-2, -1, 1, 2)),
        *(_likeness(speakers, step) for step in (-1, 1)),
    )


def _likeness(vectors: Array, step: int) -> Array:
    return np.asarray((vectors * context.shifted(vectors, step)).sum(axis=1))
