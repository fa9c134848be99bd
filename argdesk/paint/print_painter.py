"""The painter, typesetter, text styles and palettes for printed and exported pages."""

from dataclasses import replace
from typing import NamedTuple

from argdesk.diagram.drawing import CardContent, CardForm, Junction
from argdesk.domain.argument import Relation, Speaker
from argdesk.paint.fonts import PRINT_SANS, SERIF, font
from argdesk.paint.map_painter import MapPainter
from argdesk.paint.palette import LIGHT
from argdesk.paint.surface import Pen
from argdesk.paint.typesetting import CUT_MARK, CardLines, CardMetrics, MeasuredFont, Typesetter

SMALLEST_FONT_SIZE = 12
"""9 pt, at 96 pixels to the inch."""

COLOUR = replace(
    LIGHT, ink="#111111", muted="#454c5a", rule="#b9bec9", outline="#7c8494", background="#f1f2f5"
)
MONOCHROME = replace(
    COLOUR,
    **dict.fromkeys(("ink", "accent", "support", "attack"), "#000000"),
    muted="#333333",
    rule="#999999",
    outline="#555555",
    background="#f0f0f0",
    speakers=dict.fromkeys(Speaker, "#000000"),
)


class TextStyle(NamedTuple):
    pixels: int = SMALLEST_FONT_SIZE
    strong: bool = False
    italic: bool = False
    family: str = PRINT_SANS


PLAIN, STRONG = TextStyle(), TextStyle(strong=True)
PROSE, PROSE_HEADING = TextStyle(13, family=SERIF), TextStyle(13, strong=True, family=SERIF)


class PrintTypesetter(Typesetter):
    """A typesetter for pages, with at most `most_lines` on a card. Use it only on its own thread."""

    def __init__(self, most_lines: int | None = None) -> None:
        super().__init__(
            CardMetrics(padding=9, small=SMALLEST_FONT_SIZE, most_lines=most_lines, family=PRINT_SANS)
        )
        self._fonts = {PLAIN: self.small, STRONG: self.label}

    def font_for(self, style: TextStyle) -> MeasuredFont:
        if style not in self._fonts:
            qt_font = font(style.pixels, family=style.family, strong=style.strong, italic=style.italic)
            self._fonts[style] = MeasuredFont(qt_font)
        return self._fonts[style]

    def card_lines(self, content: CardContent) -> CardLines:
        """A card's lines. Paper has no tooltips, so a long heading or pin-cite moves to the footer."""
        card = super().card_lines(content)
        if card.cite == content.cite and not card.heading[-1].endswith(CUT_MARK):
            return card
        number, _, rest = content.heading.partition(" · ")
        footer = f"{', '.join(filter(None, (rest, content.cite)))}. {content.footer}"
        return super().card_lines(content._replace(heading=number, cite="", footer=footer))

    def is_shortened(self, content: CardContent) -> bool:
        """Whether the card cuts its statement short. A repeat does not count."""
        body = self.card_lines(content).body
        return (
            content.form is not CardForm.REPEAT
            and len(body) == self.metrics.most_lines
            and body[-1].endswith(CUT_MARK)
        )


class PrintPainter(MapPainter):
    typesetter: PrintTypesetter

    def junction(self, junction: Junction) -> None:
        """Paint a junction; an accepted attack is white on solid, which survives a photocopier."""
        if junction.relation is Relation.SUPPORT or junction.suggested:
            super().junction(junction)
            return
        self.surface.box(junction.rect, 3, self.palette.attack, Pen(self.palette.attack, 1.2))
        self.label(junction, self.palette.paper)

    def styled_lines(self, lines: list[str], x: float, y: float, style: TextStyle, colour: str) -> None:
        self.lines(lines, x, y, self.typesetter.font_for(style), colour)
