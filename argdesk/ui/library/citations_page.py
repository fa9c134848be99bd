"""Citations: which authorities matter, who cites them, and in what words."""

from functools import partial
from operator import attrgetter
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from argdesk.domain.progress import Progress
from argdesk.files.saving import write_atomically
from argdesk.library import citation_network
from argdesk.library.citation_network import CitationNetwork, NodeMeasures
from argdesk.library.search import Hit
from argdesk.library.store import Library
from argdesk.text.citations.case_names import short_name
from argdesk.ui.library.case_windows import open_case
from argdesk.ui.library.charts import DistributionChart, NeighbourhoodChart
from argdesk.ui.library.jobs import LibraryJobs, run_library_job
from argdesk.ui.library.page import LibraryPage, LibraryWindowBase, Tabs, bar, search_field, split
from argdesk.ui.library.search_result_list import HitList
from argdesk.ui.library.sortable_table import SortableTable, TableColumn
from argdesk.ui.state.preferences import recent_folder
from argdesk.ui.widgets import button, column, label, panel

Community = tuple[int, list[NodeMeasures]]


class CitationsPage(LibraryPage):
    title = "Citations"

    def __init__(self, window: LibraryWindowBase) -> None:
        super().__init__(window)
        self._network, self._detail_jobs = CitationNetwork([], []), LibraryJobs(self)
        self._measured: list[NodeMeasures] = []
        self._centre: tuple[tuple[str, ...], str] | None = None
        self._community = 0
        self.words = search_field("Find an authority")
        self.ranking = SortableTable(
            "Authorities",
            TableColumn("Authority", lambda one: self._network.nodes[one.node].name),
            TableColumn("Cited by", attrgetter("cited"), 76, ",", hint="How many cases cite it"),
            TableColumn(
                "Betweenness",
                lambda one: 1e6 * one.betweenness,
                100,
                ",.0f",
                hint="Of a million shortest chains of citation, how many pass through it",
            ),
            TableColumn(
                "PageRank",
                lambda one: 1000 * one.pagerank,
                84,
                ".2f",
                hint="In thousandths. High for a case that much-cited cases cite",
            ),
        )
        self.picture, self.sentences, self.heading = (
            NeighbourhoodChart(),
            HitList("Citing sentences"),
            label(role="muted"),
        )
        self.heading.setMinimumWidth(1)
        self.communities = SortableTable(
            "Communities",
            TableColumn("Community, by its most cited cases", self._most_cited),
            TableColumn("Cases", lambda one: len(one[1]), 70, ","),
        )
        self.distribution = DistributionChart()
        quoting = panel(column(bar(self.heading), self.sentences, spacing=0))
        around = split((self.picture, 1), (quoting, 1), upright=True)
        self.tabs = Tabs(
            {"Neighbourhood": around, "Communities": self.communities, "Distribution": self.distribution}
        )
        self.lay_out(
            [self.words, 12, *self.tabs.buttons, 12, button("Export GraphML…", self._export)],
            split((self.ranking, 9), (self.tabs, 11)),
        )
        self.setFocusProxy(self.ranking)
        self.words.textChanged.connect(self._list_ranking)
        self.ranking.chosen.connect(lambda one: self._pick(one.node))
        self.ranking.opened.connect(lambda one: self._open(one.node))
        self.picture.picked.connect(self._pick)
        self.picture.opened.connect(self._open)
        self.communities.chosen.connect(lambda one: self._limit_to_community(one[0]))
        self.tabs.currentChanged.connect(lambda: self._limit_to_community(0))

    def centre_on(self, keys: tuple[str, ...], name: str) -> None:
        """Show the neighbours and citing sentences of the authority that has any of these keys."""
        self._centre, case_filter = (keys, name), self.library_window.case_filter
        if self.tabs.currentWidget() is not self.communities or not self.ranking.hasFocus():
            self.tabs.setCurrentIndex(0)

        def work(library: Library, _: Progress) -> tuple[CitationNetwork, int | None, list[Hit]]:
            graph = citation_network.network_of(library, case_filter)
            node = graph.find(keys)
            return (
                graph,
                node,
                citation_network.citing_passages(
                    library, keys if node is None else graph.nodes[node].keys, case_filter
                ),
            )

        self._detail_jobs.start(
            work, lambda found: self._show_centre(name, *found), partial(self.sentences.fill, [])
        )

    def refresh(self) -> None:
        case_filter = self.library_window.case_filter

        def work(library: Library, progress: Progress) -> tuple[CitationNetwork, list[NodeMeasures]]:
            graph = citation_network.network_of(library, case_filter)
            return graph, citation_network.measure_nodes(graph.edges, progress)

        self.ranking.fill([], "Measuring the network…")
        self.communities.fill([])
        self.jobs.start(work, lambda found: self._show_network(*found), partial(self.ranking.fill, []))

    def _show_network(self, graph: CitationNetwork, measured: list[NodeMeasures]) -> None:
        self._network, self._measured, self._community = graph, measured, 0
        self.communities.fill(list(citation_network.communities(measured).items()))
        self.distribution.show_counts(citation_network.degree_distribution(measured))
        self._list_ranking()
        tab = self.tabs.currentIndex()
        if self._centre:
            self.centre_on(*self._centre)
        else:
            self.ranking.choose(lambda _: True)
        self.tabs.setCurrentIndex(tab)

    def _list_ranking(self) -> None:
        words, nodes = self.words.text().casefold(), self._network.nodes
        fitting = (one for one in self._measured if words in nodes[one.node].name.casefold())
        rows = [one for one in fitting if self._community in (0, one.community)]
        self.ranking.fill(rows, "No authority fits." if self._measured else "These cases cite no other case.")

    def _limit_to_community(self, community: int) -> None:
        if community != self._community:
            self._community = community
            self._list_ranking()

    def _most_cited(self, community: Community) -> str:
        return "; ".join(short_name(self._network.nodes[one.node].name) for one in community[1][:4])

    def _pick(self, node: int) -> None:
        graph = self.picture.network if self.sender() is self.picture else self._network
        self.centre_on(graph.nodes[node].keys, graph.nodes[node].name)

    def _show_centre(self, name: str, graph: CitationNetwork, node: int | None, hits: list[Hit]) -> None:
        self.picture.show_node(graph, node)
        self.picture.setVisible(node is not None)
        self.heading.setText(f"Sentences that cite {short_name(name)}")
        listed = node is not None and graph.times_cited[node]
        self.sentences.fill(
            hits,
            "The cases that cite it list it, but no sentence was found."
            if listed
            else "No case here cites it.",
        )

    def _open(self, node: int) -> None:
        if case_id := self.picture.network.nodes[node].case_id:
            open_case(self, case_id)
        else:
            self.library_window.statusBar().showMessage(
                "The library does not have the text of that case.", 4000
            )

    def _export(self) -> None:
        graph, measured = self._network, self._measured
        start = str(recent_folder() / "citations.graphml")
        if name := QFileDialog.getSaveFileName(
            self, "Export the citation network", start, "GraphML (*.graphml)"
        )[0]:
            run_library_job(
                self,
                lambda *_: write_atomically(Path(name), citation_network.graphml(graph, measured)),
                lambda _: self.library_window.statusBar().showMessage(f"Exported {Path(name).name}", 4000),
                f"{Path(name).name} was not written.",
            )
