"""Export for a brief: the settings beside a live preview of the pages."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QFileDialog, QMenu, QScrollArea, QWidget

from argdesk.diagram.notation import Notation
from argdesk.diagram.pagination import Figure
from argdesk.domain.argument import Role, State
from argdesk.domain.case import Case, Issue
from argdesk.domain.display_names import ROLE_NAMES, counted, join_words
from argdesk.domain.document import Document
from argdesk.domain.filters import without_rejected
from argdesk.domain.progress import Progress
from argdesk.domain.shared_sources import maps_first_source
from argdesk.domain.statement_numbers import numbers_given
from argdesk.export.captions import with_caption
from argdesk.export.export_case import extract_for, font_notices, render
from argdesk.export.extract import in_scope
from argdesk.export.file_formats import REPORT_FORMATS
from argdesk.export.options import ExportOptions, usual_paper
from argdesk.export.renderers import pages_of
from argdesk.files.saving import page_paths, stale_pages_notice, write_pages
from argdesk.ui.exporting.clipboard import Picture, picture_of, put_on_clipboard
from argdesk.ui.exporting.form import ExportForm
from argdesk.ui.exporting.preview import Preview
from argdesk.ui.jobs import JobProgress, JobRunner
from argdesk.ui.messages import NoticeBar, as_sentence, ask, show_error
from argdesk.ui.widgets import button, column, label, panel, row

T = TypeVar("T")


class ExportDialog(QDialog):
    exported = Signal(str)
    """A line for the status bar."""
    numbered = Signal(object)
    """The statements' numbers, by id, once they have left the app."""
    captioned = Signal(object)
    """The case's captions, as the dialog closes."""
    details_requested = Signal()
    """The user wants to give the judgment its title and citation."""

    def __init__(
        self,
        parent: QWidget | None,
        case: Case,
        selection: Sequence[str],
        issue: Issue | None,
        suggested_path: Path,
        notation: Notation = Notation.STANDARD,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Export for brief")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._case, self._suggested_path = case, suggested_path
        self.runner = JobRunner(self)
        self.form, self.preview = ExportForm(case, selection, issue), Preview()
        self.form.view.setCurrentText(notation.capitalize())
        if notation is not Notation.STANDARD and not self._is_full_report():
            # Neither prose nor the one-page figure can show the chart that is on screen.
            self.form.format.setCurrentText(REPORT_FORMATS["pdf"].title)
        self.form.setFixedWidth(340)
        self.remark, self.page_label, self.status_label = (
            label(role="muted", wrap=True),
            label(),
            label(role="muted"),
        )
        self.remark.setFixedWidth(340)
        self.back = button("‹", partial(self._turn, -1))
        self.forward = button("›", partial(self._turn, 1))
        for control, name, key in (
            (self.back, "Previous page", "PgUp"),
            (self.forward, "Next page", "PgDown"),
        ):
            control.setAccessibleName(name)
            control.setToolTip(f"{name} ({key})")
            QShortcut(QKeySequence(key), self).activated.connect(control.click)
        self.copy_button = button("Copy figure", self._choose_figure)
        self.print_button = button("Print…", self._print)
        self.export_button = button("Export…", self._export)
        close = button("Close", self.reject)
        for control in (self.back, self.forward, self.copy_button, self.print_button, close):
            control.setAutoDefault(False)
        self.export_button.setDefault(True)

        pager = row(None, self.back, 6, self.page_label, 6, self.forward, None)
        self.notices = NoticeBar()
        pages = column(self.notices, self.preview, 6, pager, spacing=0)
        pages.setStretch(1, 1)
        # The report has more settings than a small screen has room for.
        settings = QScrollArea(widgetResizable=True)
        settings.setAccessibleName("Settings")
        settings.setFrameShape(QScrollArea.Shape.NoFrame)
        settings.setWidget(panel(column(self.form, None)))
        settings.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        settings.setFixedWidth(self.form.width() + settings.verticalScrollBar().sizeHint().width())
        body = row(column(settings, self.remark), pages, spacing=12)
        body.setStretch(1, 1)
        actions = (
            self.copy_button,
            self.print_button,
            6,
            self.status_label,
            JobProgress(self.runner, "Exporting…"),
        )
        self.setLayout(column(body, row(*actions, None, close, self.export_button), margin=18, spacing=12))
        screen = self.screen().availableSize()
        self.resize(min(1080, screen.width() - 40), min(900, screen.height() - 80))

        self.form.changed.connect(self._update_preview)
        self.form.captions.edited.connect(self._set_caption)
        self.preview.changed.connect(self._update_controls)
        self.runner.busy_changed.connect(self._update_controls)
        self._update_preview()

    def done(self, result: int) -> None:
        self.form.remember()
        self.preview.stop()
        self.runner.stop()
        self.captioned.emit(self._case.captions)
        super().done(result)

    def set_documents(self, documents: tuple[Document, ...]) -> None:
        """Take on the sources after their details were changed."""
        self._case = replace(self._case, documents=documents)
        self._update_preview()

    def export_to(self, path: Path, may_replace: bool = False) -> None:
        """Write the export to `path` in the background, asking before any file is replaced.

        With `may_replace`, the user has already agreed to replace `path` itself.
        """

        def confirm(pages: list[bytes]) -> None:
            taken = [
                one
                for one in page_paths(path, len(pages))
                if one.exists() and not (may_replace and one == path)
            ]
            names = (
                f"{taken[0].name} and {len(taken) - 1} more"
                if len(taken) > 1
                else "".join(p.name for p in taken)
            )
            if not taken or ask(self, f"Replace {names}?", "The folder already has this.", ["Replace"]):
                self._start(
                    lambda _progress: write_pages(path, pages), finish, f"{path.name} was not exported."
                )

        def finish(paths: list[Path]) -> None:
            last = f" to {paths[-1].name}" if len(paths) > 1 else ""
            notices = (stale_pages_notice(path, paths), *font_notices(self._case, self.form.format_name))
            self._finish(". ".join(filter(None, (f"Exported {paths[0].name}{last}", *notices))))

        work = partial(render, self._case, self.form.format_name, self.form.options())
        self._start(work, confirm, f"{path.name} was not exported.")

    def copy_figure(self, number: int) -> None:
        def copied(picture: Picture) -> None:
            put_on_clipboard(picture)
            self._keep_numbers()
            self.status_label.setText(f"Copied Figure {number}")
            self.exported.emit(self.status_label.text())

        self._start(
            partial(picture_of, self._case, self.form.format_name, self.form.options(), number),
            copied,
            "Nothing was copied.",
        )

    def _update_preview(self) -> None:
        case, options, format_name = self._case, self.form.options(), self.form.format_name
        self.remark.setText("" if options.one_page else REPORT_FORMATS[format_name].remark)
        self.status_label.clear()
        self._post_notices(options)
        self.preview.show_pages(
            lambda progress: pages_of(extract_for(case, format_name, options), format_name, progress)
        )

    def _post_notices(self, options: ExportOptions) -> None:
        """Say what is missing from pages that look complete."""
        case, include = self._case, ("Include them", self.form.suggestions.click)
        self.notices.post("unreviewed", _unreviewed_notice(case, options), include)
        untitled = case.documents and not case.title and maps_first_source(case)
        name_it = ("Add its title…", self.details_requested.emit)
        self.notices.post("untitled", "No title was found in this source." if untitled else "", name_it)

    def _turn(self, pages: int) -> None:
        self.form.captions.finish_typing()
        self.preview.turn(pages)

    def _set_caption(self, figure: Figure, words: str) -> None:
        self._case = with_caption(self._case, figure, words)
        self._update_preview()

    def _is_full_report(self) -> bool:
        return not (self.form.one_page or REPORT_FORMATS[self.form.format_name].in_prose)

    def _keep_numbers(self) -> None:
        """Fix the statement numbers that the export showed, so later exports use the same."""
        options = self.form.options()
        if self._is_full_report():
            case = replace(self._case, numbers={}) if options.renumber else self._case
            self._case = replace(case, numbers=numbers_given(case, suggestions=options.suggestions))
            self.numbered.emit(self._case.numbers)

    def _update_controls(self) -> None:
        page_set, page, idle = self.preview.page_set, self.preview.page_index, not self.runner.busy
        count = len(page_set.pages) if page_set else 0
        waiting = "No pages" if self.preview.problem else "Setting the pages…"
        self.page_label.setText(f"Page {page + 1} of {count}" if page_set else waiting)
        self.back.setEnabled(0 < page < count)
        self.forward.setEnabled(page + 1 < count)
        self.form.setEnabled(idle)
        if page_set:
            self.form.captions.set_figures(self._figures())
        self.copy_button.setEnabled(idle and bool(self._figures_shown()))
        self.print_button.setEnabled(idle and bool(page_set))
        self.export_button.setEnabled(idle and not self.preview.problem)

    def _figures_shown(self) -> list[int]:
        page_set = self.preview.page_set
        if page_set and (options := self.form.options()).one_page:
            return [options.first_figure]
        return [figure.number for figure in self._figures()]

    def _figures(self) -> list[Figure]:
        """The figures on the previewed page."""
        page_set = self.preview.page_set
        parts = page_set.pages[self.preview.page_index].content.parts() if page_set else ()
        return [part.block.figure for part in parts if part.block.figure]

    def _choose_figure(self) -> None:
        numbers = self._figures_shown()
        if len(numbers) == 1:
            self.copy_figure(numbers[0])
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for number in numbers:
            menu.addAction(f"Figure {number}", partial(self.copy_figure, number))
        menu.popup(self.copy_button.mapToGlobal(self.copy_button.rect().bottomLeft()))

    def _export(self) -> None:
        format = REPORT_FORMATS[self.form.format_name]
        suffix = format.suffix
        # The judgment itself may be NAME.pdf or NAME.docx, in the same folder.
        stem = f"{self._suggested_path.stem} {'figure' if self.form.one_page else format.name_ending}"
        offered = str(self._suggested_path.with_name(stem + suffix))
        kind = f"{self.form.format.currentText()} (*{suffix})"
        chosen, _ = QFileDialog.getSaveFileName(self, "Export", offered, kind)
        if chosen:
            has_suffix = chosen.lower().endswith(suffix)
            self.export_to(Path(chosen if has_suffix else chosen + suffix), may_replace=has_suffix)

    def _print(self) -> None:
        from argdesk.ui.exporting.printing import choose_printer, print_pages

        page_set, paper = self.preview.page_set, self.form.options().paper or usual_paper(self._case)
        if page_set and (printer := choose_printer(self, page_set, paper)):
            self._start(
                partial(print_pages, printer, page_set),
                lambda count: self._finish(f"Sent {counted(count, 'page')} to the printer"),
                "Nothing was printed.",
            )

    def _start(self, work: Callable[[Progress], T], done: Callable[[T], object], failure: str) -> None:
        self.status_label.clear()
        self.runner.start(work, done, lambda error: show_error(self, failure, as_sentence(error)))

    def _finish(self, status: str) -> None:
        self._keep_numbers()
        self.exported.emit(status)
        self.accept()


def _unreviewed_notice(case: Case, options: ExportOptions) -> str:
    """A sentence on the key statements in scope that are left out only because they are unreviewed."""
    if options.suggestions:
        return ""
    statements = in_scope(without_rejected(case), options).statements.values()
    roles = Counter(one.role for one in statements if one.state is State.SUGGESTED)
    counts = [counted(roles[r], ROLE_NAMES[r].lower()) for r in Role if roles[r] and r is not Role.DETAIL]
    return f"Not yet reviewed, and so left out: {join_words(counts)}." if counts else ""
