"""The builder: how likely each statement is to support each of its neighbours."""

import re
from dataclasses import dataclass

import numpy as np

from argdesk.mining import context, identifier
from argdesk.mining.identifier import Evidence
from argdesk.mining.ngrams import Array, cue_columns, grams_of, wording_of
from argdesk.mining.predictors import WordVectors
from argdesk.mining.reading import Reading

BEHIND, AHEAD = 8, 14
STEPS = np.array([*range(-1, -BEHIND - 1, -1), *range(1, AHEAD + 1)])
_NUMBER = re.compile(r"\d+")
_CUES = (
    "therefore summing_up outcome further detail contrast recalls notes finds citation provision complaint "
    "back_reference pronoun new_topic instant_case"
)


@dataclass(frozen=True)
class Profile:
    """What the builder knows of each sentence, whichever of them turn out to be statements."""

    evidence: Evidence
    chances: Array
    """The identifier's."""
    traits: Array
    meaning: Array
    numbers: Array
    """The articles and paragraphs that it names. Like its meaning, a unit vector."""


def profile_of(evidence: Evidence, chances: Array, vectors: WordVectors) -> Profile:
    reading, rhetoric = evidence.reading, evidence.rhetoric
    traits = context.table(
        chances[:, 1:],
        evidence.scores[:, 1:],
        rhetoric.speakers[:, :3],
        rhetoric.kinds[:, [0, 1, 3]],
        context.place_in_run(reading.paragraphs),
        context.place_in_run(reading.ranks)[:, 1],
        reading.parts,
        reading.quoted,
        reading.lengths,
        reading.voices,
        reading.cues[:, cue_columns(*_CUES.split())],
    )
    numbers = grams_of([_NUMBER.findall(reading.document.text, *span) for span in reading.document.sentences])
    return Profile(evidence, chances, traits, vectors(reading.grams), wording_of(numbers))


def candidates(profile: Profile, pool: Array, sources: Array) -> Array:
    """For each source, the sentence at each of `STEPS` along the pool, or -1. Sources index the pool."""
    places = sources[:, None] + STEPS
    targets = pool[np.clip(places, 0, len(pool) - 1)]
    opinions = profile.evidence.reading.opinions
    real = (places >= 0) & (places < len(pool)) & (opinions[targets] == opinions[pool[sources], None])
    return np.where(real, targets, -1)


def placing(reading: Reading, sources: Array, targets: Array) -> tuple[Array, Array]:
    """For each real pair: its step along the pool, and whether it lies in one paragraph."""
    rows, columns = np.nonzero(targets >= 0)
    return STEPS[columns], reading.paragraphs[sources[rows]] == reading.paragraphs[targets[rows, columns]]


class PairFeatures:
    """Describes pairs of one document, given each sentence's chance of being a statement."""

    def __init__(self, profile: Profile, presence: Array) -> None:
        self._profile, self._presence = profile, presence
        reading, chances = profile.evidence.reading, profile.chances
        speakers = profile.evidence.rhetoric.speakers
        self._concludes = presence * chances[:, identifier.CONCLUSION]
        self._passed = context.running_sums(
            context.table(
                presence, 1 - presence, self._concludes, presence * (1 - chances[:, identifier.PREMISE])
            )
        )
        # The log chance that no argument opens, or closes, on the way from the first sentence.
        unbroken = presence[:, None] * np.log(1 - 0.98 * chances[:, [identifier.OPENS, identifier.CLOSES]])
        turns = 1 - (speakers * context.shifted(speakers, -1)).sum(axis=1)
        self._distances = np.column_stack(
            [
                np.cumsum(unbroken[:, 0]),
                context.running_sums(unbroken[:, 1])[:-1],
                np.cumsum(turns),
                reading.paragraphs,
                reading.ranks,
                reading.issues,
            ]
        )
        starts, ends = context.run_bounds(reading.paragraphs)
        here = np.arange(len(reading))
        strongest = np.maximum.reduceat(self._concludes, np.unique(starts))[
            np.unique(starts, return_inverse=True)[1]
        ]
        self._own = context.table(
            presence,
            profile.traits,
            *(context.shifted(context.table(presence, self._concludes), step) for step in (-1, 1)),
            self._concludes - strongest,
            (self._passed[ends] - self._passed[here + 1])[:, [0, 2]],
            (self._passed[here] - self._passed[starts])[:, 0],
        )

    def __call__(self, sources: Array, targets: Array) -> Array:
        """One row for each real pair, in the order of the grid of targets."""
        profile, real = self._profile, targets >= 0
        reading, chances = profile.evidence.reading, profile.chances
        here = sources[:, None]
        there = np.where(real, targets, here)
        ahead = there > here

        def likeness(vectors: Array) -> Array:
            return np.asarray((vectors[there] @ vectors[sources][:, :, None])[:, :, 0] * real)

        def with_lead(grid: Array) -> tuple[Array, Array]:
            return grid, grid - grid.max(axis=1, keepdims=True)

        between = self._passed[np.maximum(here, there)] - self._passed[np.minimum(here, there) + 1]
        apart = np.abs(self._distances[there] - self._distances[here])
        breaks = apart[:, :, :2].mean(axis=2)
        receives = np.where(
            ahead, chances[there, identifier.BACKED_FROM_ABOVE], chances[there, identifier.BACKED_FROM_BELOW]
        )
        heads_there = np.abs(ahead - chances[here, identifier.POINTS_BACK])
        odds = np.exp(-breaks) * receives * heads_there * self._presence[there] * real
        rivals = self._concludes[there] * real
        nearer = _best_on_the_way(rivals)
        pairs = [
            np.broadcast_to(STEPS, there.shape),
            there - here,
            reading.blocks[there] - reading.blocks[here],
            reading.paragraphs[there] - reading.paragraphs[here],
            breaks,
            receives,
            heads_there,
            odds,
            odds / (odds.sum(axis=1, keepdims=True) + 1e-6),
            nearer,
            rivals - nearer,
            *with_lead(rivals),
            rivals * np.exp(-between[:, :, 2]),
            chances[there, identifier.CONCLUSION] - chances[here, identifier.CONCLUSION],
            *with_lead(likeness(reading.wording)),
            *with_lead(likeness(profile.meaning)),
            likeness(profile.numbers),
            likeness(profile.evidence.rhetoric.speakers),
        ]
        return context.table(
            np.stack(pairs, axis=2)[real],
            between[real],
            apart[real],
            self._own[sources[np.nonzero(real)[0]]],
            self._own[targets[real]],
        )


def _best_on_the_way(grid: Array) -> Array:
    """For each step, the highest value at a shorter step in the same direction."""
    sides = (np.pad(side, ((0, 0), (1, 0)))[:, :-1] for side in np.split(grid, [BEHIND], axis=1))
    return np.hstack([np.maximum.accumulate(side, axis=1) for side in sides])
