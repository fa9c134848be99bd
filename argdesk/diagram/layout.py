"""The box-and-arrow layout: give every card, junction and edge its place, one tree under another."""

from collections import ChainMap
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import accumulate
from typing import NamedTuple, Protocol

from argdesk.diagram.argument_trees import Node
from argdesk.diagram.card_content import junction_label
from argdesk.diagram.drawing import Card, CardContent, CardGroup, Drawing
from argdesk.diagram.edge_routing import route_edges
from argdesk.diagram.geometry import Rect, Size
from argdesk.diagram.tree_packing import pack_tree
from argdesk.domain.argument import Point, Ref
from argdesk.domain.case import Case

_BAND = 400


class Direction(StrEnum):
    LEFT_TO_RIGHT = "left-to-right"
    """Premises stacked on the left of their conclusion."""
    TOP_DOWN = "top-down"
    """Premises side by side beneath their conclusion."""


class CardMeasurer(Protocol):
    """What a layout needs to know about text. `paint.typesetting.Typesetter` provides it."""

    def card_size(self, content: CardContent) -> Size: ...
    def junction_size(self, label: str) -> Size: ...


@dataclass(frozen=True)
class Spacing:
    """Distances in pixels: between cards, between trees, and around junctions."""

    cards: float = 12
    groups: float = 52
    run: float = 34
    """Between a card and the junctions beside it."""
    junction: float = 48
    """The least room kept for junctions, so that most edits move no column."""


class _Obstacles:
    """Rectangles that others must keep clear of, indexed by horizontal band."""

    def __init__(self, gap: float) -> None:
        self.gap = gap
        self._by_band: dict[int, list[Rect]] = {}

    def under(self, rect: Rect) -> list[Rect]:
        return [
            other for band in _bands(rect) for other in self._by_band.get(band, ()) if other.overlaps(rect)
        ]

    def add(self, rect: Rect) -> Rect:
        """Push the rectangle down until it covers no obstacle, make it one, and return it."""
        while covered := self.under(rect):
            rect = rect._replace(y=max(other.bottom for other in covered) + self.gap)
        for band in _bands(rect):
            self._by_band.setdefault(band, []).append(rect)
        return rect


def _bands(rect: Rect) -> range:
    return range(int(rect.y // _BAND), int(rect.bottom // _BAND) + 1)


class _Drawn(NamedTuple):
    inputs: object
    top: float
    group: CardGroup


@dataclass
class Layout:
    """Lays out box-and-arrow diagrams. A tree unchanged since the last `draw` is only shifted."""

    measurer: CardMeasurer
    direction: Direction = Direction.LEFT_TO_RIGHT
    spacing: Spacing = field(default_factory=Spacing)
    _drawn: dict[Ref, _Drawn] = field(default_factory=dict, init=False)

    def draw(
        self,
        case: Case,
        trees: Sequence[Node],
        content_of: Callable[[Node], CardContent],
        placed: Mapping[Ref, Point] | None = None,
    ) -> Drawing:
        """The drawing of the trees, one beneath another.

        `placed` has the corners of cards that the analyst moved. Their usual places stay empty, so that no
        other tree moves.
        """
        walks = [{node: content_of(node) for node in tree.walk()} for tree in trees]
        obstacles = _Obstacles(self.spacing.cards)
        fixed = self._placed_rects(case, walks, placed, obstacles) if placed else {}
        before, self._drawn = self._drawn, {}
        groups, top = [], 0.0
        for root, contents in zip(trees, walks, strict=True):
            if root in fixed and case.statements[root.statement].confidence is None:
                groups.append(
                    self._group(case, contents, fixed)
                )  # dropped on the canvas: it never had a slot
                continue
            inputs = [
                (node.ref, content, [b.inference for b in node.branches])
                for node, content in contents.items()
            ]
            known = before.get(root.ref)
            if known and known.inputs == inputs:
                group = known.group.moved_down(top - known.top)
            else:
                group = self._group(case, contents, self._arrange(case, contents, top))
            self._drawn[root.ref] = _Drawn(inputs, top, group)
            bottom = group.bounds.bottom
            if fixed and (not fixed.keys().isdisjoint(contents) or obstacles.under(group.bounds)):
                slots = sorted(self._arrange(case, contents, top).items(), key=lambda slot: slot[1].y)
                free = {node: obstacles.add(rect) for node, rect in slots if node not in fixed}
                group = self._group(case, contents, ChainMap(free, fixed))
                bottom = max([bottom, *(rect.bottom for rect in free.values())])
            groups.append(group)
            top = bottom + self.spacing.groups
        return Drawing(groups)

    def _placed_rects(
        self,
        case: Case,
        walks: list[dict[Node, CardContent]],
        placed: Mapping[Ref, Point],
        obstacles: _Obstacles,
    ) -> dict[Node, Rect]:
        """The rectangles of the cards that the analyst moved, and of the reasons that move with them."""
        wanted: dict[Node, Rect] = {}
        for contents in (contents for contents in walks if any(node.ref in placed for node in contents)):
            shifts: dict[Node, Point] = {}
            slots = self._arrange(case, contents, 0)
            for node in contents:
                slot = slots[node]
                if (point := placed.get(node.ref)) is not None:
                    shifts[node] = Point(point.x - slot.x, point.y - slot.y)
                if node in shifts:
                    wanted[node] = Rect(*point, *slot[2:]) if point else slot.moved(*shifts[node])
                    shifts.update(dict.fromkeys(node.children, shifts[node]))
        order = sorted(wanted, key=lambda node: (node.ref not in placed, wanted[node].y))
        return {node: obstacles.add(wanted[node]) for node in order}

    def _group(self, case: Case, contents: dict[Node, CardContent], rects: Mapping[Node, Rect]) -> CardGroup:
        sideways = self.direction is Direction.LEFT_TO_RIGHT
        group = CardGroup(
            [Card(n.ref, n.statement, content, rects[n]) for n, content in contents.items() if not n.missing]
        )
        for node in contents:
            if node.branches:
                route_edges(case, node, rects, self.measurer.junction_size, self.spacing.run, sideways, group)
        return group

    def _arrange(self, case: Case, contents: dict[Node, CardContent], top: float) -> dict[Node, Rect]:
        """The usual rectangle of each card of one tree, whose top edge is at `top`."""
        nodes, sizes = (
            list(contents),
            {node: self.measurer.card_size(content) for node, content in contents.items()},
        )
        rects = {}
        sideways = self.direction is Direction.LEFT_TO_RIGHT
        along, across = (0, 1) if sideways else (1, 0)
        places = pack_tree(nodes, {node: sizes[node][across] for node in nodes}, self.spacing.cards)
        depths = max(depth for depth, _ in places.values()) + 1
        cards, junctions = [0.0] * depths, [self.spacing.junction if sideways else 0.0] * depths
        for node, (depth, _) in places.items():
            cards[depth] = max(cards[depth], sizes[node][along])
            for branch in node.branches:
                size = self.measurer.junction_size(junction_label(case, branch.inference))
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
