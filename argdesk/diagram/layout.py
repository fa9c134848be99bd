"""Give every card, junction and edge its place: one tree under another, in reading order."""

from collections import ChainMap
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import accumulate
from typing import NamedTuple, Protocol

from argdesk.diagram.drawing import Card, Drawing, Face, Group
from argdesk.diagram.faces import label_of
from argdesk.diagram.forest import Node
from argdesk.diagram.geometry import Rect, Size
from argdesk.diagram.obstacles import Obstacles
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


class _Drawn(NamedTuple):
    content: object
    top: float
    group: Group


@dataclass
class Layout:
    ruler: Ruler
    direction: Direction = Direction.LEFT_TO_RIGHT
    spacing: Spacing = field(default_factory=Spacing)
    _drawn: dict[Ref, _Drawn] = field(default_factory=dict, init=False)

    def draw(
        self,
        case: Case,
        trees: Sequence[Node],
        face_of: Callable[[Node], Face],
        placed: Mapping[Ref, Point] | None = None,
    ) -> Drawing:
        """`placed` cards go where the analyst put them; their slots stay empty so that no other tree moves.

        A tree that this layout drew last time is only shifted, unless it has changed.
        """
        walks = [{node: face_of(node) for node in tree.walk()} for tree in trees]
        obstacles = Obstacles(self.spacing.cards)
        fixed = self._fix(case, walks, placed, obstacles) if placed else {}
        before, self._drawn = self._drawn, {}
        groups, top = [], 0.0
        for root, faces in zip(trees, walks, strict=True):
            if root in fixed and case.statements[root.statement].confidence is None:
                groups.append(self._group(case, faces, fixed))  # dropped on the canvas: it never had a slot
                continue
            content = [(node.ref, face, [b.inference for b in node.branches]) for node, face in faces.items()]
            known = before.get(root.ref)
            if known and known.content == content:
                group = known.group.lowered(top - known.top)
            else:
                group = self._group(case, faces, self._arrange(case, faces, top))
            self._drawn[root.ref] = _Drawn(content, top, group)
            bottom = group.bounds.bottom
            if fixed and (not fixed.keys().isdisjoint(faces) or obstacles.under(group.bounds)):
                slots = sorted(self._arrange(case, faces, top).items(), key=lambda slot: slot[1].y)
                free = {node: obstacles.add(rect) for node, rect in slots if node not in fixed}
                group = self._group(case, faces, ChainMap(free, fixed))
                bottom = max([bottom, *(rect.bottom for rect in free.values())])
            groups.append(group)
            top = bottom + self.spacing.groups
        return Drawing(groups)

    def _fix(
        self, case: Case, walks: list[dict[Node, Face]], placed: Mapping[Ref, Point], obstacles: Obstacles
    ) -> dict[Node, Rect]:
        """The placed cards, and the reasons that they take along."""
        wanted: dict[Node, Rect] = {}
        for faces in (faces for faces in walks if any(node.ref in placed for node in faces)):
            shifts: dict[Node, Point] = {}
            slots = self._arrange(case, faces, 0)
            for node in faces:
                slot = slots[node]
                if (point := placed.get(node.ref)) is not None:
                    shifts[node] = Point(point.x - slot.x, point.y - slot.y)
                if node in shifts:
                    wanted[node] = Rect(*point, *slot[2:]) if point else slot.moved(*shifts[node])
                    shifts.update(dict.fromkeys(node.children, shifts[node]))
        order = sorted(wanted, key=lambda node: (node.ref not in placed, wanted[node].y))
        return {node: obstacles.add(wanted[node]) for node in order}

    def _group(self, case: Case, faces: dict[Node, Face], rects: Mapping[Node, Rect]) -> Group:
        sideways = self.direction is Direction.LEFT_TO_RIGHT
        group = Group(
            [Card(n.ref, n.statement, face, rects[n]) for n, face in faces.items() if not n.missing]
        )
        for node in faces:
            if node.branches:
                wire(case, node, rects, self.ruler.junction_size, self.spacing.run, sideways, group)
        return group

    def _arrange(self, case: Case, faces: dict[Node, Face], top: float) -> dict[Node, Rect]:
        nodes, sizes = list(faces), {node: self.ruler.card_size(face) for node, face in faces.items()}
        rects = {}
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
        return rects
