"""Sentence partition: which sentences hold both a conclusion and its reason."""

from collections.abc import Iterable, Sequence

import numpy as np

from argdesk.mining import context
from argdesk.mining.builder import Profile
from argdesk.mining.ngrams import Array, cue_classes, grams_of
from argdesk.mining.reading import Reading
from argdesk.text.clauses import Cut, Joint, cuts_in
from argdesk.text.words import words_of


def possible_cuts(reading: Reading, sentences: Iterable[int]) -> list[tuple[int, Cut]]:
    document = reading.document
    return [
        (int(index), cut)
        for index in sentences
        if not reading.quoted[index]
        for cut in cuts_in(document.text, document.sentences[index])
    ]


def cut_features(profile: Profile, cuts: Sequence[tuple[int, Cut]]) -> Array:
    reading = profile.evidence.reading
    text = reading.document.text
    rows = np.array([index for index, _ in cuts], np.intp)
    conclusions = [text[slice(*cut.conclusion)] for _, cut in cuts]
    reasons = [text[cut.reasons[0].start : cut.reasons[-1].end] for _, cut in cuts]
    return context.table(
        context.one_hot(np.array([cut.joint for _, cut in cuts]), len(Joint)),
        np.log(
            [[len(conclusion), len(reason)] for conclusion, reason in zip(conclusions, reasons, strict=True)]
        ),
        np.array([[reason.count(mark) for mark in ";,("] for reason in reasons]),
        np.array([len(reason) - reason.find(")") for reason in reasons]),
        cue_classes(grams_of([words_of(conclusion) for conclusion in conclusions])),
        cue_classes(grams_of([words_of(reason) for reason in reasons])),
        context.place_in_run(rows),
        profile.chances[rows, 0],
        profile.traits[rows],
    )
