"""Read what a PDF really shows, in points from the bottom left, without asking the code that wrote it."""

import ctypes
import math
from itertools import accumulate, combinations, pairwise
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

from argdesk.diagram.geometry import Curve, Rect, curve_bounds, enclosing, point_on
from argdesk.domain.argument import Point
from argdesk.text.cleaning import clean


class Shown(NamedTuple):
    size: tuple[float, float]
    text: str
    cards: list[tuple[Rect, str]]
    links: list[Curve]
    words: list[Rect]
    ink: Rect
    smallest_type: float


def squeezed(text):
    """Without white space, and with the hyphen that pdfium recodes at the end of a line."""
    return "".join(clean(text.replace("\x02", "-").replace("\ufffe", "-")).split())


def text_of(data):
    with pypdfium2.PdfDocument(data) as document:
        return "\n".join(page.get_textpage().get_text_range() for page in document)


def pages_of(data):
    with pypdfium2.PdfDocument(data) as document:
        return [_shown(page) for page in document]


def faults(page, margin=72):
    """All that would stop the page from being filed."""
    found = []
    width, height = page.size
    if page.smallest_type < 8.995:
        found.append(f"type of {page.smallest_type} pt")
    if not _inside(page.ink, Rect(0, 0, width, height).grown(0.5 - margin)):
        found.append(f"{page.ink} crosses a margin")
    boxes = [box for box, _ in page.cards]
    found += [f"{a} overlaps {b}" for a, b in combinations(boxes, 2) if a.overlaps(b)]
    reaches = [(curve_bounds(link).grown(0.01), link) for link in page.links]
    for box in boxes:
        inner = box.grown(-0.5)
        near = (link for reach, link in reaches if reach.overlaps(inner))
        if any(inner.holds(point_on(link, step / 50)) for link in near for step in range(51)):
            found.append(f"a link runs through {box}")
        if any(word.overlaps(box) and not _inside(word, box) for word in page.words):
            found.append(f"words cross the edge of {box}")
    return found


def empty_share(page, margin=72):
    """The tallest band between the margins that has nothing in it, as a share of their distance."""
    edges = Rect(0, 0, 1, margin), Rect(0, page.size[1] - margin, 1, margin)
    rows = sorted([*page.words, *(box for box, _ in page.cards), *edges], key=lambda box: box.y)
    reached = accumulate((box.bottom for box in rows), max)
    return max(box.y - y for y, box in zip(reached, rows[1:], strict=False)) / (page.size[1] - 2 * margin)


def _inside(inner, outer):
    return outer.holds(Point(inner.x, inner.y)) and outer.holds(Point(inner.right, inner.bottom))


def _shown(page):
    """Through pdfium's bare calls: its wrappers take longer than the export does."""
    text, handle = page.get_textpage(), page.raw
    cards, links, words, shapes, sizes = [], [], [], [], []
    matrix, size, filled, stroked = raw.FS_MATRIX(), ctypes.c_float(), ctypes.c_int(), ctypes.c_int()
    left, bottom, right, top = (ctypes.c_float() for _ in range(4))
    for index in range(raw.FPDFPage_CountObjects(handle)):
        item = raw.FPDFPage_GetObject(handle, index)
        raw.FPDFPageObj_GetMatrix(item, matrix)
        if raw.FPDFTextObj_GetFontSize(item, size):
            sizes.append(size.value * math.hypot(matrix.c, matrix.d))
            raw.FPDFPageObj_GetBounds(item, left, bottom, right, top)
            words.append(Rect(left.value, bottom.value, right.value - left.value, top.value - bottom.value))
        else:
            assert raw.FPDFPath_GetDrawMode(item, filled, stroked), "neither text nor a shape"
            points = _points(item, matrix)
            shapes.append(box := curve_bounds(points))
            if filled.value and stroked.value and box.width > 100:  # the widest label is 96
                cards.append((box, text.get_text_bounded(box.x, box.y, box.right, box.bottom)))
            elif stroked.value and not filled.value:
                links += [points] if len(points) == 4 else [(a, a, b, b) for a, b in pairwise(points)]
    ink = enclosing([*words, *shapes])
    return Shown(page.get_size(), text.get_text_range(), cards, links, words, ink, min(sizes))


def _points(path, matrix):
    points, x, y = [], ctypes.c_float(), ctypes.c_float()
    for index in range(raw.FPDFPath_CountSegments(path)):
        raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(path, index), x, y)
        points.append(Point(matrix.a * x.value + matrix.e, matrix.d * y.value + matrix.f))
    return points
