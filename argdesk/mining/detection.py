"""Chooses, for the court at hand, whose view of a sentence to take: the identifier's or the role model's."""

from typing import NamedTuple

import numpy as np

from argdesk.mining.context import latest, shifted
from argdesk.mining.identifier import Evidence
from argdesk.mining.model import Model
from argdesk.mining.ngrams import Array, cue_columns
from argdesk.mining.predictors import logit
from argdesk.mining.reading import Reading
from argdesk.mining.roles import nearby_features, whole_features
from argdesk.text.prose import is_prose
from argdesk.text.reported_speech import Voice
from argdesk.text.sections import BACKGROUND, Part

_WHOLE_JUDGMENT = 50
"""Sentences. Anything shorter may be an excerpt, in which position says nothing."""
_UNFAMILIAR_THRESHOLD = 0.5
_NEVER = -20.0
_REPLY = 1.0
_FEWEST_LETTERS = 10
_LONGEST_TAIL = 200
_FINAL_MARKS = '.:?!”’")'

# What a heading adds to the logit, where no model has learned this court's headings.
_PART_LOGITS = {
    Part.FRONT: -8.0,
    Part.FACTS: -4.0,
    Part.LAW: -4.0,
    Part.SUBMISSIONS: -1.0,
    Part.REASONING: 1.0,
    Part.COSTS: -4.0,
    Part.ORDER: -4.0,
}


class Detection(NamedTuple):
    logits: Array
    """That each sentence holds a statement."""
    threshold: float
    """The chance from which it is suggested, at the usual eagerness."""
    ends: Array
    """Where its statement ends: after any citations that follow it as sentences of their own."""
    familiar: bool
    """The builder has seen maps of texts like this one."""


def detect(evidence: Evidence, identified: Array, model: Model) -> Detection:
    reading, identifier = evidence.reading, model.maps.identifier
    texts = [reading.document.text[start:end] for start, end in reading.document.sentences]
    letters = np.array([sum(map(str.isalnum, text[:60])) for text in texts])
    barred = (reading.parts == Part.FOOTNOTE) | (letters < _FEWEST_LETTERS)
    is_whole = len(reading) >= _WHOLE_JUDGMENT
    if reading.court.tradition not in identifier.traditions or not (
        is_whole or reading.settled_background.any()
    ):
        return _by_roles(
            evidence, model, barred, whole=is_whole and reading.court.tradition == model.roles.tradition
        )
    logits = np.where(barred, _NEVER, logit(identified))
    # Those who drew the maps skipped many opinions and assessments, which an analyst expects to be offered.
    by_roles = _by_roles(evidence, model, barred, whole=False).logits
    skipped = ~np.isin(reading.opinions, reading.opinions[logits >= 0])
    logits = np.where(
        reading.parts == Part.REASONING, np.maximum(logits, (2 * logits + by_roles) / 3), logits
    )
    logits = np.where(skipped, by_roles, logits)
    return Detection(logits, identifier.threshold, reading.spans[:, 1], familiar=True)


def _by_roles(evidence: Evidence, model: Model, barred: Array, *, whole: bool) -> Detection:
    reading, roles = evidence.reading, model.roles
    view = reading, evidence.roles, evidence.rhetoric
    parts = np.array([_PART_LOGITS.get(part, 0.0) for part in Part])[reading.parts]
    if not reading.court.firm:  # "Argument" or "Conclusion", where a house style means only "The appeal"
        parts[reading.parts == Part.MERITS] = _PART_LOGITS[Part.REASONING]
    if whole:
        logits, threshold = roles.whole(whole_features(*view)) + parts / 2, roles.threshold
    else:
        logits, threshold = roles.nearby(nearby_features(*view)) + parts, _UNFAMILIAR_THRESHOLD
    # The role model marks whole stretches, citations and all, and takes a curt reply for background.
    replies = (reading.voices == Voice.AUTHOR) & (reading.cues[:, cue_columns("rejection")[0]] > 0)
    logits = np.where(replies & ~np.isin(reading.parts, BACKGROUND), np.maximum(logits, _REPLY), logits)
    text = reading.document.text
    bare = barred | ~np.array([is_prose(text[start:end]) for start, end in reading.document.sentences])
    return Detection(np.where(bare, _NEVER, logits), threshold, _ends(reading, bare), familiar=False)


def _ends(reading: Reading, bare: Array) -> Array:
    unfinished = ~np.isin(shifted(reading.last_marks, -1), list(_FINAL_MARKS))
    tails = bare & (unfinished | (reading.blocks == shifted(reading.blocks, -1)))
    owners, own_ends = latest(~tails), reading.spans[:, 1]
    taken = tails & (owners >= 0) & (own_ends - own_ends[owners] <= _LONGEST_TAIL)
    ends = own_ends.copy()
    np.maximum.at(ends, owners[taken], own_ends[taken])
    return ends
