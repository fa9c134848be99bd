"""Commands that change what a statement quotes: resize, split, merge and correct it."""

from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from argdesk.domain.argument import Statement
from argdesk.domain.case import Case
from argdesk.domain.edits import statements
from argdesk.ui.messages import dialog_buttons
from argdesk.ui.state.editor import overlapping_statements
from argdesk.ui.state.session import Session
from argdesk.ui.widgets import button, column, label, row


def statement_to_resize(session: Session) -> Statement | None:
    """The statement that overlaps the selected words most closely."""
    if len(session.selection) != 1 or not session.selected_passages:
        return None
    _, start, end = passage = session.selected_passages[0]

    def likeness(pair: tuple[tuple[int, int, int], Statement]) -> float:
        _, low, high = pair[0]
        return (min(end, high) - max(start, low)) / (max(end, high) - min(start, low))

    found = overlapping_statements(session.marked, passage)
    return max(found, key=likeness)[1] if found else None


def resize(session: Session) -> None:
    if statement := statement_to_resize(session):
        session.edit(
            "resize",
            statements.reanchor(session.case, statement.id, session.selected_passages[0]),
            select=[statement.id],
        )


def can_split(session: Session) -> bool:
    anchor, caret = session.selected_statement.anchor if session.selected_statement else None, session.caret
    if not anchor or not caret or anchor.document != caret.document:
        return False
    before = session.case.documents[anchor.document].text[anchor.start : caret.start]
    return bool(before.strip()) and caret.start < anchor.end


def split(session: Session) -> None:
    if (statement := session.selected_statement) and session.caret:
        case, other = statements.split(session.case, statement.id, session.caret.start)
        session.edit("split", case, select=[statement.id, other], keep_shown=[other])


def can_merge(session: Session) -> bool:
    sources = {
        statement.anchor.document if statement.anchor else None for statement in session.selected_statements
    }
    return len(session.selected_statements) > 1 and len(sources) == 1 and None not in sources


def merge(session: Session) -> None:
    ids = sorted(
        (statement.id for statement in session.selected_statements),
        key=session.case.reading_order.__getitem__,
    )
    session.edit("merge", statements.merge(session.case, ids), select=ids[:1])


def correct(session: Session) -> None:
    if (statement := session.selected_statement) and (
        text := _ask_quotation(session.window, session.case, statement)
    ):
        case = session.case.with_nodes([session.case.statements.get(statement.id, statement)])
        session.edit("correct quotation", statements.update_statements(case, [statement.id], text=text))


def _ask_quotation(parent: QWidget, case: Case, statement: Statement) -> str:
    """Let the user edit a statement's text. Returns the new text, or "" if they cancel."""
    dialog = QDialog(parent)
    dialog.setWindowTitle("Correct the quotation" if statement.anchor else "Edit the statement")
    dialog.resize(540, 280)
    editor = QPlainTextEdit(tabChangesFocus=True)
    editor.setPlainText(statement.text)
    editor.setAccessibleName("Text of the statement")
    layout, buttons = column(editor, margin=18, spacing=10), row(None, dialog_buttons(dialog, "OK"))
    if anchor := statement.anchor:
        advice = "For a word that was misread on import. To paraphrase, use “Wording for the brief”."
        layout.insertWidget(0, label(advice, "muted", wrap=True))
        source = case.documents[anchor.document].quote(anchor.start, anchor.end)
        restore = button("Restore the source’s words", lambda: editor.setPlainText(source))
        restore.setAutoDefault(False)
        buttons.insertWidget(0, restore)
    layout.addLayout(buttons)
    dialog.setLayout(layout)
    editor.setFocus()
    accepted = dialog.exec()
    dialog.deleteLater()
    return " ".join(editor.toPlainText().split()) if accepted else ""
