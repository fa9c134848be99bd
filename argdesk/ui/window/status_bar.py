"""The status bar: review progress, messages, the selection's buttons, running jobs and "Saved"."""

from collections.abc import Mapping

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QStatusBar

from argdesk.domain.display_names import counted
from argdesk.ui.canvas.view import Canvas
from argdesk.ui.jobs import JobProgress
from argdesk.ui.widgets import ElidedLabel, as_tooltip, label
from argdesk.ui.window.selection_buttons import SelectionButtons


class StatusBar(QStatusBar):
    def __init__(self, canvas: Canvas, actions: Mapping[str, QAction]) -> None:
        super().__init__(sizeGripEnabled=False)
        file, opener, mining = canvas.session.file, canvas.session.opener, canvas.session.suggester.runner
        self.canvas, self.file = canvas, file
        self.reviewed, self.message, self.saved = label(), ElidedLabel(""), label()
        self.selection_buttons = SelectionButtons(canvas.session, actions)
        self.message.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.mining = JobProgress(mining, "Finding arguments")
        self.addWidget(self.reviewed)
        self.addWidget(self.message, 1)
        saving = JobProgress(file.saver, "Saving")
        for widget in (
            JobProgress(opener, "Working on the file"),
            saving,
            self.mining,
            self.selection_buttons,
            self.saved,
        ):
            self.addPermanentWidget(widget)
        self.setFixedHeight(38)
        self.saved.setMinimumWidth(112)
        self.saved.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._clear_timer = QTimer(self, singleShot=True, interval=8000)
        self._clear_timer.timeout.connect(self.message.clear)
        canvas.session.status_message.connect(self._show_message)
        canvas.session.changed.connect(self._show_progress)
        canvas.moved.connect(self._show_state)
        file.changed.connect(self._show_state)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.selection_buttons.refresh()

    def _show_message(self, text: str) -> None:
        self.message.setText(text)
        self.message.setToolTip(as_tooltip(text))
        self._clear_timer.start()

    def _show_progress(self) -> None:
        tally = self.canvas.session.view.tally
        (done, total), noun = tally.count(), tally.noun
        self.reviewed.setText(f"{done} of {counted(total, noun)} reviewed" if total else "")
        self.reviewed.setVisible(bool(total))

    def _show_state(self) -> None:
        state = "Unsaved" if self.file.modified else "Saved" if self.file.format else ""
        zoom = f"{self.canvas.zoom:.0%}" if self.canvas.isVisible() else ""
        self.saved.setText("  ·  ".join(filter(None, (state, zoom))))
