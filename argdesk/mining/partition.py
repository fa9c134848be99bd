"""Sentence partition: which sentences hold both a conclusion and its reason."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from argdesk.mining import context
from argdesk.mining.ngrams import Array, cue_classes, cue_columns, grams_of
from argdesk.mining.predictors import sigmoid
from argdesk.mining.reading import Reading
from argdesk.text.clauses import Cut, Joint, cuts_in
from argdesk.text.prose import is_prose
from argdesk.text.words import words_of

_CUES = "therefore", "summing_up", "outcome", "finds", "complaint", "provision", "negation", "modal", "past"
_UNFINISHED = " and", " by", " that", " to", " of"


@dataclass(frozen=True)
class Partition:
    """Logistic regression on `cut_features`."""

    weights: Array
    bias: float
    threshold: float

    def __call__(self, reading: Reading, sentences: Iterable[int]) -> dict[int, tuple[Cut, float]]:
        """The likeliest cut of each of these sentences with its chance, where that is high enough."""
        cuts = possible_cuts(reading, sentences)
        if not cuts:
            return {}
        chances = sigmoid(cut_features(reading, cuts) @ self.weights + self.bias)
        likeliest_last = (k for k in np.argsort(chances, kind="stable") if chances[k] >= self.threshold)
        return {cuts[k][0]: (cuts[k][1], float(chances[k])) for k in likeliest_last}


def possible_cuts(reading: Reading, sentences: Iterable[int]) -> list[tuple[int, Cut]]:
    """None leaves a citation by itself, or a conclusion unfinished."""
    text = reading.document.text
    return [
        (int(index), cut)
        for index in sentences
        if not reading.quoted[index]
        for cut in cuts_in(text, reading.document.sentences[index])
        if cut.joint is not Joint.CITATION
        if not text.endswith(_UNFINISHED, *cut.conclusion)
        if all(is_prose(text[start:end]) for start, end in (cut.conclusion, *cut.reasons))
    ]


def cut_features(reading: Reading, cuts: Sequence[tuple[int, Cut]]) -> Array:
    text = reading.document.text
    conclusions = [text[slice(*cut.conclusion)] for _, cut in cuts]
    reasons = [text[cut.reasons[0].start : cut.reasons[-1].end] for _, cut in cuts]
    cues = (cue_classes(grams_of([words_of(clause) for clause in side])) for side in (conclusions, reasons))
    return context.table(
        context.one_hot(np.array([cut.joint for _, cut in cuts]), len(Joint)),
        np.log([[len(one) / 100, len(other) / 100] for one, other in zip(conclusions, reasons, strict=True)]),
        *(side[:, cue_columns(*_CUES)] > 0 for side in cues),
        reading.pleads[[index for index, _ in cuts]],
    )
