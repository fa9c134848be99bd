"""Run slow work on a thread, with a progress bar and a way to cancel."""

import threading
from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from argdesk.domain.errors import InputError
from argdesk.domain.progress import Cancelled, Progress
from argdesk.ui.widgets import button, label, row

T = TypeVar("T")
# Work that ends sooner than this would only make the bar flicker.
_SHOW_AFTER_MS = 150


class JobRunner(QObject):
    """Runs one job at a time: starting another cancels the last, whose result is then never delivered."""

    progressed = Signal(int)
    """How much of the job is done, in per cent."""
    busy_changed = Signal(bool)
    _ended = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._current: threading.Event | None = None
        self._threads: list[threading.Thread] = []
        self._ended.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._current is not None

    def start(
        self,
        work: Callable[[Progress], T],
        done: Callable[[T], object],
        failed: Callable[[InputError], object],
    ) -> None:
        """Run `work` on a thread, then pass its result to `done`, or its `InputError` to `failed`.

        `work` must touch no widget; the other two run on the UI thread. Any other exception is raised again
        there, and the application reports it.
        """
        if self._current:
            self._current.set()
        self._current = cancelled = threading.Event()
        thread = threading.Thread(target=self._run, args=(cancelled, work, done, failed), daemon=True)
        self._threads = [*(other for other in self._threads if other.is_alive()), thread]
        self.busy_changed.emit(True)
        self.progressed.emit(0)
        thread.start()

    def cancel(self) -> None:
        """Ask the current job to stop, and drop its result. Returns at once."""
        if self._current:
            self._current.set()
            self._current = None
            self.busy_changed.emit(False)

    def stop(self) -> None:
        """Cancel, and wait until the work has really ended: call it before the owner goes away."""
        self.cancel()
        for thread in self._threads:
            thread.join()

    def _run(
        self,
        cancelled: threading.Event,
        work: Callable[[Progress], Any],
        done: Callable[[Any], object],
        failed: Callable[[InputError], object],
    ) -> None:
        shown = 0

        def progress(share: float) -> None:
            nonlocal shown
            if cancelled.is_set():
                raise Cancelled
            if int(100 * share) != shown:
                shown = int(100 * share)
                self.progressed.emit(shown)

        outcome: tuple[Callable[[Any], object], Any]
        try:
            outcome = done, work(progress)
        except InputError as error:
            outcome = failed, error
        except Exception as error:
            outcome = _raise, error
        if not cancelled.is_set():
            self._ended.emit(cancelled, outcome)

    def _deliver(self, job: threading.Event, outcome: tuple[Callable[[Any], object], Any]) -> None:
        if job is self._current:
            self._current = None
            self.busy_changed.emit(False)
            receiver, value = outcome
            receiver(value)


def runners_of(owner: QObject) -> list[JobRunner]:
    """The job runners of an object and of all that it owns, such as its dialogs."""
    return list(owner.findChildren(JobRunner))


def _raise(error: Exception) -> None:
    raise error


class JobProgress(QWidget):
    """A title, a progress bar and a Cancel button, shown while a runner is busy."""

    def __init__(self, runner: JobRunner, title: str) -> None:
        super().__init__()
        self.title = label(title)
        bar = QProgressBar(textVisible=False)
        bar.setFixedWidth(140)
        bar.setAccessibleName("Progress")
        self.cancel = button("Cancel", runner.cancel, "quiet")
        self.setLayout(row(self.title, bar, self.cancel))
        self._delay = QTimer(self, singleShot=True, interval=_SHOW_AFTER_MS)
        self._delay.timeout.connect(self.show)
        runner.progressed.connect(bar.setValue)
        runner.busy_changed.connect(self._show_or_hide)
        self.hide()

    def _show_or_hide(self, busy: bool) -> None:
        if busy:
            self._delay.start()
        else:
            self._delay.stop()
            self.hide()
