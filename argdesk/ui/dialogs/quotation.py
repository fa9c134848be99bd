"""Correct a misread word in a quotation, or reword an unstated premise."""

from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from argdesk.domain.argument import Statement
from argdesk.domain.case import Case
from argdesk.ui.messages import dialog_buttons
from argdesk.ui.widgets import button, column, label, row


def ask_quotation(parent: QWidget, case: Case, statement: Statement) -> str:
    """The new text, or nothing."""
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
