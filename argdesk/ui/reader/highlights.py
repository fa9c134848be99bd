"""Paint statements, the selection and search matches behind the text.

Key statements are tinted in their speaker's colour, holdings most strongly; detail is only underlined. A
suggestion's underline is dashed.
"""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from argdesk.domain.argument import Anchor, Role, State
from argdesk.domain.case import Case
from argdesk.domain.document import Span
from argdesk.paint.palette import Palette, blend
from argdesk.paint.surface import qt_pen
from argdesk.ui.reader.text_layout import TextLayout
from argdesk.ui.state.editor import overlapping_statements

MATCH_COLOUR = "#f2b600"


def tint(colour: str, strength: float) -> QColor:
    """The colour at an opacity between 0 and 1."""
    result = QColor(colour)
    result.setAlphaF(strength)
    return result


class Highlighter:
    """Paints highlights on the given blocks of a laid-out text, for one paint event."""

    def __init__(self, painter: QPainter, text_layout: TextLayout, blocks: range, palette: Palette) -> None:
        self.painter, self.text_layout, self.blocks, self.palette = painter, text_layout, blocks, palette

    def statements(self, case: Case, part: Anchor, involved: set[str]) -> None:
        """Highlight the statements in the range `part`, and the `involved` ones more strongly."""
        painted: list[Anchor] = []
        for anchor, statement in overlapping_statements(case, part):
            # Each statement that lies over another gets an underline of its own.
            depth = min(2, sum(other.start < anchor.end and anchor.start < other.end for other in painted))
            painted.append(anchor)
            colour, suggested = self.palette.speakers[statement.speaker], statement.state is State.SUGGESTED
            ruling, detail = statement.role.is_ruling, statement.role is Role.DETAIL
            strength = (0 if detail else 0.15 if ruling else 0.08) + (0 if suggested else 0.05)
            rects = list(self.text_layout.rects(anchor.start, anchor.end, self.blocks))
            self._fill(rects, tint(colour, strength + (0.12 if statement.id in involved else 0)))
            if suggested or ruling or depth:
                line = blend(colour, self.palette.paper, 0.9 if ruling else 0.4 if detail else 0.65)
                pen = qt_pen(line, 2 if ruling else 1, suggested)
                if detail:
                    pen.setDashPattern([1, 2])
                self.painter.setPen(pen)
                for rect in rects:
                    y = round(rect.bottom()) - 2 - 2 * depth + (0 if ruling else 0.5)
                    self.painter.drawLine(QPointF(rect.left(), y), QPointF(rect.right(), y))
            if statement.id in involved:
                self._margin_bar(rects, colour)

    def selection(self, spans: Iterable[Span]) -> None:
        for span in spans:
            rects = list(self.text_layout.rects(*span, self.blocks))
            self._fill(rects, tint(self.palette.accent, 0.3))
            self._margin_bar(rects, self.palette.accent)

    def matches(self, spans: Iterable[Span], current: Span | None) -> None:
        """Highlight search matches. The current one is outlined: a stronger tint would hide pale text."""
        for span in spans:
            rects = list(self.text_layout.rects(*span, self.blocks))
            self._fill(rects, tint(MATCH_COLOUR, 0.3))
            if span == current:
                self.painter.setPen(qt_pen(MATCH_COLOUR, 2, False))
                self.painter.setBrush(Qt.BrushStyle.NoBrush)
                for rect in rects:
                    self.painter.drawRoundedRect(rect.adjusted(-2, 1, 2, -1), 3, 3)

    def handles(self, points: Iterable[QRectF]) -> None:
        colour = QColor(self.palette.accent)
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(colour)
        for index, rect in enumerate(points):
            x = rect.center().x()
            self.painter.fillRect(QRectF(x - 1, rect.top(), 2, rect.height()), colour)
            self.painter.drawEllipse(QPointF(x, rect.bottom() if index else rect.top()), 3.5, 3.5)

    def _fill(self, rects: Iterable[QRectF], colour: QColor) -> None:
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(colour)
        for rect in rects:
            self.painter.drawRoundedRect(rect.adjusted(-1, 1, 1, -1), 2, 2)

    def _margin_bar(self, rects: list[QRectF], colour: str) -> None:
        for rect in rects:
            self.painter.fillRect(
                QRectF(round(self.text_layout.left) - 8, rect.top(), 3, rect.height()), QColor(colour)
            )
