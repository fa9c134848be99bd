"""Dragging cards or passages onto the map, from the canvas or from the reader."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from argdesk.diagram.argument_trees import Node
from argdesk.diagram.card_content import Phrasing, card_content
from argdesk.diagram.drawing import CardContent
from argdesk.diagram.geometry import Rect, enclosing, free_spot
from argdesk.diagram.indented_tree import IndentedTree
from argdesk.domain.argument import Anchor, LinkRef, Point, Relation, Role
from argdesk.domain.case import Case
from argdesk.domain.edits.statements import place
from argdesk.ui.canvas.drag_preview import DragPreview
from argdesk.ui.canvas.insertion_points import insertion_at
from argdesk.ui.canvas.overlays import DragCues
from argdesk.ui.canvas.view import Canvas
from argdesk.ui.commands import key_map
from argdesk.ui.state.editor import Pane
from argdesk.ui.widgets import CONTROL_KEY
from argdesk.workspace.drag_and_drop import Drop, Move, links_left, plan_drop, topmost

_SHIFT, _CONTROL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier
_MODIFIER_KEYS: dict[int, Qt.KeyboardModifier] = {Qt.Key.Key_Shift: _SHIFT, Qt.Key.Key_Control: _CONTROL}
_SCROLL_EDGE, _REPLACE_ZONE_WIDTH = 36, 170
# A pointer that only crosses an edge, on its way in from the reader, should not scroll.
_TICKS_BEFORE_SCROLLING = 12


@dataclass
class _Payload:
    """What is being dragged, and the case as it will be once the passages among it are statements."""

    picks: Sequence[str | Anchor]
    grip: Point
    repeat: LinkRef | None
    case: Case
    ids: list[str]
    newcomers: bool
    """Whether none of them has a card on the canvas yet."""


class Drag(QObject):
    """Runs a window's drags: shows what a drop would do, takes keys meanwhile, and makes the edit."""

    def __init__(self, window: QWidget, canvas: Canvas) -> None:
        super().__init__(window)
        self.canvas, self.session, self.suggester = canvas, canvas.session, canvas.session.suggester
        self.preview = DragPreview(window)
        self._payload: _Payload | None = None
        self._at, self._modifiers, self._ticks_at_edge = QPoint(), Qt.KeyboardModifier.NoModifier, 0
        self._scroll_timer = QTimer(self, interval=16)
        self._scroll_timer.timeout.connect(self._scroll_at_edge)
        self.session.changed.connect(self._restart)

    def begin(
        self, picks: Sequence[str | Anchor], grip: Point | None = None, repeat: LinkRef | None = None
    ) -> None:
        """Start dragging these statements and passages.

        `grip` is the point at which the first card is held. `repeat` is given when that card is the repeat of
        a shared premise, and is the link at which it is drawn.
        """
        case, ids = self.suggester.mark_passages(self.session.case, picks)
        self._payload = _Payload(
            picks,
            grip or Point(24, 16),
            repeat,
            case,
            ids,
            not any(key in self.session.rows.by_ref for key in ids),
        )
        content = _content(case, ids[0])
        self.preview.content = (
            content._replace(heading=f"{len(ids)} statements", cite="") if len(ids) > 1 else content
        )
        likely = [key for key, _ in self.suggester.likely_conclusions(case, ids[0])]
        self.canvas.cues = DragCues(dragged={repeat} if repeat else set(ids), likely=likely)
        self.canvas.viewport().update()
        self._scroll_timer.start()
        _application().installEventFilter(self)

    def move(self, event: QMouseEvent) -> None:
        self._at, self._modifiers = event.globalPosition().toPoint(), event.modifiers()
        self._update_cues()

    def drop(self, event: QMouseEvent) -> None:
        self.move(event)
        payload, point = self._payload, self._point()
        if payload and point:
            self._drop_at(payload, point)
        self.cancel()

    def cancel(self) -> None:
        if self._payload:
            self._payload = None
            self._scroll_timer.stop()
            _application().removeEventFilter(self)
            self.preview.hide()
            self.canvas.cues = DragCues()
            self.canvas.viewport().update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.WindowDeactivate:
            self.cancel()
        if not isinstance(event, QKeyEvent) or not self._payload:
            return False
        # No shortcut may act on the selection during a drag.
        event.accept()
        if event.type() is not QEvent.Type.ShortcutOverride:
            self._key(self._payload, event.key(), event.type() is QEvent.Type.KeyPress)
        return True

    def _key(self, payload: _Payload, key: int, pressed: bool) -> None:
        likely = self.canvas.cues.likely
        if modifier := _MODIFIER_KEYS.get(key):
            self._modifiers = self._modifiers | modifier if pressed else self._modifiers & ~modifier
            self._update_cues()
        elif pressed and key == Qt.Key.Key_Escape:
            self.cancel()
        elif pressed and 0 <= key - Qt.Key.Key_1 < len(likely):
            self._finish(payload, likely[key - Qt.Key.Key_1], {})

    def _drop_at(self, payload: _Payload, point: Point) -> None:
        session, (replaced, zone) = self.session, self._replace_zone(payload, point)
        if zone and zone.holds(point):
            self.cancel()
            key_map.replace_sentence(session, replaced, payload.picks[0])
        elif insertion := self._insertion(payload, point):
            self.cancel()
            case = insertion[0].apply(payload.case, newcomers=payload.newcomers)
            label = "reorder" if insertion[0].only_reorders(session.view.hierarchy) else "move"
            session.edit(
                label, case, select=payload.ids if payload.newcomers else None, keep_shown=payload.ids
            )
            if payload.newcomers:
                session.reveal_selection(Pane.READER)
        else:
            target = self._target(payload, point)
            self._finish(payload, target, {} if target else self._drop_rects(payload, point))

    def _replace_zone(self, payload: _Payload, point: Point) -> tuple[str, Rect | None]:
        """The id of the card under the point, and the part of it where a drop replaces its sentence."""
        card = self.canvas.scene.card_at(point) if payload.newcomers and len(payload.ids) == 1 else None
        if not card or card.ref != card.statement or card.ref in payload.ids:
            return "", None
        width = min(_REPLACE_ZONE_WIDTH, card.rect.width / 2.2)
        return card.statement, card.rect._replace(x=card.rect.right - width, width=width)

    def _insertion(self, payload: _Payload, point: Point) -> tuple[Move, Rect] | None:
        """The move that a drop between cards would make, and the line that shows it; or None."""
        scene, rows = self.canvas.scene, self.session.rows
        if (
            not isinstance(scene.drawing, IndentedTree)
            or payload.repeat
            or self._modifiers & (_SHIFT | _CONTROL)
        ):
            return None
        if not scene.card_at(point) and self.canvas.target_at(point):
            return None
        return insertion_at(scene.drawing, rows, topmost(self.session.view.hierarchy, payload.ids), point)

    def _finish(self, payload: _Payload, target: str | None, drop_rects: dict[str, Rect]) -> None:
        """End the drag by linking to `target`, or else by placing the cards in `drop_rects`."""
        self.cancel()
        from_text = payload.newcomers
        select = payload.ids if from_text else None
        if target:
            drop = self._plan(payload, target)
            if drop.refusal:
                self.session.show_status(drop.refusal)
                return
            end = drop.far_end(payload.case)
            case = self.canvas.scene.assign_drop_roles(
                drop.apply(payload.case), drop.premises, target, self._point()
            )
            self.session.edit(drop.verb, case, select=select, keep_shown=payload.ids + end, keep_still=end[0])
            self.canvas.show_link(drop.premises[0], target)
        elif from_text and not self.canvas.scene.allows_free_placement:
            self.session.edit("mark", payload.case, select=select, keep_shown=payload.ids)
            self.session.reveal_selection()
        elif drop_rects:
            case = place(payload.case, {key: Point(rect.x, rect.y) for key, rect in drop_rects.items()})
            self.session.edit("place", case, select=select, keep_shown=payload.ids)

    def _restart(self) -> None:
        """Begin the drag again on the changed case, since suggestions can arrive in the middle of one."""
        if payload := self._payload:
            self.cancel()
            if all(
                isinstance(p, Anchor) or self.session.live.contains(payload.repeat or p)
                for p in payload.picks
            ):
                self.begin(payload.picks, payload.grip, payload.repeat)
                self._update_cues()

    def _point(self) -> Point | None:
        view = self.canvas.viewport()
        at = view.mapFromGlobal(self._at)
        return self.canvas.to_scene(at.toPointF()) if view.rect().contains(at) else None

    def _target(self, payload: _Payload, point: Point) -> str | None:
        target = self.canvas.target_at(point)
        return None if target in payload.ids else target

    def _plan(self, payload: _Payload, target: str) -> Drop:
        shown = self.session.view.hierarchy
        leaving = (
            []
            if self._modifiers & _CONTROL
            else links_left(shown, payload.ids, [payload.repeat] if payload.repeat else [])
        )
        return plan_drop(
            payload.case,
            topmost(shown, payload.ids),
            leaving,
            target,
            attack=bool(self._modifiers & _SHIFT),
            newcomers=payload.newcomers,
        )

    def _drop_rects(self, payload: _Payload, point: Point) -> dict[str, Rect]:
        """Where each card would be placed: arranged as they are now, and clear of other cards."""
        if payload.repeat or not self.canvas.scene.allows_free_placement:
            return {}
        scene = self.canvas.scene
        rects: dict[str, Rect] = {}
        for key in payload.ids:
            so_far = enclosing(rects.values())
            size = scene.typesetter.card_size(_content(payload.case, key))
            rects[key] = scene.rect_of(key) or Rect(so_far.x, so_far.bottom + 12, *size)
        first, whole = rects[payload.ids[0]], enclosing(rects.values())
        wanted = whole.moved(point.x - payload.grip.x - first.x, point.y - payload.grip.y - first.y)
        near = scene.drawing.within(wanted.grown(1200))
        taken = [card.rect for card in near.cards if card.ref not in rects]
        spot = free_spot(wanted, taken, 10)
        return {key: rect.moved(spot.x - whole.x, spot.y - whole.y) for key, rect in rects.items()}

    def _update_cues(self) -> None:
        if not (payload := self._payload):
            return
        cues, point = self.canvas.cues, self._point()
        before = replace(cues)
        target = self._target(payload, point) if point else None
        insertion = self._insertion(payload, point) if point else None
        cues.target, cues.drop_rects, cues.insertion_line = None, [], None
        cues.replace_zone = self._replace_zone(payload, point)[1] if point else None
        cues.over_replace_zone = bool(point and cues.replace_zone and cues.replace_zone.holds(point))
        if cues.over_replace_zone:
            hint = "Drop to replace the sentence and keep its links"
        elif insertion:
            move, cues.insertion_line = insertion
            reorders = move.only_reorders(self.session.view.hierarchy) and not payload.newcomers
            hint = (
                "Drop to reorder"
                if reorders
                else "Drop to put it here"
                if move.parent
                else "Drop to stand alone"
            )
            hint += _key_hint(len(cues.likely))
        elif target:
            drop = self._plan(payload, target)
            cues.target, cues.relation = None if drop.refusal else target, drop.relation
            hint = drop.refusal or _hint(payload.case, drop)
        elif point and not payload.repeat and self.canvas.scene.allows_free_placement:
            cues.drop_rects = list(self._drop_rects(payload, point).values())
            hint = "Drop to place here" + _key_hint(len(cues.likely))
        else:
            hint = "Drop on a statement or an inference" + _key_hint(len(cues.likely))
        self.preview.follow(self._at, hint)
        if before != cues:
            self.canvas.viewport().update()

    def _scroll_at_edge(self) -> None:
        view = self.canvas.viewport()
        at = view.mapFromGlobal(self._at)

        def push(position: int, length: int) -> int:
            return max(-_SCROLL_EDGE, min(0, position - _SCROLL_EDGE)) + min(
                _SCROLL_EDGE, max(0, position - length + _SCROLL_EDGE)
            )

        dx, dy = push(at.x(), view.width()), push(at.y(), view.height())
        self._ticks_at_edge = self._ticks_at_edge + 1 if (dx or dy) and 0 <= at.x() < view.width() else 0
        if self._ticks_at_edge > _TICKS_BEFORE_SCROLLING:
            for bar, step in ((self.canvas.horizontalScrollBar(), dx), (self.canvas.verticalScrollBar(), dy)):
                bar.setValue(bar.value() + round(step * 0.6))
            self._update_cues()


def _application() -> QObject:
    application = QApplication.instance()
    assert application is not None
    return application


def _content(case: Case, statement_id: str) -> CardContent:
    return card_content(case, Node(statement_id, statement_id), Phrasing())


def _hint(case: Case, drop: Drop) -> str:
    if drop.joins:
        hint = "Drop to join these premises  ·  Shift to undercut"
    elif drop.answered:
        hint = "Drop to have it rejected here"
    elif drop.role is Role.HOLDING:
        hint = "Drop to support it as a holding  ·  Shift to attack"
    elif drop.relation is Relation.SUPPORT:
        hint = "Drop to support  ·  Shift to attack"
    else:
        hint = "Drop to undercut" if drop.target in case.inferences else "Drop to attack"
    return f"{hint}  ·  {CONTROL_KEY} to keep its link" if drop.leaving else hint


def _key_hint(count: int) -> str:
    return f"  ·  {'1' if count == 1 else f'1 to {count}'} for a likely conclusion" if count else ""
