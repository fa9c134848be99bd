"""Drop-down lists: a plain one, and one whose entries each run a function."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QComboBox,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
)

_WIDEST_LIST = 480
_FLAT = """
QComboBox { border: none; border-radius: 0; padding: 2px 0; color: palette(link); }
QComboBox[unset="true"] { color: palette(placeholder-text); }
QComboBox:focus { background: palette(alternate-base); }
"""


class DropDown(QComboBox):
    """A drop-down list that long entries do not widen, and that no stray key or scroll can change."""

    def __init__(self, name: str) -> None:
        super().__init__(minimumContentsLength=8, maxVisibleItems=18)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(name)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def showPopup(self) -> None:
        self.view().setMinimumWidth(min(_WIDEST_LIST, self.view().sizeHintForColumn(0) + 24))
        super().showPopup()

    def paintEvent(self, event: QPaintEvent) -> None:
        """As Qt paints it, but a long entry ends in an ellipsis and not in half a letter."""
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        box, field = QStyle.ComplexControl.CC_ComboBox, QStyle.SubControl.SC_ComboBoxEditField
        room = self.style().subControlRect(box, option, field, self).width()
        option.currentText = self.fontMetrics().elidedText(
            self.currentText(), Qt.TextElideMode.ElideRight, room
        )
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(box, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)


class DropDownEntry(NamedTuple):
    """An entry's text, the function that choosing it runs, and whether it is the current one."""

    words: str
    choose: Callable[[], object]
    current: bool = False


class CommandDropDown(DropDown):
    """A drop-down list of `DropDownEntry`, each of which runs a function when it is chosen."""

    def __init__(self, name: str, *, flat: bool = False) -> None:
        """`name` is for screen readers. A `flat` list has no box, and is grey while on its first entry."""
        super().__init__(name)
        self.setStyleSheet(_FLAT if flat else "")
        self._flat = flat
        self._options: Sequence[DropDownEntry] = ()
        self.activated.connect(self._choose)

    def offer(self, options: Sequence[DropDownEntry]) -> None:
        """Replace the entries."""
        self._options = options
        self.clear()
        self.addItems([option.words for option in options])
        self._show_current()

    def _choose(self, index: int) -> None:
        self._options[index].choose()
        self._show_current()

    def _show_current(self) -> None:
        self.setCurrentIndex(next((n for n, option in enumerate(self._options) if option.current), -1))
        if self._flat:
            self.setProperty("unset", self.currentIndex() == 0)
            self.style().polish(self)
