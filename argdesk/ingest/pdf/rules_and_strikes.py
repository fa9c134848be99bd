"""The straight lines on a PDF page: rules, underlining and strikes. Callers hold the lock on PDFium."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from ctypes import c_float, c_int, c_uint
from itertools import repeat
from operator import attrgetter
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from argdesk.ingest.pdf.lines import Word

Box = tuple[float, float, float, float]
"""Left, bottom, right and top, as PDF has them."""

_MOST_OBJECTS = 20_000
_MOST_SEGMENTS = 2_000
_DEEPEST_FORM = 8
_THICKEST = 4.5  # points: a double line, drawn as one shape
_SHORTEST = 2.0
_MIDDLE = 0.3
"""How far above the baseline a strike lies, as a share of the size of the type."""
_LEEWAY = 0.16
_LEAST_OVER_WORDS = 0.4  # of a line's length


class Stroke(NamedTuple):
    """A line that runs the way that the text does, measured as words are."""

    y: float
    left: float
    right: float
    height: float
    annotation: bool = False
    """A StrikeOut annotation, whose height is that of the words that it marks."""

    def crosses(self, word: Word) -> bool:
        off = abs(self.y - (word.baseline - _MIDDLE * word.size))
        level = off < self.height / 2 if self.annotation else off <= _LEEWAY * word.size
        thin = self.annotation or self.height < 0.4 * word.size
        return level and thin and word.left < self.right and self.left < word.right


def strokes_on(page: pdfium.PdfPage, turns: int) -> list[Stroke]:
    """The page's strokes from the top down, once it is turned by so many quarters."""
    objects = map(raw.FPDFPage_GetObject, repeat(page.raw), range(raw.FPDFPage_CountObjects(page.raw)))
    drawn = [_as_stroke(box, turns) for box in _shapes(objects, turns, 0, [_MOST_OBJECTS])]
    marked = [_as_stroke(box, turns)._replace(annotation=True) for box in _strike_outs(page)]
    return sorted([each for each in drawn if each.height < min(_THICKEST, each.right - each.left)] + marked)


def strikes_by_word(words: Sequence[Word], strokes: Sequence[Stroke]) -> dict[int, list[Stroke]]:
    """The strokes that run through each word, by its index.

    A long rule that meets a word or two is left out.
    """
    crossed: dict[Stroke, list[int]] = {}
    rows: dict[tuple[float, float], Sequence[Stroke]] = {}
    for index, word in enumerate(words if strokes else ()):
        if (near := rows.get((word.baseline, word.size))) is None:
            first = bisect_left(strokes, word.baseline - word.size, key=attrgetter("y"))
            last = bisect_right(strokes, word.baseline, key=attrgetter("y"))
            near = rows[word.baseline, word.size] = strokes[first:last]
        for stroke in near:
            if stroke.crosses(word):
                crossed.setdefault(stroke, []).append(index)
    strikes: dict[int, list[Stroke]] = {}
    for stroke, indexes in crossed.items():
        under = [words[index] for index in indexes]
        covered = sum(min(stroke.right, word.right) - max(stroke.left, word.left) for word in under)
        if stroke.annotation or covered > _LEAST_OVER_WORDS * (stroke.right - stroke.left):
            for index in indexes:
                strikes.setdefault(index, []).append(stroke)
    return strikes


def _as_stroke(box: Box, turns: int) -> Stroke:
    left, bottom, right, top = box
    x, y = (left + right) / 2, (bottom + top) / 2
    across = ((-y, left, right), (x, bottom, top), (y, -right, -left), (-x, -top, -bottom))[turns]
    return Stroke(*across, right - left if turns % 2 else top - bottom)


