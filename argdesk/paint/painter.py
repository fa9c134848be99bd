"""Paint a drawing on any Qt device.

Colour is never the only signal: suggestions are dashed and say so, and attacks are labelled.
"""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from argdesk.diagram.drawing import Card, Edge, Form, Gap, Group, Junction, Symbol
from argdesk.diagram.geometry import Curve, point_on
from argdesk.paint.palette import Palette, blend
from argdesk.paint.symbols import belief_marks, outline
from argdesk.paint.typesetting import Type, Typesetter
from argdesk.reasoning.acceptability import Verdict

CORNER = 7
_ARROW = 9


def curve_path(curve: Curve) -> QPainterPath:
    start, first, second, end = curve
    path = QPainterPath(QPointF(*start))
    path.cubicTo(*first, *second, *end)
    return path


def stroke(colour: str, width: float, dashed: bool = False) -> QPen:
    pen = QPen(QColor(colour), width, c=Qt.PenCapStyle.FlatCap)
    if dashed:
        pen.setDashPattern([5 / width, 3.5 / width])
    return pen


def verdict_colour(palette: Palette, verdict: Verdict | None) -> str:
    """A challenge is painted as what is undecided."""
    colours = {Verdict.STANDS: palette.support, Verdict.DEFEATED: palette.attack}
    return colours.get(verdict or Verdict.UNDECIDED, palette.caution)


class MapPainter:
    def __init__(self, painter: QPainter, typesetter: Typesetter, palette: Palette) -> None:
        self.painter, self.typesetter, self.palette = painter, typesetter, palette
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)

    def group(self, group: Group) -> None:
        for gap in group.gaps:
            self.gap(gap)
        for edge in group.edges:
            self.edge(edge)
        for symbol in group.symbols:
            self.symbol(symbol)
        for junction in group.junctions:
            self.junction(junction)
        for card in group.cards:
            self.card(card)

    def card(self, card: Card) -> None:
        face, rect, palette, typesetter = card.face, card.rect, self.palette, self.typesetter
        voice = palette.speakers[face.speaker]
        faint = face.form in (Form.REPEAT, Form.MISSING)
        border = voice if face.conclusion or face.suggested else palette.outline
        self.painter.setPen(
            stroke(border, 1.8 if face.conclusion else 1.1, face.suggested or face.form is Form.MISSING)
        )
        self.painter.setBrush(QColor(palette.desk if faint else palette.paper))
        self.painter.drawRoundedRect(QRectF(*rect), CORNER, CORNER)
        lines, padding = typesetter.set_card(face), typesetter.metrics.padding
        x, y = rect.x + padding, rect.y + 0.8 * padding
        if lines.role:
            y = self.lines(lines.role, x, y, typesetter.label, palette.ink) + 2
        below_heading = self.lines(lines.heading, x, y, typesetter.label, voice)
        cite_x = rect.right - padding - typesetter.small[lines.cite]
        self.lines([lines.cite], cite_x, y, typesetter.small, palette.muted)
        ink = palette.muted if faint or face.verdict is Verdict.DEFEATED else palette.ink
        y = self.lines(lines.body, x, below_heading + 3, typesetter.body_type(face), ink)
        y = self.lines(lines.footer, x, y + 5, typesetter.label, palette.muted)
        self.lines(lines.why, x, y, typesetter.label, verdict_colour(palette, face.verdict))

    def gap(self, gap: Gap) -> None:
        self.painter.strokePath(curve_path(gap.curve), stroke(self.palette.outline, 1.2, dashed=True))
        self.card(Card(gap.inference, "", gap.face, gap.rect))

    def symbol(self, symbol: Symbol) -> None:
        face, rect, palette = symbol.face, symbol.rect, self.palette
        path, voice = outline(symbol.role, rect), palette.speakers[face.speaker]
        self.painter.fillPath(path, QColor(palette.paper))
        self.painter.strokePath(path, stroke(voice, 1.8, face.suggested))
        for box, solid in belief_marks(symbol.belief, symbol.role, rect):
            self.painter.setPen(stroke(palette.ink, 1.1))
            self.painter.setBrush(QColor(palette.ink if solid else palette.paper))
            self.painter.drawEllipse(QRectF(*box))
        label = self.typesetter.label
        ink = palette.attack if face.verdict is Verdict.DEFEATED else palette.ink
        self.lines([symbol.number], rect.right + 4, rect.y - 5, label, ink)
        if symbol.belief == "Doubt":
            x, y = rect.centre
            self.lines(["?"], x - label["?"] / 2, y - label.line_height / 2, label, palette.ink)

    def junction(self, junction: Junction) -> None:
        colour, paper, rect = self.palette.of(junction.relation), self.palette.paper, junction.rect
        solid = not junction.suggested and not junction.label
        self.painter.setPen(stroke(colour, 1.2, junction.suggested and bool(junction.label)))
        self.painter.setBrush(QColor(blend(colour, paper, 1 if solid else 0 if junction.suggested else 0.1)))
        x, y = rect.centre
        if junction.label:
            self.painter.drawRoundedRect(QRectF(*rect), 10, 10)
            label, y = self.typesetter.label, rect.y + 3
            for line in self.typesetter.set_label(junction.label):
                y = self.lines([line], x - label[line] / 2, y, label, colour)
        elif junction.linked:
            self.painter.drawEllipse(QRectF(*rect))
            self.painter.setPen(stroke(paper if solid else colour, 1.6))
            self.painter.drawLine(QPointF(x - 4.5, y), QPointF(x + 4.5, y))
            self.painter.drawLine(QPointF(x, y - 4.5), QPointF(x, y + 4.5))
        else:
            self.painter.drawEllipse(QRectF(*rect))

    def edge(self, edge: Edge) -> None:
        colour = self.palette.of(edge.relation)
        self.painter.strokePath(curve_path(edge.curve), stroke(colour, 1.5, edge.suggested))
        if edge.arrow:
            tip, before = edge.curve[3], edge.curve[2]
            before = point_on(edge.curve, 0.9) if before == tip else before
            angle = math.atan2(tip.y - before.y, tip.x - before.x)
            head = QPainterPath(QPointF(*tip))
            for turn in (-0.45, 0.45):
                head.lineTo(tip.x - _ARROW * math.cos(angle + turn), tip.y - _ARROW * math.sin(angle + turn))
            head.closeSubpath()
            self.painter.fillPath(head, QColor(colour))

    def lines(self, lines: list[str], x: float, y: float, chosen: Type, colour: str) -> float:
        """Paint lines downward from a top left corner. Returns where the next line would start."""
        if any(lines):
            self.painter.setFont(chosen.font)
            self.painter.setPen(QColor(colour))
        for line in lines:
            if line:
                self.painter.drawText(QPointF(x, y + chosen.baseline), line)
            y += chosen.line_height
        return y
