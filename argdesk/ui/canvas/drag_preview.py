"""The card that follows the pointer during a drag, with a hint of what the drop will do."""

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from argdesk.diagram.drawing import Card, CardContent
from argdesk.diagram.geometry import Rect
from argdesk.paint.fonts import font
from argdesk.paint.map_painter import MapPainter
from argdesk.paint.surface import QtSurface
from argdesk.paint.typesetting import CardMetrics, MeasuredFont, Typesetter
from argdesk.ui import theme

_FROM_POINTER = 14


class DragPreview(QWidget):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.content, self.hint = CardContent("", "", ""), ""
        self._typesetter = Typesetter(CardMetrics(card_width=240, most_lines=2))
        self._type = MeasuredFont(font(12, strong=True))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def follow(self, on_screen: QPoint, hint: str) -> None:
        """Move beside the pointer, which is at `on_screen`, and show the hint."""
        if hint != self.hint:
            self.hint = hint
            self.update()
        card, window = self._typesetter.card_size(self.content), self.window()
        self.resize(round(max(card.width, self._type[hint] + 24)) + 2, round(card.height) + 34)
        at = window.mapFromGlobal(on_screen)
        below = at.y() + _FROM_POINTER + self.height() <= window.height()
        self.move(
            min(at.x() + _FROM_POINTER, window.width() - self.width()),
            at.y() + _FROM_POINTER if below else at.y() - _FROM_POINTER - self.height(),
        )
        if self.isHidden():
            self.raise_()
            self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, size = theme.colours(), self._typesetter.card_size(self.content)
        with QPainter(self) as painter:
            map_painter = MapPainter(QtSurface(painter), self._typesetter, palette)
            painter.setOpacity(0.94)
            map_painter.card(Card("", "", self.content, Rect(1, 1, *size)))
            painter.setOpacity(1)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(palette.ink))
            painter.drawRoundedRect(QRectF(1, size.height + 7, self._type[self.hint] + 24, 26), 6, 6)
            map_painter.lines([self.hint], 13, size.height + 12, self._type, palette.paper)
