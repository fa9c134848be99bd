"""The reader with its tabs for several sources, and the marks beside its scrollbar."""

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QTabBar, QWidget

from argdesk.domain.argument import Anchor, Role, State
from argdesk.domain.display_names import short_source_name
from argdesk.ui import theme
from argdesk.ui.reader.highlights import MATCH_COLOUR
from argdesk.ui.reader.view import Reader
from argdesk.ui.widgets import column, escape_ampersands, row


class ScrollMarks(QWidget):
    """Where in the whole text the key statements and matches are. Suggestions get half a mark."""

    def __init__(self, reader: Reader) -> None:
        super().__init__()
        self.reader = reader
        self.setFixedWidth(10)
        # So that a drag passing over does not have the marks worked out again.
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._marks: dict[int, tuple[str, int]] = {}
        self.later = QTimer(self, singleShot=True, interval=120)
        self.later.timeout.connect(self._place_marks)
        reader.session.changed.connect(self.later.start)
        reader.laid_out.connect(self.later.start)
        reader.session.matches_changed.connect(self.later.start)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = theme.colours()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(palette.paper))
            for step, (colour, width) in self._marks.items():
                painter.fillRect(
                    QRectF(9 - width, step * (self.height() - 3) / 300, width, 2), QColor(colour)
                )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        y = event.position().y() / self.height() * self.reader.text_layout.tops[-1]
        self.reader.verticalScrollBar().setValue(round(y - self.reader.viewport().height() / 3))

    def _place_marks(self) -> None:
        reader, speakers = self.reader, theme.colours().speakers
        marks = [
            (s.anchor, speakers[s.speaker], 3 if s.state is State.SUGGESTED else 8)
            for s in reader.session.marked.statements.values()
            if s.role is not Role.DETAIL
        ]
        self._marks = {
            round(300 * reader.text_layout.estimated_y(anchor.start) / reader.text_layout.tops[-1]): (
                colour,
                width,
            )
            for anchor, colour, width in (
                *marks,
                *((match, MATCH_COLOUR, 8) for match in reader.session.search.matches),
            )
            if anchor and anchor.document == reader.source and reader.document.blocks
        }
        self.update()


class ReaderPane(QWidget):
    def __init__(self, reader: Reader) -> None:
        super().__init__()
        self.reader, self.marks = reader, ScrollMarks(reader)
        self.tabs = QTabBar(documentMode=True, expanding=False, elideMode=Qt.TextElideMode.ElideRight)
        self.tabs.setAccessibleName("Source documents")
        self.tabs.currentChanged.connect(lambda index: reader.session.show_in_reader(Anchor(index, 0, 0)))
        self.setLayout(column(self.tabs, row(reader, self.marks, spacing=0), spacing=0))
        reader.session.changed.connect(self._list_sources)
        reader.laid_out.connect(self._list_sources)

    def _list_sources(self) -> None:
        case = self.reader.session.case
        names = [escape_ampersands(short_source_name(case, index)) for index in range(len(case.documents))]
        self.setVisible(bool(names))
        names = names if names[1:] else []  # even a hidden tab would be announced
        self.tabs.blockSignals(True)
        if names != [self.tabs.tabText(index) for index in range(self.tabs.count())]:
            while self.tabs.count():
                self.tabs.removeTab(0)
            for name in names:
                self.tabs.addTab(name)
        self.tabs.setCurrentIndex(self.reader.source)
        self.tabs.blockSignals(False)
        self.tabs.setVisible(bool(names))
