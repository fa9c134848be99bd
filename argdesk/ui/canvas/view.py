"""The canvas. It paints straight from the drawing, and only what is in sight."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPoint, QPointF, QRect, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from argdesk.diagram.drawing import Card, CardGroup
from argdesk.diagram.geometry import Rect, enclosing
from argdesk.diagram.visible_rows import Row
from argdesk.domain.argument import LinkRef, Point, Ref
from argdesk.paint.canvas_painter import LEAST_FULL_ZOOM, CanvasPainter
from argdesk.ui import theme
from argdesk.ui.canvas.camera import LEAST_TREE_ZOOM, MARGIN, TREE_TOP, Camera
from argdesk.ui.canvas.card_buttons import CardButton, button_at, paint_buttons
from argdesk.ui.canvas.card_editor import CardEditor
from argdesk.ui.canvas.choice_list import ChoiceList
from argdesk.ui.canvas.glide import Glide
from argdesk.ui.canvas.marks import Cues, paint_above, paint_beneath
from argdesk.ui.canvas.minimap import Minimap
from argdesk.ui.canvas.scene import Scene
from argdesk.ui.commands.review import cards_to_accept, selected_row
from argdesk.ui.editor import Pane
from argdesk.ui.focus import mark_focus
from argdesk.ui.session import Session
from argdesk.workspace.first_screen import first_screen
from argdesk.workspace.review_items import further_reasons, ruling_row, with_reasons

_ONE_ARGUMENT_WIDE = 700
_COMFORTABLE_ZOOM = 0.74
_NARROWEST_TREE, _WIDEST_TREE = 480, 1120


class Canvas(Camera):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self.scene, self.cues = session, Scene(session), Cues()
        self._direction = session.preferences.direction
        self.placeholder = ""
        self._hover: tuple[Ref, CardButton | None] = ("", None)
        self.glide = Glide(self.viewport())
        self.minimap = Minimap(self, self.scene)
        self.editor, self.choices = CardEditor(self, self.scene), ChoiceList(self, self.scene)
        self.setAccessibleName("Argument map")
        self.setMinimumWidth(300)
        session.changed.connect(self.redraw)
        session.changed.connect(self.editor.follow)
        session.selected.connect(self.viewport().update)
        session.sought.connect(self._seek)
        session.loaded.connect(self.go_home)
        session.refocused.connect(self.go_home)
        session.preferences.changed.connect(self._follow_direction)
        # In the next turn of the event loop, when the panes have their sizes.
        session.began.connect(lambda: QTimer.singleShot(0, self, self._fit_first_screen))
        session.returned.connect(self._return_to, Qt.ConnectionType.QueuedConnection)
        self.moved.connect(self._note_place)

    def _follow_direction(self) -> None:
        if (direction := self.session.preferences.direction) is not self._direction:
            self._direction = direction
            self.session.redraw(from_top=True)

    def _fit_first_screen(self) -> None:
        if self.scene.is_tree:
            map_filter = first_screen(self.session.view, self.scene.tree_of, self.sight().height + TREE_TOP)
            self.session.look(
                folds=map_filter.folds, previews=map_filter.previews, brief_lines=map_filter.brief_lines
            )
            self.go_home()
            self.session.reveal(Pane.CANVAS)
            row = selected_row(self.session)
            if row and (rect := self.scene.rect_of(row.ref)):
                self.bring_into_sight(rect, rect, gently=True)

    def _note_place(self) -> None:
        self.session.map_at = (self.zoom * self.zoom_is_chosen, *self.origin)

    def _return_to(self, place: tuple[float, float, float]) -> None:
        zoom, x, y = place
        if zoom:
            self.zoom_to(zoom)
        self.move_to(x, y)
        self._find_a_card()

    def zoom_to(self, zoom: float, around: QPointF | None = None) -> None:
        super().zoom_to(zoom, around)
        self._suit_width()

    def fit(self) -> None:
        """A tree is set wider as it gets smaller, so the zoom is found by trying."""
        if not self.one_way:
            super().fit()
            return
        zoom = 1.0
        self.zoom_to(zoom)
        while (needed := self.extent.height + MARGIN) > self.sight().height and zoom > LEAST_TREE_ZOOM:
            zoom *= min(0.95, math.sqrt(self.sight().height / needed))
            self.zoom_to(zoom)
        self.go_home()

    def _suit_width(self) -> None:
        if self.one_way and self.scene.width != self._tree_width():
            self.redraw()
            self.glide.stop()

    def _tree_width(self) -> float:
        return max(
            _NARROWEST_TREE / 2, round(min(_WIDEST_TREE, self.viewport().width() - 1.5 * MARGIN) / self.zoom)
        )

    def target_at(self, point: Point) -> str | None:
        """The statement or inference that a drop there would be aimed at."""
        if card := self.scene.card_at(point):
            return card.statement or None
        ref = self.scene.line_at(point, 9 / self.zoom)
        return ref.inference if isinstance(ref, LinkRef) else ref

    def hover(self, point: Point | None) -> CardButton | None:
        """Show the buttons of the card under the pointer. Returns the one that it is on."""
        card = self.hovered_card() if point else None
        button = button_at(card, point) if point else None
        if point and not button:
            card = self.scene.card_at(point)
        if (hover := (card.ref if card else "", button)) != self._hover:
            self._hover = hover
            self.viewport().update()
        return button

    def hovered_card(self) -> Card | None:
        """Only a quotation in a case's shape has buttons."""
        session, row = self.session, self.session.rows.by_ref.get(self._hover[0])
        if not row or row.is_repeat or not self.one_way or self.zoom < LEAST_FULL_ZOOM or session.draft:
            return None
        quoted = session.rows.case.statements[row.statement].anchor
        return self.scene.drawing.card(row.ref) if quoted and ruling_row(session.rows.case, row) else None

    def go_home(self) -> None:
        self.glide.stop()
        self._suit_zoom()
        self._suit_width()
        self.move_to(self.extent.x - MARGIN, self.extent.y - 2 * MARGIN)
        self._find_a_card()

    def redraw(self) -> None:
        before, placed = self.scene.drawing, self.scene.placed
        seen = before.within(self.sight())
        if self.one_way != self.scene.is_tree:
            self.one_way, self.zoom_is_chosen, policy = self.scene.is_tree, False, Qt.ScrollBarPolicy
            self.setHorizontalScrollBarPolicy(
                policy.ScrollBarAlwaysOff if self.one_way else policy.ScrollBarAlwaysOn
            )
        self.scene.width = self._tree_width()
        self.scene.redraw()
        after, self.extent = self.scene.drawing, self.scene.drawing.bounds
        if not before and not self.scene.drawing.within(self.sight()).cards:
            self.go_home()
            return
        # A card that was put somewhere by hand must be seen to go there.
        shift = self._drift(seen) if self.session.steady or placed == self.scene.placed else Point(0, 0)
        self.move_by(*shift)
        if any((now := after.card(card.ref)) and now.rect != card.rect for card in seen.cards):
            self.glide.begin(seen, shift)
        if seen.cards:
            self._find_a_card()

    def show_branches(self, heads: Sequence[Row]) -> None:
        """Bring cards into sight with their reasons, since Enter would accept them."""
        rows = (row for head in heads for row in with_reasons(self.session.rows.case, head))
        if rects := [card.rect for row in rows if (card := self.scene.drawing.card(row.ref))]:
            whole, origin = enclosing(rects), self.origin
            room = self.sight().height - 40
            # Near the top, the result is not pushed half out of sight for a branch that cannot fit anyway.
            if self.one_way and whole.y < room / 4 and (whole.height > room or whole.bottom <= room):
                whole = whole._replace(y=0, height=whole.bottom)
            whole = whole._replace(height=min(whole.height, room))
            self.bring_into_sight(whole, rects[0], gently=True)
            self.glide.follow(Point(self.origin.x - origin.x, self.origin.y - origin.y))

    def show_unfolded(self, ref: Ref) -> None:
        row = self.session.rows.by_ref[ref]
        self.show_branches(further_reasons(self.session.rows.case, row) or [row])

    def show_link(self, premise: str, target: str) -> None:
        """Bring a premise and the statement or inference that it now bears on into sight."""
        live, origin = self.session.live, self.origin
        uses = [use for use in live.uses.get(premise, ()) if target in (use.id, use.target)]
        refs = (*(LinkRef(use.id, premise) for use in uses), premise)
        card = next(filter(None, map(self.scene.rect_of, refs)), None)
        end = self.scene.rect_of(live.conclusion_of(uses[0]).id) if uses else None
        if card and end:
            self.bring_into_sight(enclosing([card, end]), card, gently=True)
            self.glide.follow(Point(self.origin.x - origin.x, self.origin.y - origin.y))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._suit_zoom()
        super().resizeEvent(event)
        self._suit_width()

    def _suit_zoom(self) -> None:
        """Until the analyst zooms: show the map's whole width if it stays readable, else one argument's."""
        if self.one_way and not self.zoom_is_chosen:
            self.zoom = min(1.0, max(_COMFORTABLE_ZOOM, self.viewport().width() / _NARROWEST_TREE))
        elif not self.zoom_is_chosen:
            room = self.viewport().width()
            whole = room / max(_ONE_ARGUMENT_WIDE, self.extent.width + 2 * MARGIN)
            self.zoom = min(
                1.0,
                whole if whole >= _COMFORTABLE_ZOOM else max(_COMFORTABLE_ZOOM, room / _ONE_ARGUMENT_WIDE),
            )

    def _drift(self, seen: CardGroup) -> Point:
        """How far the card that the analyst is looking at has moved, because others came or went."""
        session, after, middle = self.session, self.scene.drawing, self.sight().centre.y
        selected = set(session.involved())
        if self.one_way:
            if self.origin.y <= TREE_TOP and not session.steady:
                return Point(0, 0)
            middle = self.origin.y
        kept = [(card, now) for card in seen.cards if (now := after.card(card.ref))]
        if not kept:
            return Point(0, 0)
        held, moved = min(
            kept,
            key=lambda pair: (
                pair[0].ref != session.steady,
                pair[0].ref not in selected,
                abs(pair[0].rect.centre.y - middle),
            ),
        )
        # In the other views a change of role moves a card sideways, which the camera must not follow.
        return Point((moved.rect.x - held.rect.x) * self.scene.takes_places, moved.rect.y - held.rect.y)

    def _find_a_card(self) -> None:
        """Never leave the analyst looking at empty canvas."""
        drawing, sight = self.scene.drawing, self.sight()
        if drawing and not drawing.within(sight.grown(-MARGIN if self.one_way else -3 * MARGIN)).cards:
            nearest = min(drawing.cards.values(), key=lambda card: math.dist(card.rect.centre, sight.centre))
            self.bring_into_sight(nearest.rect, nearest.rect, gently=True)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = theme.colours()
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), QColor(palette.background))
            if not self.scene.drawing:
                painter.setPen(QColor(palette.muted))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.viewport().rect().adjusted(60, 0, -60, 0), flags, self.placeholder)
            painter.scale(self.zoom, self.zoom)
            painter.translate(-self.origin.x, -self.origin.y)
            artist = CanvasPainter(painter, self.scene.typesetter, palette, self.zoom)
            area = self._area(event.rect())
            group = self.glide.on_the_way(self.scene.drawing.within(area))
            selection = {self.session.view.drafted} if self.session.draft else set(self.session.selection)
            paint_beneath(artist, group, selection, self._holders(), self.cues)
            artist.group(group)
            for caption in self.scene.captions(area.grown(30)):
                artist.caption(caption)
            if self.one_way and (count := self.session.rows.hidden_tree_count) and self.scene.drawing:
                words = f"{count} other passage{'s' * (count != 1)} of argument under “Everything”"
                artist.lines([words], 2, self.extent.bottom + 12, self.scene.typesetter.small, palette.muted)
            if card := self.hovered_card():
                paint_buttons(artist, card, self._hover[1])
            paint_above(artist, group, self.cues)
            painter.resetTransform()
            mark_focus(painter, self)

    def _holders(self) -> set[str]:
        """The statements that the selection connects, or those that they are folded away in."""
        rows, keys = self.session.rows, () if self.session.draft else self.session.involved()
        return {row.statement for key in keys if (row := rows.nearest_row(key))}

    def _area(self, dirty: QRect) -> Rect:
        corner = self.to_plane(dirty.topLeft().toPointF())
        return Rect(*corner, dirty.width() / self.zoom, dirty.height() / self.zoom).grown(14)

    def _seek(self, origin: object) -> None:
        if origin is Pane.CANVAS:
            return
        session = self.session
        # A shared premise belongs to an argument by its repeat, not by its far-off original.
        links = [
            *session.links,
            *(LinkRef(i, p) for i in session.inference_ids for p in session.live.inferences[i].premises),
        ]
        repeats = {link.premise: link for link in links if self.scene.drawing.card(link)}
        rects = [rect for key in self._holders() if (rect := self.scene.rect_of(repeats.get(key, key)))]
        junction = next(filter(None, map(self.scene.rect_of, session.inference_ids)), None)
        row = selected_row(session) if session.statement else None
        if self.one_way and (heads := cards_to_accept(session) or ([row] if row else [])):
            self.show_branches(heads)
        elif rects:
            self.glide.stop()
            self.bring_into_sight(enclosing(rects), junction or rects[0])


def target_on_screen(window: QWidget, point: QPoint) -> str | None:
    """The statement or inference that a window shows at a point of the screen."""
    under = window.childAt(window.mapFromGlobal(point))
    if under and isinstance(canvas := under.parentWidget(), Canvas):
        return canvas.target_at(canvas.to_plane(canvas.viewport().mapFromGlobal(point).toPointF()))
    return None
