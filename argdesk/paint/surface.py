"""The `Surface` protocol that painters draw on, and its Qt form. SVG's and EMF's are in `export`."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from argdesk.diagram.geometry import Rect
from argdesk.domain.argument import Point
from argdesk.paint.typesetting import MeasuredFont

DASHES = (5, 3.5)
"""A dash and the gap after it, in pixels."""


class Pen(NamedTuple):
    colour: str
    width: float
    dashed: bool = False


class Surface(Protocol):
    def move(self, dx: float, dy: float) -> None:
        """Shift all that is drawn from now on."""

    def fill(self, rect: Rect, colour: str) -> None: ...

    def box(self, rect: Rect, radius: float, colour: str, pen: Pen) -> None:
        """A filled and outlined rectangle whose corners have this radius."""

    def curve(self, points: Sequence[Point], pen: Pen) -> None:
        """A line through a start point and then three points for each cubic Bézier."""

    def polygon(self, corners: Sequence[Point], colour: str) -> None: ...

    def text(self, lines: list[str], x: float, baseline: float, text_font: MeasuredFont, colour: str) -> None:
        """Lines of text one beneath another, the first on `baseline`."""


def curve_path(points: Sequence[Point]) -> QPainterPath:
    path = QPainterPath(QPointF(*points[0]))
    for index in range(1, len(points), 3):
        path.cubicTo(*points[index], *points[index + 1], *points[index + 2])
    return path


def qt_pen(colour: str, width: float, dashed: bool = False) -> QPen:
    pen = QPen(QColor(colour), width, c=Qt.PenCapStyle.FlatCap)
    if dashed:
        pen.setDashPattern([length / width for length in DASHES])
    return pen


class QtSurface:
    def __init__(self, painter: QPainter) -> None:
        self.painter = painter
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)

    def move(self, dx: float, dy: float) -> None:
        self.painter.translate(dx, dy)

    def fill(self, rect: Rect, colour: str) -> None:
        self.painter.fillRect(QRectF(*rect), QColor(colour))

    def box(self, rect: Rect, radius: float, colour: str, pen: Pen) -> None:
        self.painter.setPen(qt_pen(*pen))
        self.painter.setBrush(QColor(colour))
        self.painter.drawRoundedRect(QRectF(*rect), radius, radius)

    def curve(self, points: Sequence[Point], pen: Pen) -> None:
        self.painter.strokePath(curve_path(points), qt_pen(*pen))

    def polygon(self, corners: Sequence[Point], colour: str) -> None:
        path = QPainterPath(QPointF(*corners[0]))
        for corner in corners[1:]:
            path.lineTo(*corner)
        path.closeSubpath()
        self.painter.fillPath(path, QColor(colour))

    def text(self, lines: list[str], x: float, baseline: float, text_font: MeasuredFont, colour: str) -> None:
        self.painter.setFont(text_font.font)
        self.painter.setPen(QColor(colour))
        for index, line in enumerate(lines):
            if line:
                self.painter.drawText(QPointF(x, baseline + index * text_font.line_height), line)
