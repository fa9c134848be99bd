"""A sortable table of plain values."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTreeView

from argdesk.paint.fonts import font
from argdesk.ui import theme
from argdesk.ui.library.detail_pane import paint_placeholder
from argdesk.ui.widgets import as_tooltip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole


class TableColumn(NamedTuple):
    """A column's title, and the function that gets its value from a row."""

    title: str
    value: Callable[[Any], Any]
    width: int = 0
    """In pixels. Columns with 0 share the room that is left."""
    number_format: str = ""
    """A `format` specification, for a column of numbers."""
    muted: bool = False
    strong: bool = False
    trailing: bool = False
    """Align the text right and cut it short at its start, as it leads up to the next column."""
    hint: str = ""


class _TableModel(QAbstractTableModel):
    def __init__(self, table: "SortableTable", columns: Sequence[TableColumn]) -> None:
        super().__init__(table)
        self.columns = columns
        self.rows: list[Any] = []

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent and parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        column = self.columns[section]
        shown = {Role.DisplayRole: column.title, Role.ToolTipRole: column.hint or None}
        return _alignment(column) if role == Role.TextAlignmentRole else shown.get(Role(role))

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        column = self.columns[index.column()]
        if role in (Role.DisplayRole, Role.ToolTipRole):
            value = column.value(self.rows[index.row()])
            text = "" if value is None else format(value, column.number_format)
            return text if role == Role.DisplayRole else as_tooltip(text) if len(text) > 30 else None
        if role == Role.FontRole and column.strong:
            return font(13, strong=True)
        if role == Role.ForegroundRole and column.muted:
            return QColor(theme.colours().muted)
        return _alignment(column) if role == Role.TextAlignmentRole else None


class _ElideLeft(QStyledItemDelegate):
    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        option.textElideMode = Qt.TextElideMode.ElideLeft


class SortableTable(QTreeView):
    """A table of any objects. `chosen` carries the row that becomes current, and `opened` one activated."""

    chosen = Signal(object)
    opened = Signal(object)

    def __init__(self, name: str, *columns: TableColumn, several: bool = False) -> None:
        super().__init__(rootIsDecorated=False, uniformRowHeights=True)
        self.setAccessibleName(name)
        self.setProperty("role", "table")
        self.placeholder = ""
        self._rows, self._order = _TableModel(self, columns), (-1, False)
        self.setModel(self._rows)
        if several:
            self.setSelectionMode(self.SelectionMode.ExtendedSelection)
        header = self.header()
        header.setStretchLastSection(False)
        header.setSectionsClickable(True)
        header.setSectionsMovable(False)
        header.sectionClicked.connect(self._sort_by)
        for at, column in enumerate(columns):
            header.setSectionResizeMode(
                at, QHeaderView.ResizeMode.Fixed if column.width else QHeaderView.ResizeMode.Stretch
            )
            header.resizeSection(at, column.width)
            if column.trailing:
                self.setItemDelegateForColumn(at, _ElideLeft(self))
        self.selectionModel().currentRowChanged.connect(
            lambda index: self.chosen.emit(self.current) if index.isValid() else None
        )
        self.activated.connect(lambda index: self.opened.emit(self.rows[index.row()]))

    @property
    def rows(self) -> list[Any]:
        return self._rows.rows

    @property
    def current(self) -> Any:
        return self.rows[self.currentIndex().row()] if self.currentIndex().isValid() else None

    @property
    def selected(self) -> list[Any]:
        selection = self.selectionModel().selection()
        spans = (selection.at(at) for at in range(selection.count()))
        return [row for span in spans for row in self.rows[span.top() : span.bottom() + 1]]

    def fill(self, rows: Sequence[Any], placeholder: str = "") -> None:
        """Replace the rows. `placeholder` is shown if there are none."""
        self.placeholder, ordered, (at, descending) = placeholder, list(rows), self._order
        if at >= 0:
            column = self._rows.columns[at]
            ordered.sort(key=lambda row: _sort_key(column, column.value(row)), reverse=descending)
        self._rows.beginResetModel()
        self._rows.rows = ordered
        self._rows.endResetModel()

    def choose(self, matches: Callable[[Any], object]) -> bool:
        """Select the first row that matches. Returns whether there was one."""
        at = next((at for at, row in enumerate(self.rows) if matches(row)), None)
        if at is not None:
            self.setCurrentIndex(self._rows.index(at, 0))
        return at is not None

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows:
            paint_placeholder(self.viewport(), self.placeholder)

    def _sort_by(self, at: int) -> None:
        descending = (
            not self._order[1] if self._order[0] == at else bool(self._rows.columns[at].number_format)
        )
        self._order, current = (at, descending), self.current
        self.header().setSortIndicatorShown(True)
        self.header().setSortIndicator(
            at, Qt.SortOrder.DescendingOrder if descending else Qt.SortOrder.AscendingOrder
        )
        self.fill(self.rows, self.placeholder)
        self.choose(lambda row: row is current)
        self.scrollToTop()


def _alignment(column: TableColumn) -> Qt.AlignmentFlag:
    side = (
        Qt.AlignmentFlag.AlignRight if column.number_format or column.trailing else Qt.AlignmentFlag.AlignLeft
    )
    return side | Qt.AlignmentFlag.AlignVCenter


def _sort_key(column: TableColumn, value: Any) -> Any:
    if column.number_format:
        return value or 0
    return value.casefold().split()[::-1] if column.trailing else value.casefold()
