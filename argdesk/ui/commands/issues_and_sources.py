"""Commands that add, rename and remove issues, name the parties, and describe or remove a source."""

from dataclasses import replace
from typing import Literal

from PySide6.QtWidgets import QWidget

from argdesk.domain.argument import Anchor, Speaker, State
from argdesk.domain.case import DecidedIssue, Issue
from argdesk.domain.display_names import SPEAKER_NAMES, party_names, source_name
from argdesk.domain.edits import sources
from argdesk.domain.edits.statements import update_statements
from argdesk.domain.filters import issue_at
from argdesk.ui.messages import ask, ask_fields
from argdesk.ui.state.session import Session
from argdesk.ui.widgets import escape_ampersands

_PARTIES = (Speaker.COURT, Speaker.APPLICANT, Speaker.RESPONDENT, Speaker.THIRD_PARTY, Speaker.EARLIER_BODY)


def add_issue(session: Session) -> None:
    """Ask for a name, and start an issue at the selected paragraph, or else at the first visible one."""
    selected = [
        *session.selected_passages,
        *filter(None, (session.live.statements[key].anchor for key in session.involved_ids())),
    ]
    at = min(selected) if selected else Anchor(session.source, session.reading_offset, 0)
    document = session.case.documents[at.document]
    block = document.blocks[document.block_index(at.start)]
    explanation = f"It will start at “{document.quote(block.start, min(block.end, block.start + 70))}…”"
    typed = ask_fields(session.window, "Add an issue", {"Name": ""}, explanation=explanation)
    if typed and typed[0]:
        around = issue_at(session.case, at)
        # Beneath a heading of the text, but beside an issue that was added like this one.
        under_heading = around and document.blocks[document.block_index(around.start)].level > 0
        level = around.level if around else 1
        if around and under_heading and around.start != block.start:
            level += 1
        session.edit(
            "add issue", sources.put_issue(session.case, Issue(at.document, block.start, typed[0], level))
        )


def chosen_issue(session: Session) -> Issue | None:
    """The issue of the selected card, or else the one that the map is focused on."""
    holding = (
        session.view.hierarchy.ruling_over(session.selected_statement.id)
        if session.selected_statement
        else None
    )
    return next((one for one in session.view.issues if holding in one.holdings), session.map_filter.issue)


def rename_issue(session: Session) -> None:
    issue = chosen_issue(session)
    explanation = "The question that the court decided here, in your words."
    if not issue or not (
        typed := ask_fields(session.window, "Name the issue", {"Name": issue.title}, explanation=explanation)
    ):
        return
    if isinstance(issue, DecidedIssue):
        holdings = filter(session.case.contains, issue.holdings)
        session.edit("rename issue", update_statements(session.case, holdings, issue=typed[0]))
    elif typed[0]:
        session.edit("rename issue", sources.put_issue(session.case, replace(issue, title=typed[0])))


def removable_issue(session: Session) -> Issue | None:
    """The issue that the map is focused on, unless it is a decided one, which goes only with its holdings."""
    return None if isinstance(session.map_filter.issue, DecidedIssue) else session.map_filter.issue


def remove_issue(session: Session) -> None:
    if issue := removable_issue(session):
        session.edit("remove issue", sources.remove_issue(session.case, issue))


def set_author(session: Session) -> None:
    """Ask which party wrote the source in the reader, and mark it as theirs."""
    index = session.source
    # A brief seldom names the parties as the judgment beside it does.
    names = party_names(session.case) | party_names(session.case, index)
    sides = (Speaker.APPLICANT, Speaker.RESPONDENT, Speaker.THIRD_PARTY)
    authors: dict[str, Speaker | None] = {
        escape_ampersands(names.get(one) or SPEAKER_NAMES[one]): one for one in sides
    }
    authors["No party’s"] = None
    question = f"Whose document is {source_name(session.case, index)}?"
    explanation = "What a party’s own document says, such as a brief, is shown as that party’s."
    if choice := ask(session.window, question, explanation, list(authors)):
        case = sources.set_author(session.case, index, authors[choice])
        session.edit("mark source", sources.name_parties(case, names, index))
        session.suggester.analyse()


def remove_source(session: Session) -> None:
    index = session.source
    quoting = [s for s in session.live.statements.values() if s.anchor and s.anchor.document == index]
    kept = sum(s.state is State.ACCEPTED for s in quoting)
    question = f"Remove {source_name(session.case, index)} from this case?"
    explanation = f"The statements that quote it go too, {kept} of them accepted. Undo brings them back."
    if not kept or ask(session.window, question, explanation, ["Remove"]):
        session.begin_blank()
        session.edit("remove source", sources.remove_document(session.case, index), select=[])


def name_parties(session: Session) -> None:
    source = session.source
    names = party_names(session.case, source)
    fields = {SPEAKER_NAMES[speaker]: names.get(speaker, "") for speaker in _PARTIES}
    explanation = "These names replace the general ones for the source on show, on cards and in exports."
    if typed := ask_fields(session.window, "Name the parties", fields, explanation=explanation):
        names = dict(zip(_PARTIES, typed, strict=True))
        session.edit("name parties", sources.name_parties(session.case, names, source))


def describe_source(session: Session) -> None:
    ask_for_details(session, session.source, session.window)


def ask_for_details(session: Session, index: int, parent: QWidget) -> None:
    """Ask for a source's title, citation and the like, in a dialog over `parent`."""
    names: dict[Literal["title", "short_name", "court", "citation", "date", "case_number"], str] = {
        "title": "Title",
        "short_name": "Short name, for pin-cites when a case has several sources",
        "court": "Court",
        "citation": "Citation",
        "date": "Date",
        "case_number": "Case number",
    }
    fields = {caption: getattr(session.case.documents[index], name) for name, caption in names.items()}
    if typed := ask_fields(parent, "Details of this source", fields):
        changes: sources.DocumentChanges = {}
        for name, words in zip(names, typed, strict=True):
            changes[name] = words
        session.edit("change details", sources.update_document(session.case, index, **changes))
