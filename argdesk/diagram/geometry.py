"""Rectangles and curves, in pixels with y downward."""

from collections.abc import Iterable
from typing import NamedTuple

from argdesk.domain.argument import Point

Curve = tuple[Point, Point, Point, Point]
"""A cubic Bézier: its start, two control points and its end."""


class Size(NamedTuple):
    width: float
    height: float


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return Point(self.x + self.width / 2, self.y + self.height / 2)

    def grown(self, margin: float) -> "Rect":
        return Rect(self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin)

    def moved(self, dx: float, dy: float) -> "Rect":
        return Rect(self.x + dx, self.y + dy, self.width, self.height)

    def holds(self, point: Point) -> bool:
        return self.x <= point.x <= self.right and self.y <= point.y <= self.bottom

    def overlaps(self, other: "Rect") -> bool:
        x, y, width, height = self
        left, top, other_width, other_height = other
        return y < top + other_height and top < y + height and x < left + other_width and left < x + width


def enclosing(rects: Iterable[Rect]) -> Rect:
    edges = [(x, y, x + width, y + height) for x, y, width, height in rects]
    if not edges:
        return Rect(0, 0, 0, 0)
    lefts, tops, rights, bottoms = zip(*edges, strict=True)
    return Rect(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))


def curve_bounds(curve: Curve) -> Rect:
    """A rectangle that contains the curve and its control points."""
    xs, ys = zip(*curve, strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def straight(start: Point, end: Point) -> Curve:
    middle = Point((start.x + end.x) / 2, (start.y + end.y) / 2)
    return start, middle, middle, end


def point_on(curve: Curve, t: float) -> Point:
    weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
    return Point(
        sum(w * p.x for w, p in zip(weights, curve, strict=True)),
        sum(w * p.y for w, p in zip(weights, curve, strict=True)),
    )


def free_spot(wanted: Rect, taken: Iterable[Rect], gap: float) -> Rect:
    """The nearest place straight up, down, left or right where the rectangle keeps clear of the others."""
    obstacles = [rect.grown(gap) for rect in taken]

    def slide(dx: int, dy: int) -> Rect:
        rect = wanted
        for other in sorted(obstacles, key=lambda o: dx * o.centre.x + dy * o.centre.y) * 2:
            if rect.overlaps(other):
                x = {1: other.right, -1: other.x - rect.width, 0: rect.x}[dx]
                y = {1: other.bottom, -1: other.y - rect.height, 0: rect.y}[dy]
                rect = rect._replace(x=x, y=y)
        return rect

    if not any(wanted.overlaps(other) for other in obstacles):
        return wanted
    options = (slide(dx, dy) for dx, dy in ((0, 1), (0, -1), (1, 0), (-1, 0)))
    return min(options, key=lambda rect: abs(rect.x - wanted.x) + abs(rect.y - wanted.y))
