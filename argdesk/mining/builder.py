"""The builder: how likely each statement is to support each of its neighbours."""

from dataclasses import dataclass

import numpy as np

from argdesk.mining import context
from argdesk.mining.identifier import CONCLUSION, PREMISE, Evidence
from argdesk.mining.ngrams import Array, Grams, cue_columns
from argdesk.mining.predictors import WordVectors, unit_rows
from argdesk.mining.reading import Reading

BEHIND, AHEAD = 8, 14
STEPS = np.array([*range(-1, -BEHIND - 1, -1), *range(1, AHEAD + 1)])
_WORDING_COLUMNS = 256


@dataclass(frozen=True)
class Profile:
    """What the builder knows of each sentence, whichever of them turn out to be statements."""

    evidence: Evidence
    chances: Array
    traits: Array
    wording: Array
    meaning: Array
    """Like the wording, unit vectors."""


def profile_of(evidence: Evidence, chances: Array, vectors: WordVectors) -> Profile:
    reading, rhetoric = evidence.reading, evidence.rhetoric
    traits = context.table(
        chances[:, 1:],
        evidence.scores[:, 1:],
        rhetoric.speakers[:, :3],
        rhetoric.kinds[:, [0, 1, 3]],
        context.place_in_run(reading.paragraphs),
        reading.quoted,
        reading.lengths,
        reading.voices,
        reading.cues[
            :,
            cue_columns(
                "therefore",
                "summing_up",
                "outcome",
                "further",
                "detail",
                "contrast",
                "recalls",
                "notes",
                "finds",
                "citation",
                "provision",
                "complaint",
                "back_reference",
                "pronoun",
                "new_topic",
                "instant_case",
            ),
        ],
    )
    return Profile(evidence, chances, traits, wording_of(reading.grams), vectors(reading.grams))


def wording_of(grams: Grams) -> Array:
    """Each sentence's words, the rarer the heavier, folded into a few columns with random signs."""
    words = grams.where(grams.sizes == 1)
    _, places, counts = np.unique(words.keys, return_inverse=True, return_counts=True)
    weights = np.log((1 + grams.sentences) / counts)[places] * np.where(words.keys >> 31, 1, -1)
    wording = np.zeros((grams.sentences, _WORDING_COLUMNS), np.float32)
    np.add.at(wording, (words.rows, words.keys % _WORDING_COLUMNS), weights.astype(np.float32))
    return unit_rows(wording)


def candidates(profile: Profile, pool: Array, sources: Array) -> Array:
    """For each source, the sentence at each of `STEPS` along the pool, or -1. Sources index the pool."""
    places = sources[:, None] + STEPS
    targets = pool[np.clip(places, 0, len(pool) - 1)]
    opinions = profile.evidence.reading.opinions
    real = (places >= 0) & (places < len(pool)) & (opinions[targets] == opinions[pool[sources], None])
    return np.where(real, targets, -1)


def pair_features(profile: Profile, presence: Array, sources: Array, targets: Array) -> Array:
    """Sources by steps by features. `presence` is each sentence's chance of being a statement."""
    reading = profile.evidence.reading
    real = targets >= 0
    here = sources[:, None]
    there = np.where(real, targets, here)
    concludes = presence * profile.chances[:, CONCLUSION]
    ends_chain = presence * (1 - profile.chances[:, PREMISE])
    speakers = profile.evidence.rhetoric.speakers

    def apart(values: Array) -> Array:
        return np.asarray(values[there] - values[here])

    def between(values: Array) -> Array:
        sums = context.running_sums(values)
        return np.asarray(
            sums[np.maximum(here, there)] - sums[np.minimum(here, there) + 1] * real - sums[here] * ~real
        )

    def best_between(grid: Array) -> Array:
        sides = np.split(grid, [BEHIND], axis=1)
        return np.hstack(
            [np.maximum.accumulate(np.pad(side, ((0, 0), (1, 0)))[:, :-1], axis=1) for side in sides]
        )

    def likeness(vectors: Array) -> Array:
        return np.asarray((vectors[there] @ vectors[sources][:, :, None])[:, :, 0] * real)

    wording, meaning, same_speaker = likeness(profile.wording), likeness(profile.meaning), likeness(speakers)
    rivals = concludes[there] * real
    turns = 1 - (speakers * context.shifted(speakers, -1)).sum(axis=1)
    pairs = [
        np.broadcast_to(STEPS, there.shape),
        there - here,
        between(presence),
        between(1 - presence),
        between(concludes),
        between(ends_chain),
        np.abs(apart(np.cumsum(turns))),
        apart(reading.paragraphs),
        np.abs(apart(reading.paragraphs)),
        np.abs(apart(reading.ranks)),
        np.abs(apart(reading.issues)),
        best_between(rivals),
        rivals - best_between(rivals),
        rivals - rivals.max(axis=1, keepdims=True),
        rivals * np.exp(-between(concludes)),
        apart(profile.chances[:, CONCLUSION]),
        wording,
        wording - wording.max(axis=1, keepdims=True),
        meaning,
        meaning - meaning.max(axis=1, keepdims=True),
        same_speaker,
    ]
    own = context.table(
        presence,
        profile.traits,
        *(context.shifted(context.table(presence, concludes), step) for step in (-1, 1)),
    )
    return np.concatenate(
        [np.stack(pairs, axis=2), np.broadcast_to(own[here], (*there.shape, own.shape[1])), own[there]],
        axis=2,
        dtype=np.float32,
    )


def placing(reading: Reading, sources: Array, targets: Array) -> tuple[Array, Array]:
    """For each real pair: its step along the pool, and whether it lies in one paragraph."""
    rows, columns = np.nonzero(targets >= 0)
    return STEPS[columns], reading.paragraphs[sources[rows]] == reading.paragraphs[targets[rows, columns]]
