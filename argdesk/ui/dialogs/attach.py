"""The "Attach to" dialog: choose a conclusion or an inference from a list, in place of dragging."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QDialog, QLineEdit, QWidget

from argdesk.domain.argument import Role
from argdesk.domain.case import Case
from argdesk.ui.messages import dialog_buttons
from argdesk.ui.widgets import column, list_widget, row
from argdesk.workspace.short_descriptions import cite_and_excerpt


class AttachDialog(QDialog):
    def __init__(self, parent: QWidget, case: Case, premises: Sequence[str], likely: Sequence[str]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Attach to")
        self.resize(720, 460)
        self._entries: dict[str, str] = {}
        self._conclusions: dict[str, str] = {}
        """The statement that each line is or is listed under."""
        by_role = sorted(case.reading_order, key=lambda key: list(Role).index(case.statements[key].role))
        for key in (*likely, *by_role):
            if key in premises or key not in case.statements:
                continue
            self._entries[key] = cite_and_excerpt(case, case.statements[key], 400)
            self._conclusions[key] = key
            for inference in case.reasons.get(key, ()):
                given = " + ".join(
                    cite_and_excerpt(case, case.statements[premise], 40) for premise in inference.premises
                )
                self._entries[inference.id] = f"        ↳ the inference from {given}"
                self._conclusions[inference.id] = key
        self._listed: list[str] = []
        self.filter = QLineEdit(placeholderText="Type a paragraph number or some words")
        self.filter.setAccessibleName("Filter")
        self.filter.textChanged.connect(self._refill)
        self.list = list_widget("Statements and inferences")
        self.list.itemDoubleClicked.connect(self.accept)
        self.attack, self.keep = QCheckBox("A&ttack it"), QCheckBox("&Keep the present link too")
        buttons = row(self.attack, self.keep, None, dialog_buttons(self, "Attach"), spacing=14)
        self.setLayout(column(self.filter, self.list, buttons, margin=16, spacing=10))
        self._refill("")

    def target(self) -> str | None:
        """The id of the chosen statement or inference, or None if the list is empty."""
        return self._listed[self.list.currentRow()] if self._listed else None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.list.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _refill(self, typed: str) -> None:
        words = typed.casefold().split()
        # An inference quotes its premises, but is listed only under its conclusion, and so never first.
        lines = {key: self._entries[conclusion].casefold() for key, conclusion in self._conclusions.items()}
        self._listed = [key for key, line in lines.items() if all(word in line for word in words)]
        self.list.clear()
        self.list.addItems([self._entries[key] for key in self._listed])
        self.list.setCurrentRow(0)
