"""Finds the cases that share rare terms and references with a text."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from argdesk.library.catalogue import ALL_CASES, CaseFilter, case_ids
from argdesk.library.keywords import Keyword
from argdesk.library.store import Library, cached_until_cases_change
from argdesk.library.term_matrix import Floats, Matrix, TermMatrix, counts_of, stored_terms, term_matrix
from argdesk.library.terms import Bag, hashed
from argdesk.text.citations.case_names import short_name

_TERMS, _REFERENCES = 4, 2
_KEYWORDS_COMPARED = 60


class SimilarCase(NamedTuple):
    case_id: int
    title: str
    likeness: float
    terms: list[str]
    """Keywords that the two share, legal ones first."""
    references: list[str]

    @property
    def reason(self) -> str:
        parts = (("Both speak of ", ", ", self.terms), ("Both cite ", "; ", self.references))
        said = " ".join(f"{lead}{joint.join(shared)}." for lead, joint, shared in parts if shared)
        return said or "They share some wording, but no keyword or authority."


def nearest(library: Library, bag: Bag, case_filter: CaseFilter = ALL_CASES) -> list[tuple[int, float]]:
    """Cases with their likeness to a text, the closest first. A term counts once, however often used."""
    matrix, present, weights, lengths = _term_weights(library)
    asked = (counts_of([bag], matrix.terms).toarray()[0] > 0) * weights
    likeness = present @ asked / (lengths * math.sqrt(asked.sum())).clip(min=1e-9)
    allowed = set(case_ids(library, case_filter))
    ranked = ((matrix.ids[row], float(likeness[row])) for row in np.argsort(-likeness, kind="stable"))
    return [(case_id, value) for case_id, value in ranked if value > 0 and case_id in allowed]


def similar_cases(
    library: Library,
    bag: Bag,
    words: Sequence[Keyword],
    cited: dict[str, str],
    case_filter: CaseFilter,
    limit: int,
) -> list[SimilarCase]:
    """The cases closest to a text's terms, each with the `words` and `cited` authorities that it shares."""
    words = sorted(words[:_KEYWORDS_COMPARED], key=lambda keyword: not keyword.legal)
    rarity = term_matrix(library).rarity(list(map(hashed, cited)))
    # What most cases cite is no reason.
    rarest = [key for rare, key in sorted(zip(-rarity, cited, strict=True)) if rare < -1]
    similar = []
    for case_id, likeness in nearest(library, bag, case_filter)[:limit]:
        theirs = set(stored_terms(library, case_id).whole["term"].tolist())
        terms = [keyword.words for keyword in words if theirs.issuperset(keyword.terms)]
        references = [short_name(cited[key]) for key in rarest if hashed(key) in theirs]
        title = "".join(library.column("SELECT title FROM cases WHERE id = ?", case_id))
        similar.append(SimilarCase(case_id, title, likeness, terms[:_TERMS], references[:_REFERENCES]))
    return similar


@cached_until_cases_change
def _term_weights(library: Library) -> tuple[TermMatrix, Matrix, Floats, Floats]:
    """The matrix, which terms each case has, the square of each term's weight, and each case's length."""
    matrix = term_matrix(library)
    # A term that only one case has links it to no other, and would only make it seem long.
    weights = (matrix.rarity(matrix.terms) ** 3 * np.where(matrix.case_counts > 1, 1, 0.05)).astype(
        np.float32
    )
    present = matrix.counts.sign()
    return matrix, present, weights, np.sqrt(present @ weights)
