"""One drag of cards or passages onto the map, from the canvas or from the reader."""

import sys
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
from argdesk.ui.canvas.marks import Cues
from argdesk.ui.canvas.slots import slot_at
from argdesk.ui.canvas.view import Canvas
from argdesk.ui.commands import shaping
from argdesk.ui.editor import Pane
from argdesk.ui.ghost import Ghost
from argdesk.workspace.drag_and_drop import Drop, Move, links_left, plan_drop, topmost

CONTROL = "⌘" if sys.platform == "darwin" else "Ctrl"
_SHIFT, _CONTROL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier
_MODIFIER_KEYS: dict[int, Qt.KeyboardModifier] = {Qt.Key.Key_Shift: _SHIFT, Qt.Key.Key_Control: _CONTROL}
_EDGE, _SWAP_WIDTH = 36, 170
# A pointer that only crosses an edge, on its way in from the reader, should not scroll.
_TICKS_BEFORE_SCROLLING = 12


@dataclass
class _Load:
    """What is being carried, and the case as it will be once the passages among it are marked."""

    picks: Sequence[str | Anchor]
    grip: Point
    repeat: LinkRef | None
    case: Case
    ids: list[str]
    newcomers: bool
    """None of them has a card on show."""


class Drag(QObject):
    def __init__(self, window: QWidget, canvas: Canvas) -> None:
        super().__init__(window)
        self.canvas, self.session, self.suggester = canvas, canvas.session, canvas.session.suggester
        self.ghost = Ghost(window)
        self._load: _Load | None = None
        self._at, self._modifiers, self._ticks_at_edge = QPoint(), Qt.KeyboardModifier.NoModifier, 0
        self._scroller = QTimer(self, interval=16)
        self._scroller.timeout.connect(self._scroll_at_edge)
        self.session.changed.connect(self._catch_up)

    def begin(
        self, picks: Sequence[str | Anchor], grip: Point | None = None, repeat: LinkRef | None = None
    ) -> None:
        """`grip` is where the first card is held; `repeat` is its link, when it is a repeat that is held."""
        case, ids = self.suggester.take(self.session.case, picks)
        self._load = _Load(
            picks,
            grip or Point(24, 16),
            repeat,
            case,
            ids,
            not any(key in self.session.rows.by_ref for key in ids),
        )
        content = _content(case, ids[0])
        self.ghost.content = (
            content._replace(heading=f"{len(ids)} statements", cite="") if len(ids) > 1 else content
        )
        likely = [key for key, _ in self.suggester.likely_conclusions(case, ids[0])]
        self.canvas.cues = Cues(lifted={repeat} if repeat else set(ids), likely=likely)
        self.canvas.viewport().update()
        self._scroller.start()
        _application().installEventFilter(self)

    def move(self, event: QMouseEvent) -> None:
        self._at, self._modifiers = event.globalPosition().toPoint(), event.modifiers()
        self._show()

    def drop(self, event: QMouseEvent) -> None:
        self.move(event)
        load, point = self._load, self._point()
        if load and point:
            self._land(load, point)
        self.cancel()

    def cancel(self) -> None:
        if self._load:
            self._load = None
            self._scroller.stop()
            _application().removeEventFilter(self)
            self.ghost.hide()
            self.canvas.cues = Cues()
            self.canvas.viewport().update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.WindowDeactivate:
            self.cancel()
        if not isinstance(event, QKeyEvent) or not self._load:
            return False
        # No shortcut may act on the selection while something is in the air.
        event.accept()
        if event.type() is not QEvent.Type.ShortcutOverride:
            self._key(self._load, event.key(), event.type() is QEvent.Type.KeyPress)
        return True

    def _key(self, load: _Load, key: int, pressed: bool) -> None:
        likely = self.canvas.cues.likely
        if modifier := _MODIFIER_KEYS.get(key):
            self._modifiers = self._modifiers | modifier if pressed else self._modifiers & ~modifier
            self._show()
        elif pressed and key == Qt.Key.Key_Escape:
            self.cancel()
        elif pressed and 0 <= key - Qt.Key.Key_1 < len(likely):
            self._finish(load, likely[key - Qt.Key.Key_1], {})

    def _land(self, load: _Load, point: Point) -> None:
        session, (replaced, swap) = self.session, self._swap(load, point)
        if swap and swap.holds(point):
            self.cancel()
            shaping.substitute(session, replaced, load.picks[0])
        elif slot := self._slot(load, point):
            self.cancel()
            case = slot[0].apply(load.case, newcomers=load.newcomers)
            label = "reorder" if slot[0].only_reorders(session.view.hierarchy) else "move"
            session.edit(label, case, select=load.ids if load.newcomers else None, touched=load.ids)
            if load.newcomers:
                session.reveal(Pane.READER)
        else:
            target = self._target(load, point)
            self._finish(load, target, {} if target else self._landings(load, point))

    def _swap(self, load: _Load, point: Point) -> tuple[str, Rect | None]:
        """The card under the point, and the end of it where one sentence from the text replaces its own."""
        card = self.canvas.scene.card_at(point) if load.newcomers and len(load.ids) == 1 else None
        if not card or card.ref != card.statement or card.ref in load.ids:
            return "", None
        width = min(_SWAP_WIDTH, card.rect.width / 2.2)
        return card.statement, card.rect._replace(x=card.rect.right - width, width=width)

    def _slot(self, load: _Load, point: Point) -> tuple[Move, Rect] | None:
        scene, rows = self.canvas.scene, self.session.rows
        if (
            not isinstance(scene.drawing, IndentedTree)
            or load.repeat
            or self._modifiers & (_SHIFT | _CONTROL)
        ):
            return None
        if not scene.card_at(point) and self.canvas.target_at(point):
            return None
        return slot_at(scene.drawing, rows, topmost(self.session.view.hierarchy, load.ids), point)

    def _finish(self, load: _Load, target: str | None, landings: dict[str, Rect]) -> None:
        self.cancel()
        from_text = load.newcomers
        select = load.ids if from_text else None
        if target:
            drop = self._plan(load, target)
            if drop.refusal:
                self.session.say(drop.refusal)
                return
            end = drop.far_end(load.case)
            case = self.canvas.scene.settle(drop.apply(load.case), drop.premises, target, self._point())
            self.session.edit(drop.verb, case, select=select, touched=load.ids + end, steady=end[0])
            self.canvas.show_link(drop.premises[0], target)
        elif from_text and not self.canvas.scene.takes_places:
            self.session.edit("mark", load.case, select=select, touched=load.ids)
            self.session.reveal()
        elif landings:
            case = place(load.case, {key: Point(rect.x, rect.y) for key, rect in landings.items()})
            self.session.edit("place", case, select=select, touched=load.ids)

    def _catch_up(self) -> None:
        """Suggestions can arrive in the middle of a drag."""
        if load := self._load:
            self.cancel()
            if all(isinstance(p, Anchor) or self.session.live.contains(load.repeat or p) for p in load.picks):
                self.begin(load.picks, load.grip, load.repeat)
                self._show()

    def _point(self) -> Point | None:
        view = self.canvas.viewport()
        at = view.mapFromGlobal(self._at)
        return self.canvas.to_plane(at.toPointF()) if view.rect().contains(at) else None

    def _target(self, load: _Load, point: Point) -> str | None:
        target = self.canvas.target_at(point)
        return None if target in load.ids else target

    def _plan(self, load: _Load, target: str) -> Drop:
        shown = self.session.view.hierarchy
        leaving = (
            []
            if self._modifiers & _CONTROL
            else links_left(shown, load.ids, [load.repeat] if load.repeat else [])
        )
        return plan_drop(
            load.case,
            topmost(shown, load.ids),
            leaving,
            target,
            attack=bool(self._modifiers & _SHIFT),
            newcomers=load.newcomers,
        )

    def _landings(self, load: _Load, point: Point) -> dict[str, Rect]:
        """Where the cards would come to rest: as they lie to each other, and clear of the rest."""
        if load.repeat or not self.canvas.scene.takes_places:
            return {}
        scene = self.canvas.scene
        rects: dict[str, Rect] = {}
        for key in load.ids:
            so_far = enclosing(rects.values())
            size = scene.typesetter.card_size(_content(load.case, key))
            rects[key] = scene.rect_of(key) or Rect(so_far.x, so_far.bottom + 12, *size)
        first, whole = rects[load.ids[0]], enclosing(rects.values())
        wanted = whole.moved(point.x - load.grip.x - first.x, point.y - load.grip.y - first.y)
        near = scene.drawing.within(wanted.grown(1200))
        taken = [card.rect for card in near.cards if card.ref not in rects]
        spot = free_spot(wanted, taken, 10)
        return {key: rect.moved(spot.x - whole.x, spot.y - whole.y) for key, rect in rects.items()}

    def _show(self) -> None:
        if not (load := self._load):
            return
        cues, point = self.canvas.cues, self._point()
        before = replace(cues)
        target = self._target(load, point) if point else None
        slot = self._slot(load, point) if point else None
        cues.target, cues.landings, cues.slot = None, [], None
        cues.swap = self._swap(load, point)[1] if point else None
        cues.swapping = bool(point and cues.swap and cues.swap.holds(point))
        if cues.swapping:
            hint = "Drop to replace the sentence and keep its links"
        elif slot:
            move, cues.slot = slot
            reorders = move.only_reorders(self.session.view.hierarchy) and not load.newcomers
            hint = (
                "Drop to reorder"
                if reorders
                else "Drop to put it here"
                if move.parent
                else "Drop to stand alone"
            )
            hint += _key_hint(len(cues.likely))
        elif target:
            drop = self._plan(load, target)
            cues.target, cues.relation = None if drop.refusal else target, drop.relation
            hint = drop.refusal or _hint(load.case, drop)
        elif point and not load.repeat and self.canvas.scene.takes_places:
            cues.landings = list(self._landings(load, point).values())
            hint = "Drop to place here" + _key_hint(len(cues.likely))
        else:
            hint = "Drop on a statement or an inference" + _key_hint(len(cues.likely))
        self.ghost.follow(self._at, hint)
        if before != cues:
            self.canvas.viewport().update()

    def _scroll_at_edge(self) -> None:
        view = self.canvas.viewport()
        at = view.mapFromGlobal(self._at)

        def push(position: int, length: int) -> int:
            return max(-_EDGE, min(0, position - _EDGE)) + min(_EDGE, max(0, position - length + _EDGE))

        dx, dy = push(at.x(), view.width()), push(at.y(), view.height())
        self._ticks_at_edge = self._ticks_at_edge + 1 if (dx or dy) and 0 <= at.x() < view.width() else 0
        if self._ticks_at_edge > _TICKS_BEFORE_SCROLLING:
            for bar, step in ((self.canvas.horizontalScrollBar(), dx), (self.canvas.verticalScrollBar(), dy)):
                bar.setValue(bar.value() + round(step * 0.6))
            self._show()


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
    return f"{hint}  ·  {CONTROL} to keep its link" if drop.leaving else hint


def _key_hint(count: int) -> str:
    return f"  ·  {'1' if count == 1 else f'1 to {count}'} for a likely conclusion" if count else ""
