"""Small controls, layouts and helpers that all windows share.

A `role` is a style that resources/window.qss defines.
"""

import html
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import (
    QColor,
    QDropEvent,
    QIcon,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
)
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QListWidget,
    QPushButton,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

LayoutItem = QWidget | QLayout | int | None
"""Something to lay out; a number is a space, and None a stretch."""
ModelIndex = QModelIndex | QPersistentModelIndex
CONTROL_KEY = "⌘" if sys.platform == "darwin" else "Ctrl"
_COMMAND_MODIFIERS = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """A label that never takes its text for markup."""
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setProperty("role", role)
    return widget


class ElidedLabel(QLabel):
    """One line of plain text, which ends in an ellipsis where it has no room."""

    def __init__(self, role: str) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setProperty("role", role)

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(
            self.text(), Qt.TextElideMode.ElideRight, self.contentsRect().width()
        )
        with QPainter(self) as painter:
            painter.drawText(self.contentsRect(), Qt.AlignmentFlag.AlignVCenter, text)


def button(text: str, clicked: Callable[[], object], role: str = "") -> QPushButton:
    widget = QPushButton(text)
    widget.setProperty("role", role)
    # A click leaves the keys with the text or the map.
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.clicked.connect(lambda: clicked())
    return widget


def list_widget(name: str) -> QListWidget:
    """A list whose long lines are cut short. `name` is for screen readers."""
    widget = QListWidget()
    widget.setUniformItemSizes(True)
    widget.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    widget.setAccessibleName(name)
    return widget


def as_search_field(line: QLineEdit, name: str) -> None:
    """Give a field its prompt and a button that clears it, both named for screen readers."""
    line.setPlaceholderText(name)
    line.setAccessibleName(name)
    line.setClearButtonEnabled(True)
    line.findChildren(QToolButton)[0].setAccessibleName("Clear")


def panel(layout: QLayout, role: str = "") -> QWidget:
    """A plain widget that holds the layout."""
    widget = QWidget()
    widget.setProperty("role", role)
    widget.setLayout(layout)
    return widget


def column(*items: LayoutItem, margin: int = 0, spacing: int = 6) -> QBoxLayout:
    return _fill(QVBoxLayout(), items, margin, spacing)


def row(*items: LayoutItem, margin: int = 0, spacing: int = 6) -> QBoxLayout:
    return _fill(QHBoxLayout(), items, margin, spacing)


def _fill(layout: QBoxLayout, items: tuple[LayoutItem, ...], margin: int, spacing: int) -> QBoxLayout:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for item in items:
        if item is None:
            layout.addStretch()
        elif isinstance(item, int):
            layout.addSpacing(item)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


def dot_icon(colour: str) -> QIcon:
    """An icon of a filled circle."""
    pixmap = QPixmap(32, 32)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        painter.drawEllipse(7, 7, 18, 18)
    return QIcon(pixmap)


def as_tooltip(text: str) -> str:
    """Escape text for a tooltip, which Qt would otherwise take for markup if it looked like it."""
    return f"<p>{html.escape(text)}</p>"


def escape_ampersands(text: str) -> str:
    """Escape text for a button or a menu, where a lone ampersand would mark a shortcut."""
    return text.replace("&", "&&")


def dropped_files(event: QDropEvent) -> list[Path]:
    """The local files that a drag from another program carries."""
    return [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]


def is_text_key(event: QKeyEvent) -> bool:
    """Whether a text field would take the key: a character, Enter or Backspace."""
    return (
        bool(event.text()) and event.key() != Qt.Key.Key_Escape and not event.modifiers() & _COMMAND_MODIFIERS
    )


def wrapped_label(text: str = "", role: str = "") -> QLabel:
    """A label that wraps, and that no long word makes wider than its pane."""
    widget = label(text, role, wrap=True)
    policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    policy.setHeightForWidth(True)
    widget.setSizePolicy(policy)
    return widget
