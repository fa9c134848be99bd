"""How the cases use words: concordances, collocations, and the key terms of one group against another."""

import math
from collections import Counter
from itertools import islice
from typing import NamedTuple

import numpy as np

from argdesk.domain.errors import InputError
from argdesk.domain.progress import Progress, no_progress, part_of
from argdesk.library.catalogue import ALL_CASES, CaseFilter, case_ids, case_texts
from argdesk.library.search import Hit, matches
from argdesk.library.store import Library
from argdesk.library.term_matrix import find_terms, term_matrix
from argdesk.library.terms import hashed, usual_form, word_runs, written_forms

_CONTEXT = 90
_WINDOW = 4
_MOST_READ = 20_000
# The log-likelihood above which a difference arises by chance less than once in a hundred.
_SIGNIFICANT = 6.63


class ConcordanceLine(NamedTuple):
    before: str
    words: str
    after: str
    hit: Hit


class Collocate(NamedTuple):
    word: str
    together: int
    strength: float
    """logDice: 14 for words that are never apart, and one less for each halving."""


class KeyTerm(NamedTuple):
    """A term that one group favours. `here` and `there` are the shares of each group's cases that use it."""

    words: str
    here: float
    there: float
    keyness: float


def concordance(
    library: Library, words: str, case_filter: CaseFilter = ALL_CASES, limit: int = 500
) -> list[ConcordanceLine]:
    """Each use of a word or phrase, with the text on either side."""
    lines = (
        ConcordanceLine(
            hit.text[max(0, start - _CONTEXT) : start],
            hit.text[start:end],
            hit.text[end : end + _CONTEXT],
            hit,
        )
        for hit in matches(library, words, case_filter)
        for start, end in hit.marks
    )
    return list(islice(lines, limit))


def collocations(
    library: Library,
    words: str,
    case_filter: CaseFilter = ALL_CASES,
    limit: int = 30,
    progress: Progress = no_progress,
) -> list[Collocate]:
    """The words that most often stand within four words of a word or phrase, the strongest first."""
    written: dict[str, Counter[str]] = {}
    uses = 0
    for uses, line in enumerate(concordance(library, words, case_filter, _MOST_READ), 1):
        progress(uses / _MOST_READ)
        for near in (" ".join(line.before.split()[-_WINDOW:]), " ".join(line.after.split()[:_WINDOW])):
            for stem, start, end in (word for run in word_runs(near) for word in run):
                written.setdefault(stem, Counter())[near[start:end]] += 1
    matrix = term_matrix(library)
    totals = np.asarray(matrix.rows(case_ids(library, case_filter)).sum(axis=0)).ravel()
    places, known = find_terms(matrix.terms, np.fromiter(map(hashed, written), np.uint32, len(written)))
    found = [
        Collocate(
            usual_form(forms),
            forms.total(),
            min(14, 14 + math.log2(2 * forms.total() / (uses + totals[place]))),
        )
        for forms, place, present in zip(written.values(), places, known, strict=True)
        if present and forms.total() > 1
    ]
    return sorted(found, key=lambda collocate: -collocate.strength)[:limit]


def contrast(
    library: Library,
    one: CaseFilter,
    other: CaseFilter | None = None,
    limit: int = 20,
    progress: Progress = no_progress,
) -> tuple[list[KeyTerm], list[KeyTerm]]:
    """The key words and collocations of each group against the other; by default, the other is all the rest.

    Cases are counted, not uses, so that one long judgment cannot make a term key.
    """
    first, second = set(case_ids(library, one)), set(case_ids(library, other or ALL_CASES))
    groups = sorted(first if other is None else first - second), sorted(second - first)
    if not all(groups):
        raise InputError("each of the two groups needs a case that the other lacks")
    return (
        _key_terms(library, groups[0], groups[1], limit, part_of(progress, 0, 0.5)),
        _key_terms(library, groups[1], groups[0], limit, part_of(progress, 0.5, 1)),
    )


def _key_terms(
    library: Library, ours: list[int], theirs: list[int], limit: int, progress: Progress
) -> list[KeyTerm]:
    from nltk.metrics import BigramAssocMeasures

    matrix = term_matrix(library)
    here, there = (matrix.rows(ids).getnnz(axis=0) for ids in (ours, theirs))
    lead = here / len(ours) - there / len(theirs)
    keyness = {
        int(at): BigramAssocMeasures.likelihood_ratio(
            int(here[at]), (int(here[at] + there[at]), len(ours)), len(ours) + len(theirs)
        )
        for at in np.argsort(-lead, kind="stable")[: 20 * limit]
        if lead[at] > 0
    }
    best = [
        at for at in sorted(keyness, key=lambda at: -keyness[at])[: 2 * limit] if keyness[at] >= _SIGNIFICANT
    ]
    progress(0.3)
    # For each term, one case that has it, so that few are read.
    rows, ids = matrix.rows(ours)[:, best].tocsc(), np.intersect1d(matrix.ids, ours)
    holders = dict.fromkeys(ids[rows.indices[rows.indptr[:-1]]].tolist())
    written = written_forms(case_texts(library, holders), matrix.terms[best].tolist())
    return [
        KeyTerm(written[term], here[at] / len(ours), there[at] / len(theirs), keyness[at])
        for at in best
        if (term := int(matrix.terms[at])) in written
    ][:limit]
