"""The "Find in case" field. Enter goes to the next match, and Shift+Enter to the one before."""

from bisect import bisect_left
from itertools import islice

from PySide6.QtCore import QPointF, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from argdesk.domain.argument import Anchor
from argdesk.text.finding import occurrences
from argdesk.ui.reader.pane import ReaderPane

_MOST_MATCHES = 5000


class Finder(QLineEdit):
    def __init__(self, pane: ReaderPane) -> None:
        super().__init__(placeholderText="Find in case", clearButtonEnabled=True)
        self.pane, self.reader, self.desk = pane, pane.reader, pane.reader.desk
        self.setAccessibleName("Find in case")
        self.setMaximumWidth(220)
        self._pause = QTimer(self, singleShot=True, interval=120)
        self._pause.timeout.connect(self._search)
        self.textChanged.connect(lambda: self._pause.start())

    def step(self, by: int) -> None:
        reader = self.reader
        if self._pause.isActive():
            self._search()
        elif reader.current_match:
            self._go_to(reader.matches.index(reader.current_match) + by)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.step(-1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
        else:
            super().keyPressEvent(event)

    def _search(self) -> None:
        self._pause.stop()
        reader = self.reader
        found = (
            Anchor(index, *span)
            for index, document in enumerate(self.desk.case.documents)
            for span in occurrences(document.text, self.text())
        )
        reader.matches, reader.current_match = list(islice(found, _MOST_MATCHES)), None
        if reader.matches:
            self._go_to(bisect_left(reader.matches, (reader.source, reader.offset_at(QPointF()))))
        else:
            self.desk.said.emit("No match" if self.text().strip() else "")
        reader.viewport().update()
        self.pane.marks.later.start()

    def _go_to(self, index: int) -> None:
        reader, count = self.reader, len(self.reader.matches)
        reader.current_match = self.desk.caret = match = reader.matches[index % count]
        reader.go_to(match)
        reader.viewport().update()
        self.desk.said.emit(f"Match {index % count + 1} of {count}{' or more' * (count == _MOST_MATCHES)}")
