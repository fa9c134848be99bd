"""The library's window: its pages, and the choice of cases that they all share."""

from functools import partial
from pathlib import Path
from string import Template
from typing import ClassVar, TypeVar

from PySide6.QtCore import QByteArray, QEvent, QSettings, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QFileDialog, QListWidgetItem, QStackedWidget, QWidget

from argdesk.bundled import RESOURCES
from argdesk.domain.errors import InputError
from argdesk.domain.progress import Progress
from argdesk.library.add_log import unfinished
from argdesk.library.catalogue import CaseFilter, FilterChoices, case_ids, filter_choices
from argdesk.library.store import SUFFIX, Library, default_library_path, open_library
from argdesk.paint.fonts import font
from argdesk.paint.palette import blend
from argdesk.ui import theme
from argdesk.ui.jobs import JobProgress, JobRunner, runners_of
from argdesk.ui.library.case_windows import record_window_use
from argdesk.ui.library.cases_page import CasesPage
from argdesk.ui.library.citations_page import CitationsPage
from argdesk.ui.library.file_importer import FileImporter
from argdesk.ui.library.filters import SliceChooser
from argdesk.ui.library.jobs import LibraryJobs, choose_path, chosen_path
from argdesk.ui.library.page import LibraryPage, LibraryWindowBase, counted_with_commas
from argdesk.ui.library.recurring_page import RecurringPage
from argdesk.ui.library.search_page import SearchPage
from argdesk.ui.library.subjects_page import SubjectsPage
from argdesk.ui.library.terminology_page import TerminologyPage
from argdesk.ui.messages import NoticeBar, as_sentence, ask, show_error
from argdesk.ui.widgets import button, column, dropped_files, label, list_widget, panel, row

P = TypeVar("P", bound=LibraryPage)
_LEADING_PAGES = 2
_WELCOME = (
    "Add judgments, saved maps and consultation replies, or drop them here. Then search across them, "
    "follow their citations and see which arguments recur. Everything stays on this computer."
)


