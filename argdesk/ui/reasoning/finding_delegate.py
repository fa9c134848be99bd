"""Paints a list of findings: small headings, and under each finding its explanation in grey."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from argdesk.paint.fonts import font
from argdesk.paint.map_painter import MapPainter
from argdesk.paint.palette import blend
from argdesk.paint.surface import QtSurface
from argdesk.paint.typesetting import CardMetrics, MeasuredFont, Typesetter
from argdesk.ui import theme

_PADDING, _ABOVE_HEADING = 6, 10

Index = QModelIndex | QPersistentModelIndex


class FindingDelegate(QStyledItemDelegate):
    def __init__(self, view: QListWidget) -> None:
        super().__init__(view)
        self._view, self._typesetter, self._body = view, Typesetter(CardMetrics()), MeasuredFont(font(13))

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        if _is_heading(index):
            return QSize(0, self._typesetter.label.line_height + _PADDING + _ABOVE_HEADING)
        return QSize(0, sum(map(len, self._lines(index))) * self._body.line_height + 2 * _PADDING)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        palette, rect = theme.colours(), QRectF(option.rect)
        artist, x, y = (
            MapPainter(QtSurface(painter), self._typesetter, palette),
            rect.x() + _PADDING,
            rect.y() + _PADDING,
        )
        if _is_heading(index):
            artist.lines([index.data()], x, y + _ABOVE_HEADING, self._typesetter.label, palette.accent)
            return
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(rect, QColor(blend(palette.accent, palette.paper, 0.13)))
        for lines, colour in zip(self._lines(index), (palette.ink, palette.muted), strict=False):
            y = artist.lines(lines, x, y, self._body, colour)

    def _lines(self, index: Index) -> list[list[str]]:
        width = self._view.viewport().width() - 2 * _PADDING
        return [self._body.wrap(part, width) for part in index.data().split("\n", 1)]


def _is_heading(index: Index) -> bool:
    return not index.flags() & Qt.ItemFlag.ItemIsSelectable
