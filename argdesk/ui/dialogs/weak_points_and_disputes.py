"""The two dialogs that list a map's weak points and the ways to settle its disputes."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from argdesk.paint.fonts import font
from argdesk.paint.map_painter import MapPainter
from argdesk.paint.palette import blend
from argdesk.paint.surface import QtSurface
from argdesk.paint.typesetting import CardMetrics, MeasuredFont, Typesetter
from argdesk.reasoning.disputes import Dispute, Position, disputes
from argdesk.reasoning.explanations import CAUTION, dispute_note, position_words
from argdesk.reasoning.weak_points import weak_points
from argdesk.ui import theme
from argdesk.ui.messages import dialog_buttons
from argdesk.ui.state.session import Session
from argdesk.ui.widgets import ModelIndex, column, label, row
from argdesk.workspace.short_descriptions import cite_and_excerpt

_INTRODUCTION = (
    "Where statements attack each other, the map leaves them undecided. Each position below answers "
    "every attack on what it holds. Choose one to see what would then stand."
)
_PADDING, _ABOVE_HEADING = 6, 10


class Finding(NamedTuple):
    """A line of the list, and the function that shows it on the map."""

    words: str
    """A second line, if there is one, explains the first."""
    show: Callable[[], object] | None = None


class FindingsDialog(QDialog):
    """A list of findings under headings, which stays open beside the map and follows its edits."""

    def __init__(self, parent: QWidget, session: Session, title: str) -> None:
        super().__init__(parent)
        self.session, self.reasoning = session, session.reasoning
        self.setWindowTitle(title)
        self.resize(680, 560)
        self.note = label("", wrap=True)
        self.list = QListWidget()
        self.list.setWordWrap(True)
        self.list.setItemDelegate(_FindingDelegate(self.list))
        self.list.setFrameShape(QListWidget.Shape.NoFrame)
        self.list.setAccessibleName(title)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.list.itemSelectionChanged.connect(self._show_chosen)
        self.suggestions = QCheckBox("Count unreviewed suggestions")
        self.suggestions.clicked.connect(self.reasoning.toggle_suggestions)
        buttons = row(self.suggestions, None, dialog_buttons(self, leave="Close"))
        self.setLayout(column(self.note, self.list, label(CAUTION, "muted"), buttons, margin=16, spacing=10))
        self._rows: list[Finding] = []
        self._listed: object = None
        # Typing in the inspector edits the case at each key.
        self._refresh_timer = QTimer(self, singleShot=True, interval=150)
        self._refresh_timer.timeout.connect(self._refresh)
        session.changed.connect(self._refresh_timer.start)
        self._refresh()

    def findings(self) -> tuple[str, dict[str, Sequence[Finding]]]:
        """A sentence for the top, and the findings under each heading."""
        raise NotImplementedError

    def _refresh(self) -> None:
        self.suggestions.setChecked(self.reasoning.counts_suggestions)
        if self._listed == (listed := (weighed := self.reasoning.actual.case, self.reasoning.all_attacks)):
            return
        self._listed, scrolled = listed, self.list.verticalScrollBar().value()
        note, groups = self.findings()
        self.note.setText(
            note if weighed.statements else "Nothing has been accepted yet, so there is nothing to weigh."
        )
        self.list.clear()
        self._rows = []
        for heading, findings in groups.items():
            QListWidgetItem(heading.upper(), self.list).setFlags(Qt.ItemFlag.NoItemFlags)
            self.list.addItems([finding.words for finding in findings])
            self._rows += [Finding(heading), *findings]
        self.list.doItemsLayout()
        self.list.verticalScrollBar().setValue(scrolled)

    def _show_chosen(self) -> None:
        for index in self.list.selectedIndexes():
            if show := self._rows[index.row()].show:
                show()


def select_and_reveal(session: Session, keys: Sequence[str]) -> None:
    """Select these statements and inferences, and widen the view if it leaves any of them out."""
    keys = list(filter(session.live.contains, keys))
    if not all(map(session.rows.case.contains, keys)):
        session.set_filter(issue=None, conclusion=None)
    session.select(keys)
    session.unfold_to(session.involved_ids())
    session.reveal_selection()


class WeakPointsDialog(FindingsDialog):
    """The weak points of the map. Choosing one selects it."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, session, "Weak points")

    def findings(self) -> tuple[str, dict[str, Sequence[Finding]]]:
        case, groups = self.reasoning.actual.case, dict[str, Sequence[Finding]]()
        for kind, points in groupby(
            weak_points(case, all_attacks=self.reasoning.all_attacks), key=lambda point: point.kind
        ):
            findings = [
                Finding(
                    f"{cite_and_excerpt(case, case.statements[point.statement], 80)}\n{point.explanation}",
                    partial(select_and_reveal, self.session, point.involved),
                )
                for point in points
            ]
            groups[f"{kind} ({len(findings)})"] = findings
        return "Choose one to see it on the map." if groups else "No weak points were found.", groups


class DisputesDialog(FindingsDialog):
    """The ways to settle each dispute. Choosing one shows the map as it would then be."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, session, "Ways to settle disputes")

    def findings(self) -> tuple[str, dict[str, Sequence[Finding]]]:
        standing, groups = self.reasoning.actual, dict[str, Sequence[Finding]]()
        for number, dispute in enumerate(disputes(standing), 1):
            findings = [
                Finding(position_words(standing.case, position), partial(self._take, dispute, position))
                for position in dispute.positions
            ]
            groups[f"Dispute {number}"] = findings + [
                Finding(note) for note in [dispute_note(dispute)] if note
            ]
        return (
            _INTRODUCTION if groups else "No statements are left undecided by attacks on each other.",
            groups,
        )

    def _take(self, dispute: Dispute, position: Position) -> None:
        """Suppose this position in its dispute, and keep those taken in other disputes."""
        rivals = frozenset().union(*(other.failed for other in dispute.positions))
        self.reasoning.suppose(self.reasoning.standing.fallen - rivals | position.failed)
        select_and_reveal(self.session, position.standing)


class _FindingDelegate(QStyledItemDelegate):
    """Paints small headings, and under each finding its explanation in grey."""

    def __init__(self, view: QListWidget) -> None:
        super().__init__(view)
        self._view, self._typesetter, self._body = view, Typesetter(CardMetrics()), MeasuredFont(font(13))

    def sizeHint(self, option: QStyleOptionViewItem, index: ModelIndex) -> QSize:
        if _is_heading(index):
            return QSize(0, self._typesetter.label.line_height + _PADDING + _ABOVE_HEADING)
        return QSize(0, sum(map(len, self._lines(index))) * self._body.line_height + 2 * _PADDING)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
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

    def _lines(self, index: ModelIndex) -> list[list[str]]:
        width = self._view.viewport().width() - 2 * _PADDING
        return [self._body.wrap(part, width) for part in index.data().split("\n", 1)]


def _is_heading(index: ModelIndex) -> bool:
    return not index.flags() & Qt.ItemFlag.ItemIsSelectable
