"""The model of who speaks in each sentence, and of what kind of reason it gives."""

from dataclasses import dataclass

import numpy as np

from argdesk.mining import context
from argdesk.mining.ngrams import Array
from argdesk.mining.predictors import Linear, Network, softmax
from argdesk.mining.reading import Reading
from argdesk.text.reported_speech import VOICES, Voice
from argdesk.text.sections import Part

SPEAKERS = tuple(VOICES)


@dataclass(frozen=True)
class Rhetoric:
    """The learned view of each sentence."""

    scores: Array
    """From its words alone: each speaker, each kind, and last whether it is argued at all."""
    speakers: Array
    kinds: Array
    """Like the speakers, chances in the light of its context."""


@dataclass(frozen=True)
class SpeakerModel:
    tradition: str
    """Where its speakers can be trusted; elsewhere the rules of reported speech decide."""
    kind_names: tuple[str, ...]
    words: Linear
    headings: Linear
    speakers: Network
    kinds: Network

    def __call__(self, reading: Reading) -> Rhetoric:
        scores = self.words(reading.grams)
        rows = rhetoric_features(reading, scores, self.headings(reading.heading_grams)[reading.ranks])
        return Rhetoric(scores, softmax(self.speakers(rows)), softmax(self.kinds(rows)))


def rhetoric_features(reading: Reading, scores: Array, heading_scores: Array) -> Array:
    starts, _ = context.run_bounds(reading.paragraphs)
    section_starts, _ = context.run_bounds(reading.ranks)
    here = np.arange(len(reading))
    named = context.latest(~np.isin(reading.voices, (Voice.NONE, Voice.SAME, Voice.SOMEONE)))
    voices = context.one_hot(reading.voices, len(Voice))
    last_voice = voices[named]
    return context.table(
        scores,
        context.shifted(scores, -1),
        context.shifted(scores, 1),
        scores[starts],
        context.run_mean(scores, reading.paragraphs),
        context.mean_between(scores, starts, here + 1),
        context.adjacent_run_means(scores, reading.paragraphs),
        context.run_mean(scores, reading.ranks),
        heading_scores,
        voices,
        voices[starts],
        last_voice * (named >= starts)[:, None],
        last_voice * ((named < starts) & (named >= section_starts))[:, None],
        context.mean_between(voices, section_starts, here),
        context.run_mean(voices, reading.paragraphs),
        context.one_hot(reading.headed, len(Voice)),
        context.one_hot(reading.parts, len(Part)),
        context.place_in_run(reading.paragraphs),
        context.place_in_run(reading.ranks),
        reading.pleads,
        reading.quoted,
        reading.lengths,
    )
