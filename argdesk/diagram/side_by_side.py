"""Figures as the canvas draws them: premises left of their conclusion, in columns that fill the width."""

import math
from itertools import pairwise

from argdesk.diagram.arrangement import Arrangement, Faces
from argdesk.diagram.drawing import Face, Group
from argdesk.diagram.faces import label_of
from argdesk.diagram.forest import Node
from argdesk.diagram.layout import Layout, Spacing
from argdesk.diagram.stacking import stack

NARROWEST_FIGURE = 580
"""Room for two cards and the widest label between them."""
_NARROWEST_CARD, _WIDEST_CARD = 200, 520
_RUN, _JUNCTION = 22, 16
_CONCLUSION_SHARE = 0.8  # there is only one, so it can afford to be taller than its premises


class SideBySide(Arrangement):
    def height(self, tree: Node, faces: Faces) -> float:
        fitted = self._fitted(tree, faces)
        if not fitted or any(map(_has_distant_undercut, faces)):
            return math.inf
        heights = {node: self.ruler.card_size(face).height for node, face in fitted.items()}
        places = stack(list(tree.walk()), heights, self.gap)
        return max(top + heights[node] for node, (_, top) in places.items())

    def draw(self, tree: Node, faces: Faces) -> Group:
        layout = Layout(self.ruler, spacing=Spacing(cards=self.gap, run=_RUN, junction=_JUNCTION))
        group = layout.draw(self.case, [tree], self._fitted(tree, faces).__getitem__).groups[0]
        # A figure may hold only one of an inference's joint premises.
        joint = {b.inference.id for node in faces for b in node.branches if len(b.inference.links) > 1}
        return Group(group.cards, [j._replace(linked=j.ref in joint) for j in group.junctions], group.edges)

    def columns(self) -> int:
        """How many a figure with no labels can have."""
        gutter = 2 * _RUN + _JUNCTION
        return int(
            (self.width + gutter + (1 - _CONCLUSION_SHARE) * _NARROWEST_CARD) // (_NARROWEST_CARD + gutter)
        )

    def _fitted(self, tree: Node, faces: Faces) -> dict[Node, Face]:
        """The faces at the width of their columns; none, if the columns would be too narrow."""
        level, room, shares = [tree], self.width, _CONCLUSION_SHARE
        while branches := [branch for node in level for branch in node.branches]:
            labels = {label_of(self.case, branch.inference) for branch in branches}
            room -= 2 * _RUN + max(_JUNCTION, *(self.ruler.junction_size(label).width for label in labels))
            shares += 1
            level = [premise for branch in branches for premise in branch.premises]
        width = min(_WIDEST_CARD, int(room / shares))
        if width < _NARROWEST_CARD:
            return {}
        fitted = {node: face._replace(width=width) for node, face in faces.items()}
        fitted[tree] = faces[tree]._replace(width=int(width * _CONCLUSION_SHARE))
        return fitted


def _has_distant_undercut(node: Node) -> bool:
    """Its line would pass behind the labels in between, so it is clearer in a figure of its own."""
    return any(
        branch.inference.target not in (node.statement, before.inference.id)
        for before, branch in pairwise(node.branches)
    )
