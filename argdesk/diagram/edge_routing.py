"""The junctions and edges between one conclusion and its premises.

Worked out for premises on the left; a top-down tree is turned to lie that way, and turned back.
"""

from collections.abc import Callable, Mapping

from argdesk.diagram.argument_trees import Node
from argdesk.diagram.card_content import junction_label, missing_premise_content
from argdesk.diagram.drawing import CardGroup, Edge, Junction, Placeholder
from argdesk.diagram.geometry import Curve, Rect, Size
from argdesk.domain.argument import LinkRef, Point, State
from argdesk.domain.case import Case

_PORT_PITCH = 16


def route_edges(
    case: Case,
    node: Node,
    rects: Mapping[Node, Rect],
    junction_size: Callable[[str], Size],
    run: float,
    sideways: bool,
    group: CardGroup,
) -> None:
    """Add to `group` the junctions, edges and placeholders between a node and its premises.

    `rects` has every card's place, `run` is the distance from a card to its junction, and `sideways` says
    that premises are on the left rather than beneath.
    """

    def turned(rect: Rect) -> Rect:
        return rect if sideways else Rect(-rect.bottom, rect.x, rect.height, rect.width)

    def upright(curve: Curve) -> Curve:
        if sideways:
            return curve
        start, first, second, end = (Point(y, -x) for x, y in curve)
        return start, first, second, end

    target = turned(rects[node])
    direct = [branch for branch in node.branches if branch.inference.target == node.statement]
    pitch = min(_PORT_PITCH, (target.height - 16) / len(direct))
    port = target.centre.y - pitch * (len(direct) - 1) / 2
    junction_rects: dict[str, Rect] = {}
    for branch in node.branches:
        inference = branch.inference
        label = junction_label(case, inference)
        premises = [turned(rects[premise]) for premise in branch.premises]
        junction_rect = _junction_rect(premises, target, turned(Rect(0, 0, *junction_size(label))), run)
        suggested = inference.state is State.SUGGESTED
        box = (
            junction_rect
            if sideways
            else Rect(junction_rect.y, -junction_rect.right, junction_rect.height, junction_rect.width)
        )
        group.junctions.append(
            Junction(inference.id, label, inference.relation, len(premises) > 1, suggested, box)
        )

        states = {link.premise: link.state for link in inference.links}
        middle = junction_rect.centre.y
        for premise, rect in zip(branch.premises, premises, strict=True):
            curve = upright(s_curve(Point(rect.right, rect.centre.y), Point(junction_rect.x, middle)))
            if missing := premise.missing:
                group.placeholders.append(
                    Placeholder(
                        inference.id, missing_premise_content(missing), rects[premise], curve, missing.slot
                    )
                )
                continue
            ref = LinkRef(inference.id, premise.statement)
            group.edges.append(
                Edge(ref, inference.relation, states[ref.premise] is State.SUGGESTED, curve, False)
            )

        if inference.target == node.statement:
            curve = s_curve(Point(junction_rect.right, middle), Point(target.x, port))
            port += pitch
        else:
            adjacent = inference.target == next(reversed(junction_rects))
            curve = _undercut(junction_rect, junction_rects[inference.target], 0 if adjacent else run)
        group.edges.append(Edge(inference.id, inference.relation, suggested, upright(curve), True))
        junction_rects[inference.id] = junction_rect


def _junction_rect(premises: list[Rect], target: Rect, shape: Rect, run: float) -> Rect:
    """Where a junction goes: level with the middle of its premises, half way to the target if it fits."""
    before = [rect for rect in premises if rect.right + shape.width < target.x] or premises
    right = max(rect.right for rect in before)
    x = (right + target.x - shape.width) / 2 if right + shape.width < target.x else right + run
    middles = [rect.centre.y for rect in before]
    return Rect(x, (min(middles) + max(middles) - shape.height) / 2, shape.width, shape.height)


def s_curve(start: Point, end: Point) -> Curve:
    """A curve that leaves `start` and reaches `end` horizontally."""
    span = end.x - start.x
    pull = span * 0.6 if span > 0 else min(160, 60 - span / 4)
    return start, Point(start.x + pull, start.y), Point(end.x - pull, end.y), end


def _undercut(source: Rect, target: Rect, bow: float) -> Curve:
    """The curve from one junction to another, bent sideways by `bow` to clear those between."""
    above = target.y < source.y
    start = Point(source.centre.x, source.y if above else source.bottom)
    end = Point(target.centre.x, target.bottom if above else target.y)
    third = (end.y - start.y) / 3
    return start, Point(start.x + 1.5 * bow, start.y + third), Point(end.x + 1.5 * bow, end.y - third), end
