"""Read what a PDF really shows, in points from the bottom left, without asking the code that wrote it."""

import ctypes
import math
import re
from itertools import combinations, pairwise
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

from argdesk.diagram.geometry import Rect, enclosing, point_on
from argdesk.domain.argument import Point


class Shown(NamedTuple):
    size: tuple[float, float]
    text: str
    cards: list[tuple[Rect, str]]
    links: list[list[Point]]
    """Points along each line."""
    words: list[Rect]
    ink: Rect
    smallest_type: float


def squeezed(text):
    """Without white space, and with the hyphen that pdfium recodes at the end of a line."""
    return re.sub(r"\s", "", text).replace("\x02", "-").replace("\ufffe", "-")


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
    for box in boxes:
        inner = box.grown(-0.5)
        if any(inner.holds(point) for link in page.links for point in link):
            found.append(f"a link runs through {box}")
        if any(word.overlaps(box) and not _inside(word, box) for word in page.words):
            found.append(f"words cross the edge of {box}")
    return found


def _inside(inner, outer):
    return outer.holds(Point(inner.x, inner.y)) and outer.holds(Point(inner.right, inner.bottom))


def _shown(page):
    text = page.get_textpage()
    cards, links, words, shapes, sizes = [], [], [], [], []
    for item in page.get_objects():
        matrix = item.get_matrix()
        if item.type == raw.FPDF_PAGEOBJ_TEXT:
            size = ctypes.c_float()
            raw.FPDFTextObj_GetFontSize(item, size)
            sizes.append(size.value * math.hypot(matrix.c, matrix.d))
            left, bottom, right, top = item.get_bounds()
            words.append(Rect(left, bottom, right - left, top - bottom))
        elif item.type == raw.FPDF_PAGEOBJ_PATH:
            filled, stroked = ctypes.c_int(), ctypes.c_int()
            raw.FPDFPath_GetDrawMode(item, filled, stroked)
            points = _points(item, matrix)
            shapes.append(box := enclosing(Rect(*point, 0, 0) for point in points))
            if filled.value and stroked.value and box.width > 100:  # the widest label is 96
                cards.append((box, text.get_text_bounded(box.x, box.y, box.right, box.bottom)))
            elif stroked.value and not filled.value:
                links.append(_along(points))
    ink = enclosing([*words, *shapes])
    return Shown(page.get_size(), text.get_text_range(), cards, links, words, ink, min(sizes))


def _points(path, matrix):
    points, x, y = [], ctypes.c_float(), ctypes.c_float()
    for index in range(raw.FPDFPath_CountSegments(path)):
        raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(path, index), x, y)
        points.append(Point(*matrix.on_point(x.value, y.value)))
    return points


def _along(points):
    curves = [points] if len(points) == 4 else [(a, a, b, b) for a, b in pairwise(points)]
    return [point_on(curve, step / 24) for curve in curves for step in range(25)]
