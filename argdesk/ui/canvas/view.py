"""The canvas. It paints straight from the drawing, and only what is in sight."""

from PySide6.QtCore import QRect, QSettings, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent

from argdesk.diagram.geometry import Rect, enclosing
from argdesk.diagram.layout import Direction, Layout
from argdesk.domain.argument import LinkRef, Point
from argdesk.paint.painter import MapPainter
from argdesk.ui import theme
from argdesk.ui.canvas.camera import MARGIN, Camera
from argdesk.ui.canvas.glide import Glide
from argdesk.ui.canvas.marks import Cues, paint_above, paint_beneath
from argdesk.ui.canvas.minimap import Minimap
from argdesk.ui.canvas.scene import Scene
from argdesk.ui.desk import Desk

_ONE_ARGUMENT_WIDE = 700
_LEAST_READABLE_ZOOM = 0.3


class Canvas(Camera):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk, self.scene, self.cues = desk, Scene(desk), Cues()
        self.scene.layout.direction = Direction(
            str(QSettings().value("direction", Direction.LEFT_TO_RIGHT.value))
        )
        self.placeholder = ""
        self.glide = Glide(self.viewport())
        self.minimap = Minimap(self)
        self.setAccessibleName("Argument map")
        self.setMinimumWidth(300)
        desk.changed.connect(self.redraw)
        desk.selected.connect(self.viewport().update)
        desk.sought.connect(self._seek)
        desk.loaded.connect(self.go_home)
        desk.refocused.connect(self.go_home)

    def set_direction(self, direction: Direction) -> None:
        QSettings().setValue("direction", direction.value)
        self.scene.layout = Layout(self.scene.typesetter, direction)
        self.desk.look()
        self._seek(None)

    def target_at(self, point: Point) -> str | None:
        """The statement or inference that a drop there would be aimed at."""
        if card := self.scene.card_at(point):
            return card.statement or None
        ref = self.scene.line_at(point, 9 / self.zoom)
        return ref.inference if isinstance(ref, LinkRef) else ref

    def go_home(self) -> None:
        self.glide.stop()
        self.move_to(self.extent.x - MARGIN, self.extent.y - 2 * MARGIN)

    def redraw(self) -> None:
        sight, before = self.sight(), self.scene.drawing
        seen = before.within(sight)
        self.scene.redraw()
        self.extent = self.scene.drawing.bounds
        if not before.groups and not self.scene.drawing.within(sight).cards:
            self.go_home()
            return
        # Cards above may have come or gone: hold what the analyst is looking at where it is.
        nearest = sorted(seen.cards, key=lambda card: abs(card.rect.centre.y - sight.centre.y))
        selected = set(self.desk.involved())
        nearest.sort(key=lambda card: (card.ref != self.desk.steady, card.ref not in selected))
        statements, after = self.desk.shown.statements, self.scene.drawing.cards
        held = next(
            (card for card in nearest if card.ref in after and not statements[card.statement].position), None
        )
        shift = (
            Point(
                (after[held.ref].rect.x - held.rect.x) * self.scene.takes_places,
                after[held.ref].rect.y - held.rect.y,
            )
            if held
            else None
        )
        self.move_by(*(shift or Point(0, 0)))
        if not self.scene.drawing.within(self.sight()).cards and seen.cards:
            self.bring_into_sight(self.extent, self.sight())
        elif any(card.ref in after and after[card.ref].rect != card.rect for card in seen.cards):
            self.glide.begin(seen, shift or Point(0, 0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if not self.zoom_is_chosen:
            self.zoom = min(1.0, max(0.76, self.viewport().width() / _ONE_ARGUMENT_WIDE))
        super().resizeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = theme.colours()
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), QColor(palette.desk))
            if not self.scene.drawing.groups:
                painter.setPen(QColor(palette.muted))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.viewport().rect().adjusted(60, 0, -60, 0), flags, self.placeholder)
            painter.scale(self.zoom, self.zoom)
            painter.translate(-self.origin.x, -self.origin.y)
            artist = MapPainter(painter, self.scene.typesetter, palette, self.zoom >= _LEAST_READABLE_ZOOM)
            area = self._area(event.rect())
            group = self.glide.on_the_way(self.scene.drawing.within(area))
            paint_beneath(artist, group, set(self.desk.selection), set(self.desk.involved()), self.cues)
            artist.group(group)
            label = self.scene.typesetter.label
            for (x, y), title in self.scene.captions(area.grown(30)) if artist.words else ():
                artist.lines([label.shortened(title, 640)], x, y - 24, label, palette.muted)
            paint_above(artist, group, self.cues)

    def _area(self, dirty: QRect) -> Rect:
        corner = self.to_plane(dirty.topLeft().toPointF())
        return Rect(*corner, dirty.width() / self.zoom, dirty.height() / self.zoom).grown(14)

    def _seek(self, origin: object) -> None:
        if origin is self:
            return
        desk, cards = self.desk, self.scene.drawing.cards
        # A shared premise belongs to an argument by its repeat, not by its far-off original.
        links = [
            *desk.links,
            *(LinkRef(i, p) for i in desk.inference_ids for p in desk.live.inferences[i].premises),
        ]
        repeats = {link.premise: link for link in links if link in cards}
        rects = [rect for key in desk.involved() if (rect := self.scene.rect_of(repeats.get(key, key)))]
        junction = next(filter(None, map(self.scene.rect_of, desk.inference_ids)), None)
        if rects:
            self.glide.stop()
            self.bring_into_sight(enclosing(rects), junction or rects[0])
