"""The drawing of what the desk shows, and what lies under a point of it."""

import math
from itertools import pairwise

from argdesk.diagram.drawing import Card, Drawing, Edge, Face
from argdesk.diagram.faces import Phrasing, face_of
from argdesk.diagram.forest import Node, unfold
from argdesk.diagram.geometry import Rect, point_on
from argdesk.diagram.layout import Direction, Layout
from argdesk.domain.argument import Point, Ref
from argdesk.domain.scope import issue_at
from argdesk.paint.typesetting import Metrics, Typesetter
from argdesk.ui.desk import Desk

_PHRASING = Phrasing()


class Scene:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.typesetter = Typesetter(Metrics())
        self.direction = Direction.LEFT_TO_RIGHT
        self.drawing = Drawing()
        self.captions: list[tuple[Point, str]] = []

    def redraw(self) -> None:
        case, lens = self.desk.shown, self.desk.lens
        placed: dict[Ref, Point] = {key: s.position for key, s in case.statements.items() if s.position}
        layout = Layout(self.typesetter, self.direction)
        self.drawing = layout.draw(case, unfold(case, lens.collapsed), self._face, placed)
        self.captions, last = [], lens.issue
        for group in self.drawing.groups:
            conclusion = case.statements[group.cards[0].statement]
            issue = (
                issue_at(case, conclusion.anchor) if conclusion.anchor and not conclusion.position else None
            )
            if issue and issue != last:
                self.captions.append((Point(group.bounds.x, group.bounds.y), issue.title))
                last = issue

    def card_at(self, point: Point) -> Card | None:
        return next(iter(self.drawing.within(Rect(*point, 0, 0).grown(1)).cards), None)

    def line_at(self, point: Point, reach: float) -> Ref | None:
        """The inference or link whose junction or edge is within reach."""
        near = self.drawing.within(Rect(*point, 0, 0).grown(1.5 * reach))
        if near.junctions:
            return near.junctions[0].ref
        edge = min(near.edges, key=lambda edge: _distance(edge, point), default=None)
        return edge.ref if edge and _distance(edge, point) <= reach else None

    def neighbour(self, start: Rect, dx: int, dy: int) -> Ref | None:
        """The nearest card or junction in a direction, for the arrow keys."""

        def cost(rect: Rect) -> float:
            x, y = rect.centre.x - start.centre.x, rect.centre.y - start.centre.y
            ahead, aside = x * dx + y * dy, abs(x * dy + y * dx)
            return ahead + (8 if dy else 0.3) * aside if ahead > 1 else math.inf

        costs = {ref: cost(card.rect) for ref, card in self.drawing.cards.items()}
        costs.update((ref, cost(junction.rect)) for ref, junction in self.drawing.junctions.items())
        best = min(costs, key=costs.__getitem__, default=None)
        return best if best and costs[best] < math.inf else None

    def rect_of(self, ref: object) -> Rect | None:
        part = self.drawing.cards.get(ref) or self.drawing.junctions.get(ref)  # type: ignore[call-overload]
        return part.rect if part else None

    def _face(self, node: Node) -> Face:
        return face_of(self.desk.shown, node, _PHRASING)


def _distance(edge: Edge, point: Point) -> float:
    def to_segment(a: Point, b: Point) -> float:
        dx, dy = b.x - a.x, b.y - a.y
        t = min(1, max(0, ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy or 1)))
        return math.hypot(a.x + t * dx - point.x, a.y + t * dy - point.y)

    return min(to_segment(a, b) for a, b in pairwise(point_on(edge.curve, step / 16) for step in range(17)))
