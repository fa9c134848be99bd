"""The toolbar: the commonest commands, the choice of depth and the search field."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QToolBar, QToolButton, QWidget

from argdesk.domain.argument import Depth
from argdesk.ui.state.session import Session
from argdesk.ui.widgets import label, panel, row
from argdesk.ui.window.search_field import SearchField

_SEGMENTS = ("first", "middle", "last")
_ROOM_FOR_ALL = 1120


class Toolbar(QToolBar):
    def __init__(self, session: Session, actions: Mapping[str, QAction]) -> None:
        super().__init__("Commands", movable=False, toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextOnly)
        self.search_field, self._actions = SearchField(session, actions), actions
        self.toggleViewAction().setVisible(False)
        self.depths = {depth: QToolButton() for depth in Depth}
        for (depth, segment), place in zip(self.depths.items(), _SEGMENTS, strict=True):
            segment.setDefaultAction(actions[f"depth-{depth}"])
            segment.setProperty("segment", place)
            segment.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._add("outline", "open", "save", "undo", "redo")
        self._optional = {"open": actions["save"], "redo": self._add_stretch()}
        """The buttons that a narrow window drops, each with the action that follows it."""
        self.addWidget(panel(row(label("Show", "muted"), 8, *self.depths.values(), spacing=0)))
        self._add_stretch()
        self.addWidget(self.search_field)
        self._add("inspector", "export")
        self.widgetForAction(actions["export"]).setProperty("role", "primary")
        session.changed.connect(self._mark_partial_depth)
        self._session = session

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Drop the optional buttons in a narrow window. Qt would drop the last one first, which is Export."""
        for name, following in self._optional.items():
            if self.width() < _ROOM_FOR_ALL:
                self.removeAction(self._actions[name])
            elif self._actions[name] not in self.actions():
                self._add(name, before=following)
        super().resizeEvent(event)

    def _mark_partial_depth(self) -> None:
        """Outline the chosen depth, and do not fill it, while some of its cards are folded away."""
        rows, segment = self._session.rows, self.depths[self._session.map_filter.depth]
        folded = (row for key in rows.folds if (row := rows.by_ref.get(key)))
        partly = any(row.unfolds_to and row.unfolds_to <= rows.base for row in folded)
        if partly != bool(segment.property("partly")):
            segment.setProperty("partly", partly)
            segment.style().polish(segment)
            segment.update()

    def _add(self, *ids: str, before: QAction | None = None) -> None:
        for name in ids:
            self.insertAction(before, self._actions[name])  # type: ignore[arg-type]
            self.widgetForAction(self._actions[name]).setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def _add_stretch(self) -> QAction:
        stretch = QWidget()
        stretch.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        return self.addWidget(stretch)
