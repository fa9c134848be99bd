"""Cases: the catalogue, with each case's subjects, keywords and nearest neighbours."""

from collections.abc import Sequence
from functools import partial
from operator import attrgetter

from argdesk.domain.case import Case
from argdesk.library import catalogue
from argdesk.library.case_summary import CaseSummary, summary_of_open_case, summary_of_stored_case
from argdesk.library.catalogue import CaseListing
from argdesk.ui.library.case_windows import open_case
from argdesk.ui.library.detail_pane import DetailPane
from argdesk.ui.library.jobs import LibraryJobs, run_library_job
from argdesk.ui.library.page import LibraryPage, LibraryWindowBase, counted_with_commas, search_field, split
from argdesk.ui.library.sortable_table import SortableTable, TableColumn
from argdesk.ui.messages import ask, ask_fields
from argdesk.ui.widgets import button

_KEYWORDS, _AUTHORITIES = 10, 6


class CasesPage(LibraryPage):
    title = "Cases"

    def __init__(self, window: LibraryWindowBase) -> None:
        super().__init__(window)
        self._cases: list[CaseListing] = []
        self._wanted: int | Case | None = None
        self.words = search_field("Find a case by its title")
        self.table = SortableTable(
            "Cases",
            TableColumn("Case", attrgetter("title")),
            TableColumn("Year", attrgetter("year"), 60, "d", muted=True),
            TableColumn(
                "Reviewed",
                lambda one: one.reviewed or None,
                90,
                ",",
                hint="Statements that somebody accepted",
            ),
            TableColumn("Subjects", lambda one: "; ".join(one.subjects), muted=True),
            several=True,
        )
        self.details, self._detail_jobs = DetailPane("The case"), LibraryJobs(self)
        self._buttons = [
            button("Open", lambda: self._open(self.table.current)),
            button("Rename…", self._rename),
            button("Subjects…", self._edit_subjects),
            button("Remove…", self._remove),
        ]
        self.lay_out([self.words, *self._buttons], split((self.table, 3), (self.details, 2)))
        self.setFocusProxy(self.table)
        self.words.textChanged.connect(self._list)
        self.table.chosen.connect(self._load_details)
        self.table.opened.connect(self._open)
        self.table.selectionModel().selectionChanged.connect(self._enable)

    def show_case(self, case_id: int) -> None:
        self._wanted = case_id
        self.words.clear()
        self.refresh()

    def compare(self, case: Case) -> None:
        """Show the keywords and similar cases of an open case, which need not be in the library."""
        self._wanted = case
        self.details.setFocus()  # the table, given the focus, would choose its first case
        self.refresh()

    def refresh(self) -> None:
        case_filter = self.library_window.case_filter
        self.jobs.start(
            lambda library, _: catalogue.listings(library, case_filter),
            self._show_cases,
            partial(self.table.fill, []),
        )

    def _show_cases(self, cases: dict[int, CaseListing]) -> None:
        self._cases = list(cases.values())
        self._list()

    def _list(self) -> None:
        words, wanted, case_filter = (
            self.words.text().casefold(),
            self._wanted,
            self.library_window.case_filter,
        )
        self.table.fill(
            [one for one in self._cases if words in f"{one.title} {one.name}".casefold()], "No case fits."
        )
        self.details.say("")
        if isinstance(wanted, Case):
            self._detail_jobs.start(
                lambda library, _: summary_of_open_case(library, wanted, case_filter),
                partial(
                    self._show_details, wanted.title or "The open case", ["Open in another window"], None
                ),
                self.details.say,
            )
        elif not self.table.choose(lambda one: one.id == wanted):
            self.table.choose(lambda _: True)
        self._enable()

    def _enable(self) -> None:
        for one in self._buttons:
            one.setEnabled(bool(self.table.selected))

    def _load_details(self, case: CaseListing) -> None:
        self._wanted, case_filter = case.id, self.library_window.case_filter
        counts = {"reviewed": case.reviewed, "suggested": case.suggested}
        facts = [
            case.court,
            case.year,
            *(counted_with_commas(n, f"{what} statement") for what, n in counts.items() if n),
        ]
        self.details.begin(case.title, facts)
        self.details.finish()
        self._detail_jobs.start(
            lambda library, _: summary_of_stored_case(library, case.id, case_filter),
            partial(self._show_details, case.title, facts, case),
            self.details.say,
        )

    def _show_details(
        self, title: str, facts: Sequence[object], case: CaseListing | None, summary: CaseSummary
    ) -> None:
        details, window = self.details, self.library_window
        details.begin(title, facts)
        if case and case.subjects:
            details.caption("Subjects")
            details.write(*case.subjects, separator="; ")
        elif summary.proposed:
            details.caption("Subjects that the profiles propose")
            for one in summary.proposed:
                accept = (
                    [("Accept", partial(self._set_subjects, [case.id], [one.subject], []))] if case else []
                )
                details.write(one.subject, *accept, separator="  ·  ")
        for heading, legal in (("Legal keywords", True), ("Factual keywords", False)):
            if words := [one.words for one in summary.keywords if one.legal == legal][:_KEYWORDS]:
                details.caption(heading)
                details.write(*words, separator=", ")
        if summary.similar:
            details.caption("Similar cases")
        for similar in summary.similar:
            details.write((similar.title, partial(self.show_case, similar.case_id)), role="tight")
            details.write(similar.reason, role="muted")
        if summary.authorities:
            details.caption("Cites most")
        for key, name in list(summary.authorities.items())[:_AUTHORITIES]:
            details.write((name, partial(window.show_authority, key, name)))
        if case and case.path:
            details.caption("Added from")
            details.write(case.path, role="muted")
        details.finish()

    def _open(self, case: CaseListing) -> None:
        open_case(self, case.id)

    def _rename(self) -> None:
        case: CaseListing = self.table.current
        if typed := ask_fields(self, "Rename the case", {"Title": case.title}):
            run_library_job(
                self,
                lambda library, _: catalogue.rename(library, case.id, typed[0]),
                lambda _: self.library_window.reload(),
                "The case was not renamed.",
            )

    def _edit_subjects(self) -> None:
        cases: list[CaseListing] = self.table.selected
        shared = [subject for subject in cases[0].subjects if all(subject in one.subjects for one in cases)]
        title = cases[0].title if len(cases) == 1 else counted_with_commas(len(cases), "case")
        if typed := ask_fields(self, title, {"Subjects, with semicolons between them": "; ".join(shared)}):
            self._set_subjects([one.id for one in cases], typed[0].split(";"), shared)

    def _set_subjects(self, ids: list[int], add: list[str], drop: list[str]) -> None:
        run_library_job(
            self,
            lambda library, _: catalogue.set_subjects(library, dict.fromkeys(ids, add), drop),
            lambda _: self.library_window.reload(),
            "The subjects could not be changed.",
        )

    def _remove(self) -> None:
        cases: list[CaseListing] = self.table.selected
        what = f"“{cases[0].title}”" if len(cases) == 1 else counted_with_commas(len(cases), "case")
        explanation = "The subjects given here are lost. The files that were added are not touched."
        if ask(self, f"Remove {what} from the library?", explanation, ["Keep", "Remove"]) == "Remove":
            run_library_job(
                self,
                lambda library, _: catalogue.remove(library, [one.id for one in cases]),
                lambda _: self.library_window.reload(),
                "Nothing was removed.",
            )
