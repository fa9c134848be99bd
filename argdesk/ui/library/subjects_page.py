"""Subjects: proposals for unlabelled cases, and the profiles and the learned model that make them."""

from functools import partial
from operator import attrgetter
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from argdesk.domain.progress import Progress
from argdesk.library import catalogue, subject_classifier, thesaurus
from argdesk.library.store import Library
from argdesk.library.subject_classifier import ClassifierOptions, StoredClassifier
from argdesk.library.subject_proposals import SubjectProposal, proposals_for_unlabelled
from argdesk.ui.library.filters import combo_box
from argdesk.ui.library.jobs import run_library_job
from argdesk.ui.library.page import LibraryPage, LibraryWindowBase, Tabs, bar
from argdesk.ui.library.profile_editor import ProfileEditor
from argdesk.ui.library.sortable_table import SortableTable, TableColumn
from argdesk.ui.state.preferences import recent_folder
from argdesk.ui.widgets import button, column, label, panel

Row = tuple[int, str, SubjectProposal]
_USES = {
    ClassifierOptions(): "Learn the labels as they are",
    ClassifierOptions(expand=True): "Also learn broader subjects",
    ClassifierOptions(lift=1): "Lift to the top level",
    ClassifierOptions(lift=2): "Lift to the second level",
    ClassifierOptions(lift=3): "Lift to the third level",
}
_UNTRAINED = (
    "Give some cases their subjects on the Cases page. Then argdesk can learn to propose them for the rest."
)


class SubjectsPage(LibraryPage):
    title = "Subjects"

    def __init__(self, window: LibraryWindowBase) -> None:
        super().__init__(window)
        self.editor = ProfileEditor(window)
        self.tabs = Tabs(
            {
                "Proposals": self._build_proposals(),
                "Profiles": self.editor,
                "Learning": self._build_learning(),
            }
        )
        self.lay_out([*self.tabs.buttons, None], self.tabs)
        self.tabs.currentChanged.connect(self.refresh)

    def refresh(self) -> None:
        case_filter, learned = self.library_window.case_filter, self.source.currentData()
        if self.tabs.currentWidget() is self.editor:
            self.editor.refresh()
        elif self.tabs.currentIndex():
            self.jobs.start(
                lambda library, _: subject_classifier.stored_classifier(library), self._show_learned
            )
        else:
            self._propose([], "Reading the cases…")
            self.jobs.start(
                lambda library, progress: proposals_for_unlabelled(
                    library, case_filter, learned=learned, progress=progress
                ),
                partial(self._propose, placeholder="Nothing is proposed for any case that has no subject."),
                partial(self._propose, []),
            )

    def _build_proposals(self) -> QWidget:
        self.source = combo_box(
            "Proposed by", [(False, "By the profiles"), (True, "As learned from my labels")]
        )
        self.proposals = SortableTable(
            "Proposals",
            TableColumn("Case with no subject", lambda row: row[1], 280),
            TableColumn("Proposed subjects", lambda row: "; ".join(row[2].subjects)),
            TableColumn("Because of", lambda row: "; ".join(row[2].because), 300, muted=True),
            several=True,
        )
        self.accept = button("Accept selected", lambda: self._accept(self.proposals.selected), "primary")
        self.source.activated.connect(self.refresh)
        self.proposals.opened.connect(lambda row: self.library_window.show_case(row[0]))
        self.proposals.selectionModel().selectionChanged.connect(
            lambda: self.accept.setEnabled(bool(self.proposals.selected))
        )
        controls = bar(self.source, None, button("Select all", self.proposals.selectAll), self.accept)
        return panel(column(controls, self.proposals, spacing=0))

    def _build_learning(self) -> QWidget:
        self.use = combo_box("Use of the thesaurus", enumerate(_USES.values()))
        self.summary = label(role="muted", wrap=True)
        self.summary.setContentsMargins(14, 10, 14, 10)
        self.subjects = SortableTable(
            "Learned subjects",
            TableColumn("Subject", attrgetter("name")),
            TableColumn("Cases", attrgetter("cases"), 80, ","),
            TableColumn(
                "Threshold", attrgetter("threshold"), 100, ".2f", hint="The score that a case must reach"
            ),
            TableColumn(
                "F1",
                attrgetter("f1"),
                70,
                ".2f",
                hint="1 if it is given to all the right cases and no others",
            ),
        )
        controls = bar(
            self.use,
            button("Import a thesaurus…", self._import),
            None,
            button("Learn", self._learn, "primary"),
        )
        return panel(column(controls, self.summary, self.subjects, spacing=0))

    def _propose(self, rows: list[Row], placeholder: str) -> None:
        self.proposals.fill(rows, placeholder)
        self.proposals.setColumnHidden(2, self.source.currentData())
        self.accept.setEnabled(False)

    def _accept(self, rows: list[Row]) -> None:
        def work(library: Library, _: Progress) -> None:
            catalogue.set_subjects(library, {case_id: proposal.subjects for case_id, _, proposal in rows})

        run_library_job(
            self, work, lambda _: self.library_window.reload(), "The subjects could not be given."
        )

    def _learn(self) -> None:
        options = list(_USES)[self.use.currentIndex()]
        self.jobs.start(
            lambda library, progress: subject_classifier.train(library, options, progress),
            self._show_learned,
            "Nothing was learned.",
        )

    def _show_learned(self, learned: StoredClassifier | None) -> None:
        self.summary.setText(learned.summary if learned else "")
        self.summary.setVisible(bool(learned))
        self.subjects.fill(
            sorted(learned.subjects, key=lambda one: -one.cases) if learned else [], _UNTRAINED
        )
        if learned and learned.options in _USES:
            self.use.setCurrentIndex(list(_USES).index(learned.options))

    def _import(self) -> None:
        kinds = "SKOS in RDF/XML (*.rdf *.xml *.skos);;All files (*)"
        if name := QFileDialog.getOpenFileName(self, "Import a thesaurus", str(recent_folder()), kinds)[0]:
            self.jobs.start(
                lambda library, progress: thesaurus.import_skos(library, Path(name), progress=progress),
                lambda coverage: self.library_window.notices.post("thesaurus", f"Imported {coverage}."),
                f"{Path(name).name} could not be imported.",
            )
