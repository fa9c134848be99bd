"""Pages as Enhanced Metafiles: the vector picture for word processors that do not read SVG.

The records and their fields are those of Microsoft's specification, [MS-EMF].
"""

import math
from collections.abc import Hashable, Sequence
from enum import IntEnum
from itertools import accumulate, chain, pairwise
from struct import pack

from argdesk.diagram.geometry import Rect, Size
from argdesk.domain.argument import Point
from argdesk.export.page_model import PER_INCH, PER_MM, PrintPage, paint
from argdesk.paint.palette import Palette
from argdesk.paint.print_painter import PrintPainter, PrintTypesetter
from argdesk.paint.surface import Pen
from argdesk.paint.typesetting import MeasuredFont

_UNITS = 16  # to a pixel, since the format has whole numbers only
_HEADER_SIZE, _TEXT_SIZE = 108, 76
_NO_BOUNDS = (0, 0, -1, -1)
_NULL_PEN = 0x80000008
_GEOMETRIC_FLAT_PEN, _DASHED = 0x10200, 1
_TRANSPARENT, _AT_BASELINE, _DEFAULT_CHARSET = 1, 24, 1
_ARCS = [
    (quarter in (0, 3), quarter < 2, math.cos(angle), math.sin(angle))
    for quarter in range(4)
    for angle in ((quarter + step / 5) * math.pi / 2 for step in range(6))
]
"""Points round a box's corners: whether the corner is at the right, and low; and the way from its centre."""


class _Record(IntEnum):
    HEADER = 1
    POLYBEZIER = 2
    POLYGON = 3
    EOF = 14
    SETBKMODE = 18
    SETTEXTALIGN = 22
    SETTEXTCOLOR = 24
    SELECTOBJECT = 37
    CREATEBRUSHINDIRECT = 39
    EXTCREATEFONTINDIRECTW = 82
    EXTTEXTOUTW = 84
    EXTCREATEPEN = 95


class _Advances(dict[str, bytes]):
    """For each word, the packed width of each of its UTF-16 units, so that lines keep their lengths."""

    def __init__(self, text_font: MeasuredFont) -> None:
        self._text_font = text_font

    def __missing__(self, word: str) -> bytes:
        text_font = self._text_font
        widths: list[float] = []
        for letter in word:
            widths += (text_font[letter], 0) if letter > "\uffff" else (text_font[letter],)
        kerned = _UNITS * text_font[word] / (sum(widths) or 1)
        ends = (round(end * kerned) for end in accumulate(widths, initial=0))
        self[word] = pack(f"<{len(widths)}i", *(end - start for start, end in pairwise(ends)))
        return self[word]


