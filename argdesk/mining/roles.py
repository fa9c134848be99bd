"""Tells reasoning from background, as learned from judgments whose sentences have roles but no links."""

from dataclasses import dataclass

import numpy as np

from argdesk.mining import context
from argdesk.mining.ngrams import Array, cue_columns
from argdesk.mining.predictors import Linear, Trees
from argdesk.mining.reading import Reading
from argdesk.mining.speakers import Rhetoric
from argdesk.text.reported_speech import PARTY_VOICES, Voice

ROLES = ("reasoning", "precedent", "rule", "submission", "decision")


@dataclass(frozen=True)
class RoleModel:
    tradition: str
    words: Linear
    """Scores a sentence as argued at all, then as each of `ROLES`."""
    nearby: Trees
    """Looks a few sentences each way, and so suits any passage."""
    whole: Trees
    """Knows the shape of a whole judgment of its tradition."""
    threshold: float
    submission: Trees
    """Whether a sentence goes on reporting what a party said."""


def nearby_features(reading: Reading, scores: Array, rhetoric: Rhetoric) -> Array:
    argued = context.table(scores[:, 0], rhetoric.scores[:, -1])
    here = np.arange(len(reading))
    return context.table(
        scores,
        rhetoric.scores,
        reading.cues,
        reading.voices,
        reading.lengths,
        *(context.mean_between(argued, here - before, here + after + 1) for before, after in _NEARBY),
        context.window_mean(scores[:, 1:], -3, 3),
    )


_NEARBY = ((1, 0), (0, 1), (2, 2), (4, 0), (0, 4), (5, 5))


def whole_features(reading: Reading, scores: Array, rhetoric: Rhetoric) -> Array:
    count = len(reading)
    here = np.arange(count)
    argued = context.table(scores[:, 0], rhetoric.scores[:, -1])
    argued -= argued.mean(axis=0)
    # A judgment tells its story first: this curve bottoms out where the story gives way to argument.
    drift = np.cumsum(argued, axis=0)
    return context.table(
        nearby_features(reading, scores, rhetoric),
        here,
        here / count,
        count - here,
        here[:, None] - drift.argmin(axis=0),
        drift - np.minimum.accumulate(drift),
        drift - np.minimum.accumulate(drift[::-1])[::-1],
        *(context.window_mean(argued, *ends) for ends in ((-10, -1), (1, 10), (-25, -1), (1, 25), (-12, 12))),
        context.window_mean(argued, -count, -1),
        context.window_mean(scores[:, 1:], -15, -1),
        context.window_mean(scores[:, 1:], 1, 15),
    )


def submission_features(reading: Reading, scores: Array, rhetoric: Rhetoric) -> Array:
    here = np.arange(len(reading))
    pleaded = context.latest(reading.pleads | np.isin(reading.voices, list(PARTY_VOICES)))
    replies = reading.cues[:, cue_columns("rejection", "contrast")] > [0, 1]
    turns = context.table(reading.voices == Voice.AUTHOR, reading.voices == Voice.EARLIER_BODY, replies)
    leaning = context.table(scores[:, 1 + ROLES.index("submission")], rhetoric.scores[:, 0], reading.pleads)
    turned = context.running_sums(turns)
    return context.table(
        nearby_features(reading, scores, rhetoric),
        np.where(pleaded < 0, len(reading), here - pleaded),
        turned[here + 1] - turned[pleaded + 1],
        context.mean_between(leaning, pleaded + 1, here + 1),
        leaning,
        *(context.shifted(leaning, step) for step in (-2, -1, 1, 2)),
        context.window_mean(leaning, -8, -1),
        context.window_mean(leaning, 1, 8),
    )
