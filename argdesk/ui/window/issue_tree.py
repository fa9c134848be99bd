"""The tree widget of the contents pane: each title on up to two lines, with its review progress."""

from PySide6.QtCore import QPointF, QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTreeWidget, QTreeWidgetItem

from argdesk.paint.fonts import font
from argdesk.paint.palette import blend
from argdesk.paint.surface import qt_pen
from argdesk.paint.typesetting import MeasuredFont
from argdesk.ui import theme
from argdesk.ui.widgets import ModelIndex

_PROGRESS = Qt.ItemDataRole.UserRole
_INDENT, _PADDING = 11, 4


class IssueTree(QTreeWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "side")
        self.setAccessibleName("Issues")
        self.setHeaderHidden(True)
        self.setIndentation(_INDENT)
        self.setVerticalScrollMode(QTreeWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_IssueDelegate(self))

    def show_progress(self, item: QTreeWidgetItem, done: int, total: int) -> None:
        """Show "done/total" beside an item.

        An item is expanded when it first has arguments, so that the facts and quoted law stay collapsed.
        """
        before, count = self.progress(item), f"{done}/{total}" if total else ""
        if count != before:
            item.setData(0, _PROGRESS, count)
            item.setData(0, Qt.ItemDataRole.AccessibleDescriptionRole, f"{done} of {total} reviewed")
        if count and not before:
            item.setExpanded(True)
            self.scheduleDelayedItemsLayout()

    def progress(self, item: QTreeWidgetItem) -> str:
        return item.data(0, _PROGRESS) or ""

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scheduleDelayedItemsLayout()

    def drawBranches(self, painter: QPainter, rect: QRect, index: ModelIndex) -> None:
        painter.fillRect(rect, QColor(theme.colours().background))
        if self.model().hasChildren(index):
            x, y = rect.right() - 5, rect.top() + 12.5
            arrow = (
                ((-3, -1.5), (0, 1.5), (3, -1.5))
                if self.isExpanded(index)
                else ((-1.5, -3), (1.5, 0), (-1.5, 3))
            )
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(qt_pen(theme.colours().muted, 1.3))
            painter.drawPolyline([QPointF(x + dx, y + dy) for dx, dy in arrow])


class _IssueDelegate(QStyledItemDelegate):
    def __init__(self, tree: IssueTree) -> None:
        super().__init__(tree)
        self.tree, self.title, self.count = tree, MeasuredFont(font(12)), MeasuredFont(font(11))

    def sizeHint(self, option: QStyleOptionViewItem, index: ModelIndex) -> QSize:
        return QSize(10, len(self._lines(index)) * self.title.line_height + 2 * _PADDING + 1)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        palette, rect, count = theme.colours(), option.rect, index.data(_PROGRESS) or ""
        painter.fillRect(rect, QColor(palette.background))
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(
                QColor(blend(palette.accent, palette.background, 0.24 if self.tree.hasFocus() else 0.14))
            )
            painter.drawRoundedRect(rect, 5, 5)
        baseline = rect.top() + _PADDING + self.title.baseline
        painter.setFont(self.count.font)
        painter.setPen(QColor(palette.support if len(set(count.split("/"))) == 1 else palette.muted))
        painter.drawText(QPointF(rect.right() - _PADDING - self.count[count], baseline), count)
        painter.setFont(self.title.font)
        painter.setPen(QColor(palette.ink if count else palette.muted))
        for number, line in enumerate(self._lines(index)):
            painter.drawText(
                QPointF(rect.left() + _PADDING, baseline + number * self.title.line_height), line
            )

    def _lines(self, index: ModelIndex) -> list[str]:
        depth, above = 1, index.parent()
        while above.isValid():
            depth, above = depth + 1, above.parent()
        width = max(40, self.tree.viewport().width() - depth * _INDENT - 2 * _PADDING)
        first, *rest = self.title.wrap(
            index.data(), max(30, width - self.count[index.data(_PROGRESS) or ""] - 6)
        )
        return [first, self.title.shortened(" ".join(rest), width)] if rest else [first]
