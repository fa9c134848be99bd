"""How one figure's tree is set in a given width."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass

from argdesk.diagram.drawing import Card, Face, Group
from argdesk.diagram.forest import Node
from argdesk.diagram.geometry import Rect
from argdesk.diagram.layout import Ruler
from argdesk.domain.case import Case

Faces = Mapping[Node, Face]


@dataclass
class Arrangement(ABC):
    case: Case
    ruler: Ruler
    width: float
    gap: float = 8

    @abstractmethod
    def height(self, tree: Node, faces: Faces) -> float:
        """Infinite when the tree cannot be set this way. A conclusion with one premise always can."""

    @abstractmethod
    def draw(self, tree: Node, faces: Faces) -> Group:
        """The drawing's top is at 0, and it lies between 0 and `width`."""

    def lone_card(self, node: Node, face: Face) -> Card:
        face = face._replace(width=self.width)
        return Card(node.ref, node.statement, face, Rect(0, 0, *self.ruler.card_size(face)))
