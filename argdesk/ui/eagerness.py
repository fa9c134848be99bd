"""The slider that asks for fewer or more suggestions."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSlider

from argdesk.ui.session import Session

_NOTCHES = 10


class Eagerness(QSlider):
    def __init__(self, session: Session, actions: Mapping[str, QAction]) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.session = session
        self.setRange(0, _NOTCHES)
        self.setPageStep(1)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName("Fewer or more suggestions")
        self.valueChanged.connect(lambda notch: session.suggester.suggest(notch / _NOTCHES))
        actions["fewer"].triggered.connect(lambda: self.setValue(self.value() - 1))
        actions["more"].triggered.connect(lambda: self.setValue(self.value() + 1))
        session.changed.connect(self._follow)
        # Queued, so that a finished job has delivered its case; a cancelled one puts the slider back.
        session.suggester.runner.busy_changed.connect(self._follow, Qt.ConnectionType.QueuedConnection)

    def _follow(self) -> None:
        case = self.session.case
        self.setEnabled(bool(case.documents))
        if not self.session.suggester.runner.busy and not self.isSliderDown():
            self.blockSignals(True)
            self.setValue(round(case.eagerness * _NOTCHES))
            self.blockSignals(False)
