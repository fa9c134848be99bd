"""A list of passages, each of which opens in its case or is dragged into a map."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, QStringListModel, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QTextCharFormat,
    QTextLayout,
)
from PySide6.QtWidgets import QApplication, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from argdesk.domain.argument import Speaker
from argdesk.domain.display_names import SPEAKER_NAMES, kind_name
from argdesk.library.search import Hit
from argdesk.paint.fonts import SERIF, font
from argdesk.paint.palette import blend
from argdesk.text.encodings import Utf16Offsets
from argdesk.ui import theme
from argdesk.ui.library.case_windows import add_to_map, open_case, session_at
from argdesk.ui.library.detail_pane import paint_placeholder
from argdesk.ui.library.sortable_table import Index
from argdesk.ui.widgets import label

_LINES, _LINE_HEIGHT, _MARGIN = 2, 21, 16
_LEAD_IN = 50


def facts_of(hit: Hit) -> list[str]:
    """What is known of a hit's year, pin-cite, speaker and kind of reason, in words."""
    speaker = SPEAKER_NAMES[Speaker(hit.speaker)] if hit.speaker not in ("", Speaker.UNATTRIBUTED) else ""
    return [
        fact for fact in (str(hit.year or ""), hit.pin, speaker, hit.kind and kind_name(hit.kind)) if fact
    ]


class HitList(QListView):
    chosen = Signal(object)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setFrameShape(self.Shape.NoFrame)
        self.setAccessibleName(name)
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.hits: Sequence[Hit] = ()
        self.placeholder = ""
        self._accessible_names = QStringListModel(self)
        self.setModel(self._accessible_names)
        self.setItemDelegate(_HitPainter(self))
        self._pressed: tuple[QPoint, Hit] | None = None
        self._hint = label()
        self._hint.setParent(self, Qt.WindowType.ToolTip | Qt.WindowType.WindowTransparentForInput)
        self._hint.setProperty("role", "carried")
        self.selectionModel().currentChanged.connect(
            lambda index: self.chosen.emit(self.current) if index.isValid() else None
        )
        self.activated.connect(self.open_current)

    @property
    def current(self) -> Hit | None:
        return self.hits[self.currentIndex().row()] if self.currentIndex().isValid() else None

    @property
    def selected(self) -> list[Hit]:
        return [self.hits[row] for row in sorted(index.row() for index in self.selectedIndexes())]

    def fill(self, hits: Sequence[Hit], placeholder: str = "") -> None:
        self.hits, self.placeholder = hits, placeholder
        self._accessible_names.setStringList(
            [f"{hit.source}, {hit.status}: {hit.text[:200]}" for hit in hits]
        )
        self.scrollToTop()
        self.viewport().update()

    def open_current(self) -> None:
        if hit := self.current:
            open_case(self, hit.case_id, hit.anchor)

    def add_current(self) -> None:
        if hit := self.current:
            add_to_map(self, hit)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.hits:
            paint_placeholder(self.viewport(), self.placeholder)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._pressed:
            self._end_drag()
        elif event.key() == Qt.Key.Key_Return and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.add_current()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        index = self.indexAt(event.position().toPoint())
        if event.button() is Qt.MouseButton.LeftButton and index.isValid():
            self._pressed = event.globalPosition().toPoint(), self.hits[index.row()]

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.globalPosition().toPoint()
        if self._pressed and (at - self._pressed[0]).manhattanLength() >= QApplication.startDragDistance():
            advice = (
                "Drop on a card to support it · hold Shift to attack"
                if session_at(self, at)
                else "Drag it into a map"
            )
            source = self.fontMetrics().elidedText(self._pressed[1].source, Qt.TextElideMode.ElideMiddle, 320)
            self._hint.setText(f"{source}\n{advice}")
            self._hint.adjustSize()
            self._hint.move(at + QPoint(16, 16))
            self._hint.show()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        dragged = self._pressed[1] if self._pressed and self._hint.isVisible() else None
        self._end_drag()
        if dragged:
            add_to_map(self, dragged, event.globalPosition().toPoint())
        else:
            super().mouseReleaseEvent(event)

    def _end_drag(self) -> None:
        self._pressed = None
        self._hint.hide()


