"""Terminology: a phrase in its contexts, and the words that set two groups of cases apart."""

from collections.abc import Sequence
from functools import partial
from operator import attrgetter

from argdesk.domain.progress import Progress
from argdesk.library.catalogue import ALL_CASES
from argdesk.library.store import Library
from argdesk.library.terminology import (
    Collocate,
    ConcordanceLine,
    KeyTerm,
    collocations,
    concordance,
    contrast,
)
from argdesk.ui.library.case_windows import open_case
from argdesk.ui.library.filters import SliceChooser
from argdesk.ui.library.page import (
    LibraryPage,
    LibraryWindowBase,
    Tabs,
    bar,
    counted_with_commas,
    search_field,
    split,
)
from argdesk.ui.library.sortable_table import SortableTable, TableColumn
from argdesk.ui.widgets import column, label, panel

_MOST_LINES = 1000


class TerminologyPage(LibraryPage):
    title = "Terminology"

    def __init__(self, window: LibraryWindowBase) -> None:
        super().__init__(window)
        self.words = search_field("A word or a phrase", self._look_up)
        self.lines = SortableTable(
            "Concordance",
            TableColumn("Before", attrgetter("before"), trailing=True),
            TableColumn("Phrase", attrgetter("words"), 120, strong=True),
            TableColumn("After", attrgetter("after")),
            TableColumn("Case", lambda line: line.hit.source, 190, muted=True),
        )
        self.collocates = SortableTable(
            "Collocations",
            TableColumn("Used with", attrgetter("word")),
            TableColumn("Times", attrgetter("together"), 58, ","),
            TableColumn(
                "Bond", attrgetter("strength"), 58, ".1f", hint="logDice: 14 for words that are never apart"
            ),
        )
        self.other = SliceChooser(self)
        self.sides = [
            SortableTable(
                title,
                TableColumn(title, attrgetter("words")),
                TableColumn("Use it", attrgetter("here"), 80, ".0%", hint="The share of this group's cases"),
                TableColumn(
                    "Others",
                    attrgetter("there"),
                    80,
                    ".0%",
                    muted=True,
                    hint="The share of the other group's",
                ),
            )
            for title in ("Typical of the chosen cases", "Typical of the other group")
        ]
        against = bar(label("Compare the cases chosen on the left with", "muted"), *self.other.boxes)
        comparing = panel(column(against, split(*((side, 1) for side in self.sides)), spacing=0))
        self.tabs = Tabs(
            {"In context": split((self.lines, 4), (self.collocates, 1)), "Compare groups": comparing}
        )
        self.found = label(role="muted")
        self.lay_out([self.words, 6, self.found, 12, *self.tabs.buttons], self.tabs)
        self.setFocusProxy(self.words)
        self.tabs.currentChanged.connect(self.refresh)
        self.other.changed.connect(self.refresh)
        window.facets_changed.connect(self.other.show_facets)
        self.lines.opened.connect(lambda line: open_case(self, line.hit.case_id, line.hit.anchor))
        self.collocates.opened.connect(lambda one: window.look_for(f'"{self.words.text()}" {one.word}'))
        for side in self.sides:
            side.opened.connect(lambda term: self._look_up(term.words))

    def refresh(self) -> None:
        words, case_filter, other = self.words.text(), self.library_window.case_filter, self.other.case_filter

        def use(library: Library, progress: Progress) -> tuple[list[ConcordanceLine], list[Collocate]]:
            return concordance(library, words, case_filter, _MOST_LINES), collocations(
                library, words, case_filter, progress=progress
            )

        self.found.clear()
        if self.tabs.currentIndex() == 0:
            self.jobs.start(
                use, lambda found: self._show_concordance(words, *found), partial(self.lines.fill, [])
            )
        elif case_filter == ALL_CASES:
            self.jobs.runner.cancel()
            self._show_sides([[], []], "Choose a subject, a court or some years on the left.")
        else:
            self.jobs.start(
                lambda library, progress: contrast(
                    library, case_filter, None if other == ALL_CASES else other, 30, progress
                ),
                self._show_sides,
                partial(self._show_sides, [[], []]),
            )

    def _look_up(self, words: str = "") -> None:
        self.words.setText(words or self.words.text())
        self.tabs.setCurrentIndex(0)
        self.refresh()

    def _show_concordance(
        self, words: str, lines: list[ConcordanceLine], collocates: list[Collocate]
    ) -> None:
        invitation = "Type a word or a phrase and press Enter, to see how the cases use it."
        self.lines.fill(lines, "No case here uses it." if words.strip() else invitation)
        self.collocates.fill(collocates)
        whole = counted_with_commas(len(lines), "use") if lines else ""
        self.found.setText(whole if len(lines) < _MOST_LINES else f"The first {_MOST_LINES} uses")
        widths = (self.fontMetrics().horizontalAdvance(line.words) for line in lines)
        self.lines.setColumnWidth(1, min(260, round(1.06 * max(widths, default=60)) + 22))

    def _show_sides(self, sides: Sequence[list[KeyTerm]], placeholder: str = "") -> None:
        for table, terms in zip(self.sides, sides, strict=True):
            idle = "" if table is self.sides[1] else placeholder
            table.fill(terms, idle if placeholder else "No term sets them apart by more than chance would.")
