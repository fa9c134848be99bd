"""The canvas widget, which paints the visible part of the map and scrolls to follow the selection."""

import math
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPoint, QPointF, QRect, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from argdesk.diagram.drawing import Card, CardGroup
from argdesk.diagram.geometry import Rect, enclosing
from argdesk.diagram.visible_rows import Row
from argdesk.domain.argument import LinkRef, Point, Ref
from argdesk.domain.display_names import counted
from argdesk.paint.canvas_painter import LEAST_FULL_ZOOM, CanvasPainter
from argdesk.ui import theme
from argdesk.ui.canvas.animation import MoveAnimation
from argdesk.ui.canvas.camera import LEAST_TREE_ZOOM, MARGIN, TREE_TOP, Camera
from argdesk.ui.canvas.card_buttons import CardButton, button_at, paint_buttons
from argdesk.ui.canvas.card_editor import CardEditor
from argdesk.ui.canvas.minimap import Minimap
from argdesk.ui.canvas.overlays import DragCues, paint_drag_cues, paint_halos
from argdesk.ui.canvas.scene import Scene
from argdesk.ui.canvas.sentence_picker import SentencePicker
from argdesk.ui.commands.review import cards_to_accept, selected_row
from argdesk.ui.state.editor import Pane
from argdesk.ui.state.session import Session
from argdesk.ui.theme import paint_focus_line
from argdesk.workspace.first_screen import first_screen
from argdesk.workspace.review_items import further_reasons, ruling_row, with_reasons

_ONE_ARGUMENT_WIDE = 700
_COMFORTABLE_ZOOM = 0.74
_NARROWEST_TREE, _WIDEST_TREE = 480, 1120
_LARGE_MAP = 1000  # statements


