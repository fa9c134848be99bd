"""Fits a personal model on an analyst's maps, and compares it with the bundled one."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import hstack
from scipy.special import log_softmax

from argdesk.domain.argument import State
from argdesk.domain.case import Case
from argdesk.domain.errors import InputError
from argdesk.domain.progress import Progress, no_progress, part_of
from argdesk.mining import categories
from argdesk.mining.analysis import STATEMENT_FROM, analyse
from argdesk.mining.arrays import Array
from argdesk.mining.linear_models import LinearModel, NgramVocabulary
from argdesk.mining.model import load_model
from argdesk.mining.personal_model import (
    PersonalModel,
    RoleCorrections,
    link_terms,
    role_logits,
    role_terms,
    sentence_terms,
    statement_logits,
)
from argdesk.training.fit_linear_models import matrix_of, vocabulary_of
from argdesk.training.reviewed_maps import ReviewedDocument, review_of
from argdesk.training.save_model import check_destination, save_model

FEWEST_DECISIONS = 20
_FOLDS = 5
_SENTENCE_PENALTY, _ROLE_PENALTY, _LINK_PENALTY = 1.0, 0.5, 8.0
"""Penalties on moving away from the bundled model."""


@dataclass(frozen=True)
class Mistakes:
    """Corrections that a model would have needed on reviewed parts that it had not learned from."""

    statements: int = 0
    """Sentences wrongly suggested or wrongly left out."""
    roles: int = 0
    """Accepted statements for which it ranked another role first."""
    links: int = 0
    """Linked premises whose conclusion it did not rank first."""

    @property
    def total(self) -> int:
        return self.statements + self.roles + self.links


@dataclass(frozen=True)
class ModelComparison:
    """The corrections that the bundled and the personal model would have needed on the same maps."""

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


def fit_personal(cases: Sequence[Case], folder: Path, progress: Progress = no_progress) -> ModelComparison:
    """Fits a personal model on the cases, saves it in the folder, and compares it with the bundled one.

    Nothing is written until all else has succeeded.
    """
    check_destination(folder)
    bundled = load_model()
    # A text that was saved twice would be tested on itself: the most reviewed copy stands for it.
    sources = {
        document.text: (case, index)
        for case in sorted(cases, key=_decisions)
        for index, document in enumerate(case.documents)
    }
    reviews = []
    for step, (case, index) in enumerate(sources.values()):
        watched = part_of(part_of(progress, 0, 0.5), step / len(sources), (step + 1) / len(sources))
        analysis = analyse(case.documents[index], bundled, watched)
        if review := review_of(case, index, analysis):
            reviews.append(review)
    sentences = sum(int((~np.isnan(review.marked)).sum()) for review in reviews)
    if sentences < FEWEST_DECISIONS:
        raise InputError(
            f"these maps have {sentences} reviewed sentences in English, and learning needs at least "
            f"{FEWEST_DECISIONS}; accept or reject more suggestions first"
        )
    vocabulary = _public_vocabulary(reviews, bundled.words.vocabulary)
    folds = _folds(reviews)
    before, after = np.zeros((2, 4), int)
    for fold in range(_FOLDS):
        part_of(progress, 0.5, 1)(fold / (_FOLDS + 1))
        unseen = [own == fold for own in folds]
        if any(part.any() for part in unseen):
            personal = _fit(reviews, [~part for part in unseen], vocabulary)
            for review, part in zip(reviews, unseen, strict=True):
                before += _mistakes(review, part, None)
                after += _mistakes(review, part, personal)
    personal = _fit(reviews, [own >= 0 for own in folds], vocabulary)
    progress(1.0)
    save_model(personal, folder)
    return ModelComparison(
        len(reviews), sentences, int(before[3]), Mistakes(*before[:3].tolist()), Mistakes(*after[:3].tolist())
    )


def _decisions(case: Case) -> int:
    return sum(statement.state is not State.SUGGESTED for statement in case.statements.values())


def _public_vocabulary(reviews: Sequence[ReviewedDocument], published: NgramVocabulary) -> NgramVocabulary:
    """Only wording that is common in published judgments, so that no name or secret enters the model."""
    reviewed = [
        review.grams.where(~np.isnan(review.marked)[review.grams.rows] & (review.grams.sizes < 3))
        for review in reviews
    ]
    own = vocabulary_of(reviewed, 2)
    public = np.isin(own.keys, published.keys)
    return NgramVocabulary(own.keys[public], own.rarity[public])


def _folds(reviews: Sequence[ReviewedDocument]) -> list[Array]:
    """A fold for each sentence: by case or, where there is only one, by stretch of its reviewed text."""
    if len(reviews) > 1:
        return [np.full(len(review.marked), index % _FOLDS) for index, review in enumerate(reviews)]
    reviewed = np.cumsum(~np.isnan(reviews[0].marked))
    return [np.maximum(reviewed - 1, 0) * _FOLDS // reviewed[-1]]


def _fit(
    reviews: Sequence[ReviewedDocument], parts: Sequence[Array], vocabulary: NgramVocabulary
) -> PersonalModel:
    def joined(field: str) -> Array:
        return np.concatenate([getattr(review, field) for review in reviews])

    def on_sentences(
        terms: Array, among: Array, logits: Array, target: Array, penalty: float
    ) -> tuple[LinearModel, Array]:
        seen = np.concatenate(parts) & among
        weights = _corrections(hstack([terms, words], "csr")[seen], logits[seen], target[seen], penalty)
        on_terms, on_words = np.split(weights, [terms.shape[1]])
        return LinearModel(
            vocabulary, on_words.astype(np.float16), np.zeros(weights.shape[1], np.float32)
        ), on_terms

    chances, speakers, marked, roles = map(joined, ("chances", "speakers", "marked", "roles"))
    words, logits = matrix_of([review.grams for review in reviews], vocabulary), statement_logits(chances)
    on_words, on_terms = on_sentences(
        sentence_terms(logits, speakers), ~np.isnan(marked), logits[:, None], marked, _SENTENCE_PENALTY
    )
    on_roles = on_sentences(
        role_terms(chances, speakers),
        roles > 0,
        role_logits(chances),
        roles - categories.DETAIL,
        _ROLE_PENALTY,
    )

    seen = np.concatenate([part[review.link_sources] for review, part in zip(reviews, parts, strict=True)])
    logits = joined("link_logits")
    terms = link_terms(logits, joined("link_steps"), joined("link_in_paragraph"))
    on_links = _corrections(terms[seen], logits[seen, None], joined("linked")[seen], _LINK_PENALTY)
    return PersonalModel(on_words, on_terms[:, 0], on_links[:, 0], RoleCorrections(*on_roles))


def _corrections(rows: Array, logits: Array, target: Array, penalty: float) -> Array:
    """Logistic regression that starts from the given logits, which scikit-learn's cannot do.

    `logits` has a column for each class, or one column for the second of two.
    """
    shape = rows.shape[1], logits.shape[1]
    implied = int(shape[1] == 1)
    right = target[:, None] == np.arange(implied + shape[1])

    def loss(flat: Array) -> tuple[float, Array]:
        scores = log_softmax(np.pad(logits + rows @ flat.reshape(shape), ((0, 0), (implied, 0))), axis=1)
        slope = rows.T @ (np.exp(scores) - right)[:, implied:]
        return penalty * flat @ flat / 2 - scores[right].sum(), slope.ravel() + penalty * flat

    best = minimize(loss, np.zeros(shape).ravel(), jac=True, method="L-BFGS-B").x
    return np.asarray(best.reshape(shape), np.float32)


def _mistakes(
    review: ReviewedDocument, part: Array, personal: PersonalModel | None
) -> tuple[int, int, int, int]:
    """Wrong statements, wrong roles, wrong links, and linked premises."""
    if not part.any():
        return 0, 0, 0, 0
    chances, link_logits = review.chances, review.link_logits
    if personal:
        chances = personal.corrected_roles(chances, review.speakers, review.grams)
        link_logits = personal.corrected_links(link_logits, review.link_steps, review.link_in_paragraph)
    suggested = 1 - chances[:, categories.UNMARKED] >= STATEMENT_FROM
    wrong = (suggested != review.marked)[part & ~np.isnan(review.marked)].sum()
    wrong_roles = (categories.DETAIL + role_logits(chances).argmax(axis=1) != review.roles)[
        part & (review.roles > 0)
    ]
    premises = [
        review.link_sources == row for row in np.unique(review.link_sources[review.linked > 0]) if part[row]
    ]
    return (
        int(wrong),
        int(wrong_roles.sum()),
        sum(not review.linked[pairs][link_logits[pairs].argmax()] for pairs in premises),
        len(premises),
    )
