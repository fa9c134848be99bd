"""Learns to give cases subjects, from the user's own labels.

Ridge regression in its dual form gives, at no further cost, what each case would score had it been left out.
Those scores set each subject's threshold, and say how well the model will do.
"""

import hashlib
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from argdesk.domain.errors import InputError
from argdesk.domain.progress import Progress, no_progress, part_of
from argdesk.library.catalogue import subjects_by_case
from argdesk.library.store import Library
from argdesk.library.term_matrix import (
    Floats,
    Matrix,
    case_counts_of,
    counts_of,
    similarities,
    stored_terms,
    weighted,
)
from argdesk.library.terms import Terms
from argdesk.library.thesaurus import stored_thesaurus

Booleans = NDArray[np.bool_]

_FEWEST_CASES = 4
_TEXT_WEIGHTS = (0.75, 0.25)  # of the whole text, and of its opening
_RIDGE, _INTERCEPT = 0.05, 0.1
# More cases than this are learned in parts and averaged, so that time and memory grow with their number.
_PART = 3000
_THRESHOLDS = np.arange(0.1, 0.8, 0.01)
_LOWEST_SCORE = 0.15


class ClassifierOptions(msgspec.Struct, frozen=True):
    """How the thesaurus changes the labels before they are learned."""

    lift: int = 0
    """Replace each label by the broader one at this level of the thesaurus."""
    expand: bool = False
    """Add to each label all that are broader."""


class LearnedSubject(msgspec.Struct, frozen=True):
    """A subject with its number of cases, the score that it needs, and its leave-one-out F1."""

    name: str
    cases: int
    threshold: float
    f1: float


class StoredClassifier(msgspec.Struct, frozen=True):
    """A trained model as the library stores it. The cases' terms are read from the library, by `ids`."""

    options: ClassifierOptions
    taught: str
    """A digest of the labels that it was learned from."""
    ids: list[int]
    subjects: list[LearnedSubject]
    shares: bytes
    """The regression's coefficients: 32-bit floats, in a row for each case and a column for each subject."""
    micro_f1: float

    @property
    def macro_f1(self) -> float:
        return sum(subject.f1 for subject in self.subjects) / len(self.subjects)

    @property
    def summary(self) -> str:
        return (
            f"Learned {len(self.subjects):,} subjects from {len(self.ids):,} cases. "
            f"With each case left out in turn, F1 is {self.micro_f1:.2f} over all labels "
            f"and {self.macro_f1:.2f} for the average subject."
        )


class SubjectScore(NamedTuple):
    subject: str
    score: float


class Classifier:
    """A stored model, loaded and ready to classify."""

    def __init__(self, library: Library, learned: StoredClassifier) -> None:
        self.learned = learned
        self._features = _TermFeatures([stored_terms(library, case_id) for case_id in learned.ids])
        self._shares = np.frombuffer(learned.shares, "<f4").reshape(len(learned.ids), -1)

    def classify(self, terms: Terms) -> list[SubjectScore]:
        """The subjects for a case with these terms, the likeliest first."""
        likeness = self._features.rows @ self._features.of([terms]).toarray()[0]
        if not likeness.any():
            return []
        subjects = self.learned.subjects
        scores = _scaled_to_best(((likeness + _INTERCEPT) @ self._shares)[None])
        given = _chosen_subjects(scores, np.array([subject.threshold for subject in subjects]))[0]
        chosen = [SubjectScore(subjects[at].name, float(scores[0, at])) for at in np.flatnonzero(given)]
        return sorted(chosen, key=lambda scored: -scored.score)


