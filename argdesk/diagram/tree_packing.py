"""Pack one tree along the axis on which premises are stacked, in time linear in its size."""

from collections.abc import Mapping
from dataclasses import dataclass

from argdesk.diagram.argument_trees import Node


@dataclass(slots=True)
class _Contour:
    """The near and far edge of a subtree at each depth, deepest first, all measured from `shift`."""

    near: list[float]
    far: list[float]
    shift: float = 0.0


def pack_tree(nodes: list[Node], extent: Mapping[Node, float], gap: float) -> dict[Node, tuple[int, float]]:
    """Each node's depth and leading edge, with subtrees as close as `gap` allows and the first edge at 0.

    `nodes` is the tree's `walk`, and `extent` has each card's length along the axis.
    """
    outlines: dict[Node, _Contour] = {}
    from_parent: dict[Node, float] = {}
    for node in reversed(nodes):
        half = extent[node] / 2
        if not node.branches:
            outlines[node] = _Contour([-half], [half])
            continue
        outline, centres = None, {}
        for branch in node.branches:
            # Independent reasons stand further apart than linked premises.
            space = 2 * gap
            for child in branch.premises:
                below = outlines.pop(child)
                outline, centres[child] = _append(outline, below, space) if outline else (below, 0.0)
                space = gap
        assert outline is not None
        middle = max(centres.values()) / 2
        from_parent.update((child, centre - middle) for child, centre in centres.items())
        outline.shift -= middle
        outline.near.append(-half - outline.shift)
        outline.far.append(half - outline.shift)
        outlines[node] = outline

    root, whole = nodes[0], outlines[nodes[0]]
    places = {root: (0, -min(whole.near) - whole.shift)}
    for node in nodes:
        depth, centre = places[node]
        for child in node.children:
            places[child] = depth + 1, centre + from_parent[child]
    return {node: (depth, centre - extent[node] / 2) for node, (depth, centre) in places.items()}


def _append(above: _Contour, below: _Contour, gap: float) -> tuple[_Contour, float]:
    """Put one subtree as close after the others as it fits. Returns their joint outline and its offset."""
    shared = range(-min(len(above.near), len(below.near)), 0)
    offset = max(above.far[d] - below.near[d] for d in shared) + above.shift - below.shift + gap
    below.shift += offset
    if len(above.near) >= len(below.near):
        for depth in shared:
            above.far[depth] = below.far[depth] + below.shift - above.shift
        return above, offset
    for depth in shared:
        below.near[depth] = above.near[depth] + above.shift - below.shift
    return below, offset
