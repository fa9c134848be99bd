"""Pages as SVG, with their text as text.

Qt's own generator is several times slower, wraps every line in a group of its own, and names one font with
no fallback.
"""

from collections.abc import Sequence
from functools import cache
from html import escape

from argdesk.diagram.geometry import Rect
from argdesk.domain.argument import Point
from argdesk.export.page_model import PER_INCH, PrintPage, paint
from argdesk.paint.palette import Palette
from argdesk.paint.print_painter import PrintPainter, PrintTypesetter
from argdesk.paint.surface import DASHES, Pen
from argdesk.paint.typesetting import MeasuredFont

_FAMILIES = "Arial, 'Liberation Sans', Helvetica, sans-serif"


class _Decimals(dict[float, str]):
    """A cache of lengths as text. Pages repeat a few thousand, and formatting one is slow."""

    def __missing__(self, length: float) -> str:
        self[length] = f"{round(length, 2):g}"
        return self[length]


class _SvgSurface:
    def __init__(self) -> None:
        self.markup: list[str] = []
        self._x = self._y = 0.0
        self._fonts: dict[int, str] = {}
        self._written = _Decimals()

    def move(self, dx: float, dy: float) -> None:
        self._x += dx
        self._y += dy

    def fill(self, rect: Rect, colour: str) -> None:
        self.markup.append(f'<rect {self._place(rect)} fill="{colour}"/>')

    def box(self, rect: Rect, radius: float, colour: str, pen: Pen) -> None:
        self.markup.append(f'<rect {self._place(rect)} rx="{radius}" fill="{colour}" {_stroke(pen)}/>')

    def curve(self, points: Sequence[Point], pen: Pen) -> None:
        start, *others = self._points(points)
        closed = "Z" if start == others[-1] else ""
        self.markup.append(f'<path d="M{start}C{" ".join(others)}{closed}" fill="none" {_stroke(pen)}/>')

    def polygon(self, corners: Sequence[Point], colour: str) -> None:
        self.markup.append(f'<path d="M{"L".join(self._points(corners))}Z" fill="{colour}"/>')

    def text(self, lines: list[str], x: float, baseline: float, text_font: MeasuredFont, colour: str) -> None:
        left, y, markup = self._written[x + self._x], round(baseline + self._y), self.markup
        markup.append(f'<g {self._fonts.get(id(text_font)) or self._font(text_font)} fill="{colour}">')
        for line in lines:
            words = escape(line, quote=False) if "&" in line or "<" in line or ">" in line else line
            markup.append(f'<text x="{left}" y="{y}">{words}</text>')
            y += text_font.line_height
        markup.append("</g>")

    def _place(self, rect: Rect) -> str:
        (x, y, width, height), written = rect, self._written
        corner = f'x="{written[x + self._x]}" y="{written[y + self._y]}"'
        return f'{corner} width="{written[width]}" height="{written[height]}"'

    def _points(self, points: Sequence[Point]) -> list[str]:
        written, left, top = self._written, self._x, self._y
        return [f"{written[x + left]} {written[y + top]}" for x, y in points]

    def _font(self, text_font: MeasuredFont) -> str:
        font = text_font.font
        weight = ' font-weight="bold"' if font.bold() else ""
        slant = ' font-style="italic"' if font.italic() else ""
        self._fonts[id(text_font)] = f'font-size="{font.pixelSize()}"{weight}{slant}'
        return self._fonts[id(text_font)]


@cache
def _stroke(pen: Pen) -> str:
    dashes = f' stroke-dasharray="{" ".join(map(str, DASHES))}"' if pen.dashed else ""
    return f'stroke="{pen.colour}" stroke-width="{pen.width:g}"{dashes}'


class SvgPainter(PrintPainter):
    surface: _SvgSurface

    def __init__(self, typesetter: PrintTypesetter, palette: Palette) -> None:
        super().__init__(_SvgSurface(), typesetter, palette)

    def document(self, page: PrintPage) -> bytes:
        """The page as an SVG file, sized in inches so that every program shows it at its true size."""
        width, height = (f"{side / PER_INCH:.4f}in" for side in page.size)
        element = self.element(page, f'xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"')
        return f'<?xml version="1.0" encoding="UTF-8"?>\n{element}\n'.encode()

    def element(self, page: PrintPage, attributes: str, titled: bool = True) -> str:
        """The page as an `<svg>` element with these attributes."""
        width, height = page.size
        self.surface.markup = [
            f'<svg {attributes} viewBox="0 0 {width:g} {height:g}" font-family="{_FAMILIES}">',
            f"<title>{escape(page.description)}</title>" if titled else "",
        ]
        self.surface.fill(Rect(0, 0, width, height), self.palette.paper)
        paint(page.content, self)
        return "\n".join([*self.surface.markup, "</svg>"])
