"""What a case is about, and which others are like it."""

from typing import NamedTuple

from argdesk.domain.case import Case
from argdesk.library.catalogue import EVERYTHING, Slice, texts
from argdesk.library.keywords import Keyword, keywords
from argdesk.library.network import authorities_of
from argdesk.library.profiles import Assigned, assign, profiles_of
from argdesk.library.similarity import Similar, similar_cases
from argdesk.library.store import Library
from argdesk.library.term_space import stored_terms, term_space
from argdesk.library.terms import Bag


class Portrait(NamedTuple):
    keywords: list[Keyword]
    proposed: list[Assigned]
    similar: list[Similar]
    authorities: dict[str, str]
    """Names by key, the most cited first."""


def portrait_of(library: Library, case_id: int, part: Slice = EVERYTHING, limit: int = 10) -> Portrait:
    text, bag = "".join(texts(library, [case_id])), stored_terms(library, case_id).whole
    return _portrait(library, text, bag, authorities_of(library, case_id), case_id, part, limit)


def portrait_of_open(library: Library, case: Case, part: Slice = EVERYTHING, limit: int = 10) -> Portrait:
    """Of a case that need not be in the library, and is not added to it."""
    from argdesk.library.entries import entry_of, subject_of, text_of

    case = subject_of(case)
    entry = entry_of(case, "")
    held = library.column("SELECT id FROM cases WHERE fingerprint = ?", entry.fingerprint)
    if held:
        return portrait_of(library, held[0], part, limit)
    cited = {key: name for key, name, *_ in entry.citations}
    return _portrait(library, text_of(case), entry.terms.whole, cited, None, part, limit)


def _portrait(
    library: Library, text: str, bag: Bag, cited: dict[str, str], own: int | None, part: Slice, limit: int
) -> Portrait:
    words = keywords(term_space(library), text)
    similar = similar_cases(library, bag, words, cited, part, limit + 1)
    return Portrait(
        words,
        assign(profiles_of(library), bag),
        [one for one in similar if one.case_id != own][:limit],
        cited,
    )
