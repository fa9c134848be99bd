"""Slide cards to their new positions after an edit, so that the eye can follow them."""

from typing import TypeVar

from PySide6.QtCore import QEasingCurve, QVariantAnimation
from PySide6.QtWidgets import QWidget

from argdesk.diagram.drawing import Card, CardGroup, Edge, Junction, WigmoreSymbol
from argdesk.domain.argument import Point

Boxed = TypeVar("Boxed", Card, Junction, WigmoreSymbol)


class MoveAnimation(QVariantAnimation):
    def __init__(self, viewport: QWidget) -> None:
        super().__init__(viewport)
        self.setStartValue(1.0)
        self.setEndValue(0.0)
        self.setDuration(170)
        self.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.valueChanged.connect(lambda _: viewport.update())
        self._before, self._shift = CardGroup([]), Point(0, 0)

    def begin(self, before: CardGroup, shift: Point) -> None:
        """Start sliding from the cards as they were `before`. `shift` is how far the view has scrolled."""
        self._before, self._shift = before, shift
        self.stop()
        self.start()

    def add_scroll(self, shift: Point) -> None:
        """Allow for the view having scrolled by a further `shift`."""
        self._shift = Point(self._shift.x + shift.x, self._shift.y + shift.y)

    def current_frame(self, group: CardGroup) -> CardGroup:
        """The cards and edges of `group`, moved to where they are at this moment of the slide."""
        if self.state() is not QVariantAnimation.State.Running:
            return group
        share: float = self.currentValue()
        dx, dy = self._shift

        def between(old: Point, new: Point) -> Point:
            return Point(new.x + (old.x + dx - new.x) * share, new.y + (old.y + dy - new.y) * share)

        def boxes(old: list[Boxed], new: list[Boxed]) -> list[Boxed]:
            corners = {part.ref: Point(*part.rect[:2]) for part in old}
            moved = []
            for part in new:
                corner = Point(*part.rect[:2])
                x, y = between(corners[part.ref], corner) if part.ref in corners else corner
                moved.append(part._replace(rect=part.rect._replace(x=x, y=y)))
            return moved

        def bent(edge: Edge) -> Edge:
            if not edge.ref or edge.ref not in curves:
                return edge
            start, first, second, end = map(between, curves[edge.ref], edge.curve)
            return edge._replace(curve=(start, first, second, end))

        curves = {edge.ref: edge.curve for edge in self._before.edges}
        return CardGroup(
            boxes(self._before.cards, group.cards),
            boxes(self._before.junctions, group.junctions),
            [bent(edge) for edge in group.edges],
            group.placeholders,
            boxes(self._before.symbols, group.symbols),
        )
