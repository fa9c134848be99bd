"""Work on the library, which is always done off the UI thread."""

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
    """One job at a time, each with a connection of its own. A new one cancels the last."""

    def __init__(self, owner: QWidget) -> None:
        super().__init__(owner)
        self.owner, self.runner = owner, JobRunner(self)

    def start(
        self,
        work: Callable[[Library, Progress], T],
        done: Callable[[T], object],
        failed: str | Callable[[str], object] = _FAILED,
    ) -> None:
        """`failed` is the headline of a message box, or else takes the cause as a sentence."""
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
    """A job that no later one cancels."""
    jobs = LibraryJobs(owner)
    jobs.runner.busy_changed.connect(lambda busy: None if busy else jobs.deleteLater())
    jobs.start(work, done, failed)
