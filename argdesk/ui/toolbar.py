"""The row of the most used commands."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSizePolicy, QSlider, QToolBar, QWidget

from argdesk.ui.finder import Finder
from argdesk.ui.session import Session
from argdesk.ui.widgets import label

_NOTCHES = 10


class Toolbar(QToolBar):
    def __init__(self, session: Session, actions: Mapping[str, QAction]) -> None:
        super().__init__("Commands", movable=False, toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextOnly)
        suggester, finder = session.suggester, Finder(session, actions)
        self.session, self.finder, self._actions = session, finder, actions
        self.toggleViewAction().setVisible(False)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(0, _NOTCHES)
        self.slider.setPageStep(1)
        self.slider.setFixedWidth(104)
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.slider.setAccessibleName("Fewer or more suggestions")
        self.slider.valueChanged.connect(lambda notch: suggester.suggest(notch / _NOTCHES))
        for group in (("open", "save"), ("undo", "redo"), ("suggest",)):
            self._add(*group)
            self.addSeparator()
        for widget in (label("Fewer", "muted"), self.slider, label("More", "muted")):
            self.addWidget(widget)
        self._add_stretch()
        self._add("tidy", "fit")
        self._add_stretch()
        self.addWidget(finder)
        self._add("export")
        self.widgetForAction(actions["export"]).setProperty("role", "primary")
        actions["fewer"].triggered.connect(lambda: self._nudge_slider(-1))
        actions["more"].triggered.connect(lambda: self._nudge_slider(1))
        session.changed.connect(self._follow)
        # Queued, so that a finished job has delivered its case; a cancelled one puts the slider back.
        suggester.runner.busy_changed.connect(self._follow, Qt.ConnectionType.QueuedConnection)

    def _nudge_slider(self, notches: int) -> None:
        self.slider.setValue(self.slider.value() + notches)

    def _add(self, *ids: str) -> None:
        for name in ids:
            self.addAction(self._actions[name])
            self.widgetForAction(self._actions[name]).setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def _add_stretch(self) -> None:
        stretch = QWidget()
        stretch.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.addWidget(stretch)

    def _follow(self) -> None:
        case = self.session.case
        self.slider.setEnabled(bool(case.documents))
        if not self.session.suggester.runner.busy and not self.slider.isSliderDown():
            self.slider.blockSignals(True)
            self.slider.setValue(round(case.eagerness * _NOTCHES))
            self.slider.blockSignals(False)
