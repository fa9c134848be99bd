"""Proposes subjects for cases, by the trained classifier or by the profiles."""

from collections.abc import Callable
from typing import NamedTuple

from argdesk.domain.progress import Progress, no_progress, part_of
from argdesk.library.catalogue import ALL_CASES, CaseFilter, listings
from argdesk.library.store import Library
from argdesk.library.subject_classifier import current_classifier
from argdesk.library.subject_profiles import matching_profiles, profiles_of
from argdesk.library.term_matrix import stored_terms
from argdesk.library.terms import Terms


class SubjectProposal(NamedTuple):
    subjects: list[str]
    because: list[str]
    """The tags and references that were found, where profiles proposed it."""


def proposer(
    library: Library, *, learned: bool, progress: Progress = no_progress
) -> Callable[[Terms], SubjectProposal]:
    """A function from a case's terms to its subjects.

    It uses the classifier if `learned`, else the profiles.
    """
    if learned:
        classifier = current_classifier(library, progress)
        return lambda terms: SubjectProposal([guess.subject for guess in classifier.classify(terms)], [])
    profiles = profiles_of(library)

    def by_profiles(terms: Terms) -> SubjectProposal:
        assigned = matching_profiles(profiles, terms.whole)
        because = dict.fromkeys(phrase for one in assigned for phrase in one.because[:3])
        return SubjectProposal([one.subject for one in assigned], list(because))

    return by_profiles


def proposals_for_unlabelled(
    library: Library, case_filter: CaseFilter = ALL_CASES, *, learned: bool, progress: Progress = no_progress
) -> list[tuple[int, str, SubjectProposal]]:
    """The id, title and proposal of each case that has no subject yet, where there is one to propose."""
    cases = [one for one in listings(library, case_filter).values() if not one.subjects]
    propose = proposer(library, learned=learned, progress=part_of(progress, 0, 0.5))
    proposals = []
    for done, one in enumerate(cases):
        part_of(progress, 0.5, 1)(done / len(cases))
        if (proposal := propose(stored_terms(library, one.id))).subjects:
            proposals.append((one.id, one.title, proposal))
    return proposals
