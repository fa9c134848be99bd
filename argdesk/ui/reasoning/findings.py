"""A list of findings under headings, which stays open beside the map and follows its edits."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QCheckBox, QDialog, QListWidget, QListWidgetItem, QWidget

from argdesk.reasoning.explanations import CAUTION
from argdesk.ui.messages import dialog_buttons
from argdesk.ui.reasoning.finding_delegate import FindingDelegate
from argdesk.ui.session import Session
from argdesk.ui.widgets import column, label, row


class Finding(NamedTuple):
    words: str
    """A second line, if there is one, explains the first."""
    show: Callable[[], object] | None = None


class FindingsDialog(QDialog):
    def __init__(self, parent: QWidget, session: Session, title: str) -> None:
        super().__init__(parent)
        self.session, self.reasoner = session, session.reasoner
        self.setWindowTitle(title)
        self.resize(680, 560)
        self.note = label("", wrap=True)
        self.list = QListWidget()
        self.list.setWordWrap(True)
        self.list.setItemDelegate(FindingDelegate(self.list))
        self.list.setFrameShape(QListWidget.Shape.NoFrame)
        self.list.setAccessibleName(title)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.list.itemSelectionChanged.connect(self._show_chosen)
        self.suggestions = QCheckBox("Count unreviewed suggestions")
        self.suggestions.clicked.connect(self.reasoner.toggle_suggestions)
        buttons = row(self.suggestions, None, dialog_buttons(self, leave="Close"))
        self.setLayout(column(self.note, self.list, label(CAUTION, "muted"), buttons, margin=16, spacing=10))
        self._rows: list[Finding] = []
        self._listed: object = None
        # Typing in the inspector edits the case at each key.
        self._later = QTimer(self, singleShot=True, interval=150)
        self._later.timeout.connect(self._refresh)
        session.changed.connect(self._later.start)
        self._refresh()

    def findings(self) -> tuple[str, dict[str, Sequence[Finding]]]:
        """A sentence for the top, and the findings under each heading."""
        raise NotImplementedError

    def _refresh(self) -> None:
        self.suggestions.setChecked(self.reasoner.counts_suggestions)
        if self._listed == (listed := (weighed := self.reasoner.actual.case, self.reasoner.all_attacks)):
            return
        self._listed, scrolled = listed, self.list.verticalScrollBar().value()
        note, groups = self.findings()
        self.note.setText(
            note if weighed.statements else "Nothing has been accepted yet, so there is nothing to weigh."
        )
        self.list.clear()
        self._rows = []
        for heading, findings in groups.items():
            QListWidgetItem(heading.upper(), self.list).setFlags(Qt.ItemFlag.NoItemFlags)
            self.list.addItems([finding.words for finding in findings])
            self._rows += [Finding(heading), *findings]
        self.list.doItemsLayout()
        self.list.verticalScrollBar().setValue(scrolled)

    def _show_chosen(self) -> None:
        for index in self.list.selectedIndexes():
            if show := self._rows[index.row()].show:
                show()


def bring_into_view(session: Session, keys: Sequence[str]) -> None:
    """Select these statements and inferences, and widen the view if it leaves any of them out."""
    keys = list(filter(session.live.contains, keys))
    if not all(map(session.rows.case.contains, keys)):
        session.look(issue=None, conclusion=None)
    session.select(keys)
    session.unfold_to(session.involved())
    session.reveal()
