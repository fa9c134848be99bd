"""Subjects proposed for a text, by the learned model or by the profiles."""

from collections.abc import Callable
from typing import NamedTuple

from argdesk.domain.progress import Progress, no_progress
from argdesk.library.catalogue import EVERYTHING, Slice, listings
from argdesk.library.classifier import current_classifier
from argdesk.library.profiles import assign, profiles_of
from argdesk.library.store import Library
from argdesk.library.term_space import stored_terms
from argdesk.library.terms import Terms


class Proposal(NamedTuple):
    subjects: list[str]
    because: list[str]
    """The tags and references that were found, where profiles proposed it."""


def proposer(
    library: Library, *, learned: bool, progress: Progress = no_progress
) -> Callable[[Terms], Proposal]:
    if learned:
        classifier = current_classifier(library, progress)
        return lambda terms: Proposal([guess.subject for guess in classifier.classify(terms)], [])
    profiles = profiles_of(library)

    def by_profiles(terms: Terms) -> Proposal:
        assigned = assign(profiles, terms.whole)
        because = dict.fromkeys(clue for one in assigned for clue in one.because[:3])
        return Proposal([one.subject for one in assigned], list(because))

    return by_profiles


def for_unlabelled(
    library: Library, part: Slice = EVERYTHING, *, learned: bool, progress: Progress = no_progress
) -> list[tuple[int, str, Proposal]]:
    """Each case with no subject yet for which there is a proposal, with its title."""
    cases = [one for one in listings(library, part).values() if not one.subjects]
    propose = proposer(library, learned=learned, progress=lambda share: progress(share / 2))
    proposals = []
    for done, one in enumerate(cases):
        progress(0.5 + done / len(cases) / 2)
        if (proposal := propose(stored_terms(library, one.id))).subjects:
            proposals.append((one.id, one.title, proposal))
    return proposals
