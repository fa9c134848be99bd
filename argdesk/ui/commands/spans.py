"""Change what a statement quotes."""

from typing import TYPE_CHECKING

from argdesk.domain.argument import Statement
from argdesk.domain.edits import statements
from argdesk.ui.desk import Desk
from argdesk.ui.dialogs.quotation import ask_quotation
from argdesk.ui.reader.highlights import overlapping

if TYPE_CHECKING:
    from argdesk.ui.window import Window


def to_resize(desk: Desk) -> Statement | None:
    """The statement that shares most with the selected words."""
    if len(desk.selection) != 1 or not desk.passages:
        return None
    _, start, end = passage = desk.passages[0]

    def likeness(pair: tuple[tuple[int, int, int], Statement]) -> float:
        _, low, high = pair[0]
        return (min(end, high) - max(start, low)) / (max(end, high) - min(start, low))

    found = overlapping(desk.marked, passage)
    return max(found, key=likeness)[1] if found else None


def resize(desk: Desk) -> None:
    if statement := to_resize(desk):
        desk.edit(
            "resize", statements.reanchor(desk.case, statement.id, desk.passages[0]), select=[statement.id]
        )


def can_split(desk: Desk) -> bool:
    anchor, caret = desk.statement.anchor if desk.statement else None, desk.caret
    if not anchor or not caret or anchor.document != caret.document:
        return False
    before = desk.case.documents[anchor.document].text[anchor.start : caret.start]
    return bool(before.strip()) and caret.start < anchor.end


def split(desk: Desk) -> None:
    if (statement := desk.statement) and desk.caret:
        case, other = statements.split(desk.case, statement.id, desk.caret.start)
        desk.edit("split", case, select=[statement.id, other], touched=[other])


def can_merge(desk: Desk) -> bool:
    sources = {statement.anchor.document if statement.anchor else None for statement in desk.statements}
    return len(desk.statements) > 1 and len(sources) == 1 and None not in sources


def merge(desk: Desk) -> None:
    ids = sorted((statement.id for statement in desk.statements), key=desk.case.reading_order.__getitem__)
    desk.edit("merge", statements.merge(desk.case, ids), select=ids[:1])


def correct(window: "Window") -> None:
    desk = window.desk
    if (statement := desk.statement) and (text := ask_quotation(window, desk.case, statement)):
        case = desk.case.having([desk.case.statements.get(statement.id, statement)])
        desk.edit("correct quotation", statements.describe(case, [statement.id], text=text))
