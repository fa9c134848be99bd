"""How one figure's tree is set in a given width."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field

from argdesk.diagram.drawing import Card, Face, Group
from argdesk.diagram.forest import Node
from argdesk.diagram.geometry import Rect, Size
from argdesk.diagram.layout import Ruler
from argdesk.domain.case import Case

Faces = Mapping[Node, Face]


@dataclass
class Arrangement(ABC):
    case: Case
    ruler: Ruler
    width: float
    gap: float = 8
    _sizes: dict[tuple[int, float], tuple[Face, Face, Size]] = field(default_factory=dict, init=False)

    @abstractmethod
    def height(self, tree: Node, faces: Faces) -> float:
        """Infinite when the tree cannot be set this way. A conclusion with one premise always can."""

    @abstractmethod
    def draw(self, tree: Node, faces: Faces) -> Group:
        """The drawing's top is at 0, and it lies between 0 and `width`."""

    def least_growth(self, premises: int) -> float:
        """A figure grows by at least so much when one of its cards gains these premises."""
        return 0

    def lone_card(self, node: Node, face: Face) -> Card:
        face, size = self.at_width(face, self.width)
        return Card(node.ref, node.statement, face, Rect(0, 0, *size))

    def at_width(self, face: Face, width: float) -> tuple[Face, Size]:
        """Cutting tries each card many times, and a face is slow to hash, so it is known by its identity."""
        if not (known := self._sizes.get((id(face), width))):
            fitted = face._replace(width=width)
            # The entry holds the face, so that no other can take its id.
            known = self._sizes[id(face), width] = face, fitted, self.ruler.card_size(fitted)
        return known[1:]
