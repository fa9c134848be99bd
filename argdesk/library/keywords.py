"""A case's legal and factual keywords."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from argdesk.library.term_matrix import TermMatrix
from argdesk.library.terms import hashed, usual_form, word_runs
from argdesk.library.word_lists import word_lists

Stems = tuple[str, ...]

# Without a tagger, verbs, adverbs and clauses are told by their endings and their small words.
_NO_NOUN_PHRASE = re.compile(r"(?:ed|ly|al|ic|ive|ous|ble)$|^\S+ing$|[A-Z]{7}| (?:the|a|in|to|for|and) ")
_LONGEST_PHRASE = 3
_FEW_CASES = 5


class Keyword(NamedTuple):
    """A word or phrase. `legal` marks a term of art, and `terms` are hashes by which cases are matched."""

    words: str
    legal: bool
    score: float
    terms: list[int]


def keywords(matrix: TermMatrix, text: str) -> list[Keyword]:
    """Words and phrases that are frequent here and rare elsewhere: the best first, and no two overlapping."""
    written: dict[Stems, Counter[str]] = {}
    for run in word_runs(text):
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
    rarity = dict(zip(hashes, matrix.rarity(hashes), strict=True))
    # What most cases say is no fact of this one.
    commonplace = matrix.rarity_at(max(_FEW_CASES, len(matrix.ids) / 2))
    found = {}
    for stems, each in terms.items():
        weight = math.sqrt(written[stems].total()) * min(rarity[term] for term in each)
        weight *= (1.2 if len(stems) > 1 else 1) * (2 if stems in listed else 1)
        # A phrase is legal if its last words are, as in "preventive detention".
        legal = any(stems[at:] in listed for at in range(len(stems))) and not forms[stems].istitle()
        if legal or stems in listed or min(rarity[term] for term in each) > commonplace:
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


def _phrases(run: list[tuple[str, int, int]]) -> Iterator[tuple[tuple[str, ...], int, int]]:
    """The stems, start and end of each short phrase in a run of words."""
    for first in range(len(run)):
        for last in range(first, min(first + _LONGEST_PHRASE, len(run))):
            yield tuple(word[0] for word in run[first : last + 1]), run[first][1], run[last][2]


def _singular(words: str) -> str:
    return words.lower().replace("-", " ").removesuffix("s")


@cache
def _legal_terms() -> frozenset[str]:
    return frozenset(map(_singular, word_lists().legal_terms))
