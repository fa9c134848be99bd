"""The three notations (standard, Toulmin, Wigmore), and the base class of the last two layouts."""

import math
from abc import abstractmethod
from collections.abc import Callable, Sequence
from enum import StrEnum

from argdesk.diagram.argument_trees import Node
from argdesk.diagram.drawing import CardContent, CardGroup, Drawing, Edge, Junction
from argdesk.diagram.figure_layout import CardContents, FigureLayout
from argdesk.diagram.geometry import Curve, Rect
from argdesk.diagram.layout import Spacing
from argdesk.domain.argument import Inference, LinkRef, State

NARROWEST_CHART = 560


class Notation(StrEnum):
    STANDARD = "standard"
    TOULMIN = "toulmin"
    WIGMORE = "wigmore"


class ChartLayout(FigureLayout):
    """A layout that serves both the canvas and the figures of an export."""

    @abstractmethod
    def draw_at(self, tree: Node, contents: CardContents, top: float) -> CardGroup:
        """As `draw`, with the top edge at `top`."""

    def draw(self, tree: Node, contents: CardContents) -> CardGroup:
        return self.draw_at(tree, contents, 0)

    def height(self, tree: Node, contents: CardContents) -> float:
        bounds = self.draw(tree, contents).bounds
        return bounds.bottom if bounds.right <= self.width + 1 else math.inf

    def draw_all(self, trees: Sequence[Node], content_of: Callable[[Node], CardContent]) -> Drawing:
        """The drawing of several trees, one beneath another."""
        groups: list[CardGroup] = []
        for tree in trees:
            top = groups[-1].bounds.bottom + Spacing.groups if groups else 0
            groups.append(self.draw_at(tree, {node: content_of(node) for node in tree.walk()}, top))
        return Drawing(groups)


def junction_of(inference: Inference, label: str, rect: Rect) -> Junction:
    suggested = inference.state is State.SUGGESTED
    return Junction(inference.id, label, inference.relation, len(inference.links) > 1, suggested, rect)


def arrow_of(inference: Inference, curve: Curve) -> Edge:
    return Edge(inference.id, inference.relation, inference.state is State.SUGGESTED, curve, True)


def link_edges(inference: Inference, curves: dict[str, Curve], arrow: bool = False) -> list[Edge]:
    """An edge for each of the inference's premises that has a curve in `curves`, by statement id."""
    return [
        Edge(
            LinkRef(inference.id, k.premise),
            inference.relation,
            k.state is State.SUGGESTED,
            curves[k.premise],
            arrow,
        )
        for k in inference.links
        if k.premise in curves
    ]
