"""The dialog that lists the rejected statements and links, and restores them."""

from PySide6.QtWidgets import QDialog, QListWidget, QWidget

from argdesk.domain.argument import LinkRef, Ref, State
from argdesk.domain.edits.review import accept
from argdesk.ui.messages import dialog_buttons
from argdesk.ui.state.session import Session
from argdesk.ui.widgets import button, column, label, list_widget, row
from argdesk.workspace.short_descriptions import cite_and_excerpt, relation_verb


class RejectedDialog(QDialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self.session = session
        self.refs: list[Ref] = []
        self.setWindowTitle("Rejected items")
        self.resize(760, 420)
        self.note = label("", "muted")
        self.list = list_widget("Rejected statements and links")
        self.list.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        self.restore = button("Restore", self._restore)
        self.restore.setDefault(True)
        self.list.itemDoubleClicked.connect(self._restore)
        buttons = row(None, dialog_buttons(self, leave="Close"), self.restore)
        self.setLayout(column(self.note, self.list, buttons, margin=16, spacing=10))
        session.changed.connect(self._refill)
        self._refill()

    def _refill(self) -> None:
        case = self.session.case
        entries: dict[Ref, str] = {}
        for key in case.reading_order:
            statement = case.statements[key]
            if statement.state is State.REJECTED:
                entries[key] = f"Statement:  {cite_and_excerpt(case, statement, 300)}"
            for use in case.uses.get(key, ()):
                if (link := case.link(LinkRef(use.id, key))) and link.state is State.REJECTED:
                    ends = (
                        cite_and_excerpt(case, statement, 45),
                        cite_and_excerpt(case, case.conclusion_of(use), 90),
                    )
                    entries[LinkRef(use.id, key)] = (
                        f"Link:  {ends[0]}   {relation_verb(case, use)}   {ends[1]}"
                    )
        self.refs = list(entries)
        self.list.clear()
        self.list.addItems(list(entries.values()))
        self.list.setCurrentRow(0)
        self.restore.setEnabled(bool(entries))
        kept = "These are never suggested again. What you restore counts as accepted."
        self.note.setText(kept if entries else "Nothing has been rejected.")

    def _restore(self) -> None:
        refs = [self.refs[index.row()] for index in self.list.selectedIndexes()]
        self.session.edit("restore", accept(self.session.case, refs), select=refs)
        self.session.reveal_selection()
