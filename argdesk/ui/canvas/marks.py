"""What the canvas shows besides the map: the selection, and the cues of a drag."""

from collections.abc import Collection
from dataclasses import dataclass, field

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor

from argdesk.diagram.drawing import CardGroup
from argdesk.diagram.geometry import Rect
from argdesk.domain.argument import LinkRef, Ref, Relation
from argdesk.paint.canvas_painter import CanvasPainter
from argdesk.paint.map_painter import CORNER
from argdesk.paint.palette import blend
from argdesk.paint.surface import curve_path, qt_pen


@dataclass
class Cues:
    lifted: Collection[Ref] = ()
    likely: list[str] = field(default_factory=list)
    target: str | None = None
    relation: Relation = Relation.SUPPORT
    landings: list[Rect] = field(default_factory=list)
    band: Rect | None = None
    slot: Rect | None = None
    """The line between two cards where a drop would insert."""
    swap: Rect | None = None
    """The part of a card where a drop would replace its sentence."""
    swapping: bool = False


def paint_beneath(
    artist: CanvasPainter,
    group: CardGroup,
    selection: Collection[object],
    involved: Collection[str],
    cues: Cues,
) -> None:
    palette, painter = artist.palette, artist.painter

    def glow(ref: Ref, statement: str = "") -> str:
        owner = ref.inference if isinstance(ref, LinkRef) and not statement else statement or ref
        if owner == cues.target:
            return blend(palette.of(cues.relation), palette.background, 0.55)
        if statement in cues.likely:
            return blend(palette.support, palette.background, 0.22)
        if ref in selection or owner in selection:
            return blend(palette.accent, palette.background, 0.5 if statement else 0.34)
        return blend(palette.accent, palette.background, 0.3) if statement in involved else ""

    def halo(rect: Rect, colour: str, corner: float) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        painter.drawRoundedRect(QRectF(*rect.grown(3.5)), corner + 3, corner + 3)

    for edge in group.edges:
        if edge.ref and (colour := glow(edge.ref)):
            painter.strokePath(curve_path(edge.curve), qt_pen(colour, 7))
    for junction in group.junctions:
        if colour := glow(junction.ref):
            halo(junction.rect, colour, 10)
    for card in group.cards:
        if colour := glow(card.ref, card.statement):
            halo(card.rect, colour, CORNER)
    for symbol in group.symbols:
        if colour := glow(symbol.ref, symbol.statement):
            halo(symbol.rect, colour, 2)


def paint_above(artist: CanvasPainter, group: CardGroup, cues: Cues) -> None:
    palette, painter, label = artist.palette, artist.painter, artist.typesetter.label
    veil = QColor(palette.background)
    veil.setAlphaF(0.7)
    for card in group.cards:
        if card.ref in cues.lifted:
            painter.fillRect(QRectF(*card.rect.grown(2)), veil)
        elif card.ref in cues.likely:
            key = str(cues.likely.index(card.statement) + 1)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(palette.support))
            painter.drawEllipse(QPointF(x := card.rect.x - 2, y := card.rect.y + 15), 10, 10)
            artist.lines([key], x - label[key] / 2, y - label.line_height / 2, label, palette.paper)
    wash = QColor(palette.accent)
    wash.setAlphaF(0.08)
    painter.setBrush(wash)
    painter.setPen(qt_pen(palette.accent, 1))
    for rect in cues.landings:
        painter.drawRoundedRect(QRectF(*rect), CORNER, CORNER)
    if cues.slot:
        painter.fillRect(QRectF(*cues.slot), QColor(palette.accent))
    if cues.swap:
        painter.setBrush(QColor(blend(palette.accent, palette.paper, 1 if cues.swapping else 0.14)))
        painter.drawRoundedRect(QRectF(*cues.swap.grown(-2)), CORNER - 2, CORNER - 2)
        (x, y), words = cues.swap.centre, "Replace this sentence"
        ink = palette.on_accent if cues.swapping else palette.accent
        artist.lines([words], x - label[words] / 2, y - label.line_height / 2, label, ink)
    if cues.band:
        painter.drawRect(QRectF(*cues.band))
