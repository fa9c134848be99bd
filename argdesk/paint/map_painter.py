"""Paint a drawing on any surface.

Colour is never the only signal: suggestions are dashed and say so, and attacks are labelled.
"""

import math

from argdesk.diagram.drawing import Card, CardForm, CardGroup, Edge, Junction, Placeholder, WigmoreSymbol
from argdesk.diagram.geometry import point_on, straight
from argdesk.domain.argument import Point
from argdesk.paint.palette import Palette, blend
from argdesk.paint.surface import Pen, Surface
from argdesk.paint.typesetting import MeasuredFont, Typesetter
from argdesk.paint.wigmore_symbols import belief_marks, symbol_outline
from argdesk.reasoning.acceptability import Verdict

CORNER = 7
_ARROW = 9


def verdict_colour(palette: Palette, verdict: Verdict | None) -> str:
    """The colour of a verdict. None, for a card that is only challenged, counts as undecided."""
    colours = {Verdict.STANDS: palette.support, Verdict.DEFEATED: palette.attack}
    return colours.get(verdict or Verdict.UNDECIDED, palette.caution)


class MapPainter:
    """Paints the parts of a `CardGroup` on `surface`, with the lines that `typesetter` measured."""

    def __init__(self, surface: Surface, typesetter: Typesetter, palette: Palette) -> None:
        self.surface, self.typesetter, self.palette = surface, typesetter, palette

    def group(self, group: CardGroup) -> None:
        for placeholder in group.placeholders:
            self.placeholder(placeholder)
        for edge in group.edges:
            self.edge(edge)
        for symbol in group.symbols:
            self.symbol(symbol)
        for junction in group.junctions:
            self.junction(junction)
        for card in group.cards:
            self.card(card)

    def card(self, card: Card) -> None:
        content, rect, palette, typesetter = card.content, card.rect, self.palette, self.typesetter
        speaker_colour = palette.speakers[content.speaker]
        faint = content.form in (CardForm.REPEAT, CardForm.MISSING)
        border = speaker_colour if content.conclusion or content.suggested else palette.outline
        pen = Pen(
            border, 1.8 if content.conclusion else 1.1, content.suggested or content.form is CardForm.MISSING
        )
        self.surface.box(rect, CORNER, palette.background if faint else palette.paper, pen)
        lines, padding = typesetter.card_lines(content), typesetter.metrics.padding
        x, y = rect.x + padding, rect.y + 0.8 * padding
        if lines.role:
            y = self.lines(lines.role, x, y, typesetter.label, palette.ink) + 2
        below_heading = self.lines(lines.heading, x, y, typesetter.label, speaker_colour)
        cite_x = rect.right - padding - typesetter.small[lines.cite]
        self.lines([lines.cite], cite_x, y, typesetter.small, palette.muted)
        ink = palette.muted if faint or content.verdict is Verdict.DEFEATED else palette.ink
        y = self.lines(lines.body, x, below_heading + 3, typesetter.body_font(content), ink)
        y = self.lines(lines.footer, x, y + 5, typesetter.label, palette.muted)
        self.lines(lines.verdict_text, x, y, typesetter.label, verdict_colour(palette, content.verdict))

    def placeholder(self, placeholder: Placeholder) -> None:
        self.surface.curve(placeholder.curve, Pen(self.palette.outline, 1.2, dashed=True))
        self.card(Card(placeholder.inference, "", placeholder.content, placeholder.rect))

    def symbol(self, symbol: WigmoreSymbol) -> None:
        content, rect, palette = symbol.content, symbol.rect, self.palette
        inside, curves = symbol_outline(symbol.role, rect)
        self.surface.polygon(inside, palette.paper)
        for curve in curves:
            self.surface.curve(curve, Pen(palette.speakers[content.speaker], 1.8, content.suggested))
        for box, solid in belief_marks(symbol.belief, symbol.role, rect):
            self.surface.box(
                box, box.width / 2, palette.ink if solid else palette.paper, Pen(palette.ink, 1.1)
            )
        label = self.typesetter.label
        ink = palette.attack if content.verdict is Verdict.DEFEATED else palette.ink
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
        """Paint the words of a junction."""
        text_font, x, y = self.typesetter.label, junction.rect.centre.x, junction.rect.y + 3
        for line in self.typesetter.label_lines(junction.label):
            y = self.lines([line], x - text_font[line] / 2, y, text_font, colour)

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

    def lines(self, lines: list[str], x: float, y: float, text_font: MeasuredFont, colour: str) -> float:
        """Paint lines downward from a top left corner. Returns where the next line would start."""
        if any(lines):
            self.surface.text(lines, x, y + text_font.baseline, text_font, colour)
        return y + len(lines) * text_font.line_height
