"""Sums up one case: its keywords, likely subjects, authorities, and the cases most like it."""

from typing import NamedTuple

from argdesk.domain.case import Case
from argdesk.library.catalogue import ALL_CASES, CaseFilter, case_texts
from argdesk.library.citation_network import authorities_of
from argdesk.library.keywords import Keyword, keywords
from argdesk.library.similar_cases import SimilarCase, similar_cases
from argdesk.library.store import Library
from argdesk.library.subject_profiles import ProfileMatch, matching_profiles, profiles_of
from argdesk.library.term_matrix import stored_terms, term_matrix
from argdesk.library.terms import Bag


class CaseSummary(NamedTuple):
    keywords: list[Keyword]
    proposed: list[ProfileMatch]
    """The subjects whose profiles fit it."""
    similar: list[SimilarCase]
    authorities: dict[str, str]
    """The names, by key, of what it cites, the most cited first."""


def summary_of_stored_case(
    library: Library, case_id: int, case_filter: CaseFilter = ALL_CASES, limit: int = 10
) -> CaseSummary:
    """The summary of a library's case, with up to `limit` similar cases that pass the filter."""
    text, bag = "".join(case_texts(library, [case_id])), stored_terms(library, case_id).whole
    return _summary(library, text, bag, authorities_of(library, case_id), case_id, case_filter, limit)


def summary_of_open_case(
    library: Library, case: Case, case_filter: CaseFilter = ALL_CASES, limit: int = 10
) -> CaseSummary:
    """The summary of a case that need not be in the library, and is not added to it."""
    from argdesk.library.indexing import index_case, text_of, without_added_sources

    case = without_added_sources(case)
    indexed = index_case(case, "")
    held = library.column("SELECT id FROM cases WHERE fingerprint = ?", indexed.fingerprint)
    if held:
        return summary_of_stored_case(library, held[0], case_filter, limit)
    cited = {key: name for key, name, *_ in indexed.citations}
    return _summary(library, text_of(case), indexed.terms.whole, cited, None, case_filter, limit)


def _summary(
    library: Library,
    text: str,
    bag: Bag,
    cited: dict[str, str],
    own: int | None,
    case_filter: CaseFilter,
    limit: int,
) -> CaseSummary:
    words = keywords(term_matrix(library), text)
    similar = similar_cases(library, bag, words, cited, case_filter, limit + 1)
    return CaseSummary(
        words,
        matching_profiles(profiles_of(library), bag),
        [one for one in similar if one.case_id != own][:limit],
        cited,
    )
