"""Scrolling and zooming for the canvas."""

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QNativeGestureEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from argdesk.diagram.geometry import Rect, enclosing
from argdesk.domain.argument import Point

# Any smaller, and a card would have no room for a line of its words.
LEAST_ZOOM, LEAST_TREE_ZOOM, MOST_ZOOM = 0.25, 0.4, 3.0
MARGIN = 20
TREE_TOP = -6


class Camera(QAbstractScrollArea):
    """A scroll area that shows part of an unbounded scene at some zoom. `extent` bounds the content."""

    moved = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.zoom = 1.0
        self.zoom_is_chosen = False
        self.origin = Point(0, 0)
        """The point of the scene at the top left corner."""
        self.extent = Rect(0, 0, 0, 0)
        self.vertical_only = False
        """Whether it scrolls up and down only, and never past the top."""
        self._syncing = False
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)

    def visible_rect(self) -> Rect:
        """The part of the scene that the viewport shows."""
        return Rect(*self.origin, self.viewport().width() / self.zoom, self.viewport().height() / self.zoom)

    def to_scene(self, position: QPointF) -> Point:
        """The point of the scene under a position in the viewport."""
        return Point(self.origin.x + position.x() / self.zoom, self.origin.y + position.y() / self.zoom)

    def to_view(self, point: Point) -> QPointF:
        """The position in the viewport of a point of the scene."""
        return QPointF(point.x - self.origin.x, point.y - self.origin.y) * self.zoom

    def move_to(self, x: float, y: float) -> None:
        """Scroll until this point of the scene is at the top left corner."""
        self.origin = Point(-MARGIN / self.zoom, max(y, TREE_TOP)) if self.vertical_only else Point(x, y)
        visible, extent = self.visible_rect(), self.extent
        # Spare room round the map, to drop cards on; and the view may always stay where it is.
        spare = Rect(
            extent.x - MARGIN, extent.y - 2 * MARGIN, extent.width + 340, extent.height + visible.height / 2
        )
        if self.vertical_only:
            spare = Rect(visible.x, TREE_TOP, 0, extent.height + visible.height / 4)
        reach = enclosing([spare, visible])
        self._syncing = True
        for bar, low, high, at, page in (
            (self.horizontalScrollBar(), reach.x, reach.right, visible.x, visible.width),
            (self.verticalScrollBar(), reach.y, reach.bottom, visible.y, visible.height),
        ):
            bar.setRange(round(low * self.zoom), round((high - page) * self.zoom))
            bar.setPageStep(round(page * self.zoom))
            bar.setSingleStep(28)
            bar.setValue(round(at * self.zoom))
        self._syncing = False
        self._show_move()

    def move_by(self, dx: float, dy: float) -> None:
        self.move_to(self.origin.x + dx, self.origin.y + dy)

    def centre_on(self, point: Point) -> None:
        visible = self.visible_rect()
        self.move_to(point.x - visible.width / 2, point.y - visible.height / 2)

    def zoom_to(self, zoom: float, around: QPointF | None = None) -> None:
        """Set the zoom, keeping still the viewport position `around`, or else the centre."""
        around = QPointF(self.viewport().rect().center()) if around is None else around
        fixed = self.to_scene(around)
        least = LEAST_TREE_ZOOM if self.vertical_only else LEAST_ZOOM
        self.zoom, self.zoom_is_chosen = min(MOST_ZOOM, max(least, zoom)), True
        self.move_to(fixed.x - around.x() / self.zoom, fixed.y - around.y() / self.zoom)

    def fit(self) -> None:
        whole, view = self.extent.grown(2 * MARGIN), self.viewport()
        self.zoom_to(min(1, view.width() / whole.width, view.height() / whole.height))
        self.centre_on(whole.centre)

    def scroll_to_show(self, whole: Rect, core: Rect, *, gently: bool = False) -> None:
        """Scroll to show all of `whole` if it fits, and otherwise as much of it as fits around `core`.

        `gently` scrolls no further than it must, where otherwise it would centre.
        """
        visible, whole = self.visible_rect(), whole.grown(6 if self.vertical_only else MARGIN - 6)
        whole = whole._replace(y=whole.y - 16, height=whole.height + 16)  # room for an issue's caption

        def start(at: float, page: float, low: float, length: float, middle: float, centred: bool) -> float:
            if length > page:
                return min(max(middle - page / 2, low), low + length - page)
            nearest = min(max(at, low + length - page), low)
            return nearest if nearest == at or not centred else low - (page - length) / 2

        y = start(visible.y, visible.height, whole.y, whole.height, core.centre.y, not gently)
        self.move_to(
            start(visible.x, visible.width, whole.x, whole.width, core.centre.x, False),
            y if y == visible.y else max(y, self.extent.y - 2 * MARGIN),
        )

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        if not self._syncing:
            self.origin = Point(self.origin.x - dx / self.zoom, self.origin.y - dy / self.zoom)
            self._show_move()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.move_by(0, 0)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom_to(self.zoom * 1.0015 ** event.angleDelta().y(), event.position())
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier and not event.angleDelta().x():
            bar = self.horizontalScrollBar()
            bar.setValue(bar.value() - event.angleDelta().y())
        else:
            super().wheelEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if (
            isinstance(event, QNativeGestureEvent)
            and event.gestureType() is Qt.NativeGestureType.ZoomNativeGesture
        ):
            self.zoom_to(self.zoom * (1 + event.value()), event.position())
            return True
        return super().viewportEvent(event)

    def _show_move(self) -> None:
        self.viewport().update()
        self.moved.emit()