class LibraryWindow(LibraryWindowBase):
    shown: ClassVar["LibraryWindow | None"] = None

    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAcceptDrops(True)
        self.notices, self.filters, self._count_jobs = NoticeBar(), SliceChooser(self), LibraryJobs(self)
        self.importer, self._switching = FileImporter(self), JobRunner(self)
        self.search, self.cases, self.citations = SearchPage(self), CasesPage(self), CitationsPage(self)
        self.subjects, self.terminology, self.recurring = (
            SubjectsPage(self),
            TerminologyPage(self),
            RecurringPage(self),
        )
        self.pages: list[LibraryPage] = [
            self.search,
            self.cases,
            self.citations,
            self.subjects,
            self.terminology,
            self.recurring,
        ]
        self._build_panes()
        self._build_menus()
        self._apply_theme()
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._note_focus)
        self.facets_changed.connect(self.filters.show_facets)
        self.filters.changed.connect(self.reload)
        self.contents.currentRowChanged.connect(self._show_page)
        self.contents.setCurrentRow(0)
        self.resize(self.screen().availableSize().boundedTo(QSize(1360, 860)))
        if isinstance(geometry := QSettings().value("library-geometry"), QByteArray):
            self.restoreGeometry(geometry)
        self.search.setFocus()
        self.reload()

    @classmethod
    def show_window(cls) -> "LibraryWindow":
        """Bring the one library window to the front, making it if need be."""
        record_window_use(QApplication.activeWindow())
        cls.shown = window = cls.shown or cls()
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.show()
        window.raise_()
        window.activateWindow()
        return window

    @property
    def case_filter(self) -> CaseFilter:
        return self.filters.case_filter

    def row_of(self, page: LibraryPage) -> int:
        """The page's row in the list of pages, where a heading also takes a row."""
        index = self.pages.index(page)
        return index + 1 if index >= _LEADING_PAGES else index

    def turn_to(self, page: P) -> P:
        self.contents.setCurrentRow(self.row_of(page))
        page.setFocus()
        return page

    def look_for(self, words: str, *, alike: bool = False) -> None:
        self.turn_to(self.search).look_for(words, alike=alike)

    def show_case(self, case_id: int) -> None:
        self.turn_to(self.cases).show_case(case_id)

    def show_authority(self, key: str, name: str) -> None:
        self.turn_to(self.citations).centre_on((key,), name)

    def reload(self) -> None:
        for page in self.pages:
            page.stale = True
        self.count()

    def count(self) -> None:
        case_filter, path = self.case_filter, chosen_path()

        def work(library: Library, _: Progress) -> tuple[FilterChoices, int, list[Path]]:
            return filter_choices(library), len(case_ids(library, case_filter)), unfinished(library)

        self.setWindowTitle(f"{'Library' if path == default_library_path() else path.stem} – argdesk")
        self._count_jobs.start(work, lambda found: self._show_counts(case_filter, *found), self._show_error)

    def closeEvent(self, event: QCloseEvent) -> None:
        question = "A profile has changes that are not saved."
        if (
            self.subjects.editor.is_unsaved
            and ask(self, question, "", ["Go back", "Discard them"]) != "Discard them"
        ):
            event.ignore()
            return
        QSettings().setValue("library-geometry", self.saveGeometry())
        for runner in runners_of(self):
            runner.blockSignals(True)
            runner.stop()
        LibraryWindow.shown = None

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.StyleChange):
            QTimer.singleShot(0, self, self._apply_theme)
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if dropped_files(event):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.importer.add(dropped_files(event))

    def _note_focus(self, _: QWidget | None, focused: QWidget | None) -> None:
        record_window_use(focused)

    def _apply_theme(self) -> None:
        palette = theme.colours()
        template = Template((RESOURCES / "library" / "window.qss").read_text(encoding="utf-8"))
        sheet = template.substitute(vars(palette), wash=blend(palette.accent, palette.paper, 0.13))
        if sheet != self.styleSheet():
            self.setStyleSheet(sheet)

    def _build_panes(self) -> None:
        self.contents, self._stack, self._content_or_welcome = (
            list_widget("Pages"),
            QStackedWidget(),
            QStackedWidget(),
        )
        self.contents.setProperty("role", "contents")
        for page in self.pages:
            self.contents.addItem(page.title)
            self._stack.addWidget(page)
        heading = QListWidgetItem("ANALYSIS")
        heading.setFlags(Qt.ItemFlag.NoItemFlags)
        heading.setFont(font(11, strong=True))
        heading.setTextAlignment(Qt.AlignmentFlag.AlignBottom)
        self.contents.insertItem(_LEADING_PAGES, heading)
        self.contents.setFixedHeight(33 * self.contents.count())
        filters = self.filters
        side = panel(
            column(
                *(self.contents, 14, label("LIMIT TO", "caption"), filters.subject, filters.court),
                *(row(filters.since, filters.until), None),
                *(
                    button("Add files…", self.importer.choose_files),
                    button("Add a folder…", self.importer.choose_folder),
                ),
                margin=12,
            ),
            "sidebar",
        )
        side.setFixedWidth(208)
        self._content_or_welcome.addWidget(panel(row(side, self._stack, spacing=0)))
        self._content_or_welcome.addWidget(self._build_welcome())
        whole = column(self.notices, self._content_or_welcome, spacing=0)
        whole.setStretch(1, 1)
        self.setCentralWidget(panel(whole))
        self.size_label, status = label(), self.statusBar()
        status.addWidget(self.size_label)
        for jobs in (*(page.jobs for page in self.pages), self.subjects.editor.jobs):
            status.addPermanentWidget(working := JobProgress(jobs.runner, "Working…"))
            working.hide()
        status.addPermanentWidget(adding := JobProgress(self.importer.jobs.runner, "Adding…"))
        adding.hide()
        adding.cancel.clicked.connect(self.importer.cancel)
        status.setFixedHeight(34)

    def _build_welcome(self) -> QWidget:
        self._headline, self._explanation = label(role="title"), label(role="muted", wrap=True)
        self._explanation.setFixedWidth(460)
        offers = row(
            button("Add a folder…", self.importer.choose_folder, "primary"),
            button("Add files…", self.importer.choose_files),
            button("Open another library…", self._open_other, "quiet"),
            None,
        )
        middle = panel(column(self._headline, self._explanation, 10, offers))
        middle.setFixedWidth(460)
        return panel(column(None, row(None, middle, None), None, None))

    def _build_menus(self) -> None:
        menu = self.menuBar().addMenu("&Library")
        menu.addAction("Add &files…", QKeySequence.StandardKey.Open, self.importer.choose_files)
        menu.addAction("&Add a folder…", self.importer.choose_folder)
        menu.addAction("&Unreadable files", self.importer.list_problems)
        menu.addSeparator()
        menu.addAction("&New library…", self._begin_other)
        menu.addAction("&Open another library…", self._open_other)
        menu.addAction(
            "&Back to the usual library", lambda: self._switch(default_library_path(), create=True)
        )
        menu.addSeparator()
        menu.addAction("&Close", QKeySequence.StandardKey.Close, self.close)
        menu = self.menuBar().addMenu("&Go")
        for number, page in enumerate(self.pages, 1):
            action = menu.addAction(page.title, partial(self.turn_to, page))
            keys = [f"Ctrl+{number}", "Ctrl+F"] if page is self.search else [f"Ctrl+{number}"]
            action.setShortcuts([QKeySequence(key) for key in keys])

    def _show_page(self, at: int) -> None:
        page = self.pages[at - 1 if at > _LEADING_PAGES else at]
        self._stack.setCurrentWidget(page)
        if page.stale and not self._count_jobs.runner.busy and self.size_label.text():
            page.stale = False
            page.refresh()

    def _show_counts(
        self, case_filter: CaseFilter, found: FilterChoices, chosen: int, interrupted: list[Path]
    ) -> None:
        if not any(box.view().isVisible() for box in self.filters.boxes):
            self.facets_changed.emit(found)
        if self.case_filter != case_filter:  # what was chosen has gone
            self.reload()
            return
        total = counted_with_commas(found.cases, "case")
        self.size_label.setText(f"{chosen:,} of {total}" if chosen < found.cases else total)
        self._headline.setText("Your library is empty")
        self._explanation.setText(_WELCOME)
        self._content_or_welcome.setCurrentIndex(not (found.cases or self.importer.busy))
        self.importer.offer_to_resume(interrupted)
        self._show_page(self.contents.currentRow())

    def _show_error(self, cause: str) -> None:
        self._headline.setText("The library could not be opened")
        self._explanation.setText(cause)
        self.size_label.clear()
        self._content_or_welcome.setCurrentIndex(1)

    def _open_other(self) -> None:
        kinds = f"Libraries (*{SUFFIX});;All files (*)"
        if name := QFileDialog.getOpenFileName(self, "Open a library", str(Path.home()), kinds)[0]:
            self._switch(Path(name), create=False)

    def _begin_other(self) -> None:
        # One that exists is opened, never replaced.
        name, _ = QFileDialog.getSaveFileName(
            self,
            "New library",
            str(Path.home()),
            f"Libraries (*{SUFFIX})",
            options=QFileDialog.Option.DontConfirmOverwrite,
        )
        if name:
            self._switch(Path(name if Path(name).suffix else name + SUFFIX), create=True)

    def _switch(self, path: Path, *, create: bool) -> None:
        def check(_: Progress) -> None:
            with open_library(path, create=create):
                pass

        def done(_: None) -> None:
            for runner in runners_of(self):
                runner.cancel()
            choose_path(path)
            self.reload()

        def failed(error: InputError) -> None:
            show_error(self, f"{path.name} could not be opened.", as_sentence(error))

        self._switching.start(check, done, failed)
