"""The names of the parties where a file holds them apart from any source: version 1, and AIF without text."""

from dataclasses import replace

from argdesk.domain.argument import Speaker
from argdesk.domain.case import Case
from argdesk.domain.edits.sources import name_parties
from argdesk.formats.json_values import shaped

KEY = "party_names"


def restored(case: Case, stored: object) -> Case:
    """The case with these names on its first source or, if it has none, on its unnamed statements."""
    names = shaped(stored, dict[Speaker, str])
    if case.documents:
        return name_parties(case, case.documents[0].parties | names) if names else case
    unnamed = (s for s in case.statements.values() if s.speaker in names and not s.speaker_name)
    return case.having(replace(s, speaker_name=names[s.speaker]) for s in unnamed)
