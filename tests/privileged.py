"""A case with a privileged advice as its second source."""

from dataclasses import replace

from argdesk.domain.argument import Speaker, State
from argdesk.domain.edits.sources import add_document
from argdesk.domain.edits.statements import mark
from argdesk.ingest.plain_text import document_from_text
from tests.maps import anchor_of, mapped

SECRET = "Zanzibar"
QUOTED = "The registry was closed that week."
ADVICE = f"""WHY {SECRET.upper()} LOSES

1. The client hid the letter in {SECRET}.

2. {SECRET} aside, one point helps. {QUOTED} Settle soon: see Oak v Elm [2004] EWCA Civ 12."""


def with_advice(case=None):
    """Returns the case, and the id of the statement that quotes one sentence of the advice."""
    case = mapped(State.ACCEPTED) if case is None else case
    advice = replace(
        document_from_text(ADVICE),
        title="Advice",
        bench=(SECRET,),
        notices=(SECRET,),
        parties={Speaker.APPLICANT: f"{SECRET} Ltd"},
    )
    case = add_document(case, advice)
    return mark(case, anchor_of(case, QUOTED, len(case.documents) - 1))


def leaks(data):
    return SECRET.lower().encode() in data.lower()
