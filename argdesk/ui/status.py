"""The status bar: review progress, the last message, running jobs, and whether the case is saved."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QSizePolicy, QStatusBar

from argdesk.ui.activity import Activity
from argdesk.ui.canvas.view import Canvas
from argdesk.ui.widgets import label
from argdesk.workspace.agenda import progress


class Status(QStatusBar):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__(sizeGripEnabled=False)
        filing, files, mining = canvas.session.filing, canvas.session.files, canvas.session.suggester.runner
        self.canvas, self.filing = canvas, filing
        self.reviewed, self.message, self.saved = label(), label(), label()
        self.message.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.mining = Activity(mining, "Finding arguments")
        self.addWidget(self.reviewed)
        self.addWidget(self.message, 1)
        saving = Activity(filing.saver, "Saving")
        for widget in (Activity(files, "Working on the file"), saving, self.mining, self.saved):
            self.addPermanentWidget(widget)
        self.setFixedHeight(30)
        self._fade = QTimer(self, singleShot=True, interval=8000)
        self._fade.timeout.connect(self.message.clear)
        canvas.session.said.connect(self._say)
        canvas.session.changed.connect(self._count)
        canvas.moved.connect(self._show_state)
        filing.changed.connect(self._show_state)

    def _say(self, text: str) -> None:
        self.message.setText(text)
        self._fade.start()

    def _count(self) -> None:
        done, total = progress(self.canvas.session.agenda)
        self.reviewed.setText(f"{done} of {total} argument{'s' * (total != 1)} reviewed" if total else "")
        self.reviewed.setVisible(bool(total))

    def _show_state(self) -> None:
        state = "Unsaved changes" if self.filing.modified else "Saved" if self.filing.format else ""
        zoom = f"{self.canvas.zoom:.0%}" if self.canvas.isVisible() else ""
        self.saved.setText("  ·  ".join(filter(None, (state, zoom))))
