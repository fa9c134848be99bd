"""Show which pane has the keyboard."""

from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QAbstractScrollArea

from argdesk.paint.palette import blend
from argdesk.ui import theme


def mark_focus(painter: QPainter, pane: QAbstractScrollArea) -> None:
    if pane.hasFocus():
        palette = theme.colours()
        painter.fillRect(0, 0, pane.viewport().width(), 2, QColor(blend(palette.accent, palette.paper, 0.55)))