class _EmfSurface:
    """A `Surface` that writes EMF records. `begin` starts a file and `end` returns its bytes."""

    def __init__(self) -> None:
        self._advances: dict[int, _Advances] = {}
        self.begin()

    def begin(self) -> None:
        self._x = self._y = 0.0
        self._records: list[bytes] = []
        self._handles: dict[Hashable, int] = {}
        self._selected: dict[_Record, int] = {}
        self._add(_Record.SETBKMODE, pack("<I", _TRANSPARENT))
        self._add(_Record.SETTEXTALIGN, pack("<I", _AT_BASELINE))

    def end(self, size: Size) -> bytes:
        self._add(_Record.EOF, pack("<3I", 0, 16, 20))
        body, ten_inches = b"".join(self._records), 10 * PER_INCH * _UNITS
        return (
            pack("<2I", _Record.HEADER, _HEADER_SIZE)
            + pack("<4i", 0, 0, *(round(side * _UNITS) - 1 for side in size))
            + pack("<4i", 0, 0, *(round(100 * side / PER_MM) for side in size))
            + pack("<4s3I", b" EMF", 0x10000, _HEADER_SIZE + len(body), len(self._records) + 1)
            + pack("<H14x", len(self._handles) + 1)
            # The device that it was drawn for, in units, millimetres and micrometres.
            + pack("<4I12x2I", ten_inches, ten_inches, 254, 254, 254_000, 254_000)
            + body
        )

    def move(self, dx: float, dy: float) -> None:
        self._x += dx
        self._y += dy

    def fill(self, rect: Rect, colour: str) -> None:
        x, y, right, bottom = rect.x, rect.y, rect.right, rect.bottom
        self.polygon([Point(x, y), Point(right, y), Point(right, bottom), Point(x, bottom)], colour)

    def box(self, rect: Rect, radius: float, colour: str, pen: Pen) -> None:
        self._pen(pen)
        self._brush(colour)
        # Programs disagree on the size of the corners of the format's own rounded rectangle.
        radius = min(radius, rect.height / 2)
        left, top, width, height = rect.grown(-radius)
        corners = [
            Point((left + width if right else left) + radius * x, (top + height if low else top) + radius * y)
            for right, low, x, y in _ARCS
        ]
        self._figure(_Record.POLYGON, corners)

    def curve(self, points: Sequence[Point], pen: Pen) -> None:
        self._pen(pen)
        self._figure(_Record.POLYBEZIER, points)

    def polygon(self, corners: Sequence[Point], colour: str) -> None:
        self._select(_Record.EXTCREATEPEN, _NULL_PEN)
        self._brush(colour)
        self._figure(_Record.POLYGON, corners)

    def text(self, lines: list[str], x: float, baseline: float, text_font: MeasuredFont, colour: str) -> None:
        self._font(text_font)
        self._add(_Record.SETTEXTCOLOR, _colour(colour))
        advances = self._advances.get(id(text_font)) or self._advances.setdefault(
            id(text_font), _Advances(text_font)
        )
        left, top = self._units([Point(x, baseline)])
        for index, line in enumerate(lines):
            if letters := line.encode("utf-16-le"):
                y, padded = top + index * text_font.line_height * _UNITS, letters + bytes(len(letters) % 4)
                fields = (len(letters) // 2, _TEXT_SIZE, 0, *_NO_BOUNDS, _TEXT_SIZE + len(padded))
                head = pack("<4iI2f10i", *_NO_BOUNDS, 1, 0, 0, left, y, *fields)
                steps = advances[" "].join(map(advances.__getitem__, line.split(" ")))
                self._add(_Record.EXTTEXTOUTW, head + padded + steps)

    def _figure(self, kind: _Record, points: Sequence[Point]) -> None:
        units = self._units(points)
        xs, ys = units[::2], units[1::2]
        self._add(kind, pack(f"<{5 + len(units)}i", min(xs), min(ys), max(xs), max(ys), len(xs), *units))

    def _units(self, points: Sequence[Point]) -> list[int]:
        moved = ((x + self._x, y + self._y) for x, y in points)
        return [round(length * _UNITS) for length in chain.from_iterable(moved)]

    def _pen(self, pen: Pen) -> None:
        if pen not in self._handles:
            style, width = _GEOMETRIC_FLAT_PEN | (_DASHED if pen.dashed else 0), round(pen.width * _UNITS)
            self._create(_Record.EXTCREATEPEN, pen, pack("<16x2I4x4s12x", style, width, _colour(pen.colour)))
        self._select(_Record.EXTCREATEPEN, self._handles[pen])

    def _brush(self, colour: str) -> None:
        if colour not in self._handles:
            self._create(_Record.CREATEBRUSHINDIRECT, colour, pack("<4x4s4x", _colour(colour)))
        self._select(_Record.CREATEBRUSHINDIRECT, self._handles[colour])

    def _font(self, text_font: MeasuredFont) -> None:
        if id(text_font) not in self._handles:
            font, name = text_font.font, "Arial".encode("utf-16-le")
            looks = (-font.pixelSize() * _UNITS, 700 if font.bold() else 400, font.italic())
            # The zeros at the end are the rest of a LogFontPanose.
            fields = pack("<i12xiB2xB4x64s228x", *looks, _DEFAULT_CHARSET, name)
            self._create(_Record.EXTCREATEFONTINDIRECTW, id(text_font), fields)
        self._select(_Record.EXTCREATEFONTINDIRECTW, self._handles[id(text_font)])

    def _create(self, kind: _Record, key: Hashable, fields: bytes) -> None:
        self._handles[key] = len(self._handles) + 1
        self._add(kind, pack("<I", self._handles[key]) + fields)

    def _select(self, kind: _Record, handle: int) -> None:
        if self._selected.get(kind) != handle:
            self._selected[kind] = handle
            self._add(_Record.SELECTOBJECT, pack("<I", handle))

    def _add(self, kind: _Record, fields: bytes) -> None:
        self._records.append(pack("<2I", kind, 8 + len(fields)) + fields)


def _colour(name: str) -> bytes:
    return bytes.fromhex(name[1:]) + b"\0"


class EmfPainter(PrintPainter):
    surface: _EmfSurface

    def __init__(self, typesetter: PrintTypesetter, palette: Palette) -> None:
        super().__init__(_EmfSurface(), typesetter, palette)

    def document(self, page: PrintPage) -> bytes:
        """The page as an EMF file."""
        self.surface.begin()
        self.surface.fill(Rect(0, 0, *page.size), self.palette.paper)
        paint(page.content, self)
        return self.surface.end(page.size)
