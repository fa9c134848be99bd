"""Cases that share rare terms and references with a text."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from argdesk.library.catalogue import EVERYTHING, Slice, case_ids
from argdesk.library.keywords import Keyword
from argdesk.library.store import Library, per_revision
from argdesk.library.term_space import Floats, Matrix, TermSpace, counts_of, stored_terms, term_space
from argdesk.library.terms import Bag, hashed
from argdesk.text.citations.names import short_name

_TERMS, _REFERENCES = 4, 2
_KEYWORDS_COMPARED = 60


class Similar(NamedTuple):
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


def nearest(library: Library, bag: Bag, part: Slice = EVERYTHING) -> list[tuple[int, float]]:
    """Cases with their likeness to a text, the closest first. A term counts once, however often used."""
    space, present, weights, lengths = _weighing(library)
    asked = (counts_of([bag], space.terms).toarray()[0] > 0) * weights
    likeness = present @ asked / (lengths * math.sqrt(asked.sum())).clip(min=1e-9)
    allowed = set(case_ids(library, part))
    ranked = ((space.ids[row], float(likeness[row])) for row in np.argsort(-likeness, kind="stable"))
    return [(case_id, value) for case_id, value in ranked if value > 0 and case_id in allowed]


def similar_cases(
    library: Library, bag: Bag, words: Sequence[Keyword], cited: dict[str, str], part: Slice, limit: int
) -> list[Similar]:
    """The text's keywords and authorities give the reasons."""
    words = sorted(words[:_KEYWORDS_COMPARED], key=lambda keyword: not keyword.legal)
    rarity = term_space(library).rarity(list(map(hashed, cited)))
    # What most cases cite is no reason.
    rarest = [key for rare, key in sorted(zip(-rarity, cited, strict=True)) if rare < -1]
    similar = []
    for case_id, likeness in nearest(library, bag, part)[:limit]:
        theirs = set(stored_terms(library, case_id).whole["term"].tolist())
        terms = [keyword.words for keyword in words if theirs.issuperset(keyword.terms)]
        references = [short_name(cited[key]) for key in rarest if hashed(key) in theirs]
        title = "".join(library.column("SELECT title FROM cases WHERE id = ?", case_id))
        similar.append(Similar(case_id, title, likeness, terms[:_TERMS], references[:_REFERENCES]))
    return similar


@per_revision
def _weighing(library: Library) -> tuple[TermSpace, Matrix, Floats, Floats]:
    """Which terms each case has, the square of each term's weight, and each case's length."""
    space = term_space(library)
    # A term that only one case has links it to no other, and would only make it seem long.
    weights = (space.rarity(space.terms) ** 3 * np.where(space.spread > 1, 1, 0.05)).astype(np.float32)
    present = space.counts.sign()
    return space, present, weights, np.sqrt(present @ weights)
