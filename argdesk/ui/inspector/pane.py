"""The right-hand pane."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QScrollArea

from argdesk.ui.inspector.details import Details
from argdesk.ui.inspector.likely import Likely
from argdesk.ui.inspector.section import Section
from argdesk.ui.inspector.summary import Summary
from argdesk.ui.suggester import Suggester
from argdesk.ui.widgets import column, panel


class Inspector(QScrollArea):
    def __init__(self, suggester: Suggester, actions: Mapping[str, QAction]) -> None:
        super().__init__(widgetResizable=True)
        desk = suggester.desk
        self.summary, self.likely, self.details = (
            Summary(desk, actions),
            Likely(suggester, actions),
            Details(desk),
        )
        self.sections: list[Section] = [self.summary, self.likely, self.details]
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumWidth(210)
        self.setWidget(panel(column(*self.sections, None, margin=14, spacing=16), "page"))
        desk.selected.connect(self.refresh)
        suggester.analysed.connect(self.refresh)

    def refresh(self) -> None:
        for section in self.sections:
            section.setVisible(section.refresh())
