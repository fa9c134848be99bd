"""The status bar: review progress, the last message, next steps, running jobs, and whether it is saved."""

from collections.abc import Mapping

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QStatusBar

from argdesk.ui.activity import Activity
from argdesk.ui.canvas.view import Canvas
from argdesk.ui.next_steps import NextSteps
from argdesk.ui.widgets import ElidedLabel, as_tooltip, label


class Status(QStatusBar):
    def __init__(self, canvas: Canvas, actions: Mapping[str, QAction]) -> None:
        super().__init__(sizeGripEnabled=False)
        filing, files, mining = canvas.session.filing, canvas.session.files, canvas.session.suggester.runner
        self.canvas, self.filing = canvas, filing
        self.reviewed, self.message, self.saved = label(), ElidedLabel(""), label()
        self.steps = NextSteps(canvas.session, actions)
        self.message.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.mining = Activity(mining, "Finding arguments")
        self.addWidget(self.reviewed)
        self.addWidget(self.message, 1)
        saving = Activity(filing.saver, "Saving")
        for widget in (Activity(files, "Working on the file"), saving, self.mining, self.steps, self.saved):
            self.addPermanentWidget(widget)
        self.setFixedHeight(38)
        self.saved.setMinimumWidth(112)
        self.saved.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._fade = QTimer(self, singleShot=True, interval=8000)
        self._fade.timeout.connect(self.message.clear)
        canvas.session.said.connect(self._say)
        canvas.session.changed.connect(self._count)
        canvas.moved.connect(self._show_state)
        filing.changed.connect(self._show_state)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.steps.refresh()

    def _say(self, text: str) -> None:
        self.message.setText(text)
        self.message.setToolTip(as_tooltip(text))
        self._fade.start()

    def _count(self) -> None:
        tally = self.canvas.session.view.tally
        (done, total), noun = tally.count(), tally.noun
        self.reviewed.setText(f"{done} of {total} {noun}{'s' * (total != 1)} reviewed" if total else "")
        self.reviewed.setVisible(bool(total))

    def _show_state(self) -> None:
        state = "Unsaved" if self.filing.modified else "Saved" if self.filing.format else ""
        zoom = f"{self.canvas.zoom:.0%}" if self.canvas.isVisible() else ""
        self.saved.setText("  ·  ".join(filter(None, (state, zoom))))
