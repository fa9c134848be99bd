"""The inspector's fields for the selected statements: role, speaker, pin-cite, wording and note."""

from dataclasses import replace
from typing import Literal, Unpack

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QPlainTextEdit, QWidget

from argdesk.domain.argument import KIND_NAMES, Role, Speaker, Statement, kind_fields
from argdesk.domain.display_names import ROLE_NAMES, kind_name, party_name, pin_cite
from argdesk.domain.edits.statements import StatementChanges, update_statements
from argdesk.ui.commands import key_map
from argdesk.ui.drop_downs import DropDown
from argdesk.ui.state.session import Session
from argdesk.ui.widgets import column, label

_TextField = Literal["speaker_name", "pin_cite", "wording", "note"]
_CAPTIONS = {"speaker_name": "name", "pin_cite": "pin-cite"}


class StatementFields(QWidget):
    """Always shown, so that the fields keep their place. Each change is an edit at once."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._filling = False
        self.role, self.unstated = DropDown("Role"), QCheckBox("Left unstated by the source")
        self.role.activated.connect(lambda: key_map.set_role(session, Role(self.role.currentData())))
        self.unstated.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.unstated.clicked.connect(lambda on: self._set("unstated", unstated=on))
        self.speaker, self.kind = DropDown("Speaker"), DropDown("Kind of reason")
        self.speaker.activated.connect(
            lambda: self._set("speaker", speaker=Speaker(self.speaker.currentData()), speaker_name="")
        )
        self.kind.activated.connect(lambda: self._set("kind", **kind_fields(self.kind.currentData())))
        self.speaker_name = self._line_field("speaker_name", "Name of the speaker")
        self.speaker_name.setPlaceholderText("Judge or party")
        self.pin_cite = self._line_field("pin_cite", "Pin-cite")
        self.wording = self._text_field("wording", "Wording for the brief", "Shown in place of the quotation")
        self.note = self._text_field("note", "Private note", "Left out of exports unless you ask")
        fields = QFormLayout(horizontalSpacing=8, verticalSpacing=5)
        fields.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for name, field in (
            ("Role", self.role),
            ("Speaker", self.speaker),
            ("Name", self.speaker_name),
            ("Kind", self.kind),
            ("Pin-cite", self.pin_cite),
        ):
            fields.addRow(label(name, "muted"), field)
        self.setLayout(
            column(
                *(fields, self.unstated, 8),
                *(label("WORDING FOR THE BRIEF", "caption"), self.wording, 2),
                *(label("PRIVATE NOTE", "caption"), self.note),
            )
        )

    def showEvent(self, event: QShowEvent) -> None:
        # Or long sections beneath it would squeeze it.
        self.setFixedHeight(self.sizeHint().height())

    def refresh(self) -> bool:
        case, statements, one = (
            self.session.case,
            self.session.selected_statements,
            self.session.selected_statement,
        )
        kinds = {statement.kind_label for statement in statements}
        at = statements[0].anchor if statements else None
        for box, entries, values in (
            (
                self.role,
                {r.value: name for r, name in ROLE_NAMES.items()},
                {s.role.value for s in statements},
            ),
            (
                self.speaker,
                {s.value: party_name(case, s, at) for s in Speaker},
                {s.speaker.value for s in statements},
            ),
            (self.kind, {"": "Not set"} | {k: kind_name(k) for k in (*KIND_NAMES, *kinds) if k}, kinds),
        ):
            if list(entries.values()) != [box.itemText(index) for index in range(box.count())]:
                box.clear()
                for value, name in entries.items():
                    box.addItem(name, value)
            box.setCurrentIndex(list(entries).index(min(values)) if len(values) == 1 else -1)
            box.setEnabled(bool(statements))
        for field in (self.speaker_name, self.pin_cite, self.wording, self.note):
            field.setEnabled(one is not None)
        self.unstated.setEnabled(one is not None and not one.anchor)
        one = one or Statement("", "")
        self._filling = True
        self.unstated.setChecked(one.unstated)
        self.pin_cite.setPlaceholderText(pin_cite(case, replace(one, pin_cite="")))
        for line, text in ((self.speaker_name, one.speaker_name), (self.pin_cite, one.pin_cite)):
            if line.text() != text:
                line.setText(text)
        for editor, text in ((self.wording, one.wording), (self.note, one.note)):
            if editor.toPlainText() != text:
                editor.setPlainText(text)
        self._filling = False
        return True

    def _line_field(self, field: _TextField, name: str) -> QLineEdit:
        line = QLineEdit()
        line.setAccessibleName(name)
        line.textEdited.connect(lambda text: self._set_text(field, text))
        return line

    def _text_field(self, field: _TextField, name: str, hint: str) -> QPlainTextEdit:
        box = QPlainTextEdit(placeholderText=hint, tabChangesFocus=True)
        box.setAccessibleName(name)
        box.setFixedHeight(62)
        box.textChanged.connect(lambda: self._set_text(field, box.toPlainText()))
        return box

    def _set_text(self, field: _TextField, text: str) -> None:
        changes: StatementChanges = {}
        changes[field] = text
        self._set(field, **changes)

    def _set(self, field: str, **changes: Unpack[StatementChanges]) -> None:
        if not self._filling:
            ids = tuple(statement.id for statement in self.session.selected_statements)
            case = update_statements(self.session.case, ids, **changes)
            self.session.edit(f"change {_CAPTIONS.get(field, field)}", case, gesture=(field, ids))