def train(library: Library, options: ClassifierOptions, progress: Progress = no_progress) -> StoredClassifier:
    """Learn from every labelled case, store the model in the library, and return it."""
    taught = _training_labels(library, options)
    names = sorted({subject for subjects in taught.values() for subject in subjects})
    if not _is_enough(taught):
        raise InputError(
            f"learning needs at least {_FEWEST_CASES} cases with subjects, and two different subjects"
        )
    ids, column = sorted(taught), {name: at for at, name in enumerate(names)}
    truth = np.zeros((len(ids), len(names)), bool)
    for row, case_id in enumerate(ids):
        truth[row, [column[subject] for subject in taught[case_id]]] = True
    rows = _TermFeatures([stored_terms(library, case_id) for case_id in ids]).rows
    shares, left_out = np.zeros(truth.shape, "<f4"), np.zeros(truth.shape, np.float32)
    count = -(-len(ids) // _PART)
    for part in range(count):
        part_progress = part_of(progress, part / count, (part + 1) / count)
        part_progress(0.3)
        kernel = similarities(rows[part::count]).astype(np.float64)
        kernel += _INTERCEPT
        kernel[np.diag_indices_from(kernel)] += _RIDGE
        part_progress(0.6)
        inverse = np.linalg.inv(kernel)
        solved = inverse @ truth[part::count]
        shares[part::count] = solved / count
        left_out[part::count] = truth[part::count] - solved / inverse.diagonal()[:, None]
    scores = _scaled_to_best(left_out)
    thresholds = _thresholds(scores, truth)
    given = _chosen_subjects(scores, thresholds)
    right, named = (given & truth).sum(axis=0), given.sum(axis=0) + truth.sum(axis=0)
    figures = zip(
        names, truth.sum(axis=0).tolist(), thresholds.tolist(), (2 * right / named).tolist(), strict=True
    )
    subjects = [LearnedSubject(*each) for each in figures]
    learned = StoredClassifier(
        options, _digest(taught), ids, subjects, shares.tobytes(), float(2 * right.sum() / named.sum())
    )
    library.set_setting("classifier", msgspec.msgpack.encode(learned))
    return learned


def can_learn(library: Library) -> bool:
    return _is_enough(subjects_by_case(library))


def stored_classifier(library: Library) -> StoredClassifier | None:
    stored = library.setting("classifier")
    return msgspec.msgpack.decode(stored, type=StoredClassifier) if stored else None


def current_classifier(library: Library, progress: Progress = no_progress) -> Classifier:
    """The library's classifier, trained again with the same options if any label has changed."""
    learned = stored_classifier(library)
    options = learned.options if learned else ClassifierOptions()
    if not learned or learned.taught != _digest(_training_labels(library, options)):
        learned = train(library, options, progress)
    return Classifier(library, learned)


class _TermFeatures:
    """Turns cases' terms into rows, weighted by their rarity among the cases learned from."""

    def __init__(self, cases: Sequence[Terms]) -> None:
        self._cases = cases
        self._views = []
        for view in range(len(_TEXT_WEIGHTS)):
            terms, case_counts = case_counts_of([case[view] for case in cases])
            usual = case_counts >= min(5, 1 + len(cases) // 100)
            self._views.append((terms[usual], np.sqrt(np.log((len(cases) + 1) / case_counts[usual]))))

    @cached_property
    def rows(self) -> Matrix:
        return self.of(self._cases)

    def of(self, cases: Sequence[Terms]) -> Matrix:
        parts = [
            weighted(counts_of([case[view] for case in cases], terms), weights) * _TEXT_WEIGHTS[view] ** 0.5
            for view, (terms, weights) in enumerate(self._views)
        ]
        return sparse.hstack(parts, format="csr")


def _training_labels(library: Library, options: ClassifierOptions) -> dict[int, set[str]]:
    taught = subjects_by_case(library)
    if not (options.lift or options.expand):
        return taught
    thesaurus = stored_thesaurus(library)
    if not thesaurus:
        raise InputError("lifting and expanding need a thesaurus; import one first")
    if options.lift:
        taught = {key: thesaurus.lifted(subjects, options.lift) for key, subjects in taught.items()}
    return (
        {key: thesaurus.expanded(subjects) for key, subjects in taught.items()} if options.expand else taught
    )


def _is_enough(taught: dict[int, set[str]]) -> bool:
    return len(taught) >= _FEWEST_CASES and len(set().union(*taught.values())) > 1


def _digest(taught: dict[int, set[str]]) -> str:
    return hashlib.sha256(
        repr(sorted((key, sorted(each)) for key, each in taught.items())).encode()
    ).hexdigest()


def _scaled_to_best(scores: Floats) -> Floats:
    """Scale each case's scores partly to its best, since one that is like no other scores low on all."""
    scaled: Floats = scores / scores.max(axis=1, keepdims=True).clip(min=0.1) ** 0.4
    return scaled


def _thresholds(scores: Floats, truth: Booleans) -> Floats:
    """Each subject's best threshold for F1, drawn towards a usual value that is lower for a rarer subject."""
    usual = 0.46 - 0.2 / truth.sum(axis=0) ** 0.35
    # To raise F1, a chosen subject must be right more often than half of F1.
    gains = np.stack([((scores > threshold) * (truth - 0.41)).sum(axis=0) for threshold in _THRESHOLDS])
    chosen: Floats = _THRESHOLDS[(gains - 100 * (_THRESHOLDS[:, None] - usual) ** 2).argmax(axis=0)]
    return chosen


def _chosen_subjects(scores: Floats, thresholds: Floats) -> Booleans:
    """For each case, the subjects above their thresholds, or else the closest unless it scores low."""
    given = scores > thresholds
    rows, closest = np.arange(len(scores)), (scores - thresholds).argmax(axis=1)
    given[rows, closest] |= scores[rows, closest] > _LOWEST_SCORE
    return given
