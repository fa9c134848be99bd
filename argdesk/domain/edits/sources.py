"""Edits to the documents of a case, its issues and its parties."""

from dataclasses import replace
from itertools import groupby
from typing import TypedDict, Unpack

from argdesk.domain.argument import Speaker, State
from argdesk.domain.case import Case, Issue
from argdesk.domain.document import BlockKind, Document
from argdesk.domain.filters import restrict
from argdesk.domain.shared_sources import SourcePlan, shareable_copy, with_sources


class DocumentChanges(TypedDict, total=False):
    title: str
    short_name: str
    court: str
    citation: str
    date: str
    case_number: str


def new_case(document: Document) -> Case:
    return add_document(Case(), document)


def add_document(case: Case, document: Document) -> Case:
    """Add a source; its headings become issues."""
    index = len(case.documents)
    issues = []
    # Headings of one depth with nothing between them are the lines of one heading.
    for level, run in groupby(
        document.blocks, lambda block: block.kind is BlockKind.HEADING and max(1, block.level)
    ):
        if level:
            lines = list(run)
            issues.append(Issue(index, lines[0].start, document.quote(lines[0].start, lines[-1].end), level))
    return replace(case, documents=(*case.documents, document), issues=(*case.issues, *issues))


def update_document(case: Case, index: int, **changes: Unpack[DocumentChanges]) -> Case:
    """Set fields such as the title, the court or the date."""
    documents = list(case.documents)
    documents[index] = replace(documents[index], **changes)
    return replace(case, documents=tuple(documents))


def set_author(case: Case, index: int, author: Speaker | None) -> Case:
    """Make a source one party's, or nobody's. What it says is then that party's, unless set by hand."""
    documents = list(case.documents)
    before, documents[index] = documents[index].author, replace(documents[index], author=author)
    taken_for_granted = (before, Speaker.COURT, Speaker.UNATTRIBUTED)
    return replace(case, documents=tuple(documents)).with_nodes(
        replace(s, speaker=author or Speaker.UNATTRIBUTED, speaker_name="")
        for s in case.statements.values()
        if s.anchor and s.anchor.document == index and author is not before
        if s.speaker in taken_for_granted or (s.state is State.SUGGESTED and not s.edited)
    )


def remove_document(case: Case, index: int) -> Case:
    """Take out a source, with its headings and the statements that quote it."""
    others = {key for key, s in case.statements.items() if not s.anchor or s.anchor.document != index}
    rest = restrict(case, others)
    rest = rest.with_nodes(
        replace(i, answers=tuple(a for a in i.answers if not a.passage or a.passage.document != index))
        for i in rest.inferences.values()
        if i.answers
    )
    return shareable_copy(with_sources(rest, SourcePlan(second=(), unquoted=(index,))), case)


def put_issue(case: Case, issue: Issue) -> Case:
    """Add an issue, or replace the one that starts at the same place."""
    by_place = {other.place: other for other in (*case.issues, issue)}
    return replace(case, issues=tuple(by_place[place] for place in sorted(by_place)))


def remove_issue(case: Case, issue: Issue) -> Case:
    return replace(case, issues=tuple(other for other in case.issues if other != issue))


def name_parties(case: Case, names: dict[Speaker, str], source: int = 0) -> Case:
    """Replace the names of one source's parties. In a map with no source, their statements take the names."""
    if not case.documents:
        theirs = (s for s in case.statements.values() if s.speaker in names)
        return case.with_nodes(replace(s, speaker_name=names[s.speaker]) for s in theirs)
    documents = list(case.documents)
    documents[source] = replace(documents[source], parties={key: name for key, name in names.items() if name})
    return replace(case, documents=tuple(documents))
