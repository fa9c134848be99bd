"""Wigmore's chart: numbered symbols, and beneath them the key list that gives their words.

Evidence stands under what it bears on. What explains away is on the left, and what corroborates on the right.
"""

from dataclasses import dataclass, field
from enum import IntEnum

from argdesk.diagram.argument_trees import Branch, Node
from argdesk.diagram.card_content import junction_label
from argdesk.diagram.drawing import Card, CardGroup, WigmoreSymbol
from argdesk.diagram.figure_layout import CardContents
from argdesk.diagram.geometry import Curve, Rect, Size
from argdesk.diagram.notation import ChartLayout, arrow_of, junction_of, link_edges
from argdesk.domain.argument import Point
from argdesk.reasoning.wigmore import EVIDENCE_NAMES, Evidence, WigmoreRole

_SIZE, _NUMBER, _RUN, _APART = 30, 34, 24, 14
_HALF, _PORT = _SIZE / 2, 9
_HEADROOM, _ABOVE_KEY, _IN_KEY = 12, 22, 5
_KNOT = Size(6, 6)


class _Side(IntEnum):
    LEFT = -1
    BENEATH = 0
    RIGHT = 1


_SIDES = {frozenset({Evidence.EXPLANATORY}): _Side.LEFT, frozenset({Evidence.CORROBORATIVE}): _Side.RIGHT}


@dataclass(slots=True)
class _Subtree:
    """The extent of a symbol and all that bears on it, and their places, from the middle of the symbol."""

    left: float = _HALF
    right: float = _HALF + _NUMBER
    bottom: float = _HALF
    premises: dict[Node, Point] = field(default_factory=dict)
    junction_rects: dict[str, Rect] = field(default_factory=dict)


class WigmoreLayout(ChartLayout):
    """Lays out a Wigmore chart. Each card's heading must begin with the number for its symbol."""

    def draw_at(self, tree: Node, contents: CardContents, top: float) -> CardGroup:
        nodes, group = list(tree.walk()), CardGroup([])
        blocks: dict[Node, _Subtree] = {}
        for node in reversed(nodes):
            blocks[node] = self._measure(node, blocks)
        whole = blocks[tree]
        x = whole.left + max(0, self.width - whole.left - whole.right) / 2
        centres = {tree: Point(x, top + _HEADROOM + _HALF)}
        for node in nodes:
            x, y = centres[node]
            centres.update(
                (child, Point(x + dx, y + dy)) for child, (dx, dy) in blocks[node].premises.items()
            )
            junction_rects = {key: rect.moved(x, y) for key, rect in blocks[node].junction_rects.items()}
            group.symbols.append(self._symbol(node, contents, centres[node]))
            self._route_edges(node, centres, junction_rects, group)

        y, rank = centres[tree].y + whole.bottom + _ABOVE_KEY, self.case.reading_order
        for node in sorted(nodes, key=lambda node: rank.get(node.statement, -1)):
            role, content = self._role(node), contents[node]
            heading = content.heading
            if role.evidence is not Evidence.TESTIMONY:
                heading += f" · {EVIDENCE_NAMES[role.evidence].lower()}"
            if role.defence:
                heading += " · for the defence"
            content = content._replace(heading=heading, width=self.width)
            group.cards.append(
                Card(node.ref, node.statement, content, Rect(0, y, *self.measurer.card_size(content)))
            )
            y = group.cards[-1].rect.bottom + _IN_KEY
        group.cards.sort(key=lambda card: card.ref != tree.ref)
        return group

    def _role(self, node: Node) -> WigmoreRole:
        statement = self.case.statements.get(node.statement)
        return WigmoreRole.named(statement.wigmore_role if statement else "")

    def _symbol(self, node: Node, contents: CardContents, centre: Point) -> WigmoreSymbol:
        statement, content = self.case.statements.get(node.statement), contents[node]
        number, belief = (
            (content.heading.partition(" · ")[0], statement.belief) if statement else ("Step", "")
        )
        return WigmoreSymbol(
            node.ref, node.statement, content, _box(centre), number, self._role(node), belief
        )

    def _sides(self, node: Node) -> dict[str, _Side]:
        """On which side of the node each inference goes, by id. An undercut goes with its target."""
        sides: dict[str, _Side] = {}
        for branch in node.branches:
            kinds = frozenset(self._role(premise).evidence for premise in branch.premises)
            sides[branch.inference.id] = sides.get(branch.inference.target, _SIDES.get(kinds, _Side.BENEATH))
        return sides

    def _measure(self, node: Node, blocks: dict[Node, _Subtree]) -> _Subtree:
        block, side_of = _Subtree(), self._sides(node)
        sides: dict[_Side, list[tuple[Branch, Size]]] = {side: [] for side in _Side}
        start = 0
        for branch in node.branches:
            label = junction_label(self.case, branch.inference)
            # At its usual size, a lone premise's dot would pass for one of Wigmore's signs.
            size = self.measurer.junction_size(label) if label or len(branch.inference.links) > 1 else _KNOT
            row = sides[side_of[branch.inference.id]]
            if row is sides[_Side.BENEATH] and branch.inference.target != node.statement:
                row.insert(start, (branch, size))  # what explains a step away stands on its left
            else:
                start = len(row)
                row.append((branch, size))
        for side in (_Side.LEFT, _Side.RIGHT):
            _put_beside(block, side, sides[side], blocks)
        if sides[_Side.BENEATH]:
            _put_beneath(block, sides[_Side.BENEATH], blocks)
        for child, (x, y) in block.premises.items():
            block.left = max(block.left, blocks[child].left - x)
            block.right = max(block.right, blocks[child].right + x)
            block.bottom = max(block.bottom, blocks[child].bottom + y)
        for rect in block.junction_rects.values():
            block.left, block.right = max(block.left, -rect.x), max(block.right, rect.right)
        return block

    def _route_edges(
        self, node: Node, centres: dict[Node, Point], junction_rects: dict[str, Rect], group: CardGroup
    ) -> None:
        sides, previous = self._sides(node), ""
        for branch in node.branches:
            inference = branch.inference
            side, junction_rect = sides[inference.id], junction_rects[inference.id]
            group.junctions.append(
                junction_of(inference, junction_label(self.case, inference), junction_rect)
            )
            curves = {
                one.statement: _curve(_box(centres[one]), junction_rect, side) for one in branch.premises
            }
            group.edges.extend(link_edges(inference, curves))
            if undercut := junction_rects.get(inference.target):
                curve = _undercut(junction_rect, undercut, side, adjacent=inference.target == previous)
            else:
                curve = _curve(junction_rect, _box(centres[node]), side, spread=True)
            group.edges.append(arrow_of(inference, curve))
            previous = inference.id


