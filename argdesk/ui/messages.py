"""Error messages, questions and notices. All text is shown as text, never as markup."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLineEdit, QMessageBox, QWidget

from argdesk.ui.widgets import button, column, label, panel, row


def show_error(parent: QWidget | None, headline: str, explanation: str = "", details: str = "") -> None:
    """Show a warning box, and return without waiting for it. `details` go behind a button."""
    box = _box(parent, headline, explanation)
    box.setIcon(QMessageBox.Icon.Warning)
    box.setDetailedText(details)
    box.setStandardButtons(QMessageBox.StandardButton.Ok)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()


def ask(
    parent: QWidget, question: str, explanation: str, choices: Sequence[str], leave: str = "Cancel"
) -> str | None:
    """Ask a question, with a button for each choice. Returns the choice, or None for the `leave` button.

    The first choice is the default, so make it the safe one.
    """
    box = _box(parent, question, explanation)
    buttons = [box.addButton(choice, QMessageBox.ButtonRole.AcceptRole) for choice in choices]
    box.setDefaultButton(buttons[0])
    box.setEscapeButton(box.addButton(leave, QMessageBox.ButtonRole.RejectRole))
    box.exec()
    box.deleteLater()
    return next(
        (choice for choice, one in zip(choices, buttons, strict=True) if one is box.clickedButton()), None
    )


def ask_fields(
    parent: QWidget, title: str, fields: dict[str, str], *, explanation: str = "", secret: bool = False
) -> list[str] | None:
    """Ask for a line of text for each of `fields`, which maps its label to its present value.

    Returns what was typed, in order, or None if the user cancels. `secret` hides it, as for a password.
    """
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setMinimumWidth(460)
    layout = column(margin=18)
    if explanation:
        layout.addWidget(label(explanation, wrap=True))
    lines = [QLineEdit(value) for value in fields.values()]
    for name, line in zip(fields, lines, strict=True):
        line.setAccessibleName(name)
        line.setEchoMode(QLineEdit.EchoMode.Password if secret else QLineEdit.EchoMode.Normal)
        layout.addLayout(column(4, label(name, "muted"), line, spacing=3))
    layout.addLayout(column(8, dialog_buttons(dialog, "OK")))
    dialog.setLayout(layout)
    lines[0].selectAll()
    accepted = dialog.exec()
    dialog.deleteLater()
    return [line.text() if secret else line.text().strip() for line in lines] if accepted else None


def dialog_buttons(dialog: QDialog, confirm: str = "", leave: str = "Cancel") -> QDialogButtonBox:
    """A button that rejects the dialog and, if `confirm` names it, one that accepts it."""
    box = QDialogButtonBox()
    if confirm:
        box.addButton(confirm, QDialogButtonBox.ButtonRole.AcceptRole).setDefault(True)
    box.addButton(leave, QDialogButtonBox.ButtonRole.RejectRole)
    box.accepted.connect(dialog.accept)
    box.rejected.connect(dialog.reject)
    return box


def as_sentence(cause: object) -> str:
    """An error's message, which is worded to follow a file's name, with a capital and a full stop."""
    text = str(cause).rstrip(".")
    return f"{text[:1].upper()}{text[1:]}."


def _box(parent: QWidget | None, headline: str, explanation: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setWindowTitle("argdesk")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(headline)
    box.setInformativeText(explanation)
    return box


class NoticeBar(QWidget):
    """Lines of information at the top of a window, which block nothing and can be dismissed."""

    def __init__(self) -> None:
        super().__init__()
        self.texts: dict[str, str] = {}
        self._rows: dict[str, QWidget] = {}
        self._column = column(spacing=0)
        self.setLayout(self._column)

    def post(self, topic: str, text: str, offer: tuple[str, Callable[[], object]] | None = None) -> None:
        """Show `text` in place of the topic's last notice; an empty text removes it.

        `offer` is the title and function of a button. The same text is not shown again once dismissed.
        """
        if text == self.texts.get(topic, ""):
            return
        self.dismiss(topic)
        self.texts[topic] = text
        if text:
            line = row(label(text, wrap=True))
            line.setContentsMargins(14, 4, 8, 4)
            line.setStretch(0, 1)
            dismiss = button("Dismiss", lambda: self.dismiss(topic), "quiet")
            for one in (button(*offer), dismiss) if offer else (dismiss,):
                one.setAutoDefault(False)  # in a dialog, Enter stays with its main button
                line.addWidget(one)
            self._rows[topic] = panel(line, "notice")
            self._column.addWidget(self._rows[topic])

    def dismiss(self, topic: str) -> None:
        if line := self._rows.pop(topic, None):
            line.hide()
            line.deleteLater()
