"""A case's legal and factual keywords, and the cases most like it."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from argdesk.library.catalogue import EVERYTHING, Slice, case_ids, texts
from argdesk.library.network import authorities_of
from argdesk.library.store import Library, per_revision
from argdesk.library.term_space import Floats, TermSpace, counts_of, stored_terms, term_space
from argdesk.library.terms import Bag, hashed, runs, usual_form
from argdesk.library.vocabulary import vocabulary

Stems = tuple[str, ...]

# Without a tagger, verbs, adverbs and clauses are told by their endings and their small words.
_NO_NOUN_PHRASE = re.compile(r"(?:ed|ly|al|ic|ive|ous|ble)$|^\S+ing$| (?:the|a|in|to|for|and) ")
_LONGEST_PHRASE = 3
_REASONS = 4


class Keyword(NamedTuple):
    words: str
    legal: bool
    score: float
    terms: list[int]


class Similar(NamedTuple):
    case_id: int
    likeness: float
    terms: list[str]
    """Keywords that the two share, legal ones first."""
    references: list[str]

    @property
    def reason(self) -> str:
        parts = (("Both speak of ", ", ", self.terms), ("Both cite ", "; ", self.references))
        return " ".join(f"{lead}{joint.join(shared)}." for lead, joint, shared in parts if shared)


def keywords(space: TermSpace, text: str) -> list[Keyword]:
    """Words and phrases that are frequent here and rare elsewhere: the best first, and no two overlapping."""
    written: dict[Stems, Counter[str]] = {}
    for run in runs(text):
        for stems, start, end in _phrases(run):
            written.setdefault(stems, Counter())[" ".join(text[start:end].split())] += 1
    forms = {stems: usual_form(each) for stems, each in written.items()}
    listed = {stems for stems, form in forms.items() if _singular(form) in _legal_terms()}
    terms = {
        stems: [hashed(" ".join(pair)) for pair in pairwise(stems)] or [hashed(stems[0])]
        for stems, form in forms.items()
        if stems in listed or (written[stems].total() > 1 and not _NO_NOUN_PHRASE.search(form))
    }
    hashes = [term for each in terms.values() for term in each]
    rarity = dict(zip(hashes, space.rarity(hashes), strict=True))
    found = {}
    for stems, each in terms.items():
        weight = math.sqrt(written[stems].total()) * min(rarity[term] for term in each)
        weight *= (1.2 if len(stems) > 1 else 1) * (2 if stems in listed else 1)
        # A phrase is legal if its last words are, as in "preventive detention".
        legal = any(stems[at:] in listed for at in range(len(stems))) and not forms[stems].istitle()
        found[stems] = Keyword(forms[stems], legal or stems in listed, weight, each)
    chosen: dict[Stems, Keyword] = {}
    covered: set[Stems] = set()
    for stems in sorted(found, key=lambda stems: -found[stems].score):
        parts = {part for part, _, _ in _phrases([(stem, 0, 0) for stem in stems])}
        overlaps = stems in covered or any(len(part) > 1 for part in parts & covered)
        if not overlaps and (found[stems].legal or parts.isdisjoint(chosen)):
            covered |= parts
            chosen[stems] = found[stems]
    return list(chosen.values())


def keywords_of(library: Library, case_id: int) -> list[Keyword]:
    return keywords(term_space(library), "".join(texts(library, [case_id])))


def nearest(library: Library, bag: Bag, part: Slice = EVERYTHING) -> list[tuple[int, float]]:
    """Cases with their likeness to a text, the closest first. A term counts once, however often used."""
    space, weights, lengths = _weighing(library)
    asked = (counts_of([bag], space.terms).toarray()[0] > 0) * weights
    likeness = space.counts.sign() @ asked / (lengths * math.sqrt(asked.sum())).clip(min=1e-9)
    allowed = set(case_ids(library, part))
    ranked = ((space.ids[row], float(likeness[row])) for row in np.argsort(-likeness, kind="stable"))
    return [(case_id, value) for case_id, value in ranked if value > 0 and case_id in allowed]


def similar_cases(library: Library, case_id: int, part: Slice = EVERYTHING, limit: int = 10) -> list[Similar]:
    closest = nearest(library, stored_terms(library, case_id).whole, part)
    words = sorted(keywords_of(library, case_id)[:300], key=lambda keyword: not keyword.legal)
    cited = {hashed(key): name for key, name, _ in authorities_of(library, case_id)}
    rarity = term_space(library).rarity(list(cited))
    # What most cases cite is no reason.
    rarest = sorted((-rare, key) for rare, key in zip(rarity, cited, strict=True) if rare > 1)
    similar = []
    for other, likeness in [pair for pair in closest if pair[0] != case_id][:limit]:
        theirs = set(stored_terms(library, other).whole["term"].tolist())
        terms = [keyword.words for keyword in words if theirs.issuperset(keyword.terms)]
        references = [cited[key] for _, key in rarest if key in theirs]
        similar.append(Similar(other, likeness, terms[:_REASONS], references[: _REASONS // 2]))
    return similar


@per_revision
def _weighing(library: Library) -> tuple[TermSpace, Floats, Floats]:
    """The square of each term's weight, and each case's length."""
    space = term_space(library)
    weights = (space.rarity(space.terms) ** 3 * (space.spread > 1)).astype(np.float32)
    return space, weights, np.sqrt(space.counts.sign() @ weights)


def _phrases(run: list[tuple[str, int, int]]) -> Iterator[tuple[tuple[str, ...], int, int]]:
    for first in range(len(run)):
        for last in range(first, min(first + _LONGEST_PHRASE, len(run))):
            yield tuple(word[0] for word in run[first : last + 1]), run[first][1], run[last][2]


def _singular(words: str) -> str:
    return words.lower().replace("-", " ").removesuffix("s")


@cache
def _legal_terms() -> frozenset[str]:
    return frozenset(map(_singular, vocabulary().legal_terms))
