"""The row of the most used commands."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSizePolicy, QSlider, QToolBar, QWidget

from argdesk.ui.finder import Finder
from argdesk.ui.suggester import Suggester
from argdesk.ui.widgets import label

_NOTCHES = 10


class Toolbar(QToolBar):
    def __init__(self, actions: Mapping[str, QAction], suggester: Suggester, finder: Finder) -> None:
        super().__init__("Commands", movable=False, toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextOnly)
        self.suggester, self.finder, self._actions = suggester, finder, actions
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
        suggester.desk.changed.connect(self._follow)
        # Queued, so that a finished job has delivered its case; a cancelled one puts the slider back.
        suggester.runner.busy_changed.connect(self._follow, Qt.ConnectionType.QueuedConnection)

    def nudge_slider(self, notches: int) -> None:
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
        case = self.suggester.desk.case
        self.slider.setEnabled(bool(case.documents))
        if not self.suggester.runner.busy and not self.slider.isSliderDown():
            self.slider.blockSignals(True)
            self.slider.setValue(round(case.eagerness * _NOTCHES))
            self.slider.blockSignals(False)
