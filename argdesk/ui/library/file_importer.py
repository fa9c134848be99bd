"""Add files to the library in the background, and report how it went."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QDialog, QFileDialog

from argdesk.domain.progress import Progress
from argdesk.library import add_log
from argdesk.library.store import Library
from argdesk.ui.library.jobs import LibraryJobs, run_library_job
from argdesk.ui.library.page import LibraryWindowBase
from argdesk.ui.library.sortable_table import SortableTable, TableColumn
from argdesk.ui.messages import dialog_buttons
from argdesk.ui.state.preferences import recent_folder
from argdesk.ui.widgets import column

if TYPE_CHECKING:
    from argdesk.library.add_cases import AddReport

_COUNTING_MS = 2000


class FileImporter(QObject):
    def __init__(self, window: LibraryWindowBase) -> None:
        super().__init__(window)
        self.window, self.jobs = window, LibraryJobs(window)
        self._adding: list[Path] = []
        self._cancelled = False
        self._counting = QTimer(self, interval=_COUNTING_MS)
        self._counting.timeout.connect(window.count)
        self.jobs.runner.busy_changed.connect(self._on_busy_changed)

    @property
    def busy(self) -> bool:
        return self.jobs.runner.busy

    def choose_files(self) -> None:
        names, _ = QFileDialog.getOpenFileNames(
            self.window, "Add judgments, maps or corpora", str(recent_folder())
        )
        self.add([Path(name) for name in names])

    def choose_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self.window, "Add a folder", str(recent_folder())):
            self.add([Path(name)])

    def add(self, paths: Sequence[Path]) -> None:
        """Start adding files and folders. A job in progress restarts with them, skipping what is done."""
        if not paths:
            return
        self._cancelled = False
        self._adding = wanted = [*(self._adding if self.busy else ()), *paths]

        def work(library: Library, progress: Progress) -> "AddReport":
            from argdesk.library.add_cases import add

            return add(library, wanted, progress)

        for topic in ("added", "unfinished"):
            self.window.notices.post(topic, "")
        self.jobs.start(work, self._report, "Adding stopped.")

    def offer_to_resume(self, paths: list[Path]) -> None:
        """Show a notice that adding `paths` was interrupted, or clear it if there are none."""
        names = ", ".join(path.name for path in paths[:3]) + (" and more" if len(paths) > 3 else "")
        text = (
            f"Adding {names} was interrupted. What had been added is safe."
            if paths and not (self.busy or self._cancelled)
            else ""
        )
        self.window.notices.post("unfinished", text, ("Resume", partial(self.add, paths)))

    def cancel(self) -> None:
        """Record that the user stopped the adding, so that no offer to resume is made."""
        self.window.notices.post("added", "Adding was stopped. To go on later, add the same files again.")
        run_library_job(self.window, lambda library, _: add_log.save_unfinished(library, []), lambda _: None)
        self._cancelled = True

    def list_problems(self) -> None:
        run_library_job(
            self.window,
            lambda library, _: add_log.problems(library),
            partial(self._show_problems, "Unreadable files"),
        )

    def _on_busy_changed(self, busy: bool) -> None:
        if busy:
            self._counting.start()
        else:
            self._counting.stop()
            self.window.reload()

    def _report(self, report: "AddReport") -> None:
        rows = [
            *report.problems,
            *((place, f"the library has it as “{title}”") for place, title in report.duplicates),
        ]
        offer = (
            ("Show which", partial(self._show_problems, "Files that were not added", rows)) if rows else None
        )
        self.window.notices.post("added", f"{report}.", offer)

    def _show_problems(self, title: str, rows: list[tuple[str, str]]) -> None:
        dialog = QDialog(self.window)
        dialog.setWindowTitle(title)
        dialog.resize(900, 420)
        table = SortableTable(
            title,
            TableColumn("File", lambda row: Path(row[0]).name, 240),
            TableColumn("Why", lambda row: row[1]),
            TableColumn("Folder", lambda row: str(Path(row[0]).parent), 220, muted=True),
        )
        table.fill(rows, "Every file could be read.")
        dialog.setLayout(column(table, dialog_buttons(dialog, leave="Close"), margin=14))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()
