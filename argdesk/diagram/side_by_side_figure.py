"""Figures as the canvas draws them: premises left of their conclusion, in columns that fill the width."""

import math
from itertools import pairwise

from argdesk.diagram.argument_trees import Node
from argdesk.diagram.card_content import junction_label
from argdesk.diagram.drawing import CardContent, CardGroup
from argdesk.diagram.figure_layout import CardContents, FigureLayout
from argdesk.diagram.layout import Layout, Spacing
from argdesk.diagram.tree_packing import pack_tree

NARROWEST_FIGURE = 580
"""Room for two cards and the widest label between them."""
_NARROWEST_CARD, _WIDEST_CARD = 200, 520
_RUN, _JUNCTION = 22, 16
_CONCLUSION_SHARE = 0.8  # there is only one, so it can afford to be taller than its premises


class SideBySideLayout(FigureLayout):
    def height(self, tree: Node, contents: CardContents) -> float:
        fitted = self._fitted(tree, contents)
        if not fitted or any(map(_has_distant_undercut, contents)):
            return math.inf
        heights = {node: self.measurer.card_size(content).height for node, content in fitted.items()}
        places = pack_tree(list(tree.walk()), heights, self.gap)
        return max(top + heights[node] for node, (_, top) in places.items())

    def draw(self, tree: Node, contents: CardContents) -> CardGroup:
        layout = Layout(self.measurer, spacing=Spacing(cards=self.gap, run=_RUN, junction=_JUNCTION))
        group = layout.draw(self.case, [tree], self._fitted(tree, contents).__getitem__).groups[0]
        # A figure may hold only one of an inference's joint premises.
        joint = {b.inference.id for node in contents for b in node.branches if len(b.inference.links) > 1}
        return CardGroup(
            group.cards, [j._replace(linked=j.ref in joint) for j in group.junctions], group.edges
        )

    def columns(self) -> int:
        """How many columns of cards fit the width when no junction has a label."""
        gutter = 2 * _RUN + _JUNCTION
        return int(
            (self.width + gutter + (1 - _CONCLUSION_SHARE) * _NARROWEST_CARD) // (_NARROWEST_CARD + gutter)
        )

    def _fitted(self, tree: Node, contents: CardContents) -> dict[Node, CardContent]:
        """The contents at the width of their columns; empty if the columns would be too narrow."""
        level, room, shares = [tree], self.width, _CONCLUSION_SHARE
        while branches := [branch for node in level for branch in node.branches]:
            labels = {junction_label(self.case, branch.inference) for branch in branches}
            room -= 2 * _RUN + max(_JUNCTION, *(self.measurer.junction_size(label).width for label in labels))
            shares += 1
            level = [premise for branch in branches for premise in branch.premises]
        width = min(_WIDEST_CARD, int(room / shares))
        if width < _NARROWEST_CARD:
            return {}
        fitted = {node: content._replace(width=width) for node, content in contents.items()}
        fitted[tree] = contents[tree]._replace(width=int(width * _CONCLUSION_SHARE))
        return fitted


def _has_distant_undercut(node: Node) -> bool:
    """Whether an undercut's line would pass behind other junctions, and so needs its own figure."""
    return any(
        branch.inference.target not in (node.statement, before.inference.id)
        for before, branch in pairwise(node.branches)
    )