class _HitPainter(QStyledItemDelegate):
    def __init__(self, view: HitList) -> None:
        super().__init__(view)
        self.view, self._metrics = view, QFontMetrics(font(14, family=SERIF))

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        length = self._metrics.horizontalAdvance(self.view.hits[index.row()].text[:250])
        return QSize(200, 44 + _LINE_HEIGHT * (1 if length < self.view.width() - 4 * _MARGIN else _LINES))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        hit, palette, box = self.view.hits[index.row()], theme.colours(), option.rect
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, QColor(blend(palette.accent, palette.paper, 0.1)))
        painter.fillRect(box.left(), box.bottom(), box.width(), 1, QColor(palette.rule))
        line = QRect(box.left() + _MARGIN, box.top() + 10, box.width() - 2 * _MARGIN, 20)
        if hit.statement:
            line.setRight(self._badge(painter, hit, line) - 10)
        facts, plain, strong = "  ·  ".join(facts_of(hit)), font(12), font(13, strong=True)
        room = max(line.width() // 2, line.width() - QFontMetrics(plain).horizontalAdvance(facts) - 12)
        for words, text_font, colour in ((hit.title, strong, palette.ink), (facts, plain, palette.muted)):
            shown = QFontMetrics(text_font).elidedText(
                words, Qt.TextElideMode.ElideRight, min(room, line.width())
            )
            painter.setFont(text_font)
            painter.setPen(QColor(colour))
            painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, shown)
            line.setLeft(line.left() + QFontMetrics(text_font).horizontalAdvance(shown) + 12)
            room = line.width()
        painter.setPen(QColor(palette.ink))
        _snippet(hit, box.width() - 2 * _MARGIN).draw(painter, QPointF(box.left() + _MARGIN, box.top() + 33))
        painter.restore()

    def _badge(self, painter: QPainter, hit: Hit, line: QRect) -> int:
        """Paint the hit's status at the right of `line`, dashed if unreviewed. Returns its left edge."""
        palette, words = theme.colours(), hit.status.capitalize()
        painter.setFont(font(11))
        width = painter.fontMetrics().horizontalAdvance(words) + 16
        badge = QRectF(line.right() - width + 0.5, line.top() + 0.5, width, 19)
        colour = QColor(palette.support if hit.reviewed else palette.muted)
        painter.setPen(QPen(colour, 1, Qt.PenStyle.SolidLine if hit.reviewed else Qt.PenStyle.DashLine))
        painter.drawRoundedRect(badge, 9, 9)
        painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, words)
        return int(badge.left())


def _snippet(hit: Hit, width: int) -> QTextLayout:
    """The hit's text in two lines, begun late enough to show the first match, with matches shaded."""
    text_font, palette = font(14, family=SERIF), theme.colours()
    metrics = QFontMetrics(text_font)
    late = hit.marks and metrics.horizontalAdvance(hit.text[: min(hit.marks[0].end, 600)]) > 1.5 * width
    cut = hit.text.rfind(" ", 0, max(0, hit.marks[0].start - _LEAD_IN)) + 1 if late else 0
    lead = "… " if cut else ""
    text = metrics.elidedText(
        lead + hit.text[cut : cut + 600], Qt.TextElideMode.ElideRight, _LINES * width - 110
    )
    layout, offsets, marked = QTextLayout(text, text_font), Utf16Offsets(text), []
    for mark in hit.marks:
        start, end = (min(len(text), offset - cut + len(lead)) for offset in mark)
        wash = QTextLayout.FormatRange()
        wash.start, wash.length = offsets.units(start), offsets.units(end) - offsets.units(start)
        style = QTextCharFormat()
        style.setBackground(QColor(blend(palette.speakers[Speaker.RESPONDENT], palette.paper, 0.22)))
        wash.format = style
        marked.append(wash)
    layout.setFormats(marked)
    layout.beginLayout()
    for row in range(_LINES):
        if (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            line.setPosition(QPointF(0, row * _LINE_HEIGHT))
    layout.endLayout()
    return layout
