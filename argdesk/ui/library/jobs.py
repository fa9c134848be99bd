"""Run work on the library off the UI thread, and remember which library file is in use."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, QSettings
from PySide6.QtWidgets import QWidget

from argdesk.domain.errors import InputError
from argdesk.domain.progress import Progress
from argdesk.library.store import Library, LibraryError, default_library_path, open_library
from argdesk.ui.jobs import JobRunner
from argdesk.ui.messages import as_sentence, show_error

T = TypeVar("T")
_FAILED = "The library could not be used."


def chosen_path() -> Path:
    return Path(str(QSettings().value("library", "")) or default_library_path())


def choose_path(path: Path) -> None:
    QSettings().setValue("library", str(path))


class LibraryJobs(QObject):
    """Runs one job at a time, each with its own connection to the library. A new job cancels the last."""

    def __init__(self, owner: QWidget) -> None:
        super().__init__(owner)
        self.owner, self.runner = owner, JobRunner(self)

    def start(
        self,
        work: Callable[[Library, Progress], T],
        done: Callable[[T], object],
        failed: str | Callable[[str], object] = _FAILED,
    ) -> None:
        """Call `work` on a worker thread, and then `done` with its result on the UI thread.

        `failed` is the headline of a message box, or a function that takes the cause as a sentence.
        """
        path = chosen_path()

        def run(progress: Progress) -> T:
            try:
                # A library of the user's choosing that has gone is reported, not begun again.
                with open_library(path, create=path == default_library_path()) as library:
                    return work(library, progress)
            except LibraryError as error:
                raise InputError(f"the library {path} cannot be used: {error}") from error

        def report(error: InputError) -> None:
            if isinstance(failed, str):
                show_error(self.owner.window(), failed, as_sentence(error))
            else:
                failed(as_sentence(error))

        self.runner.start(run, done, report)


def run_library_job(
    owner: QWidget, work: Callable[[Library, Progress], T], done: Callable[[T], object], failed: str = _FAILED
) -> None:
    """As `LibraryJobs.start`, for a job that no later one may cancel, such as a change to the library."""
    jobs = LibraryJobs(owner)
    jobs.runner.busy_changed.connect(lambda busy: None if busy else jobs.deleteLater())
    jobs.start(work, done, failed)
