"""How one figure's tree is set in a given width."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field

from argdesk.diagram.argument_trees import Node
from argdesk.diagram.drawing import Card, CardContent, CardGroup
from argdesk.diagram.geometry import Rect, Size
from argdesk.diagram.layout import CardMeasurer
from argdesk.domain.case import Case

CardContents = Mapping[Node, CardContent]


@dataclass
class FigureLayout(ABC):
    case: Case
    measurer: CardMeasurer
    width: float
    gap: float = 8
    _sizes: dict[tuple[int, float], tuple[CardContent, CardContent, Size]] = field(
        default_factory=dict, init=False
    )

    @abstractmethod
    def height(self, tree: Node, contents: CardContents) -> float:
        """Infinite when the tree cannot be set this way. A conclusion with one premise always can."""

    @abstractmethod
    def draw(self, tree: Node, contents: CardContents) -> CardGroup:
        """The drawing's top is at 0, and it lies between 0 and `width`."""

    def least_growth(self, premises: int) -> float:
        """A figure grows by at least so much when one of its cards gains these premises."""
        return 0

    def lone_card(self, node: Node, content: CardContent) -> Card:
        content, size = self.at_width(content, self.width)
        return Card(node.ref, node.statement, content, Rect(0, 0, *size))

    def at_width(self, content: CardContent, width: float) -> tuple[CardContent, Size]:
        """Cutting tries each card many times, and a face is slow to hash, so it is known by its identity."""
        if not (known := self._sizes.get((id(content), width))):
            fitted = content._replace(width=width)
            # The entry holds the face, so that no other can take its id.
            known = self._sizes[id(content), width] = content, fitted, self.measurer.card_size(fitted)
        return known[1:]
