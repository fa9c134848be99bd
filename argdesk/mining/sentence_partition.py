"""Sentence partition: which sentences hold both a conclusion and its reason."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from argdesk.mining import arrays
from argdesk.mining.arrays import Array, sigmoid
from argdesk.mining.ngrams import cue_classes, cue_columns, grams_of
from argdesk.mining.parsed_text import ParsedText
from argdesk.text.clauses import ClauseSplit, Connective, clause_splits
from argdesk.text.sentences import is_prose
from argdesk.text.words import words_of

_CUES = "therefore", "summing_up", "outcome", "finds", "complaint", "provision", "negation", "modal", "past"
_GIVES_A_REASON = Connective.BECAUSE, Connective.SINCE, Connective.THEREFORE
"""A colon, a semicolon or a list more often brings in a quotation or a further point."""
_UNFINISHED = " and", " by", " that", " to", " of", " is", " was", " not least"


@dataclass(frozen=True)
class SentencePartition:
    """Chooses where to cut a sentence, by logistic regression on `cut_features`."""

    weights: Array
    bias: float
    threshold: float

    def __call__(self, parsed: ParsedText, sentences: Iterable[int]) -> dict[int, tuple[ClauseSplit, float]]:
        """The likeliest cut of each of these sentences with its chance, where that is high enough."""
        cuts = possible_cuts(parsed, sentences)
        if not cuts:
            return {}
        chances = sigmoid(cut_features(parsed, cuts) @ self.weights + self.bias)
        likeliest_last = (k for k in np.argsort(chances, kind="stable") if chances[k] >= self.threshold)
        return {cuts[k][0]: (cuts[k][1], float(chances[k])) for k in likeliest_last}


def possible_cuts(parsed: ParsedText, sentences: Iterable[int]) -> list[tuple[int, ClauseSplit]]:
    """Each cut of these sentences, with its sentence, that leaves no bare citation or unfinished clause."""
    text = parsed.document.text
    return [
        (int(index), cut)
        for index in sentences
        if not parsed.quoted[index]
        for cut in clause_splits(text, parsed.document.sentences[index])
        if cut.connective in _GIVES_A_REASON
        if not text.endswith(_UNFINISHED, *cut.conclusion)
        if all(is_prose(text[start:end]) for start, end in (cut.conclusion, *cut.reasons))
    ]


def cut_features(parsed: ParsedText, cuts: Sequence[tuple[int, ClauseSplit]]) -> Array:
    """A row for each cut: its joint, and the lengths and cue phrases of its two sides."""
    text = parsed.document.text
    conclusions = [text[slice(*cut.conclusion)] for _, cut in cuts]
    reasons = [text[cut.reasons[0].start : cut.reasons[-1].end] for _, cut in cuts]
    cues = (cue_classes(grams_of([words_of(clause) for clause in side])) for side in (conclusions, reasons))
    return arrays.table(
        arrays.one_hot(np.array([cut.connective for _, cut in cuts]), len(Connective)),
        np.log([[len(one) / 100, len(other) / 100] for one, other in zip(conclusions, reasons, strict=True)]),
        *(side[:, cue_columns(*_CUES)] > 0 for side in cues),
        parsed.pleads[[index for index, _ in cuts]],
    )
