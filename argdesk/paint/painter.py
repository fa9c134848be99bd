"""Paint a drawing on any surface.

Colour is never the only signal: suggestions are dashed and say so, and attacks are labelled.
"""

import math

from argdesk.diagram.drawing import Card, Edge, Form, Gap, Group, Junction, Symbol
from argdesk.diagram.geometry import point_on, straight
from argdesk.domain.argument import Point
from argdesk.paint.palette import Palette, blend
from argdesk.paint.surface import Pen, Surface
from argdesk.paint.symbols import belief_marks, outline
from argdesk.paint.typesetting import Type, Typesetter
from argdesk.reasoning.acceptability import Verdict

CORNER = 7
_ARROW = 9


def verdict_colour(palette: Palette, verdict: Verdict | None) -> str:
    """A challenge is painted as what is undecided."""
    colours = {Verdict.STANDS: palette.support, Verdict.DEFEATED: palette.attack}
    return colours.get(verdict or Verdict.UNDECIDED, palette.caution)


class MapPainter:
    def __init__(self, surface: Surface, typesetter: Typesetter, palette: Palette) -> None:
        self.surface, self.typesetter, self.palette = surface, typesetter, palette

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
        pen = Pen(border, 1.8 if face.conclusion else 1.1, face.suggested or face.form is Form.MISSING)
        self.surface.box(rect, CORNER, palette.desk if faint else palette.paper, pen)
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
        self.surface.curve(gap.curve, Pen(self.palette.outline, 1.2, dashed=True))
        self.card(Card(gap.inference, "", gap.face, gap.rect))

    def symbol(self, symbol: Symbol) -> None:
        face, rect, palette = symbol.face, symbol.rect, self.palette
        inside, curves = outline(symbol.role, rect)
        self.surface.polygon(inside, palette.paper)
        for curve in curves:
            self.surface.curve(curve, Pen(palette.speakers[face.speaker], 1.8, face.suggested))
        for box, solid in belief_marks(symbol.belief, symbol.role, rect):
            self.surface.box(
                box, box.width / 2, palette.ink if solid else palette.paper, Pen(palette.ink, 1.1)
            )
        label = self.typesetter.label
        ink = palette.attack if face.verdict is Verdict.DEFEATED else palette.ink
        self.lines([symbol.number], rect.right + 4, rect.y - 5, label, ink)
        if symbol.belief == "Doubt":
            x, y = rect.centre
            self.lines(["?"], x - label["?"] / 2, y - label.line_height / 2, label, palette.ink)

    def junction(self, junction: Junction) -> None:
        colour, paper, rect = self.palette.of(junction.relation), self.palette.paper, junction.rect
        solid = not junction.suggested and not junction.label
        inside = colour if solid else paper if junction.suggested else blend(colour, paper, 0.1)
        pen = Pen(colour, 1.2, junction.suggested and bool(junction.label))
        self.surface.box(rect, 10 if junction.label else rect.width / 2, inside, pen)
        if junction.label:
            self.label(junction, colour)
        elif junction.linked:
            (x, y), pen = rect.centre, Pen(paper if solid else colour, 1.6)
            self.surface.curve(straight(Point(x - 4.5, y), Point(x + 4.5, y)), pen)
            self.surface.curve(straight(Point(x, y - 4.5), Point(x, y + 4.5)), pen)

    def label(self, junction: Junction, colour: str) -> None:
        chosen, x, y = self.typesetter.label, junction.rect.centre.x, junction.rect.y + 3
        for line in self.typesetter.set_label(junction.label):
            y = self.lines([line], x - chosen[line] / 2, y, chosen, colour)

    def edge(self, edge: Edge) -> None:
        colour = self.palette.of(edge.relation)
        self.surface.curve(edge.curve, Pen(colour, 1.5, edge.suggested))
        if edge.arrow:
            tip, before = edge.curve[3], edge.curve[2]
            before = point_on(edge.curve, 0.9) if before == tip else before
            angle = math.atan2(tip.y - before.y, tip.x - before.x)
            barbs = (
                Point(tip.x - _ARROW * math.cos(angle + turn), tip.y - _ARROW * math.sin(angle + turn))
                for turn in (-0.45, 0.45)
            )
            self.surface.polygon([tip, *barbs], colour)

    def lines(self, lines: list[str], x: float, y: float, chosen: Type, colour: str) -> float:
        """Paint lines downward from a top left corner. Returns where the next line would start."""
        if any(lines):
            self.surface.text(lines, x, y + chosen.baseline, chosen, colour)
        return y + len(lines) * chosen.line_height
