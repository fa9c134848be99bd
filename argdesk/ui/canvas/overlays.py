"""Paint what the canvas shows besides the map: halos round the selection, and the cues of a drag."""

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
class DragCues:
    """What the canvas marks during a drag: the dragged cards, likely conclusions, and where a drop goes."""

    dragged: Collection[Ref] = ()
    likely: list[str] = field(default_factory=list)
    target: str | None = None
    relation: Relation = Relation.SUPPORT
    drop_rects: list[Rect] = field(default_factory=list)
    rubber_band: Rect | None = None
    insertion_line: Rect | None = None
    """The line between two cards where a drop would insert."""
    replace_zone: Rect | None = None
    """The part of a card where a drop would replace its sentence."""
    over_replace_zone: bool = False


def paint_halos(
    canvas_painter: CanvasPainter,
    group: CardGroup,
    selection: Collection[object],
    involved: Collection[str],
    cues: DragCues,
) -> None:
    """Paint a halo behind each part of `group` that is selected, a drop's target or a likely one."""
    palette, painter = canvas_painter.palette, canvas_painter.painter

    def halo_colour(ref: Ref, statement: str = "") -> str:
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
        if edge.ref and (colour := halo_colour(edge.ref)):
            painter.strokePath(curve_path(edge.curve), qt_pen(colour, 7))
    for junction in group.junctions:
        if colour := halo_colour(junction.ref):
            halo(junction.rect, colour, 10)
    for card in group.cards:
        if colour := halo_colour(card.ref, card.statement):
            halo(card.rect, colour, CORNER)
    for symbol in group.symbols:
        if colour := halo_colour(symbol.ref, symbol.statement):
            halo(symbol.rect, colour, 2)


def paint_drag_cues(canvas_painter: CanvasPainter, group: CardGroup, cues: DragCues) -> None:
    """Over the cards, fade the dragged ones, number the likely ones and show where a drop would go."""
    palette, painter, label = canvas_painter.palette, canvas_painter.painter, canvas_painter.typesetter.label
    veil = QColor(palette.background)
    veil.setAlphaF(0.7)
    for card in group.cards:
        if card.ref in cues.dragged:
            painter.fillRect(QRectF(*card.rect.grown(2)), veil)
        elif card.ref in cues.likely:
            key = str(cues.likely.index(card.statement) + 1)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(palette.support))
            painter.drawEllipse(QPointF(x := card.rect.x - 2, y := card.rect.y + 15), 10, 10)
            canvas_painter.lines([key], x - label[key] / 2, y - label.line_height / 2, label, palette.paper)
    wash = QColor(palette.accent)
    wash.setAlphaF(0.08)
    painter.setBrush(wash)
    painter.setPen(qt_pen(palette.accent, 1))
    for rect in cues.drop_rects:
        painter.drawRoundedRect(QRectF(*rect), CORNER, CORNER)
    if cues.insertion_line:
        painter.fillRect(QRectF(*cues.insertion_line), QColor(palette.accent))
    if cues.replace_zone:
        painter.setBrush(QColor(blend(palette.accent, palette.paper, 1 if cues.over_replace_zone else 0.14)))
        painter.drawRoundedRect(QRectF(*cues.replace_zone.grown(-2)), CORNER - 2, CORNER - 2)
        (x, y), words = cues.replace_zone.centre, "Replace this sentence"
        ink = palette.on_accent if cues.over_replace_zone else palette.accent
        canvas_painter.lines([words], x - label[words] / 2, y - label.line_height / 2, label, ink)
    if cues.rubber_band:
        painter.drawRect(QRectF(*cues.rubber_band))
