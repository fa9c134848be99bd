"""The fields of the selected statements. Each change is an edit at once, so none can be lost."""

from dataclasses import replace

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from argdesk.domain.argument import Speaker, Statement
from argdesk.domain.edits.statements import describe
from argdesk.domain.naming import KIND_NAMES, kind_name, party_name, pin_cite
from argdesk.ui.inspector.section import Section
from argdesk.ui.session import Session
from argdesk.ui.widgets import Chooser, column, label, panel

_CAPTIONS = {"speaker_name": "name", "pin_cite": "pin-cite"}


class Details(Section):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._filling = False
        self.speaker, self.kind = Chooser("Speaker"), Chooser("Kind of reason")
        self.speaker.activated.connect(
            lambda: self._set("speaker", speaker=Speaker(self.speaker.currentData()), speaker_name="")
        )
        self.kind.activated.connect(lambda: self._set("kind", kind=self.kind.currentData()))
        self.speaker_name = self._line("speaker_name", "Name of the speaker")
        self.speaker_name.setPlaceholderText("Name of the judge or party")
        self.pin_cite = self._line("pin_cite", "Pin-cite")
        self.wording = self._box("wording", "Wording for the brief", "Shown in place of the quotation")
        self.note = self._box("note", "Private note", "Left out of exports unless you ask")
        self._of_one = panel(
            column(
                *(label("WORDING FOR THE BRIEF", "caption"), self.wording, 6),
                *(label("PRIVATE NOTE", "caption"), self.note, 6),
                *(label("PIN-CITE", "caption"), self.pin_cite),
            )
        )
        self.setLayout(
            column(
                *(label("SPEAKER", "caption"), self.speaker, self.speaker_name, 6),
                *(label("KIND OF REASON", "caption"), self.kind, 6),
                self._of_one,
            )
        )

    def refresh(self) -> bool:
        case, statements, one = self.session.case, self.session.statements, self.session.statement
        if not statements:
            return False
        kinds = {statement.kind for statement in statements}
        for box, entries, values in (
            (
                self.speaker,
                {s.value: party_name(case, s, statements[0].anchor) for s in Speaker},
                {s.speaker.value for s in statements},
            ),
            (
                self.kind,
                {"": "Not set"} | {kind: kind_name(kind) for kind in (*KIND_NAMES, *kinds) if kind},
                kinds,
            ),
        ):
            box.clear()
            for value, name in entries.items():
                box.addItem(name, value)
            box.setCurrentIndex(list(entries).index(min(values)) if len(values) == 1 else -1)
        self._of_one.setVisible(one is not None)
        self.speaker_name.setVisible(one is not None and (_takes_a_name(one) or self.speaker_name.hasFocus()))
        if one:
            self._filling = True
            self.pin_cite.setPlaceholderText(pin_cite(case, replace(one, pin_cite="")))
            for line, text in ((self.speaker_name, one.speaker_name), (self.pin_cite, one.pin_cite)):
                if line.text() != text:
                    line.setText(text)
            for editor, text in ((self.wording, one.wording), (self.note, one.note)):
                if editor.toPlainText() != text:
                    editor.setPlainText(text)
            self._filling = False
        return True

    def _line(self, field: str, name: str) -> QLineEdit:
        line = QLineEdit()
        line.setAccessibleName(name)
        line.textEdited.connect(lambda text: self._set(field, **{field: text}))
        return line

    def _box(self, field: str, name: str, hint: str) -> QPlainTextEdit:
        box = QPlainTextEdit(placeholderText=hint, tabChangesFocus=True)
        box.setAccessibleName(name)
        box.setFixedHeight(62)
        box.textChanged.connect(lambda: self._set(field, **{field: box.toPlainText()}))
        return box

    def _set(self, field: str, **values: object) -> None:
        if not self._filling:
            ids = tuple(statement.id for statement in self.session.statements)
            case = describe(self.session.case, ids, **values)
            self.session.edit(f"change {_CAPTIONS.get(field, field)}", case, gesture=(field, ids))


def _takes_a_name(statement: Statement) -> bool:
    """The case's own parties are named once, for all their statements."""
    elsewhere = statement.anchor is not None and statement.anchor.document > 0
    return elsewhere or bool(statement.speaker_name) or statement.speaker is Speaker.SEPARATE_OPINION
