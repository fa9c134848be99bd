"""What a case lacks that was stored in version 1 of our format, or of our marks."""

from dataclasses import replace

from argdesk.domain.case import Case
from argdesk.text.structure import with_who_decided


def with_opinions(case: Case) -> Case:
    """Without them, suggesting again could give a dissent to the court. The case must have been checked."""
    return replace(case, documents=tuple(map(with_who_decided, case.documents)))