class Canvas(Camera):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self.scene, self.cues = session, Scene(session), DragCues()
        self._direction = session.preferences.direction
        self.placeholder = ""
        self._hover: tuple[Ref, CardButton | None] = ("", None)
        self.animation = MoveAnimation(self.viewport())
        self.minimap = Minimap(self, self.scene)
        self.editor, self.picker = CardEditor(self, self.scene), SentencePicker(self, self.scene)
        self.setAccessibleName("Argument map")
        self.setMinimumWidth(300)
        session.changed.connect(self.redraw)
        session.changed.connect(self.editor.follow)
        session.selection_changed.connect(self.viewport().update)
        session.reveal_requested.connect(self._reveal_selection)
        session.loaded.connect(self.scroll_to_start)
        session.map_focus_changed.connect(self.scroll_to_start)
        session.preferences.changed.connect(self._follow_direction)
        # In the next turn of the event loop, when the panes have their sizes.
        session.fit_requested.connect(lambda: QTimer.singleShot(0, self, self._fit_first_screen))
        session.map_position_requested.connect(self._restore_position, Qt.ConnectionType.QueuedConnection)
        self.moved.connect(self._store_position)
        self._idle_steps: Iterator[None] = iter(())
        self.idle_timer = QTimer(self, interval=1)
        self.idle_timer.timeout.connect(self._take_idle_step)
        session.suggester.analysed.connect(self._lay_out_ahead)

    def _lay_out_ahead(self) -> None:
        """Lay a large map out in full between events, or "Everything" would hold up the window."""
        if self.scene.is_tree and len(self.session.live.statements) > _LARGE_MAP:
            self._idle_steps = self.scene.lay_out_everything()
            self.idle_timer.start()

    def _take_idle_step(self) -> None:
        try:
            next(self._idle_steps)
        except StopIteration:
            self.idle_timer.stop()

    def _follow_direction(self) -> None:
        if (direction := self.session.preferences.direction) is not self._direction:
            self._direction = direction
            self.session.redraw(from_top=True)

    def _fit_first_screen(self) -> None:
        if self.scene.is_tree:
            map_filter = first_screen(
                self.session.view, self.scene.tree_of, self.visible_rect().height + TREE_TOP
            )
            self.session.set_filter(
                folds=map_filter.folds, previews=map_filter.previews, brief_lines=map_filter.brief_lines
            )
            self.scroll_to_start()
            self.session.reveal_selection(Pane.CANVAS)
            row = selected_row(self.session)
            if row and (rect := self.scene.rect_of(row.ref)):
                self.scroll_to_show(rect, rect, gently=True)

    def _store_position(self) -> None:
        self.session.map_position = (self.zoom if self.zoom_is_chosen else 0.0, *self.origin)

    def _restore_position(self, place: tuple[float, float, float]) -> None:
        zoom, x, y = place
        if zoom:
            self.zoom_to(zoom)
        self.move_to(x, y)
        self._keep_a_card_visible()

    def zoom_to(self, zoom: float, around: QPointF | None = None) -> None:
        super().zoom_to(zoom, around)
        self._update_tree_width()

    def fit(self) -> None:
        """Zoom until the whole map shows. A tree rewraps as it shrinks, so that takes several tries."""
        if not self.vertical_only:
            super().fit()
            return
        zoom = 1.0
        self.zoom_to(zoom)
        while (needed := self.extent.height + MARGIN) > self.visible_rect().height and zoom > LEAST_TREE_ZOOM:
            zoom *= min(0.95, math.sqrt(self.visible_rect().height / needed))
            self.zoom_to(zoom)
        self.scroll_to_start()

    def _update_tree_width(self) -> None:
        if self.vertical_only and self.scene.width != self._tree_width():
            self.redraw()
            self.animation.stop()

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
        """The card under the pointer, if it has buttons: only quotations under a ruling in the tree do."""
        session, row = self.session, self.session.rows.by_ref.get(self._hover[0])
        if not row or row.is_repeat or not self.vertical_only or self.zoom < LEAST_FULL_ZOOM or session.draft:
            return None
        quoted = session.rows.case.statements[row.statement].anchor
        return self.scene.drawing.card(row.ref) if quoted and ruling_row(session.rows.case, row) else None

    def scroll_to_start(self) -> None:
        self.animation.stop()
        self._update_default_zoom()
        self._update_tree_width()
        self.move_to(self.extent.x - MARGIN, self.extent.y - 2 * MARGIN)
        self._keep_a_card_visible()

    def redraw(self) -> None:
        """Lay the map out again, keeping still the card that the user is looking at."""
        before, placed = self.scene.drawing, self.scene.placed
        seen = before.within(self.visible_rect())
        if self.vertical_only != self.scene.is_tree:
            self.vertical_only, self.zoom_is_chosen, policy = self.scene.is_tree, False, Qt.ScrollBarPolicy
            self.setHorizontalScrollBarPolicy(
                policy.ScrollBarAlwaysOff if self.vertical_only else policy.ScrollBarAlwaysOn
            )
        self.scene.width = self._tree_width()
        self.scene.redraw()
        after, self.extent = self.scene.drawing, self.scene.drawing.bounds
        if not before and not self.scene.drawing.within(self.visible_rect()).cards:
            self.scroll_to_start()
            return
        # A card that was put somewhere by hand must be seen to go there.
        shift = (
            self._shift_of_watched_card(seen)
            if self.session.keep_still or placed == self.scene.placed
            else Point(0, 0)
        )
        self.move_by(*shift)
        if any((now := after.card(card.ref)) and now.rect != card.rect for card in seen.cards):
            self.animation.begin(seen, shift)
        if seen.cards:
            self._keep_a_card_visible()

    def show_branches(self, heads: Sequence[Row]) -> None:
        """Scroll to these cards with their reasons, since Enter would accept them all."""
        rows = (row for head in heads for row in with_reasons(self.session.rows.case, head))
        if rects := [card.rect for row in rows if (card := self.scene.drawing.card(row.ref))]:
            whole, origin = enclosing(rects), self.origin
            room = self.visible_rect().height - 40
            # Near the top, the result is not pushed half out of sight for a branch that cannot fit anyway.
            if self.vertical_only and whole.y < room / 4 and (whole.height > room or whole.bottom <= room):
                whole = whole._replace(y=0, height=whole.bottom)
            whole = whole._replace(height=min(whole.height, room))
            self.scroll_to_show(whole, rects[0], gently=True)
            self.animation.add_scroll(Point(self.origin.x - origin.x, self.origin.y - origin.y))

    def show_unfolded(self, ref: Ref) -> None:
        """Scroll to what has just been unfolded beneath a card."""
        row = self.session.rows.by_ref[ref]
        self.show_branches(further_reasons(self.session.rows.case, row) or [row])

    def show_link(self, premise: str, target: str) -> None:
        """Scroll to a premise and the statement or inference that it now bears on."""
        live, origin = self.session.live, self.origin
        uses = [use for use in live.uses.get(premise, ()) if target in (use.id, use.target)]
        refs = (*(LinkRef(use.id, premise) for use in uses), premise)
        card = next(filter(None, map(self.scene.rect_of, refs)), None)
        end = self.scene.rect_of(live.conclusion_of(uses[0]).id) if uses else None
        if card and end:
            self.scroll_to_show(enclosing([card, end]), card, gently=True)
            self.animation.add_scroll(Point(self.origin.x - origin.x, self.origin.y - origin.y))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._update_default_zoom()
        super().resizeEvent(event)
        self._update_tree_width()

    def _update_default_zoom(self) -> None:
        """Unless the user has zoomed, fit the map's width if that stays readable, or else one argument's."""
        if self.vertical_only and not self.zoom_is_chosen:
            self.zoom = min(1.0, max(_COMFORTABLE_ZOOM, self.viewport().width() / _NARROWEST_TREE))
        elif not self.zoom_is_chosen:
            room = self.viewport().width()
            whole = room / max(_ONE_ARGUMENT_WIDE, self.extent.width + 2 * MARGIN)
            self.zoom = min(
                1.0,
                whole if whole >= _COMFORTABLE_ZOOM else max(_COMFORTABLE_ZOOM, room / _ONE_ARGUMENT_WIDE),
            )

    def _shift_of_watched_card(self, seen: CardGroup) -> Point:
        """How far the card that the user is looking at has moved, because others came or went."""
        session, after, middle = self.session, self.scene.drawing, self.visible_rect().centre.y
        selected = set(session.involved_ids())
        if self.vertical_only:
            if self.origin.y <= TREE_TOP and not session.keep_still:
                return Point(0, 0)
            middle = self.origin.y
        kept = [(card, now) for card in seen.cards if (now := after.card(card.ref))]
        if not kept:
            return Point(0, 0)
        held, moved = min(
            kept,
            key=lambda pair: (
                pair[0].ref != session.keep_still,
                pair[0].ref not in selected,
                abs(pair[0].rect.centre.y - middle),
            ),
        )
        # In the other views a change of role moves a card sideways, which the camera must not follow.
        dx = moved.rect.x - held.rect.x if self.scene.allows_free_placement else 0
        return Point(dx, moved.rect.y - held.rect.y)

    def _keep_a_card_visible(self) -> None:
        """Scroll to the nearest card if none is visible."""
        drawing, visible = self.scene.drawing, self.visible_rect()
        if (
            drawing
            and not drawing.within(visible.grown(-MARGIN if self.vertical_only else -3 * MARGIN)).cards
        ):
            nearest = min(
                drawing.cards.values(), key=lambda card: math.dist(card.rect.centre, visible.centre)
            )
            self.scroll_to_show(nearest.rect, nearest.rect, gently=True)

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
            canvas_painter = CanvasPainter(painter, self.scene.typesetter, palette, self.zoom)
            area = self._area(event.rect())
            group = self.animation.current_frame(self.scene.drawing.within(area))
            selection = {self.session.view.drafted} if self.session.draft else set(self.session.selection)
            paint_halos(canvas_painter, group, selection, self._involved_cards(), self.cues)
            canvas_painter.group(group)
            for caption in self.scene.captions(area.grown(30)):
                canvas_painter.caption(caption)
            if self.vertical_only and (count := self.session.rows.hidden_tree_count) and self.scene.drawing:
                words = f"{counted(count, 'other passage')} of argument under “Everything”"
                canvas_painter.lines(
                    [words], 2, self.extent.bottom + 12, self.scene.typesetter.small, palette.muted
                )
            if card := self.hovered_card():
                paint_buttons(canvas_painter, card, self._hover[1])
            paint_drag_cues(canvas_painter, group, self.cues)
            painter.resetTransform()
            paint_focus_line(painter, self)

    def _involved_cards(self) -> set[str]:
        """The ids of the statements that the selection involves, or of those that they are folded into."""
        rows, keys = self.session.rows, () if self.session.draft else self.session.involved_ids()
        return {row.statement for key in keys if (row := rows.nearest_row(key))}

    def _area(self, dirty: QRect) -> Rect:
        corner = self.to_scene(dirty.topLeft().toPointF())
        return Rect(*corner, dirty.width() / self.zoom, dirty.height() / self.zoom).grown(14)

    def _reveal_selection(self, origin: object) -> None:
        if origin is Pane.CANVAS:
            return
        session = self.session
        # A shared premise belongs to an argument by its repeat, not by its far-off original.
        links = [
            *session.selected_links,
            *(
                LinkRef(i, p)
                for i in session.selected_inference_ids
                for p in session.live.inferences[i].premises
            ),
        ]
        repeats = {link.premise: link for link in links if self.scene.drawing.card(link)}
        rects = [
            rect for key in self._involved_cards() if (rect := self.scene.rect_of(repeats.get(key, key)))
        ]
        junction = next(filter(None, map(self.scene.rect_of, session.selected_inference_ids)), None)
        row = selected_row(session) if session.selected_statement else None
        if self.vertical_only and (heads := cards_to_accept(session) or ([row] if row else [])):
            self.show_branches(heads)
        elif rects:
            self.animation.stop()
            self.scroll_to_show(enclosing(rects), junction or rects[0])


def target_on_screen(window: QWidget, point: QPoint) -> str | None:
    """The statement or inference that a window shows at a point of the screen."""
    under = window.childAt(window.mapFromGlobal(point))
    if under and isinstance(canvas := under.parentWidget(), Canvas):
        return canvas.target_at(canvas.to_scene(canvas.viewport().mapFromGlobal(point).toPointF()))
    return None
