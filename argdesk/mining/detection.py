"""Chooses, for the court at hand, whose view of a sentence to take: the identifier's or the role model's."""

import numpy as np

from argdesk.mining.identifier import Evidence
from argdesk.mining.model import Model
from argdesk.mining.ngrams import Array
from argdesk.mining.predictors import logit
from argdesk.mining.roles import nearby_features, whole_features
from argdesk.text.sections import Part

_WHOLE_JUDGMENT = 50
"""Sentences. Anything shorter may be an excerpt, in which position says nothing."""
_UNFAMILIAR_THRESHOLD = 0.5
_NEVER = -20.0
_FEWEST_LETTERS = 12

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


def statement_logits(evidence: Evidence, identified: Array, model: Model) -> tuple[Array, float]:
    """The logit that each sentence holds a statement, and the chance from which it is worth suggesting."""
    reading, roles = evidence.reading, model.roles
    view = reading, evidence.roles, evidence.rhetoric
    tradition, is_whole = reading.court.tradition, len(reading) >= _WHOLE_JUDGMENT
    parts = np.array([_PART_LOGITS.get(part, 0.0) for part in Part])[reading.parts]
    if tradition in model.maps.identifier.traditions and (is_whole or (reading.parts == Part.FACTS).any()):
        logits, threshold = logit(identified), model.maps.identifier.threshold
    elif tradition == roles.tradition and is_whole:
        logits, threshold = roles.whole(whole_features(*view)) + parts / 2, roles.threshold
    else:
        logits, threshold = roles.nearby(nearby_features(*view)) + parts, _UNFAMILIAR_THRESHOLD
    letters = np.array([sum(len(word) for word in words if len(word) > 1) for words in reading.words])
    return np.where((reading.parts == Part.FOOTNOTE) | (letters < _FEWEST_LETTERS), _NEVER, logits), threshold
