"""Give every card, junction and edge its place: one tree under another, in reading order."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import accumulate
from typing import Protocol

from argdesk.diagram.drawing import Card, Drawing, Face, Group
from argdesk.diagram.faces import label_of
from argdesk.diagram.forest import Node
from argdesk.diagram.geometry import Rect, Size
from argdesk.diagram.stacking import stack
from argdesk.diagram.wiring import wire
from argdesk.domain.argument import Point, Ref
from argdesk.domain.case import Case


class Direction(StrEnum):
    LEFT_TO_RIGHT = "left-to-right"
    """Premises stacked on the left of their conclusion."""
    TOP_DOWN = "top-down"
    """Premises side by side beneath their conclusion."""


class Ruler(Protocol):
    def card_size(self, face: Face) -> Size: ...
    def junction_size(self, label: str) -> Size: ...


@dataclass(frozen=True)
class Spacing:
    cards: float = 12
    groups: float = 52
    run: float = 34
    """Between a card and the junctions beside it."""
    junction: float = 48
    """The least room kept for junctions, so that most edits move no column."""


@dataclass
class Layout:
    ruler: Ruler
    direction: Direction = Direction.LEFT_TO_RIGHT
    spacing: Spacing = field(default_factory=Spacing)

    def draw(
        self,
        case: Case,
        trees: Sequence[Node],
        face_of: Callable[[Node], Face],
        placed: Mapping[Ref, Point] | None = None,
    ) -> Drawing:
        """`placed` cards go where the analyst put them; their slots stay empty so that no other moves."""
        placed = placed or {}
        walks = [list(tree.walk()) for tree in trees]
        faces = {node: face_of(node) for nodes in walks for node in nodes}
        sizes = {node: self.ruler.card_size(face) for node, face in faces.items()}
        rects: dict[Node, Rect] = {}
        top = 0.0
        for nodes in walks:
            root = nodes[0]
            if len(nodes) == 1 and root.ref in placed and case.statements[root.statement].confidence is None:
                rects[root] = Rect(0, 0, *sizes[root])  # dropped straight on the canvas: it never had a slot
            else:
                top = self._arrange(case, nodes, sizes, top, rects) + self.spacing.groups
        if placed:
            _honour(placed, rects, self.spacing.cards)
        sideways = self.direction is Direction.LEFT_TO_RIGHT
        groups = []
        for nodes in walks:
            group = Group(
                [
                    Card(node.ref, node.statement, faces[node], rects[node])
                    for node in nodes
                    if not node.missing
                ]
            )
            for node in nodes:
                if node.branches:
                    wire(case, node, rects, self.ruler.junction_size, self.spacing.run, sideways, group)
            groups.append(group)
        return Drawing(groups)

    def _arrange(
        self, case: Case, nodes: list[Node], sizes: Mapping[Node, Size], top: float, rects: dict[Node, Rect]
    ) -> float:
        """Add one tree's rectangles. Returns its bottom edge."""
        sideways = self.direction is Direction.LEFT_TO_RIGHT
        along, across = (0, 1) if sideways else (1, 0)
        places = stack(nodes, {node: sizes[node][across] for node in nodes}, self.spacing.cards)
        depths = max(depth for depth, _ in places.values()) + 1
        cards, junctions = [0.0] * depths, [self.spacing.junction if sideways else 0.0] * depths
        for node, (depth, _) in places.items():
            cards[depth] = max(cards[depth], sizes[node][along])
            for branch in node.branches:
                size = self.ruler.junction_size(label_of(case, branch.inference))
                junctions[depth] = max(junctions[depth], size[along])
        steps = (
            card + junction + 2 * self.spacing.run for card, junction in zip(cards, junctions, strict=True)
        )
        starts = [0.0, *accumulate(steps)]
        length = starts[depths - 1] + cards[-1]
        for node, (depth, edge) in places.items():
            # The cards of one row are equally tall, so that no edge cuts the corner of a longer one.
            width, height = sizes[node].width, sizes[node].height if sideways else cards[depth]
            x, y = (length - starts[depth] - width, edge) if sideways else (edge, starts[depth])
            rects[node] = Rect(x, top + y, width, height)
        return max(rects[node].bottom for node in nodes)


def _honour(placed: Mapping[Ref, Point], rects: dict[Node, Rect], gap: float) -> None:
    """Move the placed cards to their points, and push down whatever they would cover."""
    for node, rect in rects.items():
        if node.ref in placed:
            rects[node] = Rect(*placed[node.ref], rect.width, rect.height)
    band = 400
    taken: dict[int, list[Rect]] = {}

    def bands(rect: Rect) -> range:
        return range(int(rect.y // band), int(rect.bottom // band) + 1)

    for node in sorted(rects, key=lambda node: (node.ref not in placed, rects[node].y)):
        rect = rects[node]
        while covered := [o for index in bands(rect) for o in taken.get(index, ()) if o.overlaps(rect)]:
            rect = rect._replace(y=max(other.bottom for other in covered) + gap)
        rects[node] = rect
        for index in bands(rect):
            taken.setdefault(index, []).append(rect)
