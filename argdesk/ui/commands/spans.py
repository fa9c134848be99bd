"""Change what a statement quotes."""

from argdesk.domain.argument import Statement
from argdesk.domain.edits import statements
from argdesk.ui.dialogs.quotation import ask_quotation
from argdesk.ui.reader.highlights import overlapping
from argdesk.ui.session import Session


def to_resize(session: Session) -> Statement | None:
    """The statement that shares most with the selected words."""
    if len(session.selection) != 1 or not session.passages:
        return None
    _, start, end = passage = session.passages[0]

    def likeness(pair: tuple[tuple[int, int, int], Statement]) -> float:
        _, low, high = pair[0]
        return (min(end, high) - max(start, low)) / (max(end, high) - min(start, low))

    found = overlapping(session.marked, passage)
    return max(found, key=likeness)[1] if found else None


def resize(session: Session) -> None:
    if statement := to_resize(session):
        session.edit(
            "resize",
            statements.reanchor(session.case, statement.id, session.passages[0]),
            select=[statement.id],
        )


def can_split(session: Session) -> bool:
    anchor, caret = session.statement.anchor if session.statement else None, session.caret
    if not anchor or not caret or anchor.document != caret.document:
        return False
    before = session.case.documents[anchor.document].text[anchor.start : caret.start]
    return bool(before.strip()) and caret.start < anchor.end


def split(session: Session) -> None:
    if (statement := session.statement) and session.caret:
        case, other = statements.split(session.case, statement.id, session.caret.start)
        session.edit("split", case, select=[statement.id, other], touched=[other])


def can_merge(session: Session) -> bool:
    sources = {statement.anchor.document if statement.anchor else None for statement in session.statements}
    return len(session.statements) > 1 and len(sources) == 1 and None not in sources


def merge(session: Session) -> None:
    ids = sorted(
        (statement.id for statement in session.statements), key=session.case.reading_order.__getitem__
    )
    session.edit("merge", statements.merge(session.case, ids), select=ids[:1])


def correct(session: Session) -> None:
    if (statement := session.statement) and (text := ask_quotation(session.window, session.case, statement)):
        case = session.case.with_nodes([session.case.statements.get(statement.id, statement)])
        session.edit("correct quotation", statements.update_statements(case, [statement.id], text=text))
