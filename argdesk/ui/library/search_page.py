"""Search: where has this been said, and what does it rest on?"""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFileDialog

from argdesk.domain.progress import Progress
from argdesk.files.saving import write_atomically
from argdesk.formats.output_checksum import with_checksum
from argdesk.library.passage_reasons import PassageReasons, reasons_for_hit
from argdesk.library.search import Hit, Query, search
from argdesk.library.store import Library
from argdesk.ui.library.detail_pane import DetailPane
from argdesk.ui.library.filters import PassageChooser, combo_box
from argdesk.ui.library.jobs import LibraryJobs, run_library_job
from argdesk.ui.library.page import (
    LibraryPage,
    LibraryWindowBase,
    bar,
    counted_with_commas,
    search_field,
    split,
)
from argdesk.ui.library.search_result_list import HitList, facts_of
from argdesk.ui.messages import ask
from argdesk.ui.widgets import button, column, label, panel

_TYPING_MS = 220
_INVITATION = (
    "Search every case in your library.\n\nPut a phrase in quotation marks. "
    "To find the same point made in other words, paste a statement and choose “Like this”."
)


class SearchPage(LibraryPage):
    title = "Search"

    def __init__(self, window: LibraryWindowBase) -> None:
        super().__init__(window)
        self.words = search_field("Words, a phrase, a question or a statement", self.refresh)
        self.match_mode = combo_box("How to match", [(False, "These words"), (True, "Like this")])
        self.passages, self.found = PassageChooser(self), label(role="muted")
        self.hits, self.details, self._detail_jobs = (
            HitList("Results"),
            DetailPane("The passage"),
            LibraryJobs(self),
        )
        self.hits.setSelectionMode(HitList.SelectionMode.ExtendedSelection)
        self.export_button = button("Export…", self._export)
        self.export_button.setToolTip("The chosen passages as a table of authorities, with their holdings")
        self.actions_bar = bar(
            button("Open", self.hits.open_current, "primary"),
            button("Add to map", self.hits.add_current),
            button("More like this", self._find_more),
            None,
        )
        results = panel(column(bar(*self.passages.boxes, None, self.found), self.hits, spacing=0))
        reading = panel(column(self.actions_bar, self.details, spacing=0))
        self.lay_out([self.words, self.match_mode, self.export_button], split((results, 13), (reading, 7)))
        self.setFocusProxy(self.words)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_MS)
        self._pause.timeout.connect(self.refresh)
        self.words.textEdited.connect(lambda: self._pause.start())
        self.match_mode.activated.connect(self.refresh)
        self.passages.changed.connect(self.refresh)
        self.hits.chosen.connect(self._load_details)

    def look_for(self, words: str, *, alike: bool = False) -> None:
        self.words.setText(words)
        self.words.setCursorPosition(0)
        self.match_mode.setCurrentIndex(alike)
        self.refresh()

    def refresh(self) -> None:
        self._pause.stop()
        query = self.passages.query(
            self.words.text(), self.library_window.case_filter, alike=self.match_mode.currentData()
        )
        self.jobs.start(
            lambda library, progress: search(library, query, progress),
            partial(self._list, query),
            partial(self.hits.fill, []),
        )

    def _find_more(self) -> None:
        if hit := self.hits.current:
            self.look_for(hit.text, alike=True)

    def _export(self) -> None:
        hits = self.hits.selected or list(self.hits.hits)
        offered = str(Path.home() / "Authorities.docx")
        if not (name := QFileDialog.getSaveFileName(self, "Export", offered, "Word (*.docx)")[0]):
            return
        path = Path(name if name.lower().endswith(".docx") else f"{name}.docx")
        # The file dialog has asked only about the name as it was typed.
        if path != Path(name) and path.exists() and not ask(self, f"Replace {path.name}?", "", ["Replace"]):
            return

        def work(library: Library, progress: Progress) -> None:
            from argdesk.export.search_results import table_of_hits

            write_atomically(path, with_checksum(table_of_hits(library, hits, progress), ".docx"))

        said = f"Exported {counted_with_commas(len(hits), 'passage')}"
        run_library_job(self, work, lambda _: self.found.setText(said), f"{path.name} was not exported.")

    def _list(self, query: Query, hits: list[Hit]) -> None:
        filtered = " with these filters" if query.is_filtered else ""
        self.hits.fill(hits, f"Nothing was found{filtered}." if query.words.strip() else _INVITATION)
        whole = counted_with_commas(len(hits), "passage") if hits else ""
        self.found.setText(
            whole if len(hits) < query.limit else f"The {'best' if query.words else 'first'} {len(hits)}"
        )
        self.actions_bar.setEnabled(bool(hits))
        self.export_button.setEnabled(bool(hits))
        self._detail_jobs.runner.cancel()
        self.details.say("")
        self.hits.setCurrentIndex(self.hits.model().index(0, 0))

    def _load_details(self, hit: Hit) -> None:
        self._detail_jobs.start(
            lambda library, _: reasons_for_hit(library, hit),
            partial(self._show_details, hit),
            self.details.say,
        )

    def _show_details(self, hit: Hit, grounds: PassageReasons) -> None:
        details, window = self.details, self.library_window
        details.begin(hit.title, facts_of(hit))
        details.write(hit.text, role="quotation")
        if hit.status == "suggested":
            details.write("Suggested by argdesk. Nobody has reviewed it.", role="muted")
        for heading, related in grounds.statements.items():
            details.caption(heading)
            for one in related:
                details.write(
                    one.pin, "" if one.reviewed else "suggested", separator="  ·  ", role="muted tight"
                )
                details.write(one.text, role="quotation")
        if grounds.authorities:
            details.caption("Authorities cited")
        for key, name in grounds.authorities.items():
            details.write((name, partial(window.show_authority, key, name)))
        details.caption("The case")
        details.write(("Keywords, subjects and similar cases", partial(window.show_case, hit.case_id)))
        details.finish()
