"""Issues, parties and the details of sources."""

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF

from argdesk.domain.argument import Anchor, Speaker
from argdesk.domain.case import Issue
from argdesk.domain.edits import sources
from argdesk.domain.naming import SPEAKER_NAMES, party_names
from argdesk.domain.scope import issue_at
from argdesk.ui.desk import Desk
from argdesk.ui.messages import ask_fields

if TYPE_CHECKING:
    from argdesk.ui.window import Window

_PARTIES = (Speaker.COURT, Speaker.APPLICANT, Speaker.RESPONDENT, Speaker.THIRD_PARTY, Speaker.EARLIER_BODY)


def add_issue(window: "Window") -> None:
    """It starts at the selected paragraph, or else at the first one in sight."""
    desk, reader = window.desk, window.reader
    selected = [*desk.passages, *filter(None, (desk.live.statements[key].anchor for key in desk.involved()))]
    at = min(selected) if selected else Anchor(reader.source, reader.offset_at(QPointF(0, 20)), 0)
    document = desk.case.documents[at.document]
    block = document.blocks[document.block_index(at.start)]
    explanation = f"It will start at “{document.quote(block.start, min(block.end, block.start + 70))}…”"
    if (typed := ask_fields(window, "Add an issue", {"Name": ""}, explanation=explanation)) and typed[0]:
        around = issue_at(desk.case, at)
        # Beneath a heading of the text, but beside an issue that was added like this one.
        under_heading = around and document.blocks[document.block_index(around.start)].level > 0
        level = around.level + bool(under_heading and around.start != block.start) if around else 1
        desk.edit("add issue", sources.put_issue(desk.case, Issue(at.document, block.start, typed[0], level)))


def rename_issue(window: "Window") -> None:
    desk, issue = window.desk, window.desk.lens.issue
    if issue and (typed := ask_fields(window, "Rename the issue", {"Name": issue.title})) and typed[0]:
        desk.edit("rename issue", sources.put_issue(desk.case, replace(issue, title=typed[0])))


def remove_issue(desk: Desk) -> None:
    if desk.lens.issue:
        desk.edit("remove issue", sources.remove_issue(desk.case, desk.lens.issue))


def name_parties(window: "Window") -> None:
    desk, source = window.desk, window.reader.source
    names = party_names(desk.case, source)
    fields = {SPEAKER_NAMES[speaker]: names.get(speaker, "") for speaker in _PARTIES}
    explanation = "These names replace the general ones for the source on show, on cards and in exports."
    if typed := ask_fields(window, "Name the parties", fields, explanation=explanation):
        names = dict(zip(_PARTIES, typed, strict=True))
        desk.edit("name parties", sources.name_parties(desk.case, names, source))


def describe_source(window: "Window") -> None:
    desk, index = window.desk, window.reader.source
    names = {
        "title": "Title",
        "short_name": "Short name, for pin-cites when a case has several sources",
        "court": "Court",
        "date": "Date",
        "case_number": "Case number",
    }
    fields = {caption: getattr(desk.case.documents[index], name) for name, caption in names.items()}
    if typed := ask_fields(window, "Details of this source", fields):
        desk.edit(
            "change details",
            sources.describe_document(desk.case, index, **dict(zip(names, typed, strict=True))),
        )
