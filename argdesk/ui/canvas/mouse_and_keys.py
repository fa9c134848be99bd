"""Mouse and keys on the canvas: select, rubber-band, pan, and begin a drag."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QHelpEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QToolTip

from argdesk.diagram.drawing import Caption, Card, Chip, ChipAction
from argdesk.diagram.geometry import Rect, enclosing
from argdesk.diagram.visible_rows import FoldLevel, Row
from argdesk.domain.argument import LinkRef, Point, Ref
from argdesk.domain.edits.statements import place
from argdesk.domain.filters import has_suggestions
from argdesk.paint.canvas_painter import LEAST_FULL_ZOOM
from argdesk.paint.typesetting import CUT_MARK
from argdesk.reasoning.cross_references import cross_references
from argdesk.ui.canvas.card_buttons import button_at
from argdesk.ui.canvas.drag import Drag
from argdesk.ui.canvas.view import Canvas
from argdesk.ui.commands import issues_and_sources, key_map, navigation, review, write_statements
from argdesk.ui.state.editor import Pane
from argdesk.ui.widgets import as_tooltip, is_text_key
from argdesk.workspace.history import Selected

_ADD_TO_SELECTION = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_NUDGE = 20


class CanvasInput(QObject):
    """An event filter that turns the canvas's mouse and key events into selections and commands."""

    def __init__(self, canvas: Canvas, drag: Drag) -> None:
        super().__init__(canvas)
        self.canvas, self.session, self.drag = canvas, canvas.session, drag
        self._pressed_at: QPointF | None = None
        self._on_drag_start: Callable[[], None] = self._begin_rubber_band
        self._on_drag: Callable[[QMouseEvent], None] | None = None
        self._start = Point(0, 0)
        self._kept_selection: tuple[Selected, ...] = ()
        self._space_held = self._used_chip = False
        canvas.viewport().setMouseTracking(True)
        canvas.viewport().installEventFilter(self)
        canvas.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent):
            self.canvas.viewport().update()
        if isinstance(event, QKeyEvent) and self.canvas.hasFocus():
            if self._starts_writing(event):
                event.accept()
                if event.type() is QEvent.Type.KeyPress:
                    write_statements.add_sibling(self.session, event.text())
                return True
            return event.type() is not QEvent.Type.ShortcutOverride and self._handle_key(event)
        if event.type() is QEvent.Type.FocusOut:
            self._space_held = False
        if event.type() is QEvent.Type.Leave:
            self.canvas.hover(None)
        if watched is self.canvas:
            return False
        if isinstance(event, QContextMenuEvent):
            self._select_for_menu(event.pos().toPointF())
        elif isinstance(event, QHelpEvent):
            self._show_tooltip(event)
            return True
        elif isinstance(event, QMouseEvent) and event.button() is not Qt.MouseButton.RightButton:
            {
                QEvent.Type.MouseButtonPress: self._press,
                QEvent.Type.MouseMove: self._moved,
                QEvent.Type.MouseButtonRelease: self._release,
                QEvent.Type.MouseButtonDblClick: self._double_click,
            }[event.type()](event)
            return True
        return False

    def _starts_writing(self, event: QKeyEvent) -> bool:
        """Whether the key begins a new statement, as a letter does on the user's own card or a blank map."""
        session = self.session
        if not is_text_key(event) or not (event.text().isalnum() or event.text() in "\"“'‘("):
            return False
        return write_statements.is_own_statement(session) or not (
            session.selection or session.case.documents or has_suggestions(session.live)
        )

    def _use_chip(self, position: QPointF) -> bool:
        """Act on the chip or card button at the position. Returns False if there is none."""
        session, point = self.session, self.canvas.to_scene(position)
        if (hovered := self.canvas.hovered_card()) and (button := button_at(hovered, point)):
            self.canvas.hover(None)
            review.act_on_card(session, hovered.statement, button.run)
            return True
        card, chip = self._chip_at(position)
        if not card or not chip:
            return False
        row = session.rows.by_ref[card.ref]
        if chip.action is ChipAction.SELECT:
            session.unfold_to([chip.target])
            session.select([chip.target])
        elif chip.action is ChipAction.FOLLOW:
            found = cross_references(session.live, row.statement)
            key_map.follow_reference(
                session, row.statement, next(r for r in found if r.number == chip.target)
            )
        else:
            (navigation.unfold if chip.action is ChipAction.UNFOLD else navigation.fold)(session, [row])
            session.select([row.ref], Pane.CANVAS)
            self.canvas.show_unfolded(row.ref)
        return True

    def _chip_at(self, position: QPointF) -> tuple[Card | None, Chip | None]:
        point, scene = self.canvas.to_scene(position), self.canvas.scene
        card = scene.card_at(point)
        return card, scene.chip_at(card, point) if card and self.canvas.zoom >= LEAST_FULL_ZOOM else None

    def _caption_at(self, point: Point) -> Caption | None:
        return next(self.canvas.scene.captions(Rect(*point, 0, 0).grown(1)), None)

    def _pick_at(self, position: QPointF) -> Selected | None:
        point, scene = self.canvas.to_scene(position), self.canvas.scene
        card = scene.card_at(point)
        return card.ref if card else scene.line_at(point, 6 / self.canvas.zoom)

    def _press(self, event: QMouseEvent) -> None:
        self.session.end_draft()
        self._pressed_at, self._on_drag, self._used_chip = event.position(), None, False
        self._start = self.canvas.to_scene(event.position())
        self._kept_selection = self.session.selection if event.modifiers() & _ADD_TO_SELECTION else ()
        if event.button() is Qt.MouseButton.MiddleButton or self._space_held:
            self._on_drag = self._pan
        elif card := self.canvas.scene.card_at(self._start):
            self._on_drag_start = lambda: self._begin_drag(card)
        else:
            self._on_drag_start = self._begin_rubber_band

    def _moved(self, event: QMouseEvent) -> None:
        if self._pressed_at is None:
            self._show_cursor(event.position())
            return
        if (
            not self._on_drag
            and (event.position() - self._pressed_at).manhattanLength() >= QApplication.startDragDistance()
        ):
            self.canvas.hover(None)
            self._on_drag_start()
        if self._on_drag:
            self._on_drag(event)

    def _release(self, event: QMouseEvent) -> None:
        if self._pressed_at is None:
            return
        if self._on_drag:
            self.drag.drop(event)
            self.canvas.cues.rubber_band = None
            self.canvas.viewport().update()
        elif not event.modifiers() & _ADD_TO_SELECTION and self._use_chip(event.position()):
            self._used_chip = True
        # Selecting waits for the release, so that a drag leaves the argument under review selected.
        elif (pick := self._pick_at(event.position())) and event.modifiers() & _ADD_TO_SELECTION:
            self.session.toggle_selected(pick, Pane.CANVAS)
        else:
            self.session.select([pick] if pick else self._kept_selection, Pane.CANVAS)
        self._pressed_at = self._on_drag = None

    def _double_click(self, event: QMouseEvent) -> None:
        session, scene, point = self.session, self.canvas.scene, self.canvas.to_scene(event.position())
        card, caption = scene.card_at(point), self._caption_at(point)
        if self._used_chip or event.modifiers() or event.button() is not Qt.MouseButton.LeftButton:
            self._pressed_at = None
        elif card and card.ref != card.statement:
            session.unfold_to([card.statement])
            session.select([card.statement])
        elif card:
            session.select([card.statement], Pane.CANVAS)
            write_statements.reword(session)
        elif caption and caption.holding:
            session.select([caption.holding], Pane.CANVAS)
            issues_and_sources.rename_issue(session)
        elif not self._pick_at(event.position()):
            write_statements.add_unlinked(session, point if scene.allows_free_placement else None)

    def _begin_drag(self, card: Card) -> None:
        several = card.ref in self.session.selection and isinstance(card.ref, str)
        others = [s.id for s in self.session.selected_statements if s.id != card.statement] if several else []
        grip = Point(self._start.x - card.rect.x, self._start.y - card.rect.y)
        self.drag.begin([card.statement, *others], grip, card.ref if isinstance(card.ref, LinkRef) else None)
        self._on_drag = self.drag.move

    def _begin_rubber_band(self) -> None:
        self._on_drag = self._resize_rubber_band

    def _resize_rubber_band(self, event: QMouseEvent) -> None:
        band = enclosing([Rect(*self._start, 0, 0), Rect(*self.canvas.to_scene(event.position()), 0, 0)])
        self.canvas.cues.rubber_band = band
        inside = (card.statement for card in self.canvas.scene.drawing.within(band).cards)
        selection = tuple(dict.fromkeys((*self._kept_selection, *inside)))
        if selection != self.session.selection:
            self.session.select(selection, Pane.CANVAS)
        self.canvas.viewport().update()

    def _pan(self, event: QMouseEvent) -> None:
        now = self.canvas.to_scene(event.position())
        self.canvas.move_by(self._start.x - now.x, self._start.y - now.y)

    def _show_cursor(self, position: QPointF) -> None:
        card, chip = self._chip_at(position)
        if self.canvas.hover(self.canvas.to_scene(position)):
            shape = Qt.CursorShape.PointingHandCursor
        elif self._space_held or (card and not chip):
            shape = Qt.CursorShape.OpenHandCursor
        else:
            shape = (
                Qt.CursorShape.PointingHandCursor if self._pick_at(position) else Qt.CursorShape.ArrowCursor
            )
        self.canvas.viewport().setCursor(shape)

    def _select_for_menu(self, position: QPointF) -> None:
        caption = self._caption_at(self.canvas.to_scene(position))
        pick = self._pick_at(position) or (caption.holding if caption else None)
        if pick not in self.session.selection:
            self.session.select([pick] if pick else [], Pane.CANVAS)

    def _show_tooltip(self, event: QHelpEvent) -> None:
        scene, point = self.canvas.scene, self.canvas.to_scene(event.pos().toPointF())
        if button := self.canvas.hover(point):
            QToolTip.showText(event.globalPos(), button.title, self.canvas)
            return
        card = scene.card_at(point)
        hard_to_read = card and (
            self.canvas.zoom < LEAST_FULL_ZOOM
            or scene.typesetter.body_lines(card.content)[-1].endswith(CUT_MARK)
        )
        QToolTip.showText(
            event.globalPos(),
            as_tooltip(card.content.body[:2000]) if card and hard_to_read else "",
            self.canvas,
        )

    def _handle_key(self, event: QKeyEvent) -> bool:
        pressed = event.type() is QEvent.Type.KeyPress
        if event.key() == Qt.Key.Key_Space:
            self._space_held = pressed or event.isAutoRepeat()
            return True
        if not pressed or event.key() not in _ARROWS:
            return False
        dx, dy = _ARROWS[event.key()]
        moving = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if moving and self.canvas.scene.allows_free_placement:
            self._nudge(dx * _NUDGE, dy * _NUDGE)
        elif moving and dy:
            key_map.move_among_siblings(self.session, dy)
        elif self.canvas.vertical_only and (row := review.selected_row(self.session)):
            self._step_in_tree(row, dx, dy, bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        else:
            self._step_to_neighbour(dx, dy, bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        return True

    def _step_in_tree(self, row: Row, dx: int, dy: int, adding: bool) -> None:
        """Up and down go from card to card; left folds or goes to the parent; right unfolds or goes in."""
        session, cards = self.session, list(self.canvas.scene.drawing.cards)
        last = session.selection[-1] if session.selection[-1] in cards else row.ref
        to: Ref | None = None
        if dy:
            to = cards[max(0, min(len(cards) - 1, cards.index(last) + dy))]
        elif dx < 0 and row.children and (row.parent or row.level > FoldLevel.HOLDINGS):
            navigation.fold(session, [row])
        elif dx < 0:
            to = row.parent.ref if row.parent else None
        elif row.hidden:
            navigation.unfold(session, [row])
            self.canvas.show_unfolded(row.ref)
        else:
            to = row.children[0].ref if row.children else None
        self._go_to(to, adding)

    def _step_to_neighbour(self, dx: int, dy: int, adding: bool) -> None:
        """Select the nearest card in the arrow key's direction."""
        scene, session = self.canvas.scene, self.session
        here = next(filter(None, map(scene.rect_of, reversed(session.selection))), None)
        visible = (card.ref for card in scene.drawing.within(self.canvas.visible_rect()).cards)
        ref = scene.neighbour(here, dx, dy) if here else next(visible, None)
        self._go_to(ref, adding)

    def _go_to(self, ref: Ref | None, adding: bool) -> None:
        session = self.session
        if ref and (rect := self.canvas.scene.rect_of(ref)):
            kept = [pick for pick in session.selection if pick != ref] if adding else []
            session.select([*kept, ref], Pane.CANVAS)
            self.canvas.scroll_to_show(rect, rect, gently=self.canvas.vertical_only)

    def _nudge(self, dx: float, dy: float) -> None:
        rects = {
            s.id: rect for s in self.session.selected_statements if (rect := self.canvas.scene.rect_of(s.id))
        }
        points = {key: Point(rect.x + dx, rect.y + dy) for key, rect in rects.items()}
        self.session.edit(
            "place", place(self.session.case, points), gesture=("nudge", self.session.selection)
        )