def _put_beside(
    block: _Subtree, side: _Side, branches: list[tuple[Branch, Size]], blocks: dict[Node, _Subtree]
) -> None:
    y, near = 0.0, _HALF + (_RUN if side is _Side.LEFT else _NUMBER)
    for branch, size in branches:
        first = last = y = y + max(0, size.height / 2 - _HALF - _HEADROOM)
        for premise in branch.premises:
            own = blocks[premise]
            reach = own.right if side is _Side.LEFT else own.left + _RUN
            block.premises[premise] = Point(side * (near + size.width + reach), y)
            block.bottom = max(block.bottom, y + own.bottom, y + size.height / 2)
            last, y = y, y + max(own.bottom, size.height / 2) + _APART + _HEADROOM + _HALF
        x = side * (near + size.width / 2) - size.width / 2
        block.junction_rects[branch.inference.id] = Rect(x, (first + last - size.height) / 2, *size)


def _put_beneath(block: _Subtree, branches: list[tuple[Branch, Size]], blocks: dict[Node, _Subtree]) -> None:
    tallest = max(size.height for _, size in branches)
    line = block.bottom + _RUN + 6 + tallest / 2
    x, middles = 0.0, []
    places: dict[Node, float] = {}
    for branch, size in branches:
        start, row = x, []
        for premise in branch.premises:
            row.append(x + blocks[premise].left)
            x = row[-1] + blocks[premise].right
        push = max(0, start + size.width / 2 - (row[0] + row[-1]) / 2)
        places.update(zip(branch.premises, (centre + push for centre in row), strict=True))
        middles.append((row[0] + row[-1]) / 2 + push)
        x = max(x + push, middles[-1] + size.width / 2) + _APART
    shift = (middles[0] + middles[-1]) / 2
    y = line + tallest / 2 + _RUN + _HALF
    block.premises.update((premise, Point(centre - shift, y)) for premise, centre in places.items())
    for (branch, size), middle in zip(branches, middles, strict=True):
        block.junction_rects[branch.inference.id] = Rect(
            middle - shift - size.width / 2, line - size.height / 2, *size
        )


def _box(centre: Point) -> Rect:
    return Rect(centre.x - _HALF, centre.y - _HALF, _SIZE, _SIZE)


def _curve(source: Rect, target: Rect, side: _Side, spread: bool = False) -> Curve:
    """The curve to `target` from a `source` that lies on that side of it."""
    if side is _Side.BENEATH:
        start, middle = Point(source.centre.x, source.y), target.centre.x
        # Arrows from different sides land apart, so that no head hides another.
        offset = max(-_PORT, min(_PORT, (start.x - middle) / 4)) if spread else 0
        end = Point(middle + offset, target.bottom)
        return start, Point(start.x, start.y - _RUN * 0.8), Point(end.x, start.y - _RUN * 0.2), end
    left = side is _Side.LEFT
    start = Point(source.right if left else source.x, source.centre.y)
    end = Point(target.x if left else target.right, target.centre.y)
    middle = (start.x + end.x) / 2
    return start, Point(middle, start.y), Point(middle, end.y), end


def _undercut(source: Rect, target: Rect, side: _Side, adjacent: bool) -> Curve:
    """The curve between two junctions: straight if they are adjacent, else round those between."""
    bow = 0 if adjacent else 1.6 * _RUN
    if side is _Side.BENEATH:
        start, end, dx, dy = Point(source.right, source.centre.y), Point(target.x, target.centre.y), 0.0, -bow
    else:
        start, end, dx, dy = (
            Point(source.centre.x, source.y),
            Point(target.centre.x, target.bottom),
            side * bow,
            0,
        )
    first, second = (
        Point(start.x + t * (end.x - start.x) + dx, start.y + t * (end.y - start.y) + dy) for t in (0.2, 0.8)
    )
    return start, first, second, end