def _shapes(objects: Iterator[Any], turns: int, depth: int, allowance: list[int]) -> Iterator[Box]:
    """The box of each shape that shows. `allowance` holds the number of objects that may still be read."""
    left, bottom, right, top = c_float(), c_float(), c_float(), c_float()
    for each in objects:
        allowance[0] -= 1
        if allowance[0] < 0:
            return
        kind = raw.FPDFPageObj_GetType(each)
        if kind == raw.FPDF_PAGEOBJ_PATH:
            raw.FPDFPageObj_GetBounds(each, left, bottom, right, top)
            sides = right.value - left.value, top.value - bottom.value
            # Inside a form, which may be turned, either side may run along the text.
            if (max(sides) if depth else sides[turns % 2]) < _SHORTEST or not _shows(each):
                continue
            if min(sides) < _THICKEST:
                yield left.value, bottom.value, right.value, top.value
            else:
                yield from _transformed(_subpaths(each, allowance), each)
        elif kind == raw.FPDF_PAGEOBJ_FORM and depth < _DEEPEST_FORM:
            inner = (raw.FPDFFormObj_GetObject(each, k) for k in range(raw.FPDFFormObj_CountObjects(each)))
            yield from _transformed(_shapes(inner, turns, depth + 1, allowance), each)


def _transformed(boxes: Iterator[Box], owner: Any) -> Iterator[Box]:
    matrix = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(owner, matrix)
    placing = pdfium.PdfMatrix.from_raw(matrix)
    return (placing.on_rect(*box) for box in boxes)


def _shows(path: Any) -> bool:
    filled, stroked = c_int(), c_int()
    raw.FPDFPath_GetDrawMode(path, filled, stroked)
    red, green, blue, alpha = c_uint(), c_uint(), c_uint(), c_uint(255)
    colour = raw.FPDFPageObj_GetStrokeColor if stroked.value else raw.FPDFPageObj_GetFillColor
    colour(path, red, green, blue, alpha)
    return (
        bool(filled.value or stroked.value)
        and alpha.value > 0
        and min(red.value, green.value, blue.value) < 250
    )


def _subpaths(path: Any, allowance: list[int]) -> Iterator[Box]:
    """The box of each straight part of a path, since one path may draw many lines."""
    count = raw.FPDFPath_CountSegments(path)
    if count > _MOST_SEGMENTS:
        return
    allowance[0] -= count // 8
    parts: list[tuple[list[float], list[float]]] = []
    x, y = c_float(), c_float()
    for index in range(count):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        kind = raw.FPDFPathSegment_GetType(segment)
        if kind == raw.FPDF_SEGMENT_BEZIERTO:  # a letter or a seal
            return
        if kind == raw.FPDF_SEGMENT_MOVETO or not parts:
            parts.append(([], []))
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        parts[-1][0].append(x.value)
        parts[-1][1].append(y.value)
    yield from ((min(xs), min(ys), max(xs), max(ys)) for xs, ys in parts)


def _strike_outs(page: pdfium.PdfPage) -> list[Box]:
    boxes: list[Box] = []
    quad, whole = raw.FS_QUADPOINTSF(), raw.FS_RECTF()
    for index in range(min(raw.FPDFPage_GetAnnotCount(page.raw), _MOST_OBJECTS)):
        annotation = raw.FPDFPage_GetAnnot(page.raw, index)
        hidden = raw.FPDFAnnot_GetFlags(annotation) & raw.FPDF_ANNOT_FLAG_HIDDEN
        if raw.FPDFAnnot_GetSubtype(annotation) == raw.FPDF_ANNOT_STRIKEOUT and not hidden:
            lines = min(raw.FPDFAnnot_CountAttachmentPoints(annotation), _MOST_SEGMENTS)
            for line in range(lines):
                raw.FPDFAnnot_GetAttachmentPoints(annotation, line, quad)
                xs, ys = (quad.x1, quad.x2, quad.x3, quad.x4), (quad.y1, quad.y2, quad.y3, quad.y4)
                boxes.append((min(xs), min(ys), max(xs), max(ys)))
            if not lines and raw.FPDFAnnot_GetRect(annotation, whole):
                boxes.append((whole.left, whole.bottom, whole.right, whole.top))
        raw.FPDFPage_CloseAnnot(annotation)
    return boxes
