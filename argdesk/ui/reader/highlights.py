"""Paint statements, the selection and search matches behind the text.

Accepted statements are washed in their speaker's colour; suggestions are fainter and have a dashed underline.
"""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from argdesk.domain.argument import Anchor, State, Statement
from argdesk.domain.case import Case
from argdesk.domain.document import Span
from argdesk.paint.painter import stroke
from argdesk.paint.palette import Palette, blend
from argdesk.ui.reader.galley import Galley

MATCH_COLOUR = "#f2b600"


def tint(colour: str, strength: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(strength)
    return result


def overlapping(case: Case, part: Anchor) -> list[tuple[Anchor, Statement]]:
    """The statements that share a character with the range, the longest first."""
    found = [
        (anchor, statement)
        for statement in case.statements.values()
        if (anchor := statement.anchor)
        and anchor.start < part.end
        and part.start < anchor.end
        and anchor.document == part.document
    ]
    return sorted(found, key=lambda pair: pair[0].start - pair[0].end)


class Highlighter:
    def __init__(self, painter: QPainter, galley: Galley, blocks: range, palette: Palette) -> None:
        self.painter, self.galley, self.blocks, self.palette = painter, galley, blocks, palette

    def statements(self, case: Case, part: Anchor, involved: set[str]) -> None:
        painted: list[Anchor] = []
        for anchor, statement in overlapping(case, part):
            # Each statement that lies over another gets an underline of its own.
            depth = min(2, sum(other.start < anchor.end and anchor.start < other.end for other in painted))
            painted.append(anchor)
            colour, suggested = self.palette.speakers[statement.speaker], statement.state is State.SUGGESTED
            conclusion = statement.id in case.reasons
            strength = (0.04 if suggested else 0.14) + 0.06 * conclusion + 0.13 * (statement.id in involved)
            rects = list(self.galley.rects(anchor.start, anchor.end, self.blocks))
            self._wash(rects, tint(colour, strength))
            if suggested or conclusion or depth:
                line = blend(colour, self.palette.paper, 0.8 if conclusion else 0.45)
                self.painter.setPen(stroke(line, 2 if conclusion else 1, suggested))
                for rect in rects:
                    y = round(rect.bottom()) - 2 - 2 * depth + (0 if conclusion else 0.5)
                    self.painter.drawLine(QPointF(rect.left(), y), QPointF(rect.right(), y))
            if statement.id in involved:
                self._margin_bar(rects, colour)

    def selection(self, spans: Iterable[Span]) -> None:
        for span in spans:
            rects = list(self.galley.rects(*span, self.blocks))
            self._wash(rects, tint(self.palette.accent, 0.3))
            self._margin_bar(rects, self.palette.accent)

    def matches(self, spans: Iterable[Span], current: Span | None) -> None:
        for span in spans:
            self._wash(
                self.galley.rects(*span, self.blocks), tint(MATCH_COLOUR, 0.7 if span == current else 0.3)
            )

    def handles(self, points: Iterable[QRectF]) -> None:
        colour = QColor(self.palette.accent)
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(colour)
        for index, rect in enumerate(points):
            x = rect.center().x()
            self.painter.fillRect(QRectF(x - 1, rect.top(), 2, rect.height()), colour)
            self.painter.drawEllipse(QPointF(x, rect.bottom() if index else rect.top()), 3.5, 3.5)

    def _wash(self, rects: Iterable[QRectF], colour: QColor) -> None:
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(colour)
        for rect in rects:
            self.painter.drawRoundedRect(rect.adjusted(-1, 1, 1, -1), 2, 2)

    def _margin_bar(self, rects: list[QRectF], colour: str) -> None:
        for rect in rects:
            self.painter.fillRect(
                QRectF(round(self.galley.left) - 8, rect.top(), 3, rect.height()), QColor(colour)
            )
