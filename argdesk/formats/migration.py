"""Bringing up to date what version 1 of our files and marks stored differently, or not at all."""

from dataclasses import replace

from argdesk.domain.argument import Speaker
from argdesk.domain.case import Case
from argdesk.domain.edits.sources import name_parties
from argdesk.formats.json_parsing import as_type
from argdesk.text.structure import with_bench_and_opinions

PARTY_NAMES_KEY = "party_names"
"""Holds the parties' names apart from any source: in version 1, and in AIF without a text."""


def with_party_names(case: Case, stored: object) -> Case:
    """The case with these names on its first source or, if it has none, on its unnamed statements."""
    names = as_type(stored, dict[Speaker, str])
    if case.documents:
        return name_parties(case, case.documents[0].parties | names) if names else case
    unnamed = (s for s in case.statements.values() if s.speaker in names and not s.speaker_name)
    return case.with_nodes(replace(s, speaker_name=names[s.speaker]) for s in unnamed)


def with_opinions(case: Case) -> Case:
    """The case with the opinions of its sources found, which version 1 did not store.

    Without them, suggesting again could give a dissent to the court. The case must have been checked.
    """
    return replace(case, documents=tuple(map(with_bench_and_opinions, case.documents)))
