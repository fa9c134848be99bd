"""Fits a personal model on an analyst's maps, and compares it with the bundled one."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import hstack

from argdesk.domain.argument import State
from argdesk.domain.case import Case
from argdesk.domain.errors import InputError
from argdesk.domain.progress import Progress, unwatched
from argdesk.mining.adaptation import Adaptation, link_terms, sentence_terms
from argdesk.mining.analysis import analyse
from argdesk.mining.model import load_model
from argdesk.mining.ngrams import Array
from argdesk.mining.predictors import Linear, Vocabulary, logit, sigmoid
from argdesk.mining.suggest import stage
from argdesk.training.learners import matrix_of, vocabulary_of
from argdesk.training.reviewed import Lesson, lesson_of
from argdesk.training.saving import check_destination, save_model

FEWEST_DECISIONS = 20
_FOLDS = 5
_SENTENCE_CAUTION, _LINK_CAUTION = 1.0, 8.0
"""Penalties on moving away from the bundled model."""


@dataclass(frozen=True)
class Mistakes:
    """Corrections that a model would have needed on reviewed parts that it had not learned from."""

    statements: int = 0
    """Sentences wrongly suggested or wrongly left out."""
    links: int = 0
    """Linked premises whose conclusion it did not rank first."""

    @property
    def total(self) -> int:
        return self.statements + self.links


@dataclass(frozen=True)
class Comparison:
    documents: int
    sentences: int
    premises: int
    bundled: Mistakes
    personal: Mistakes

    @property
    def personal_is_better(self) -> bool:
        return self.personal.total < self.bundled.total

    @property
    def summary(self) -> str:
        gap = self.bundled.total - self.personal.total
        if gap**2 <= self.bundled.total:
            verdict = "The difference is too small to matter; more reviewed maps may change that."
        else:
            verdict = "Your model did better." if gap > 0 else "The bundled model did better, so keep it."
        where = "one case" if self.documents == 1 else f"{self.documents} cases"
        held = "part" if self.documents == 1 else "case"
        return (
            f"Tested on {self.sentences} reviewed sentences and {self.premises} linked premises of {where}, "
            f"each {held} with a model that had not learned from it. The bundled model needed "
            f"{self.bundled.total} corrections and yours needed {self.personal.total}. {verdict}"
        )


def fit_personal(cases: Sequence[Case], folder: Path, progress: Progress = unwatched) -> Comparison:
    """Writes the model to the folder, once everything else has succeeded."""
    check_destination(folder)
    bundled = load_model()
    # A text that was saved twice would be tested on itself: the most reviewed copy stands for it.
    sources = {
        document.text: (case, index)
        for case in sorted(cases, key=_decisions)
        for index, document in enumerate(case.documents)
    }
    lessons = []
    for step, (case, index) in enumerate(sources.values()):
        analysis = analyse(case.documents[index], bundled, stage(stage(progress, 0, 2), step, len(sources)))
        if lesson := lesson_of(case, index, analysis):
            lessons.append(lesson)
    sentences = sum(int((~np.isnan(lesson.marked)).sum()) for lesson in lessons)
    if sentences < FEWEST_DECISIONS:
        raise InputError(
            f"these maps have {sentences} reviewed sentences in English, and learning needs at least "
            f"{FEWEST_DECISIONS}; accept or reject more suggestions first"
        )
    vocabulary = _public_vocabulary(
        lessons, bundled.speakers.words.vocabulary, bundled.roles.words.vocabulary
    )
    folds = _folds(lessons)
    before, after = np.zeros((2, 3), int)
    for fold in range(_FOLDS):
        progress(0.5 + 0.5 * fold / (_FOLDS + 1))
        unseen = [own == fold for own in folds]
        if any(part.any() for part in unseen):
            adaptation = _fit(lessons, [~part for part in unseen], vocabulary)
            for lesson, part in zip(lessons, unseen, strict=True):
                before += _mistakes(lesson, part, None)
                after += _mistakes(lesson, part, adaptation)
    adaptation = _fit(lessons, [own >= 0 for own in folds], vocabulary)
    progress(1.0)
    save_model(adaptation, folder)
    return Comparison(
        len(lessons), sentences, int(before[2]), Mistakes(*before[:2].tolist()), Mistakes(*after[:2].tolist())
    )


def _decisions(case: Case) -> int:
    return sum(statement.state is not State.SUGGESTED for statement in case.statements.values())


def _public_vocabulary(lessons: Sequence[Lesson], *published: Vocabulary) -> Vocabulary:
    """Only wording that is common in published judgments, so that no name or secret enters the model."""
    reviewed = [
        lesson.grams.where(~np.isnan(lesson.marked)[lesson.grams.rows] & (lesson.grams.sizes < 3))
        for lesson in lessons
    ]
    own = vocabulary_of(reviewed, 2)
    public = np.isin(own.keys, np.concatenate([vocabulary.keys for vocabulary in published]))
    return Vocabulary(own.keys[public], own.rarity[public])


def _folds(lessons: Sequence[Lesson]) -> list[Array]:
    """A fold for each sentence: by case or, where there is only one, by stretch of its reviewed text."""
    if len(lessons) > 1:
        return [np.full(len(lesson.marked), index % _FOLDS) for index, lesson in enumerate(lessons)]
    reviewed = np.cumsum(~np.isnan(lessons[0].marked))
    return [np.maximum(reviewed - 1, 0) * _FOLDS // reviewed[-1]]


def _fit(lessons: Sequence[Lesson], parts: Sequence[Array], vocabulary: Vocabulary) -> Adaptation:
    def joined(field: str) -> Array:
        return np.concatenate([getattr(lesson, field) for lesson in lessons])

    marked, logits = joined("marked"), joined("logits")
    seen = np.concatenate(parts) & ~np.isnan(marked)
    terms = sentence_terms(logits, joined("speakers"))
    rows = hstack([terms, matrix_of([lesson.grams for lesson in lessons], vocabulary)], "csr")
    on_terms, on_words = np.split(
        _corrections(rows[seen], logits[seen], marked[seen], _SENTENCE_CAUTION), [terms.shape[1]]
    )

    seen = np.concatenate(
        [part[lesson.link_sources.astype(int)] for lesson, part in zip(lessons, parts, strict=True)]
    )
    logits = joined("link_logits")
    terms = link_terms(logits, joined("link_steps"), joined("link_in_paragraph"))
    on_links = _corrections(terms[seen], logits[seen], joined("linked")[seen], _LINK_CAUTION)
    return Adaptation(
        Linear(vocabulary, on_words[:, None].astype(np.float16), np.zeros(1, np.float32)), on_terms, on_links
    )


def _corrections(rows: Array, logits: Array, target: Array, caution: float) -> Array:
    """Logistic regression that starts from the given logits, which scikit-learn's cannot do."""

    def loss(weights: Array) -> tuple[float, Array]:
        scores = logits + rows @ weights
        value = (np.logaddexp(0, scores) - target * scores).sum() + caution * weights @ weights / 2
        return value, rows.T @ (sigmoid(scores) - target) + caution * weights

    return np.asarray(minimize(loss, np.zeros(rows.shape[1]), jac=True, method="L-BFGS-B").x, np.float32)


def _mistakes(lesson: Lesson, part: Array, adaptation: Adaptation | None) -> tuple[int, int, int]:
    """Wrong statements, wrong links, and linked premises."""
    if not part.any():
        return 0, 0, 0
    logits, link_logits = lesson.logits, lesson.link_logits
    if adaptation:
        logits = adaptation.argues(logits, lesson.speakers, lesson.grams)
        link_logits = adaptation.links(link_logits, lesson.link_steps, lesson.link_in_paragraph)
    wrong = ((logits >= logit(lesson.threshold)) != lesson.marked)[part & ~np.isnan(lesson.marked)].sum()
    premises = [
        lesson.link_sources == row
        for row in np.unique(lesson.link_sources[lesson.linked > 0])
        if part[int(row)]
    ]
    return (
        int(wrong),
        sum(not lesson.linked[pairs][link_logits[pairs].argmax()] for pairs in premises),
        len(premises),
    )
