"""The base class of the layouts that fit one argument tree into the width of a figure."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field

from argdesk.diagram.argument_trees import Node
from argdesk.diagram.drawing import Card, CardContent, CardGroup
from argdesk.diagram.geometry import Rect, Size
from argdesk.diagram.layout import CardMeasurer
from argdesk.domain.case import Case

CardContents = Mapping[Node, CardContent]
"""What the card of each node of a tree says."""


@dataclass
class FigureLayout(ABC):
    """Measures and draws trees of `case` in `width` pixels, with `gap` pixels between cards."""

    case: Case
    measurer: CardMeasurer
    width: float
    gap: float = 8
    _sizes: dict[tuple[int, float], tuple[CardContent, CardContent, Size]] = field(
        default_factory=dict, init=False
    )

    @abstractmethod
    def height(self, tree: Node, contents: CardContents) -> float:
        """The height of the tree's drawing, or infinity if it is too wide for this layout.

        A conclusion with one premise always fits.
        """

    @abstractmethod
    def draw(self, tree: Node, contents: CardContents) -> CardGroup:
        """Place the tree's cards, junctions and edges, with the top at 0 and between 0 and `width`."""

    def least_growth(self, premises: int) -> float:
        """A lower bound on the height that a figure gains when one card gains so many premises."""
        return 0

    def lone_card(self, node: Node, content: CardContent) -> Card:
        """A card across the whole width, for a statement that has no links."""
        content, size = self.at_width(content, self.width)
        return Card(node.ref, node.statement, content, Rect(0, 0, *size))

    def at_width(self, content: CardContent, width: float) -> tuple[CardContent, Size]:
        """The content set to this width, and the size of its card.

        Results are cached by identity: pagination measures each card many times, and hashing is slow.
        """
        if not (known := self._sizes.get((id(content), width))):
            fitted = content._replace(width=width)
            # The entry holds the content, so that no other can take its id.
            known = self._sizes[id(content), width] = content, fitted, self.measurer.card_size(fitted)
        return known[1:]
