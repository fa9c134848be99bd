"""A progress bar with a Cancel button, shown while a runner is busy."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from argdesk.ui.jobs import Runner
from argdesk.ui.widgets import button, label, row

# Work that ends sooner than this would only make the bar flicker.
_PATIENCE_MS = 150


class Activity(QWidget):
    def __init__(self, runner: Runner, title: str) -> None:
        super().__init__()
        self.title = label(title)
        bar = QProgressBar(textVisible=False)
        bar.setFixedWidth(140)
        bar.setAccessibleName("Progress")
        self.cancel = button("Cancel", runner.cancel, "quiet")
        self.setLayout(row(self.title, bar, self.cancel))
        self._delay = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._delay.timeout.connect(self.show)
        runner.progressed.connect(bar.setValue)
        runner.busy_changed.connect(self._follow)
        self.hide()

    def _follow(self, busy: bool) -> None:
        if busy:
            self._delay.start()
        else:
            self._delay.stop()
            self.hide()
