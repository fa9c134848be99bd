"""Recurring arguments: statements grouped across cases."""

from operator import attrgetter

from argdesk.library.clustering import Cluster, Clustering, recurring_arguments
from argdesk.library.search import Hit
from argdesk.ui.library.charts import TendencyChart
from argdesk.ui.library.filters import PassageChooser, combo_box
from argdesk.ui.library.page import LibraryPage, LibraryWindowBase, search_field, split
from argdesk.ui.library.search_result_list import HitList
from argdesk.ui.library.sortable_table import SortableTable, TableColumn
from argdesk.ui.widgets import column, label, panel, row

_PICTURE = (
    "The picture sets each statement against every other. Real groups show as blocks along its diagonal."
)


class RecurringPage(LibraryPage):
    title = "Recurring arguments"

    def __init__(self, window: LibraryWindowBase) -> None:
        super().__init__(window)
        self._hits: list[Hit] = []
        self.words, self.passages = search_field("About (optional)", self.refresh), PassageChooser(self)
        self.count = combo_box(
            "Groups", [(0, "Best fit"), *((n, f"{n} groups") for n in (2, 3, 5, 10, 20, 50))]
        )
        self.groups = SortableTable(
            "Groups",
            TableColumn("Group", attrgetter("label")),
            TableColumn("Size", lambda group: len(group.members), 52, ","),
            TableColumn(
                "Cases", lambda group: len({self._hits[at].case_id for at in group.members}), 58, ","
            ),
            TableColumn(
                "Quality",
                attrgetter("quality"),
                66,
                ".2f",
                hint="From 0, no tighter than its neighbours, to 1",
            ),
        )
        self.members, self.picture = HitList("Statements of the group"), TendencyChart()
        self.verdict, self.figures = label(role="title", wrap=True), label(role="muted", wrap=True)
        words = column(self.verdict, self.figures, label(_PICTURE, "muted", wrap=True), None)
        line = row(self.picture, words, margin=16, spacing=16)
        line.setStretch(1, 1)
        self.summary = panel(line, "bar")
        left = column(self.summary, self.groups, spacing=0)
        left.setStretch(1, 1)
        self.lay_out(
            [self.words, *self.passages.boxes, self.count], split((panel(left), 9), (self.members, 11))
        )
        self.setFocusProxy(self.groups)
        self.passages.changed.connect(self.refresh)
        self.count.activated.connect(self.refresh)
        self.groups.chosen.connect(self._list)

    def refresh(self) -> None:
        query, count = (
            self.passages.query(self.words.text(), self.library_window.case_filter),
            self.count.currentData(),
        )
        self._clear("Grouping…")
        self.jobs.start(
            lambda library, progress: recurring_arguments(library, query, count, progress),
            lambda found: self._show(*found),
            self._clear,
        )

    def _clear(self, placeholder: str) -> None:
        self.summary.hide()
        self.groups.fill([], placeholder)
        self.members.fill([])

    def _show(self, hits: list[Hit], grouping: Clustering) -> None:
        self._hits = hits
        self.verdict.setText(grouping.verdict)
        self.figures.setText(grouping.figures)
        self.picture.show_distances(grouping.distance_picture.tobytes(), len(grouping.distance_picture))
        self.summary.show()
        advice = "Any groups would be arbitrary, so none is shown. Try one topic, speaker or kind of reason."
        self.groups.fill(grouping.groups if grouping.is_real else [], advice)
        self.groups.choose(lambda _: True)

    def _list(self, group: Cluster) -> None:
        self.members.fill([self._hits[at] for at in group.members])
