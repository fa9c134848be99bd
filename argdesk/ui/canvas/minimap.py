"""The whole map in a strip beside the canvas, in place of its scrollbar. Dragging on it moves the view."""

from PySide6.QtCore import QEvent, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent, QTransform
from PySide6.QtWidgets import QWidget

from argdesk.domain.argument import Point
from argdesk.paint.palette import blend
from argdesk.paint.surface import qt_pen
from argdesk.ui import theme
from argdesk.ui.canvas.camera import Camera
from argdesk.ui.canvas.scene import Scene

_WIDTH, _PADDING = 40, 5
_MOST_SCALE = 0.12


class Minimap(QWidget):
    def __init__(self, canvas: Camera, scene: Scene) -> None:
        super().__init__(canvas)
        self.canvas, self.scene = canvas, scene
        self._picture, self._scale = QPixmap(), QTransform()
        self.setAccessibleName("Overview of the map")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        # Drawing every card can wait until the edit itself has been shown.
        self._redraw_timer = QTimer(self, singleShot=True, interval=200)
        self._redraw_timer.timeout.connect(self._redraw)
        scene.session.changed.connect(self._redraw_timer.start)
        canvas.moved.connect(self._place)
        scene.session.preferences.changed.connect(self._show_or_hide)
        self._show_or_hide()

    def _show_or_hide(self) -> None:
        policy, shown = Qt.ScrollBarPolicy, self.scene.session.preferences.shown["minimap"]
        self.setVisible(shown)
        self._redraw_timer.start()
        self.canvas.setViewportMargins(0, 0, _WIDTH if shown else 0, 0)
        self.canvas.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOff if shown else policy.ScrollBarAlwaysOn
        )

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.PaletteChange:
            self._redraw_timer.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._redraw_timer.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = theme.colours()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(palette.background))
            if not self.scene.drawing:
                return
            painter.fillRect(0, 0, 1, self.height(), QColor(palette.rule))
            visible = self._scale.mapRect(QRectF(*self.canvas.visible_rect())) & QRectF(
                self.rect().adjusted(3, 1, -2, -1)
            )
            band = QRectF(1, visible.top() - 1, self.width(), visible.height() + 2)
            painter.fillRect(band, QColor(blend(palette.accent, palette.background, 0.16)))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(qt_pen(palette.accent, 1))
            painter.setBrush(QColor(palette.paper))
            painter.drawRoundedRect(visible, 2, 2)
            painter.drawPixmap(0, 0, self._picture)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = self._scale.inverted()[0].map(event.position())
        self.canvas.centre_on(Point(point.x(), point.y()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def _place(self) -> None:
        view = self.canvas.viewport()
        self.setGeometry(view.width(), 0, _WIDTH, view.height())
        self.update()

    def _redraw(self) -> None:
        if self.isHidden():
            return
        drawing, palette = self.scene.drawing, theme.colours()
        whole = drawing.bounds.grown(1)
        # Maps are far taller than wide, so each axis has its own scale.
        across = min(_MOST_SCALE, (self.width() - 2 * _PADDING) / whole.width)
        down = min(_MOST_SCALE, (self.height() - 2 * _PADDING) / whole.height)
        self._scale = QTransform(
            across, 0, 0, down, _PADDING + 1 - whole.x * across, _PADDING - whole.y * down
        )
        self._picture = QPixmap(self.size() * self.devicePixelRatio())
        self._picture.setDevicePixelRatio(self.devicePixelRatio())
        self._picture.fill(Qt.GlobalColor.transparent)
        shades = {
            True: QColor(blend(palette.outline, palette.background, 0.55)),
            False: QColor(palette.muted),
        }
        with QPainter(self._picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(self._scale)
            for card in drawing.cards.values():
                painter.fillRect(QRectF(*card.rect), shades[card.content.suggested])
        self.update()
