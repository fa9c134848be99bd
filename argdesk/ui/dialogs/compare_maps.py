"""The dialog that lists how this map differs from another of the same text, and adopts their choices."""

from PySide6.QtCore import QRect, Qt, QTimer
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QGridLayout,
    QHeaderView,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from argdesk.domain.argument import Statement
from argdesk.domain.case import Case
from argdesk.domain.display_names import counted, pin_cite
from argdesk.domain.errors import InputError
from argdesk.domain.filters import for_sharing
from argdesk.paint.palette import blend
from argdesk.reasoning.agreement import MEASURES, agreement, figure_text
from argdesk.reasoning.differences import Comparison, Difference
from argdesk.ui import theme
from argdesk.ui.dialogs.weak_points_and_disputes import select_and_reveal
from argdesk.ui.messages import dialog_buttons
from argdesk.ui.state.session import Session
from argdesk.ui.widgets import button, column, label, row
from argdesk.workspace.short_descriptions import excerpt


def _table_style() -> str:
    palette = theme.colours()
    wash = blend(palette.accent, palette.paper, 0.13)
    rule = f"border: none; border-bottom: 1px solid {palette.rule}; padding: 6px;"
    return f"""
        QTableView {{ border: none; outline: none; }}
        QTableView::item {{ {rule} }}
        QTableView::item:selected {{ background: {wash}; color: {palette.ink}; }}
        QHeaderView::section {{ {rule} background: {palette.paper}; color: {palette.muted}; }}
    """


class CompareDialog(QDialog):
    def __init__(self, parent: QWidget, session: Session, other: Case, name: str) -> None:
        """Raises `InputError` when the other map is of a different text, or has nothing in it."""
        if not other.statements:
            raise InputError("it has no statements")
        Comparison(session.live, other)
        super().__init__(parent)
        self.session, self.other, self.reasoning = session, other, session.reasoning
        self.setWindowTitle(f"Compare with {name}")
        self.resize(940, 620)
        self.figures, grid = {key: label("", "title") for key in MEASURES}, QGridLayout()
        for index, (key, measure) in enumerate(MEASURES.items()):
            caption = label(measure.name, "muted")
            for line, widget in enumerate((self.figures[key], caption)):
                widget.setToolTip(measure.meaning)
                grid.addWidget(widget, line, index)
        self.table = self._table(name)
        self.count, self.take = label("", "caption"), button("Take over their choice", self._take)
        self.take.setDefault(True)
        self.suggestions = QCheckBox("Count unreviewed suggestions")
        self.suggestions.clicked.connect(self.reasoning.toggle_suggestions)
        buttons = row(self.suggestions, None, dialog_buttons(self, leave="Close"), self.take)
        self.setLayout(
            column(label("AGREEMENT", "caption"), grid, 8, self.count, self.table, 4, buttons, margin=16)
        )
        self.differences: list[Difference] = []
        self._compared: Case | None = None
        self._refresh_timer = QTimer(self, singleShot=True, interval=150)
        self._refresh_timer.timeout.connect(self._refresh)
        session.changed.connect(self._refresh_timer.start)
        session.loaded.connect(self.close)
        self._refresh()

    def _table(self, name: str) -> QTableWidget:
        table = QTableWidget(0, 4)
        table.setAccessibleName("Differences")
        table.setHorizontalHeaderLabels(["Where", "What", "This map", name])
        table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        table.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        table.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        table.setVerticalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        table.setTabKeyNavigation(False)
        table.setShowGrid(False)
        table.setStyleSheet(_table_style())
        table.verticalHeader().hide()
        header = table.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        for index, width in enumerate((80, 116)):
            header.resizeSection(index, width)
            header.setSectionResizeMode(index + 2, QHeaderView.ResizeMode.Stretch)
        self._fit_timer = QTimer(self, singleShot=True)
        self._fit_timer.timeout.connect(self._fit_rows)
        header.sectionResized.connect(lambda: self._fit_timer.start())
        table.itemSelectionChanged.connect(self._show_chosen)
        return table

    def _refresh(self) -> None:
        if self._compared is self.session.live:
            return
        self._compared, counting = self.session.live, self.reasoning.counts_suggestions
        self.suggestions.setChecked(counting)
        try:
            comparison = Comparison(self.reasoning.actual.case, for_sharing(self.other, suggestions=counting))
        except InputError:  # the source that they shared was undone
            self.close()
            return
        figures = agreement(comparison)
        for key, widget in self.figures.items():
            widget.setText(figure_text(key, figures[key]))
        self.differences, chosen = comparison.differences(), self.table.currentRow()
        self.count.setText(counted(len(self.differences), "difference").upper())
        self.table.blockSignals(True)
        self.table.setRowCount(len(self.differences))
        for line, one in enumerate(self.differences):
            sides = (
                "\n".join(excerpt(part, 400) for part in side.split("\n")) or "—"
                for side in (one.mine, one.theirs)
            )
            for index, words in enumerate(
                (pin_cite(self.session.case, Statement("", "", one.anchor)), one.topic.value, *sides)
            ):
                item = QTableWidgetItem(words)
                item.setTextAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
                self.table.setItem(line, index, item)
        self.table.setCurrentCell(min(max(chosen, 0), len(self.differences) - 1), 0)
        self.table.blockSignals(False)
        self._fit_timer.start()
        self.take.setEnabled(bool(self.differences))

    def _fit_rows(self) -> None:
        """Set the rows' heights. Qt's own fitting ignores the padding, and so cuts the last line."""
        table, metrics = self.table, self.table.fontMetrics()
        room = QRect(0, 0, table.columnWidth(2) - 24, 0)
        for line in range(table.rowCount()):
            items = filter(None, (table.item(line, index) for index in (2, 3)))
            heights = (
                metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, one.text()).height() for one in items
            )
            table.setRowHeight(line, max(heights) + 16)

    def _show_chosen(self) -> None:
        for index in self.table.selectionModel().selectedRows():
            difference = self.differences[index.row()]
            if difference.own:
                select_and_reveal(self.session, [difference.own])
            elif difference.anchor:
                self.session.select([difference.anchor])

    def _take(self) -> None:
        # A list that an edit has just put out of date is renewed, and not acted on.
        if self._compared is self.session.live and self.differences:
            take = self.differences[self.table.currentRow()].take
            self.session.edit("take over their choice", take(self.session.case))
        self._refresh()
