"""The inspector's fields for a statement's owners and evaluation, and for an inference's qualifier."""

from typing import Unpack

from PySide6.QtWidgets import QLineEdit, QWidget

from argdesk.domain.edits.schemes import update_inference
from argdesk.domain.edits.statements import StatementChanges, update_statements
from argdesk.ui.state.session import Session
from argdesk.ui.widgets import column, label, panel


def _owners(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(str.strip, text.split(";")))))


def _line(name: str, hint: str) -> QLineEdit:
    line = QLineEdit(placeholderText=hint)
    line.setAccessibleName(name)
    return line


class EvaluationFields(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.owners = _line("Owners", "Who holds it: name; name")
        self.belief = _line("Evaluation", "Shown on its card")
        self.qualifier = _line("Qualifier", "Such as “presumably”")
        self.owners.textEdited.connect(lambda text: self._describe("owners", owners=_owners(text)))
        self.belief.textEdited.connect(lambda text: self._describe("evaluation", belief=text))
        self.qualifier.textEdited.connect(self._qualify)
        self._of_statement = panel(
            column(label("OWNERS", "caption"), self.owners, 6, label("EVALUATION", "caption"), self.belief)
        )
        self._of_inference = panel(column(label("HOW SURELY IT FOLLOWS", "caption"), self.qualifier))
        self.setLayout(column(self._of_statement, self._of_inference))

    def refresh(self) -> bool:
        statement, inference = self.session.selected_statement, self.session.selected_inference
        if statement and _owners(self.owners.text()) != statement.owners:
            self.owners.setText("; ".join(statement.owners))
        if statement and self.belief.text() != statement.belief:
            self.belief.setText(statement.belief)
        if inference and self.qualifier.text() != inference.qualifier:
            self.qualifier.setText(inference.qualifier)
        self._of_statement.setVisible(bool(statement))
        self._of_inference.setVisible(bool(inference))
        return bool(statement or inference)

    def _describe(self, what: str, **changes: Unpack[StatementChanges]) -> None:
        if statement := self.session.selected_statement:
            case = update_statements(self.session.case, [statement.id], **changes)
            self.session.edit(f"change {what}", case, gesture=(what, statement.id))

    def _qualify(self, text: str) -> None:
        if inference := self.session.selected_inference:
            case = update_inference(self.session.case, inference.id, qualifier=text)
            self.session.edit("change qualifier", case, gesture=("qualifier", inference.id))
