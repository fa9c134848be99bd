"""Issues, parties and the details of sources."""

from dataclasses import replace

from argdesk.domain.argument import Anchor, Speaker
from argdesk.domain.case import Issue
from argdesk.domain.edits import sources
from argdesk.domain.naming import SPEAKER_NAMES, party_names
from argdesk.domain.scope import issue_at
from argdesk.ui.messages import ask_fields
from argdesk.ui.session import Session

_PARTIES = (Speaker.COURT, Speaker.APPLICANT, Speaker.RESPONDENT, Speaker.THIRD_PARTY, Speaker.EARLIER_BODY)


def add_issue(session: Session) -> None:
    """It starts at the selected paragraph, or else at the first one in sight."""
    selected = [
        *session.passages,
        *filter(None, (session.live.statements[key].anchor for key in session.involved())),
    ]
    at = min(selected) if selected else Anchor(session.source, session.reading_at, 0)
    document = session.case.documents[at.document]
    block = document.blocks[document.block_index(at.start)]
    explanation = f"It will start at “{document.quote(block.start, min(block.end, block.start + 70))}…”"
    if (typed := ask_fields(session.window, "Add an issue", {"Name": ""}, explanation=explanation)) and typed[
        0
    ]:
        around = issue_at(session.case, at)
        # Beneath a heading of the text, but beside an issue that was added like this one.
        under_heading = around and document.blocks[document.block_index(around.start)].level > 0
        level = around.level + bool(under_heading and around.start != block.start) if around else 1
        session.edit(
            "add issue", sources.put_issue(session.case, Issue(at.document, block.start, typed[0], level))
        )


def rename_issue(session: Session) -> None:
    issue = session.lens.issue
    if (
        issue
        and (typed := ask_fields(session.window, "Rename the issue", {"Name": issue.title}))
        and typed[0]
    ):
        session.edit("rename issue", sources.put_issue(session.case, replace(issue, title=typed[0])))


def remove_issue(session: Session) -> None:
    if session.lens.issue:
        session.edit("remove issue", sources.remove_issue(session.case, session.lens.issue))


def name_parties(session: Session) -> None:
    source = session.source
    names = party_names(session.case, source)
    fields = {SPEAKER_NAMES[speaker]: names.get(speaker, "") for speaker in _PARTIES}
    explanation = "These names replace the general ones for the source on show, on cards and in exports."
    if typed := ask_fields(session.window, "Name the parties", fields, explanation=explanation):
        names = dict(zip(_PARTIES, typed, strict=True))
        session.edit("name parties", sources.name_parties(session.case, names, source))


def describe_source(session: Session) -> None:
    index = session.source
    names = {
        "title": "Title",
        "short_name": "Short name, for pin-cites when a case has several sources",
        "court": "Court",
        "date": "Date",
        "case_number": "Case number",
    }
    fields = {caption: getattr(session.case.documents[index], name) for name, caption in names.items()}
    if typed := ask_fields(session.window, "Details of this source", fields):
        session.edit(
            "change details",
            sources.describe_document(session.case, index, **dict(zip(names, typed, strict=True))),
        )
