"""The dialog to read, edit, add, import and export schemes. An edit is stored on leaving the scheme."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtWidgets import QDialog, QFileDialog, QLineEdit, QListWidget, QPlainTextEdit, QWidget

from argdesk.domain.argument import Scheme
from argdesk.domain.display_names import counted
from argdesk.domain.edits.schemes import redefine_scheme
from argdesk.domain.errors import InputError
from argdesk.files.saving import write_atomically
from argdesk.formats import scheme_sets
from argdesk.formats.file_bytes import read_bytes
from argdesk.reasoning.scheme_catalogue import bundled_schemes
from argdesk.ui.messages import as_sentence, ask, dialog_buttons, show_error
from argdesk.ui.state.preferences import recent_folder
from argdesk.ui.state.session import Session
from argdesk.ui.widgets import button, column, label, list_widget, row
from argdesk.workspace import own_schemes

_FILTER = "Araucaria scheme sets (*.scm);;All files (*)"
_HINT = "Put a word in braces, such as {witness}, to make it a blank that each argument fills in."


class SchemeCatalogueDialog(QDialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        """Raises `InputError` when the user's own schemes cannot be read."""
        self.schemes = session.case.schemes | own_schemes.catalogue()
        super().__init__(parent)
        self.session = session
        self.setWindowTitle("Schemes")
        self.resize(900, 600)
        self.list = list_widget("Schemes")
        self.list.setFixedWidth(250)
        self.list.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        self.name, self.conclusion, self.aifdb_id = (
            QLineEdit(),
            QLineEdit(),
            QLineEdit(placeholderText="None"),
        )
        self.premises, self.questions = (QPlainTextEdit(tabChangesFocus=True) for _ in range(2))
        form = column(spacing=4)
        for caption, field in (
            ("Name", self.name),
            ("Premises, one on each line", self.premises),
            ("Conclusion", self.conclusion),
            ("Critical questions, one on each line", self.questions),
            ("Number in AIFdb", self.aifdb_id),
        ):
            field.setAccessibleName(caption)
            form.addLayout(column(label(caption.upper(), "caption"), field, 6, spacing=4))
        self.note = label(_HINT, "muted", wrap=True)
        self.remove = button("", self._remove)
        tools = [
            button("New", self._add),
            self.remove,
            button("Import…", self._import),
            button("Export…", self._export),
        ]
        for one in tools:
            one.setAutoDefault(False)
        buttons = row(*tools, None, dialog_buttons(self, leave="Close"))
        self.setLayout(
            column(row(self.list, column(form, self.note), spacing=16), buttons, margin=16, spacing=12)
        )
        self._current = self._as_shown = Scheme("")
        self._names: list[str] = []
        self.list.currentRowChanged.connect(self._switch_to)
        self._refill("")

    def done(self, result: int) -> None:
        if self._store() or ask(self, "Close without keeping this edit?", self.note.text(), ["Close"]):
            super().done(result)

    def _refill(self, chosen: str) -> None:
        self.list.blockSignals(True)
        self._names = sorted(self.schemes, key=str.casefold)
        self.list.clear()
        self.list.addItems(self._names)
        self.list.setCurrentRow(self._names.index(chosen) if chosen in self._names else 0)
        self.list.blockSignals(False)
        self._show(self.schemes[self._names[self.list.currentRow()]])

    def _show(self, scheme: Scheme) -> None:
        for line, text in (
            (self.name, scheme.name),
            (self.conclusion, scheme.conclusion),
            (self.aifdb_id, scheme.aifdb_id),
        ):
            line.setText(" ".join(text.split()))
            line.setCursorPosition(0)
        for box, forms in ((self.premises, scheme.premises), (self.questions, scheme.questions)):
            box.setPlainText("\n".join(" ".join(form.split()) for form in forms))
        self._current, self._as_shown = scheme, self._typed()
        original = bundled_schemes().get(scheme.name)
        self.remove.setText("Restore the original" if original else "Remove")
        self.remove.setEnabled(scheme != original)

    def _typed(self) -> Scheme:
        premises, questions = (
            tuple(filter(None, map(str.strip, box.toPlainText().splitlines())))
            for box in (self.premises, self.questions)
        )
        name, conclusion, number = (
            line.text().strip() for line in (self.name, self.conclusion, self.aifdb_id)
        )
        return Scheme(name, premises, conclusion, questions, number)

    def _switch_to(self, index: int) -> None:
        name = self._names[index]
        if self._typed() == self._as_shown:
            self._show(self.schemes[name])
        elif self._store():
            self._refill(name)
        else:
            self.list.blockSignals(True)
            self.list.setCurrentRow(self._names.index(self._current.name))
            self.list.blockSignals(False)

    def _store(self) -> bool:
        """Save any edit of the current scheme. Returns False, and shows why, if that fails."""
        old, new = self._current, self._typed()
        if new == self._as_shown:
            return True
        if not new.name or (new.name != old.name and new.name in self.schemes):
            self.note.setText("Give this scheme a name that no other has.")
            return False
        if not self._change({new.name: new}, old.name):
            return False
        self._current = self._as_shown = new
        self.session.edit("edit scheme", redefine_scheme(self.session.case, old.name, new))
        self.schemes = self.session.case.schemes | own_schemes.catalogue()
        self.note.setText(_HINT)
        return True

    def _change(self, added: Mapping[str, Scheme], removed: str = "") -> bool:
        try:
            own_schemes.change(added, removed)
            self.schemes = self.session.case.schemes | own_schemes.catalogue()
        except InputError as error:
            self.note.setText(f"Your schemes were not saved. {as_sentence(error)}")
            return False
        return True

    def _add(self) -> None:
        name = next(
            n for n in (f"New scheme {k + 1}" for k in range(len(self.schemes) + 1)) if n not in self.schemes
        )
        if self._store() and self._change({name: Scheme(name)}):
            self._refill(name)
            self.name.setFocus()
            self.name.selectAll()

    def _remove(self) -> None:
        name = self._current.name
        question = f"Discard your version of “{name}”?"
        if ask(self, question, "Cases that use it keep their own copy.", ["Discard"]) and self._change(
            {}, name
        ):
            self._refill(name)

    def _import(self) -> None:
        chosen, _ = QFileDialog.getOpenFileName(self, "Import schemes", str(recent_folder()), _FILTER)
        if not chosen or not self._store():
            return
        try:
            incoming = scheme_sets.read(read_bytes(Path(chosen)))
            new = own_schemes.new_schemes(own_schemes.catalogue(), incoming)
        except InputError as error:
            show_error(self, f"{Path(chosen).name} could not be imported.", as_sentence(error))
            return
        if self._change(new):
            self._refill(next(iter(new), self._current.name))
            known = f" {len(incoming) - len(new)} were here already." if len(new) < len(incoming) else ""
            self.note.setText(f"Imported {counted(len(new), 'scheme')}.{known}")

    def _export(self) -> None:
        """Ask for a file, and write the selected schemes to it if there are several, or else all."""
        names = [self._names[index.row()] for index in self.list.selectedIndexes()]
        if not self._store():
            return
        self._refill(self._current.name)
        schemes = [
            self.schemes[name] for name in (names if len(names) > 1 else self.schemes) if name in self.schemes
        ]
        title = f"Export {counted(len(schemes), 'scheme')}"
        chosen, _ = QFileDialog.getSaveFileName(self, title, str(recent_folder() / "schemes.scm"), _FILTER)
        if not chosen:
            return
        written = scheme_sets.write(schemes)
        try:
            write_atomically(Path(chosen), written.data)
        except InputError as error:
            show_error(self, f"{Path(chosen).name} was not saved.", as_sentence(error))
        else:
            self.note.setText(" ".join([f"Exported {counted(len(schemes), 'scheme')}.", *written.losses]))
