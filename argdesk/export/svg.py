"""Pages as SVG, with their text as text.

The painter draws on a stand-in for QPainter. Qt's own generator is several times slower, wraps every line in
a group of its own, and names one font with no fallback.
"""

from html import escape
from typing import cast

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from argdesk.diagram.geometry import Rect
from argdesk.export.sheets import PER_INCH, Sheet, paint
from argdesk.paint.palette import Palette
from argdesk.paint.printing import PrintPainter, PrintTypesetter
from argdesk.paint.typesetting import Type

_FAMILIES = "Arial, 'Liberation Sans', Helvetica, sans-serif"


class _Surface:
    """The QPainter calls that the painter makes. Any other fails loudly."""

    def __init__(self) -> None:
        self.markup: list[str] = []
        self.x = self.y = 0.0
        self._stroke = self._fill = ""

    def setRenderHints(self, _hints: QPainter.RenderHint) -> None:
        """Smoothing is the viewer's business."""

    def translate(self, x: float, y: float) -> None:
        self.x += x
        self.y += y

    def setPen(self, pen: QPen) -> None:
        self._stroke = _stroke(pen)

    def setBrush(self, colour: QColor) -> None:
        self._fill = f'fill="{colour.name()}"'

    def box(self, x: float, y: float, width: float, height: float) -> str:
        return f'x="{x + self.x:.1f}" y="{y + self.y:.1f}" width="{width:.1f}" height="{height:.2f}"'

    def drawRoundedRect(self, rect: QRectF, radius: float, _same: float) -> None:
        box = self.box(rect.x(), rect.y(), rect.width(), rect.height())
        self.markup.append(f'<rect {box} rx="{radius}" {self._fill} {self._stroke}/>')

    def drawEllipse(self, rect: QRectF) -> None:
        self.drawRoundedRect(rect, rect.width() / 2, rect.height() / 2)

    def drawLine(self, start: QPointF, end: QPointF) -> None:
        ends = f"M{self._point(start.x(), start.y())}L{self._point(end.x(), end.y())}"
        self.markup.append(f'<path d="{ends}" {self._stroke}/>')

    def strokePath(self, path: QPainterPath, pen: QPen) -> None:
        self.markup.append(f'<path d="{self._outline(path)}" fill="none" {_stroke(pen)}/>')

    def fillPath(self, path: QPainterPath, colour: QColor) -> None:
        self.markup.append(f'<path d="{self._outline(path)}" fill="{colour.name()}"/>')

    def _point(self, x: float, y: float) -> str:
        return f"{x + self.x:.1f} {y + self.y:.1f}"

    def _outline(self, path: QPainterPath) -> str:
        elements = map(path.elementAt, range(path.elementCount()))
        return "".join(f"{'MLC '[e.type.value]}{self._point(e.x, e.y)}" for e in elements)


def _stroke(pen: QPen) -> str:
    width = pen.widthF()
    solid = f'stroke="{pen.color().name()}" stroke-width="{width:g}"'
    if pen.style() is Qt.PenStyle.SolidLine:
        return solid
    return f'{solid} stroke-dasharray="{" ".join(f"{dash * width:g}" for dash in pen.dashPattern())}"'


class SvgPainter(PrintPainter):
    def __init__(self, typesetter: PrintTypesetter, palette: Palette) -> None:
        self.surface = _Surface()
        self._fonts: dict[int, str] = {}
        super().__init__(cast(QPainter, self.surface), typesetter, palette)

    def document(self, sheet: Sheet) -> bytes:
        """A file of its own, in inches so that every program gives it the size that it was set for."""
        width, height = (f"{side / PER_INCH:.4f}in" for side in sheet.size)
        element = self.element(sheet, f'xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"')
        return f'<?xml version="1.0" encoding="UTF-8"?>\n{element}\n'.encode()

    def element(self, sheet: Sheet, attributes: str, titled: bool = True) -> str:
        width, height = sheet.size
        self.surface.markup = [
            f'<svg {attributes} viewBox="0 0 {width:g} {height:g}" font-family="{_FAMILIES}">',
            f"<title>{escape(sheet.description)}</title>" * titled,
        ]
        self.fill(Rect(0, 0, width, height), self.palette.paper)
        paint(sheet.content, self)
        return "\n".join([*self.surface.markup, "</svg>"])

    def fill(self, rect: Rect, colour: str) -> None:
        self.surface.markup.append(f'<rect {self.surface.box(*rect)} fill="{colour}"/>')

    def lines(self, lines: list[str], x: float, y: float, chosen: Type, colour: str) -> float:
        step = chosen.line_height
        if any(lines):
            left, first = f"{x + self.surface.x:.1f}", round(y + self.surface.y + chosen.baseline)
            texts = [
                f'<text x="{left}" y="{first + index * step}">{line}</text>'
                for index, line in enumerate(escape("\n".join(lines), quote=False).split("\n"))
            ]
            self.surface.markup += (f'<g {self._font(chosen)} fill="{colour}">', *texts, "</g>")
        return y + step * len(lines)

    def _font(self, chosen: Type) -> str:
        if id(chosen) not in self._fonts:
            font = chosen.font
            looks = ' font-weight="bold"' * font.bold() + ' font-style="italic"' * font.italic()
            self._fonts[id(chosen)] = f'font-size="{font.pixelSize()}"{looks}'
        return self._fonts[id(chosen)]
