"""The painter, type and colours as they are set for paper."""

from dataclasses import replace
from typing import NamedTuple

from argdesk.diagram.drawing import Face, Form, Junction
from argdesk.domain.argument import Relation, Speaker
from argdesk.paint.fonts import PRINT_SANS, SERIF, font
from argdesk.paint.painter import MapPainter
from argdesk.paint.palette import LIGHT
from argdesk.paint.surface import Pen
from argdesk.paint.typesetting import CUT_MARK, Metrics, SetCard, Type, Typesetter

SMALLEST = 12
"""9 pt, at 96 pixels to the inch."""

COLOUR = replace(LIGHT, ink="#111111", muted="#454c5a", rule="#b9bec9", outline="#7c8494", desk="#f1f2f5")
MONOCHROME = replace(
    COLOUR,
    **dict.fromkeys(("ink", "accent", "support", "attack"), "#000000"),
    muted="#333333",
    rule="#999999",
    outline="#555555",
    desk="#f0f0f0",
    speakers=dict.fromkeys(Speaker, "#000000"),
)


class Style(NamedTuple):
    pixels: int = SMALLEST
    strong: bool = False
    italic: bool = False
    family: str = PRINT_SANS


PLAIN, STRONG = Style(), Style(strong=True)
PROSE, PROSE_HEADING = Style(13, family=SERIF), Style(13, strong=True, family=SERIF)


class PrintTypesetter(Typesetter):
    """Use it only on the thread that made it."""

    def __init__(self, most_lines: int | None = None) -> None:
        super().__init__(Metrics(padding=9, small=SMALLEST, most_lines=most_lines, family=PRINT_SANS))
        self._types = {PLAIN: self.small, STRONG: self.label}

    def type(self, style: Style) -> Type:
        if style not in self._types:
            chosen = font(style.pixels, family=style.family, strong=style.strong, italic=style.italic)
            self._types[style] = Type(chosen)
        return self._types[style]

    def set_card(self, face: Face) -> SetCard:
        """Paper has no tooltips, so a heading or pin-cite too long for its place moves under the text."""
        card = super().set_card(face)
        if card.cite == face.cite and not card.heading[-1].endswith(CUT_MARK):
            return card
        number, _, rest = face.heading.partition(" · ")
        footer = f"{', '.join(filter(None, (rest, face.cite)))}. {face.footer}"
        return super().set_card(face._replace(heading=number, cite="", footer=footer))

    def is_shortened(self, face: Face) -> bool:
        """Repeats do not count: they say where the statement stands in full."""
        body = self.set_card(face).body
        return (
            face.form is not Form.REPEAT
            and len(body) == self.metrics.most_lines
            and body[-1].endswith(CUT_MARK)
        )


class PrintPainter(MapPainter):
    typesetter: PrintTypesetter

    def junction(self, junction: Junction) -> None:
        """An accepted attack is labelled white on solid, which survives a photocopier."""
        if junction.relation is Relation.SUPPORT or junction.suggested:
            super().junction(junction)
            return
        self.surface.box(junction.rect, 3, self.palette.attack, Pen(self.palette.attack, 1.2))
        self.label(junction, self.palette.paper)

    def words_at(self, lines: list[str], x: float, y: float, style: Style, colour: str) -> None:
        self.lines(lines, x, y, self.typesetter.type(style), colour)
