"""The whole map in a corner of the canvas. Clicking or dragging on it moves the view."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPixmap, QTransform
from PySide6.QtWidgets import QWidget

from argdesk.domain.argument import Point
from argdesk.paint.painter import stroke
from argdesk.paint.palette import blend
from argdesk.ui import theme

if TYPE_CHECKING:
    from argdesk.ui.canvas.view import Canvas

_PADDING = 6


class Minimap(QWidget):
    def __init__(self, canvas: "Canvas") -> None:
        super().__init__(canvas)
        self.canvas, self.wanted = canvas, True
        self._picture, self._scale = QPixmap(), QTransform()
        self.setFixedSize(76, 132)
        self.setAccessibleName("Overview of the map")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        # Sketching every card can wait until the edit itself has been shown.
        self._later = QTimer(self, singleShot=True, interval=200)
        self._later.timeout.connect(self._sketch)
        canvas.desk.changed.connect(self._later.start)
        canvas.moved.connect(self.follow)
        self.hide()

    def follow(self) -> None:
        view, sight, extent = self.canvas.viewport(), self.canvas.sight(), self.canvas.extent
        self.move(view.width() - self.width() - 8, view.height() - self.height() - 8)
        self.setVisible(self.wanted and (extent.width > sight.width or extent.height > sight.height))
        self.update()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.PaletteChange:
            self._later.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, frame = theme.colours(), QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(stroke(palette.rule, 1))
            painter.setBrush(QColor(palette.paper))
            painter.drawRoundedRect(frame, 6, 6)
            painter.drawPixmap(0, 0, self._picture)
            painter.setPen(stroke(palette.accent, 1.2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(self._scale.mapRect(QRectF(*self.canvas.sight())) & frame.adjusted(2, 2, -2, -2))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = self._scale.inverted()[0].map(event.position())
        self.canvas.centre_on(Point(point.x(), point.y()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def _sketch(self) -> None:
        drawing, palette = self.canvas.scene.drawing, theme.colours()
        whole = drawing.bounds.grown(1)
        # Maps are far taller than wide, so each axis has its own scale.
        across = (self.width() - 2 * _PADDING) / whole.width
        down = (self.height() - 2 * _PADDING) / whole.height
        self._scale = QTransform(across, 0, 0, down, _PADDING - whole.x * across, _PADDING - whole.y * down)
        self._picture = QPixmap(self.size() * self.devicePixelRatio())
        self._picture.setDevicePixelRatio(self.devicePixelRatio())
        self._picture.fill(Qt.GlobalColor.transparent)
        shades = {True: QColor(blend(palette.outline, palette.paper, 0.7)), False: QColor(palette.muted)}
        with QPainter(self._picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(self._scale)
            for card in drawing.cards.values():
                painter.fillRect(QRectF(*card.rect), shades[card.face.suggested])
        self.update()
