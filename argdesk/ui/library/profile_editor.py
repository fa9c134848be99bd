"""Edit, add, draft and delete subject profiles."""

from collections.abc import Callable
from operator import attrgetter

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from argdesk.domain.errors import InputError
from argdesk.domain.progress import Progress
from argdesk.library import subject_profiles
from argdesk.library.catalogue import normalise_typed
from argdesk.library.store import Library
from argdesk.library.subject_profiles import SubjectProfile
from argdesk.ui.library.jobs import LibraryJobs, run_library_job
from argdesk.ui.library.page import LibraryWindowBase, bar, counted_with_commas, split
from argdesk.ui.library.sortable_table import SortableTable, TableColumn
from argdesk.ui.messages import ask
from argdesk.ui.widgets import button, column, label, panel, row

_BLANK = SubjectProfile("")
_HELP = "One a line. To make one count for more, end it with a colon and a weight, as in “private life: 2”."


class ProfileEditor(QWidget):
    def __init__(self, window: LibraryWindowBase) -> None:
        super().__init__()
        self.library_window, self.jobs = window, LibraryJobs(self)
        self._shown = _BLANK
        self._unsaved: dict[SubjectProfile, SubjectProfile] = {}
        self.table = SortableTable("Profiles", TableColumn("Profile", attrgetter("name")))
        self.name, self.tags, self.references = QLineEdit(), QPlainTextEdit(), QPlainTextEdit()
        form = column(margin=18)
        for caption, box, share in (
            ("Subject", self.name, 0),
            ("Tags", self.tags, 2),
            ("References", self.references, 1),
        ):
            box.setAccessibleName(caption)
            form.addLayout(column(label(caption.upper(), "caption"), box, 6), share)
            box.textChanged.connect(self._enable)
        self.references.setPlaceholderText("Article 8 of the ECHR")
        for box in (self.tags, self.references):
            box.setTabChangesFocus(True)
        self.save, self.delete = button("Save", self._save, "primary"), button("Delete…", self._delete)
        foot = row(label(_HELP, "muted", wrap=True), self.delete, self.save)
        foot.setStretch(0, 1)
        form.addLayout(foot)
        controls = bar(button("New", self._begin), button("Draft from labelled cases", self._draft), None)
        self.setLayout(column(controls, split((self.table, 2), (panel(form), 3)), spacing=0))
        self.table.chosen.connect(self._edit)

    @property
    def is_unsaved(self) -> bool:
        return self._typed() != self._shown or bool(self._unsaved)

    def refresh(self) -> None:
        self.jobs.start(lambda library, _: subject_profiles.profiles_of(library), self._list)

    def _list(self, found: list[SubjectProfile]) -> None:
        self.table.fill(sorted(found, key=lambda one: one.name.casefold()))
        if not self.table.choose(lambda one: one.name == self._shown.name):
            self.table.choose(lambda _: True)

    def _typed(self) -> SubjectProfile:
        tags, references = (
            tuple(filter(None, map(normalise_typed, box.toPlainText().splitlines())))
            for box in (self.tags, self.references)
        )
        return SubjectProfile(normalise_typed(self.name.text()), tags, references, self._shown.weight)

    def _edit(self, profile: SubjectProfile) -> None:
        """Show a profile in the form. Unsaved changes to the last one are kept for a return to it."""
        if self._typed() != self._shown:
            self._unsaved[self._shown] = self._typed()
        self._shown, typed = profile, self._unsaved.pop(profile, profile)
        self.name.setText(typed.name)
        self.tags.setPlainText("\n".join(typed.tags))
        self.references.setPlainText("\n".join(typed.references))

    def _enable(self) -> None:
        self.save.setEnabled(self._typed() != self._shown)
        self.delete.setEnabled(bool(self._shown.name))

    def _begin(self) -> None:
        self.table.setCurrentIndex(self.table.model().index(-1, -1))
        self._edit(_BLANK)
        self.name.setFocus()

    def _save(self) -> None:
        old, new = self._shown, self._typed()
        taken = new.name != old.name and any(one.name == new.name for one in self.table.rows)

        def work(library: Library) -> None:
            if taken:
                raise InputError(f"there is already a profile called “{new.name}”")
            subject_profiles.save_profiles(library, [new], [old.name])

        self._change(work, new, "The profile was not saved.")

    def _delete(self) -> None:
        name = self._shown.name
        if (
            ask(self, f"Delete the profile “{name}”?", "Cases keep their subjects.", ["Keep", "Delete"])
            == "Delete"
        ):
            self._change(
                lambda library: subject_profiles.save_profiles(library, dropped=[name]),
                self._typed(),
                "The profile was not deleted.",
            )

    def _change(self, work: Callable[[Library], None], then: SubjectProfile, failed: str) -> None:
        def done(_: None) -> None:
            self._shown = then
            self.refresh()

        run_library_job(self, lambda library, _: work(library), done, failed)

    def _draft(self) -> None:
        def work(library: Library, progress: Progress) -> list[SubjectProfile]:
            return subject_profiles.save_drafts(library, progress=progress)

        def done(drafted: list[SubjectProfile]) -> None:
            self.library_window.notices.post(
                "drafts", f"Drafted {counted_with_commas(len(drafted), 'profile')}."
            )
            self.refresh()

        self.jobs.start(work, done, "No profile was drafted.")
